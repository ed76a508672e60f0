"""Three phones with one of them as the relay, against the same three on a host.

python -m benchmarks.phones [COUNTDOWNS [ENTRIES]]

It makes network namespaces, so it needs Linux, root and iproute2.
"""

import re
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.timer import SKEW, WATCH
from tests.support.host import HostProcess, run_command
from tests.support.namespaces import Wifi, inside
from tests.support.phone import before_the_worker, chromium
from tests.support.shady_table import open_table
from tests.support.wifi_phone import SITE, WifiChromium

CARDS = [f"{pet} {number}" for number in range(1, 7) for pet in ("Dog", "Cat", "Hamster")]
SKEWS_MS = (0, -420_000, 780_000)
# The pages all read one true clock. Only their workers' clocks are wrong.
TIME_ENTRIES = """() => {
  window.shown = {};
  addEventListener("pointerup", () => (window.tappedAt = Date.now()), true);
  const screen = document.querySelector("flt-semantics-host");
  new MutationObserver(() => {
    for (const [, card] of screen.innerHTML.matchAll(/(\\w+ \\d) is face up/g))
      shown[card] ??= Date.now();
  }).observe(screen, { subtree: true, childList: true, characterData: true, attributes: true });
}"""


def seat(phones, url: str) -> None:
    first, *others = phones
    open_table(first.open(url), ["A", "B", "C", "D"])
    link = first.tap("Show the code" if url == SITE else "Join code").scan()
    for phone in others:
        phone.open(link)
        if url == SITE:
            first.scan_from(phone.sees("Show them this")).sees("That phone is live now")
        phone.tap("Just show the table")
    first.tap("Back", "Start the game")
    for phone in phones:
        if phone.sees(re.compile("Skip the steps|Start 10 seconds")).shows("Skip the steps"):
            phone.tap("Skip the steps")
        phone.page.evaluate(TIME_ENTRIES)
        phone.page.evaluate(WATCH)


def deliveries(phones, entries: int) -> list[int]:
    """From a finger leaving one screen until each other screen has the entry."""
    found = []
    for number, card in enumerate(CARDS[:entries]):
        sender = phones[number % len(phones)]
        sender.tap("Face up").page.wait_for_timeout(700)
        sender.button(card).click()
        sender.page.wait_for_timeout(1000)
        for phone in phones:
            shown = phone.page.wait_for_function("card => shown[card]", arg=card).json_value()
            found += [shown - sender.page.evaluate("tappedAt")] * (phone is not sender)
    return found


def spreads(phones, countdowns: int) -> list[int]:
    for number in range(countdowns):
        phones[number % len(phones)].tap("Start 10 seconds").page.wait_for_timeout(15_000)
        for phone in phones:
            phone.page.wait_for_function(f"window.ends?.length > {number}")
    ends = [phone.page.evaluate("window.ends") for phone in phones]
    return [max(moments) - min(moments) for moments in zip(*ends, strict=True)]


def main(countdowns: int = 3, entries: int = len(CARDS)) -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser, Wifi() as wifi:
        folder, medians = Path(scratch), []
        assert run_command("build", folder / "site").returncode == 0
        with inside(wifi.join()):
            host = wifi.enter_context(HostProcess(folder / "host", address=wifi.newest_address))
        phones = [
            WifiChromium(wifi, browser, folder / "site", folder / n, spy=False) for n in "abc"
        ]
        for phone, skew in zip(phones, SKEWS_MS, strict=True):
            before_the_worker(phone, SKEW % (skew, skew))
        for name, url in (("Through the host", host.url), ("Through a phone", SITE)):
            seat(phones, url)
            times = deliveries(phones, entries)
            medians.append(median(times))
            print(f"{name}: median {median(times):.0f} ms, at most {max(times)} ms", flush=True)
        print(f"Ratio of medians: {medians[1] / medians[0]:.2f} (the goal is 1.5 or less)")
        apart = spreads(phones, countdowns)
        print(f"Countdowns through a phone end {apart} ms apart (the goal is 150 or less)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
