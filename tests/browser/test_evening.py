import io

from PIL import Image

from tests.support import evening

_FRAMES_IN_A_SECOND = """() => new Promise(done => {
    let count = 0;
    const ask = requestAnimationFrame;
    globalThis.requestAnimationFrame = draw => (count++, ask(draw));
    setTimeout(() => (globalThis.requestAnimationFrame = ask, done(count)), 1000);
})"""


def test_one_evening_ends_in_a_picture_and_then_lies_still(host, new_phone):
    ann, bo, display = evening.play(host, new_phone)
    saved = ann.tap("Picture").download("Save the picture")
    picture = Image.open(io.BytesIO(saved.data)).convert("RGB")
    assert saved.name.startswith("scare-tactix-") and picture.width > 900
    assert picture.getpixel((picture.width // 2, 190)) == (0xFF, 0xD3, 0x6B), "no gold banner"
    bo.page.wait_for_timeout(2000)
    assert [phone.page.evaluate(_FRAMES_IN_A_SECOND) for phone in (bo, display)] == [0, 0]
