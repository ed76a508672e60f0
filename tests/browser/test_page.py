"""The page around the app, over plain http: opening, byte code, fonts and staying awake."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from companion.site import build as site_builder
from tests.support.byte_code import wait_for_byte_code
from tests.support.host import NAME
from tests.support.shady_table import open_table
from tests.support.static_server import StaticServer

pytestmark = pytest.mark.thorough

WATCH_PROGRESS = """
globalThis.shown = [];
new MutationObserver((all) => shown.push(all[0].target.value))
  .observe(document, { subtree: true, attributeFilter: ["value"] });
"""
AS_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
# Two names in each script. With no font, each pair would be the same row of boxes.
NAMES = [
    ("小明", "美咲"),
    ("민준", "서연"),
    ("علي", "نور"),
    ("🦊", "🐢"),
    ("राम", "मीत"),
    ("கவி", "மதி"),
]


def changes_wake_lock(phone, act):
    """Whether Chromium's own trace has it speak to the system about sleep."""
    phone.context.browser.start_tracing(categories=["mojom"])
    act()
    phone.page.wait_for_timeout(1000)
    return b"device.mojom.WakeLock" in phone.context.browser.stop_tracing()


def fonts_fetched(phone):
    return sorted(url.split("/")[4] for url in phone.requests if "/fonts-" in url)


def picture_of(phone, name):
    phone.type("Name", name)
    field = phone.page.get_by_role("textbox").first
    field.blur()
    phone.page.wait_for_timeout(400)
    return Image.open(io.BytesIO(phone.page.screenshot(clip=field.bounding_box()))).tobytes()


def start_a_game(phone):
    open_table(phone, ["Ann", "Bo"])
    phone.tap("Start the game").sees("The game so far").tap("Back").sees("four piles")


def test_progress_and_names_in_other_scripts(host, new_phone):
    phone = new_phone()
    phone.context.add_init_script(WATCH_PROGRESS)
    phone.open(host.url)
    shown = phone.page.evaluate("shown")
    assert shown == sorted(shown) and len(set(shown)) > 8 and shown[-1] > 0.9
    assert any(url.endswith("/skwasm.wasm") for url in phone.requests)

    open_table(phone, ["Zoë Ивановна"])
    assert fonts_fetched(phone) == []
    for first, second in NAMES:
        # The font comes a moment after the first letter that needs it.
        tries = (picture_of(phone, first) != picture_of(phone, second) for _ in range(8))
        assert any(tries), first
    assert picture_of(phone, "ᚠᚢ") == picture_of(phone, "ᚦᚨ")
    fonts = ["Emoji", "Sans", "SansArabic", "SansTamil"]
    whole, slices = fonts_fetched(phone)[:4], fonts_fetched(phone)[4:]
    assert whole == [f"Noto{font}.woff2" for font in fonts]
    assert "notosanskr" in slices and len(slices) <= 8
    asked = len(phone.requests)
    phone.page.wait_for_timeout(1000)
    assert len(phone.requests) == asked

    def start():
        open_table(phone, ["Ann"])
        phone.page.wait_for_function("document.querySelector('video')?.videoWidth")

    def leave():
        phone.page.go_back()
        expect(phone.page.locator("video")).to_have_count(0)

    assert not phone.page.evaluate("'wakeLock' in navigator")
    phone.type("Name", "Bo")
    assert not changes_wake_lock(phone, lambda: phone.tap("Add player").sees(": Bo, no phone"))
    assert changes_wake_lock(phone, leave)
    assert changes_wake_lock(phone, start)


def test_on_a_slow_link_python_is_fetched_before_flutter(host, new_phone):
    phone, waiting = new_phone(), []
    phone.context.route(re.compile(r"pyodide\.asm\.wasm|python\.bin"), lambda r: waiting.append(r))
    phone.page.goto(host.url)
    phone.page.wait_for_timeout(3000)
    assert waiting and not any("main.dart" in url for url in phone.requests)
    phone.context.unroute_all()
    phone.wake().sees("New table")


def test_a_safari_with_a_host_that_cannot_make_byte_code(new_phone, tmp_path, monkeypatch):
    """Chromium stands in for Safari: this runs the paths meant for it, and no more."""
    monkeypatch.setattr(site_builder, "compilers", list)
    site_builder.write_site(site_builder.prepare_site(has_relay=False), tmp_path / "site")
    with StaticServer(tmp_path / "site") as server:
        phone, url = new_phone(), f"http://{NAME}:{server.port}/"
        phone.context.add_init_script(AS_SAFARI)
        server.refuses = lambda path: path.endswith("pyodide.asm.wasm")
        phone.page.goto(url)
        expect(phone.page.get_by_role("status")).to_contain_text("Is this phone online?")
        server.refuses = lambda path: False
        phone.errors.clear()
        with phone.page.expect_navigation():
            phone.tap("Try again")
        start_a_game(phone.wake())
        assert any(url.endswith("/canvaskit.wasm") for url in phone.requests)
        # A sound track would stop the owner's music.
        phone.page.wait_for_function("document.querySelector('video')?.paused === false")
        tracks = "document.querySelector('video').srcObject.getTracks().map((each) => each.kind)"
        assert phone.page.evaluate(tracks) == ["video"]

        wait_for_byte_code(phone.page)
        phone.requests.clear()
        phone.reload().sees("four piles")
        assert not any(url.endswith("python.bin") for url in phone.requests)
