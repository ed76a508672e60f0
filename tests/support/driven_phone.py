"""A phone in a browser that Playwright can't drive. It is used as `Phone` in phone.py is."""

import os
import re
import shutil
import time

import pytest

from companion.ui.widgets import bounces
from tests.support.any_phone import AnyPhone, containing, starts_with

PATIENCE_SECONDS = 180
# The hardest case: left to itself, Flutter throws "invalid language tag" under it.
LOCALE = {"LANG": "C", "LC_ALL": "C", "LANGUAGE": ""}
CONTROL = "\ue009"
_NAMED = """(selector) => [...document.querySelectorAll(`flt-semantics-host ${selector}`)]
  .map((each) => [each.getAttribute("aria-label") ?? each.textContent, each])"""
_BUTTONS = "[role=button]:not([aria-disabled=true])"
_FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"


def program(name):
    """Its path. Without it the test is skipped, except in CI."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


class DrivenPhone(AnyPhone):
    """Each is a whole browser. A subclass gives `goto`, `_refresh`, `_run_async` and `close`."""

    has_layout = False
    _tapped_at = 0.0

    def __init__(self, folder):
        self.folder, self.log = folder, folder / "console.log"
        folder.mkdir(parents=True, exist_ok=True)

    @property
    def errors(self):
        lines = self.log.read_text(errors="replace").splitlines()
        return [line for line in lines if re.search(r"Traceback|File \"|table\.test.*Error", line)]

    def evaluate(self, function, *arguments):
        """Call a JavaScript function in the page, and wait for its result."""
        is_done, result = self._run_async(
            f"""const all = [...arguments], answer = all.pop();
            (async () => ({function})(...all))().then(
              (value) => answer([true, value ?? null]),
              (error) => answer([false, String(error)]))""",
            arguments,
        )
        assert is_done, result
        return result

    def open(self, url):
        self.goto(url)
        return self.wake()

    def reload(self):
        self._refresh()
        return self.wake()

    def wake(self):
        """Wait for the app, and turn on what a screen reader would get."""
        is_open = "() => !document.getElementById('opening')"
        self.until(lambda: self.evaluate(is_open), "the app did not start")
        self.evaluate("() => document.querySelector('flt-semantics-placeholder').click()")
        self.until(self.buttons, "there are no buttons")
        return self

    def tap(self, *names):
        for name in names:
            # Any sooner, and a tap in the same place would be taken for a bounce.
            time.sleep(max(0, self._tapped_at + bounces.SECONDS - time.monotonic()))
            self._element(_BUTTONS, name).click()
            self._tapped_at = time.monotonic()
            self.taps += 1
            self.settle()
        return self

    def settle(self):
        """The worker is out of the driver's reach, so this can only give it time."""
        time.sleep(0.25)
        self.evaluate(_FRAMES)
        return self

    def type(self, label, words):
        self._element(":is(input, textarea)", label).click()
        self.settle()
        self._element(":is(input, textarea)", label).send_keys(words)
        return self.settle()

    def clipboard(self):
        """What the keyboard pastes."""
        field = self.evaluate(
            """() => Object.assign(document.body.appendChild(document.createElement("textarea")),
              { style: "position: fixed; top: 0; z-index: 9" })"""
        )
        field.send_keys(f"{CONTROL}v")
        text = self.until(lambda: self.evaluate("(field) => field.value", field), "none is pasted")
        self.evaluate("(field) => field.remove()", field)
        return text

    def buttons(self, name=""):
        names = [found for found, _ in self.evaluate(_NAMED, "[role=button]")]
        return list(filter(starts_with(name).search, names)) if name else names

    def screen(self):
        return "\n".join(self.evaluate(f"() => ({_NAMED})('*').map(([name]) => name)"))

    def shows(self, words):
        """Whether they are there at this moment. `sees` and `lacks` wait."""
        return bool(containing(words).search(self.screen()))

    def sees(self, *words):
        for some in words:
            self.until(lambda some=some: self.shows(some), f"{some!r} is not on the screen")
        return self

    def lacks(self, words):
        self.until(lambda: not self.shows(words), f"{words!r} is still on the screen")
        return self

    def until(self, look, complaint):
        __tracebackhide__ = True
        end = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < end:
            if found := look():
                return found
            time.sleep(0.1)
        page = self.evaluate("() => document.getElementById('opening')?.innerText")
        raise AssertionError(f"{complaint}. The screen has:\n{page or self.screen()}")

    def _element(self, selector, name):
        def first():
            named = self.evaluate(_NAMED, selector)
            return next((each for said, each in named if starts_with(name).search(said)), None)

        return self.until(first, f"there is no {name!r} to use")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
