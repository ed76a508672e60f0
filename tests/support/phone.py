"""A real Chromium, in which each context is one phone."""

import io
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from companion.ui.widgets import bounces
from tests.support.any_phone import AnyPhone, Download, containing, starts_with
from tests.support.host import NAME

PATIENCE_MS = 60_000
ARGUMENTS = [
    "--disable-background-networking",
    # No request can leave the machine.
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]
_THREE_TURNS = "async () => { for (const _ of [1, 2, 3]) await new Promise(r => setTimeout(r)) }"
# Flutter lays the old screen out first, and tells Python of the new size a moment later.
_WATCH_FOR_RESIZE = """() => {
    const send = globalThis.jsSend;
    globalThis.hasResized = !send;
    if (send) globalThis.jsSend = (app, data) => {
        if (new TextDecoder().decode(data).includes('resize')) hasResized = true, jsSend = send;
        return send(app, data);
    };
}"""
# A script is quicker than a hand, and the app would take its next tap in one place for a bounce.
_OUTLAST_A_BOUNCE = """async (button, [reach, ms]) => {
    if (!window.lifted) {
        window.lifted = {timeStamp: -Infinity};
        addEventListener('pointerup', up => window.lifted = up, true);
    }
    const box = button.getBoundingClientRect(), {clientX: x, clientY: y, timeStamp} = lifted;
    const near = (at, from, to) => from - reach <= at && at <= to + reach;
    const left = timeStamp + ms - performance.now();
    if (left > 0 && near(x, box.left, box.right) && near(y, box.top, box.bottom))
        await new Promise(resolve => setTimeout(resolve, left));
}"""
# The worker waits to be told of a lull before it makes the snapshot.
_NO_LULL = """globalThis.Worker &&= class extends Worker {
    constructor(...given) {
        super(...given);
        const drop = event => event.data?.name === 'lull' && event.stopImmediatePropagation();
        this.addEventListener('message', drop);
    }
}"""
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)

expect.set_options(timeout=PATIENCE_MS)


def find_chromium(browser_type):
    """The system's, or else Playwright's own, installed now. Without one the tests fail."""
    own = browser_type.executable_path
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES), *_PLACES, own]
    for path in found:
        if path and Path(path).exists():
            return path
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return own


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(playwright.chromium), args=ARGUMENTS
        )
        try:
            yield browser
        finally:
            browser.close()


