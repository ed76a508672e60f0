"""The app on CPython, through Flet's web view. Flet's own window can't be run without a screen."""

import re
import sys

import pytest

from tests.support.host import HostProcess
from tests.support.shady_table import enter_hand, guess, open_table, start_as_ann

pytestmark = pytest.mark.thorough
NOTE_SOUNDS = """{
  const play = HTMLMediaElement.prototype.play;
  globalThis.played = [];
  HTMLMediaElement.prototype.play = function () {
    return play.call(this).then(() => played.push(Math.round(this.duration * 10) / 10));
  };
}"""


def show(phone, desktop):
    desktop.wait_for("This device:")
    return phone.open(re.search(r"This device: +(\S+)", desktop.greeting)[1])


def test_the_desktop_app_hosts_stores_on_disk_and_joins(host, new_phone, tmp_path, monkeypatch):
    monkeypatch.setenv("FLET_FORCE_WEB_SERVER", "1")
    desktop = HostProcess(tmp_path / "data", [sys.executable, "-m", "companion", "desktop"])
    window, phone = new_phone(), new_phone()
    with desktop:
        open_table(show(window, desktop), ["Ann", "Bo", "Cy", "Di"])
        assert re.search(r"\nNo window, because [^\n]+\. Using the browser\.\n", desktop.greeting)
        phone.open(window.scan()).tap("I'm Bo")
        window.tap("Play Ann on this phone", "Start the game", "Skip the steps")
        enter_hand(window, "D1 D2 D3 C1 C2 H1 R1")
        guess(window, "Dog 8", "Right!")
        phone.tap("Menu", "More", "Scores").sees("Total: Ann 5,")

        first = window.page
        show(window.new_tab(), desktop).sees("Cat 1, crossed off")
        first.get_by_text("open in another tab").wait_for()
        first.close()
        window.page.close()
    assert "cat-1" not in "".join(p.read_text() for p in desktop.data_dir.glob("tables/*.json"))

    open_table(phone.open(host.url), ["Ed"])
    link = phone.scan().replace(host.url, host.local_url)
    with desktop:
        show(window.new_tab(), desktop).tap("Carry on").sees("Cat 1, crossed off", "Dog 8, solved")
        window.tap("Menu", "Home", "Paste a link").type("Link", link).tap("Open the link", "I'm Ed")
        phone.sees("Ed, on their phone")
        # Flet's web view logs errors if its server goes first.
        window.page.close()


def test_the_desktop_apps_timer_ticks_and_rings(new_phone, tmp_path, monkeypatch):
    monkeypatch.setenv("FLET_FORCE_WEB_SERVER", "1")
    window = new_phone()
    window.context.add_init_script(NOTE_SOUNDS)
    with HostProcess(tmp_path / "data", [sys.executable, "-m", "companion", "desktop"]) as desktop:
        start_as_ann(show(window, desktop))
        window.tap("Menu", "More", "Timer", "Sound").page.wait_for_function("played.length")
        window.tap("Back", "Back", "Start 10 seconds").page.wait_for_function(
            "played.length > 1 && played.at(-1) === 0.8"
        )
        taste, *ticks, bell = window.page.evaluate("played")
        assert taste == bell == 0.8 and set(ticks) == {0.1} and len(ticks) > 5
        window.page.close()
