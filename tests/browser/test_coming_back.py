"""What a phone does to a page in the background, and browsers in which the app can't start."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.byte_code import DAMAGE_SNAPSHOT, SNAPSHOT_BYTES, wait_for_snapshot
from tests.support.context_loss import LOSE_CONTEXTS, WATCH_CONTEXTS
from tests.support.host import NAME
from tests.support.shady_table import guess, start_as_ann

AS_AN_IPAD = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
# As iOS does it, with no event.
CLOSE_BEFORE = """(mode) => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...all) {
    if (all[1] !== mode) return transaction.apply(this, all);
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...all);
  };
}"""
# The scores as the page has them before any of the app's files has run.
FIRST_WORDS = """addEventListener("DOMContentLoaded", () =>
  (globalThis.firstWords = document.getElementById("opening").innerText))"""


def picture(phone):
    phone.page.mouse.move(-1, -1)
    return Image.open(io.BytesIO(phone.screenshot())).convert("L")


def changed_share(before, after):
    changed = ImageChops.difference(before, after).point(lambda by: 255 * (by > 60))
    return changed.histogram()[255] / (before.width * before.height)


def lose_webgl(phone):
    phone.page.evaluate(LOSE_CONTEXTS)
    phone.page.locator("#opening").wait_for(state="detached")
    # The old Flutter may try one more frame.
    phone.errors[:] = [error for error in phone.errors if "WebGL context is lost" not in error]
    return phone


def pasted(phone):
    field = "document.body.appendChild(document.createElement('textarea'))"
    field = phone.page.evaluate_handle(field).as_element()
    field.press("ControlOrMeta+v")
    return field.evaluate("(field) => (field.remove(), field.value)")


def reloads_from_a_snapshot(phone):
    phone.requests.clear()
    phone.reload()
    return not any(url.endswith("python.bin") for url in phone.requests)


def test_a_sheet_comes_back_from_all_that_a_phone_does_to_it(host, new_phone):
    phone = new_phone(makes_snapshot=True)
    for script in (f"({WATCH_CONTEXTS})()", AS_AN_IPAD, FIRST_WORDS):
        phone.context.add_init_script(script)
    link = start_as_ann(phone.open(host.url))
    worker = phone.page.workers[0]
    assert worker.evaluate("navigator.maxTouchPoints") == 5
    guess(phone, "Dog 8", "Right!")

    # Plain http has no clipboard of its own.
    phone.tap("Menu", "Join code", "Copy the link").sees("Copied.")
    assert pasted(phone) == link
    phone.page.evaluate("() => { document.execCommand = () => false }")
    phone.tap("Copy the link").sees("Not copied").lacks("Copied.")

    # The database is closed before a read, and then before a write.
    phone.tap("Back", "Home").sees("New table")
    worker.evaluate(CLOSE_BEFORE, "readonly")
    phone.tap("Carry on").sees("Dog 1, crossed off")
    worker.evaluate(CLOSE_BEFORE, "readwrite")
    phone.tap("Cat 7").sees("Cat 7, crossed off")
    assert not phone.shows("Not saved")

    wait_for_snapshot(phone.page)
    assert reloads_from_a_snapshot(phone)
    phone.sees("Cat 7, crossed off", "Dog 8, solved")
    scores = "Shady Pets Ann 5 Bo 0 Cy 0 Di 0 Fetching the cards..."
    assert phone.page.evaluate("firstWords").split() == scores.split()
    kept = phone.page.evaluate("Object.values(localStorage).join().toLowerCase()")
    assert "ann" in kept and "cat-7" not in kept and "dog-1" not in kept
    phone.tap("Cat 6").sees("Cat 6, crossed off")

    phone.page.evaluate(DAMAGE_SNAPSHOT)
    assert not reloads_from_a_snapshot(phone)
    assert phone.sees("Cat 6, crossed off").page.evaluate(SNAPSHOT_BYTES) == 0
    phone.errors.clear()

    # With no host a reload would fail, and would not come back to this screen anyway.
    host.kill()
    phone.sees("Offline").tap("Guess, worth", "Cat 8").sees("What happened?")
    before = picture(phone)
    lose_webgl(phone).sees("What happened?")
    assert changed_share(before, picture(phone)) < 0.0005
    lose_webgl(phone).tap("Right!").sees("Cat 8, solved")
    assert changed_share(before, picture(phone)) > 0.05


def in_the_page(script):
    return lambda page: page.add_init_script(script)


def failing(method, error):
    """In the page and in its worker, which both import this script early."""

    def change(route):
        real = route.fetch(url=route.request.url.replace(NAME, "127.0.0.1")).text()
        fail = f"WebAssembly.{method} = async () => {{ throw new {error} }};"
        route.fulfill(content_type="text/javascript", body=fail + real)

    return lambda page: page.route("**/downloads.js", change)


VERSIONS = "Safari 16.4, Firefox 125 or Chrome 112"
REFUSAL = "WebAssembly.CompileError('invalid opcode')"
CAUSES = [
    (in_the_page("delete Intl.Segmenter"), f"too old for the app. It needs at least {VERSIONS}"),
    (in_the_page("delete window.DecompressionStream"), "too old"),
    (in_the_page("delete window.WebAssembly"), "WebAssembly is turned off"),
    (failing("instantiateStreaming", REFUSAL), "can't run the app's WebAssembly"),
    (failing("compileStreaming", REFUSAL), "can't run the app's WebAssembly"),
    (
        failing("instantiateStreaming", "RangeError('Out of memory')"),
        "too little memory",
    ),
]


def test_a_browser_that_cannot_start_the_app_is_told_why(host, new_phone):
    phone = new_phone()
    for arrange, words in CAUSES:
        phone.page.close()
        arrange(phone.new_tab().page)
        phone.page.goto(host.url)
        expect(phone.page.get_by_role("status")).to_contain_text(words)
        expect(phone.page.get_by_text("paper sheet")).to_be_visible()
    phone.page.get_by_role("link", name="Shady Pets sheet").click()
    expect(phone.page.get_by_role("heading", name="Round 1")).to_be_visible()
    phone.page.close()
    phone.new_tab().page.route("**/page.js", lambda route: route.abort())
    phone.page.goto(host.url)
    expect(phone.page.get_by_role("status")).to_contain_text("on the table's Wi-Fi?")
    phone.errors.clear()