class Phone(AnyPhone):
    """Buttons are found by the start of their accessible name, and every tap is counted."""

    has_layout = True

    def __init__(self, browser, width=360, height=560, scale=1, **options):
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            has_touch=True,
            **options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.taps = 0
        self.sent, self.requests, self.errors = [], [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self.page)
        self.page.on("websocket", self._watch)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("console", self._logged)
        return self

    def make_no_snapshot(self):
        """Making one costs as much as opening the app again. Call it before `open`."""
        self.context.add_init_script(_NO_LULL)
        return self

    def _watch(self, socket):
        self.requests.append(socket.url)
        socket.on("framesent", lambda frame: self.sent.append(frame))

    def _logged(self, message):
        if re.search(r"Traceback|File \"|Error: |Exception", message.text):
            self.errors.append(message.text)

    def use_largest_text(self, scale=1.5):
        """Chromium's "Very large" is 1.5. Call it before `open`."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": round(16 * scale)}})
        return self

    def take_shape(self, shape):
        self.page.emulate_media(color_scheme=shape.scheme)
        self._devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": shape.vision})
        self.page.mouse.move(-1, -1)
        size = {"width": shape.width, "height": shape.height}
        if size != self.page.viewport_size:
            self.page.evaluate(_WATCH_FOR_RESIZE)
            self.page.set_viewport_size(size)
            self.page.wait_for_function("hasResized")
        self.settle()
        return self

    def open(self, url):
        self.page.goto(url)
        return self.wake()

    @property
    def url(self):
        return self.page.url

    def follow(self, link):
        """A link to the page that is open already."""
        self.page.goto(link)
        return self

    def back(self):
        """The browser's own Back."""
        self.page.go_back()
        return self

    def fill_storage(self):
        """Until the next reload."""
        full = "() => { throw new DOMException('full', 'QuotaExceededError') }"
        self.page.workers[0].evaluate(f"() => {{ IDBObjectStore.prototype.put = {full} }}")
        return self

    def reload(self):
        self.page.reload()
        return self.wake()

    def wake(self):
        """Wait for the app, and turn on what a screen reader would get."""
        self.page.locator("#opening, #loading").wait_for(state="detached")
        self.page.locator("flt-semantics-placeholder").evaluate("element => element.click()")
        self.page.get_by_role("button").first.wait_for()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=starts_with(name)).first

    def tap(self, *names):
        for name in names:
            self._ready(name).click()
            self.taps += 1
            self.settle()
        return self

    def _ready(self, name):
        button = self.button(name)
        button.evaluate(_OUTLAST_A_BOUNCE, [bounces.REACH, bounces.SECONDS * 1000 + 10])
        return button

    def middle_of(self, name):
        box = self._ready(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *places, gap):
        """Real touches, `gap` seconds apart. Each carries its time, as a touch screen's does."""
        began = time.time()
        for count, (x, y) in enumerate(places):
            for kind, points, at in (
                ("touchStart", [{"x": x, "y": y}], began + count * gap),
                ("touchEnd", [], began + count * gap + 0.03),
            ):
                time.sleep(max(0, at - time.time()))
                event = {"type": kind, "touchPoints": points, "timestamp": at}
                self._devtools.send("Input.dispatchTouchEvent", event)
        self.settle()
        return self

    def settle(self):
        """Let the tap's answer be drawn, or the next one could land on the screen that is going."""
        self.frames(1)
        for worker in self.page.workers[:1]:
            # Python's handler and its redraw are queued ahead of these.
            worker.evaluate(_THREE_TURNS)
        self.frames(2)

    def type(self, label, words):
        field = self.page.get_by_role("textbox", name=starts_with(label)).first
        field.click()
        expect(field).to_be_focused()
        # Flutter starts listening a frame or two after the focus moves.
        self.frames()
        field.fill(words)
        self.frames()
        return self

    def holds_text(self, label, words):
        # Flutter gives a field its text only while it has the focus.
        self.page.get_by_role("textbox", name=starts_with(label)).first.click()
        self.page.wait_for_function("words => document.activeElement.value === words", arg=words)
        return self

    def upload(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        chooser.value.set_files(path)
        return self

    def download(self, button):
        with self.page.expect_download() as started:
            self.tap(button)
        return Download(started.value.suggested_filename, started.value.path().read_bytes())

    def buttons(self, name=""):
        buttons = self.page.get_by_role("button", name=starts_with(name) if name else None)
        return buttons.evaluate_all("all => all.map(b => b.ariaLabel || b.textContent)")

    def frames(self, count=3):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    @contextmanager
    def holding(self, name):
        box = self.button(name).bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touch = partial(self._devtools.send, "Input.dispatchTouchEvent")
        touch({"type": "touchStart", "touchPoints": [point]})
        try:
            yield
        finally:
            touch({"type": "touchEnd", "touchPoints": []})

    def find(self, words):
        pattern = containing(words)
        screen = self.page.locator("flt-semantics-host")
        return screen.get_by_text(pattern).or_(screen.get_by_label(pattern))

    def sees(self, *words):
        for some in words:
            expect(self.find(some).first).to_be_attached()
        return self

    def lacks(self, words):
        expect(self.find(words)).to_have_count(0)
        return self

    def shows(self, words):
        """Whether they are there at this moment. `sees` and `lacks` wait."""
        return self.find(words).count() > 0

    def screenshot(self, path=None):
        self.page.wait_for_timeout(500)
        return self.page.screenshot(path=path)

    def scan(self):
        """The QR code on the screen, as an independent reader decodes it."""
        for _ in range(10):
            if codes := zxingcpp.read_barcodes(
                Image.open(io.BytesIO(self.screenshot())), zxingcpp.QRCode
            ):
                return codes[0].text
        raise AssertionError("no QR code can be read on the screen")

    def close(self):
        self.context.close()


def before_the_worker(phone, script):
    """Run a script in the phone's worker while Python is still loading, to change its world."""
    phone.page.on("worker", lambda worker: worker.evaluate(f"() => {{ {script} }}"))
