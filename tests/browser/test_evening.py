import io

from PIL import Image

from companion.ui.kit.moments import SECONDS
from tests.support import evening

_COUNT_FRAMES = """() => {
    const ask = requestAnimationFrame;
    globalThis.framesAsked = 0;
    globalThis.requestAnimationFrame = draw => (framesAsked++, ask(draw));
}"""


def test_one_evening_ends_in_a_picture_and_then_lies_still(host, new_phone):
    ann, bo, display = evening.play(host, new_phone)
    ann.page.wait_for_timeout(SECONDS * 1000)
    saved = ann.tap("Picture").download("Share")  # Over plain http it can only be saved.
    picture = Image.open(io.BytesIO(saved.data)).convert("RGB")
    assert saved.name.startswith("scare-tactix-") and picture.width > 900
    assert picture.getpixel((picture.width // 5, 250)) == (0xFF, 0xD3, 0x6B), "no gold banner"

    for phone in (bo, display):
        phone.page.evaluate(_COUNT_FRAMES)
    bo.page.wait_for_timeout(1000)
    assert [phone.page.evaluate("framesAsked") for phone in (bo, display)] == [0, 0]
    ann.tap("Back", "Rematch")
    assert display.sees("Deal for 4").page.evaluate("framesAsked") > 0
