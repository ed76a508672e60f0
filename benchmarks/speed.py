"""The app against a bare Flet page: in one Chromium, over plain http, taking turns.

python -m benchmarks.speed [--runs N] [--taps N] [--language CODE] [PART ...]
"""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.speed_bare import write_bare_site
from benchmarks.speed_rig import Link, page_processes, processor_seconds, serve_files, slowed
from companion.games.shady_pets.rules.cards import read_card
from companion.games.shady_pets.wording.cards import card_name
from companion.site.build import prepare_site
from companion.sync.links import state_links
from companion.words import LANGUAGES, commas, speaking, trc
from tests.support.byte_code import wait_for_byte_code, wait_for_snapshot
from tests.support.firefox import FirefoxPhone
from tests.support.host import HostProcess
from tests.support.languages import read_language, words_in
from tests.support.long_game import NAMES, long_game
from tests.support.phone import Phone, chromium
from tests.support.webkit import WebKitPhone

IDLE_SECONDS = 10
TAPS = 32
EVENING_TAPS = 5000

# Timed in the page, because Playwright looks only now and then.
FIRST_BUTTON = """
const named = (start) => [...document.querySelectorAll("flt-semantics[role=button]")].find(
  (button) => (button.ariaLabel ?? button.textContent).startsWith(start));
const until = (find) => new Promise((resolve) => {
  const look = setInterval(() => find() && (clearInterval(look), resolve(find())), 15);
});
globalThis.firstButton = async (name, result) => {
  (await until(() => document.querySelector("flt-semantics-placeholder"))).click();
  (await until(() => !document.getElementById("opening") && named(name))).click();
  await until(() => named(result));
  return performance.now() / 1000;
};
"""
TAP_WATCHER = """
globalThis.watchMark = ([card, crossed]) => {
  const isMarked = () => Boolean(named(crossed));
  const before = isMarked();
  const once = { capture: true, once: true };
  let lifted;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), once);
  // Flutter changes a name as it draws the mark, and then hands the picture to its canvas.
  globalThis.marked = new Promise((resolve) => (onPicture = () => {
    if (isMarked() === before) return;
    onPicture = () => {};
    whenShown().then((at) => resolve(at - lifted));
  }));
  const box = named(card).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
// The browser tells when text reached the screen, but not a canvas. So a dot goes with it.
const whenShown = () => new Promise((resolve) => {
  const dot = Object.assign(document.createElement("div"), { textContent: "." });
  dot.setAttribute("elementtiming", "mark");
  dot.style.cssText = "position: fixed; top: 0; z-index: 9; font-size: 4px";
  new PerformanceObserver((list, observer) => {
    const [entry] = list.getEntries();
    observer.disconnect();
    dot.remove();
    resolve(entry.presentationTime ?? entry.renderTime);
  }).observe({ type: "element" });
  document.documentElement.append(dot);
});
let onPicture = () => {};
const canvas = ImageBitmapRenderingContext.prototype;
const show = canvas.transferFromImageBitmap;
canvas.transferFromImageBitmap = function (picture) {
  show.call(this, picture);
  onPicture();
};
globalThis.framesAsked = 0;
const ask = requestAnimationFrame;
globalThis.requestAnimationFrame = (draw) => (framesAsked++, ask(draw));
"""

WATCHER = FIRST_BUTTON + TAP_WATCHER
# WebAssembly's memory grows and never shrinks.
COUNT_GROWTH = """() => {
  const { grow } = WebAssembly.Memory.prototype;
  globalThis.grownMB = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    grownMB += (pages * 65536) / 1e6;
    return grow.call(this, pages);
  };
}"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"

Figures = dict[str, float]
Card = tuple[str, str]
"""Its button's name, and how that begins once it is crossed off."""


@dataclass
class Side:
    link: Link
    path: str
    first_button: tuple[str, str]
    """A button's name, and that of one that appears when it is tapped."""


class Bench:
    def __init__(
        self, browser: Browser, host: HostProcess, scratch: Path, runs: int, taps: int, code: str
    ) -> None:
        self.browser, self.scratch, self.runs, self.taps = browser, scratch, runs, taps
        self.code = code
        first_button = words_in(code, "New table"), words_in(code, "Open the table")
        self.app = Side(Link(host.port), "", first_button)

    @cached_property
    def bare(self) -> Side:
        port = serve_files(write_bare_site(self.scratch / "bare"), self.scratch)
        return Side(Link(port), "bare/index.html", ("Dog 1", "Dog 1, crossed off"))

    def phone(self, code: str | None = None) -> Phone:
        phone = Phone(self.browser, locale=code or self.code)
        phone.context.set_default_timeout(600_000)
        phone.context.add_init_script(f"(() => {{{WATCHER}}})()")
        return phone

    def open(self) -> None:
        self._compare("", lambda side: self._two_opens(side), self.app)

    def slow(self) -> None:
        self._compare("Slow phone: ", lambda side: self._two_opens(side, 4, 20e6), self.app)

    def reload(self) -> None:
        self._compare("", self._reloads, self.app)

    def slow_reload(self) -> None:
        self._compare("Slow phone: ", partial(self._reloads, times=4), self.app)

    def others(self) -> None:
        def two_opens(kind: type[WebKitPhone | FirefoxPhone], side: Side) -> Figures:
            figures = {}
            first_button = f"(...names) => {{{FIRST_BUTTON} return firstButton(...names) }}"
            with kind(Path(tempfile.mkdtemp(dir=self.scratch))) as phone:
                for which in ("first", "second"):
                    phone.goto("about:blank")
                    phone.goto(side.link.url + side.path)
                    took = phone.evaluate(first_button, *side.first_button)
                    figures[f"{phone.version}: {which} open, s"] = took
            return figures

        for name, kind in (("Firefox ", FirefoxPhone), ("WebKitGTK ", WebKitPhone)):
            self._compare(name, partial(two_opens, kind), self.app)

    def source(self) -> None:
        with patch.dict(os.environ, PATH=""):
            site = prepare_site(has_relay=False)
        if f"{site.build}/source-only.txt" not in site.files:
            sys.exit("This Python makes byte code itself. Run the benchmark on another version.")
        side = Side(Link(serve_files(dict(site.files), self.scratch)), "", self.app.first_button)
        self._compare("No byte code: ", lambda side: self._two_opens(side, rests=True), side)

    def tap(self) -> None:
        def taps(side: Side) -> Figures:
            phone, cards = self._at_a_sheet(side)
            if side is self.app:
                wait_for_snapshot(phone.page)
            times = [_tap(phone.page, card) for card in islice(cycle(cards), 8 + TAPS)][8:]
            phone.page.wait_for_timeout(3000)
            frames, before = phone.page.evaluate("framesAsked"), self._processor()
            phone.page.wait_for_timeout(1000 * IDLE_SECONDS)
            figures = {
                "Tap to mark, ms": median(times),
                "Idle, frames drawn": phone.page.evaluate("framesAsked") - frames,
                "Idle, % of a core": 100 * (self._processor() - before) / IDLE_SECONDS,
            }
            phone.close()
            return figures

        self._compare("", taps, self.app)

    def evening(self) -> None:
        """Memory of the page and its worker, as marks, undos and other screens pile up."""
        phone, cards = self._at_a_sheet(self.app)
        session = phone.context.new_cdp_session(phone.page)
        # The worker that makes it would be counted too.
        wait_for_snapshot(phone.page)
        parts = {"Python": phone.page.workers[0], "the renderer": phone.page}
        for part in parts.values():
            part.evaluate(COUNT_GROWTH)
        for done in range(0, self.taps, 250):
            times = [_tap(phone.page, cards[n % len(cards)], 10) for n in range(250)]
            for _ in range(3):
                phone.tap("Menu", "Log").sees("Only mine").tap("Back").sees("Rules").tap("Back")
                phone.sees(cards[0][0])
            session.send("HeapProfiler.collectGarbage")
            pages = (p for p in page_processes(self.browser) if "=renderer" in str(p.cmdline()))
            size = max(process.memory_info().rss for process in pages) / 1e6
            heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            grown = (f"{name} by {part.evaluate('grownMB'):.0f} MB" for name, part in parts.items())
            print(
                f"After {done + 250} taps: {size:.0f} MB, {median(times):.0f} ms a tap.",
                f"Flutter's objects are {heap:.0f} MB. Grown: {', '.join(grown)}",
                flush=True,
            )
        phone.close()

    def host(self) -> None:
        times = []
        for _ in range(self.runs):
            began = time.monotonic()
            with HostProcess(self.scratch / "ready"):
                times.append(time.monotonic() - began)
        print(f"The host is ready in {median(times):.2f} s")

    def _compare(self, title: str, measure: Callable[[Side], Figures], ours: Side) -> None:
        seen: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for run in range(self.runs):
            for at in (run % 2, 1 - run % 2):
                for name, value in measure((ours, self.bare)[at]).items():
                    seen[name][at].append(value)
        for name, values in seen.items():
            app, bare = map(median, values)
            ratio = f"{app / bare:.2f}" if bare else ""
            print(f"| {title}{name} | {app:.4g} | {bare:.4g} | {ratio} |", flush=True)

    def _two_opens(
        self, side: Side, times: int = 1, rate: float | None = None, rests: bool = False
    ) -> Figures:
        phone, figures = self.phone(), {}
        side.link.bits_per_second = rate
        for which in ("First", "Second"):
            # Any page of the site, so that its process exists before it is slowed.
            phone.page.goto(f"{side.link.url}nothing")
            received, before = side.link.received, self._processor()
            with slowed(page_processes(self.browser), times):
                phone.page.goto(side.link.url + side.path, wait_until="commit")
                took = phone.page.evaluate("names => firstButton(...names)", side.first_button)
            figures[f"{which} open, s"] = took
            figures[f"{which} open, processor s"] = self._processor() - before
            figures[f"{which} open, KB"] = (side.link.received - received) / 1000
            if which == "First":
                figures["First paint, ms"] = phone.page.evaluate(FIRST_PAINT) or float("nan")
                if rests and side is not self.bare:
                    wait_for_byte_code(phone.page)
            phone.page.close()
            phone.new_tab()
        phone.close()
        return figures

    def _reloads(self, side: Side, times: int = 1) -> Figures:
        """Each is set against the bare page's second open."""
        cases = ("Reload before the snapshot", "Reload")
        if side is not self.app:
            opens = self._two_opens(side, times)
            return {
                **{f"{case}, {u}": opens[f"Second open, {u}"] for case in cases for u in _UNITS},
                "Reload to the scores, ms": 0,
            }
        (phone, cards), figures = self._at_a_sheet(side), {}
        for case, card in zip(cases, cards, strict=False):
            if case == "Reload":
                wait_for_snapshot(phone.page)
                phone.page.wait_for_timeout(1000)
            before, names = self._processor(), list(card)
            with slowed(page_processes(self.browser), times):
                phone.page.reload(wait_until="commit")
                phone.page.locator("#opening td").first.wait_for()
                figures[f"{case}, s"] = phone.page.evaluate("n => firstButton(...n)", names)
            figures[f"{case}, processor s"] = self._processor() - before
        figures["Reload to the scores, ms"] = phone.page.evaluate(FIRST_PAINT)
        phone.close()
        return figures

    def _at_a_sheet(self, side: Side) -> tuple[Phone, list[Card]]:
        """A phone that shows 32 cards, and those that it may cross off."""
        phone = self.phone("en")
        side.link.bits_per_second = None
        if side is not self.app:
            phone.page.goto(side.link.url + side.path, wait_until="commit")
            phone.page.evaluate("names => firstButton(...names)", side.first_button)
            return phone, [_card("en", f"Cat {number}") for number in range(1, 9)]
        table = long_game(Random(LATE_GAME), 200, "coach")
        table.code = os.urandom(11).hex()
        (link,) = state_links(side.link.url, table.code, table.log.order.entries)
        phone.open(link).tap(f"Move {NAMES[0]} here", "Yes").sees("hand: 0 of")
        phone.tap(*_open_cards(phone)[::5][:5], "Done").sees("Dogs:")
        cards = [_card(self.code, name) for name in _open_cards(phone)]
        if self.code != "en":
            phone.tap("Menu", "Home", LANGUAGES[self.code])
            phone.sees(self.app.first_button[0]).follow(link)
            phone.sees(cards[0][0])
        return phone, cards

    def _processor(self) -> float:
        return processor_seconds(page_processes(self.browser))


_UNITS = ("s", "processor s")
LATE_GAME = 0
"""A seed whose 200th entry falls in the middle of a round."""


def _open_cards(phone: Phone) -> list[str]:
    names = phone.page.get_by_role("button").evaluate_all(
        "all => all.map((button) => button.ariaLabel ?? button.textContent)"
    )
    pets = ("Dog ", "Cat ", "Hamster ", "Reptile ")
    return [n.split(",")[0] for n in names if n.startswith(pets) and not _is_out(n)]


def _is_out(name: str) -> bool:
    return any(state in name for state in ("crossed off", "face up", "solved", "ruled out"))


def _card(code: str, name: str) -> Card:
    with speaking(read_language(code)):
        card = card_name(read_card(name))
        return card, commas([card, trc("follows a card's name", "crossed off")])


def _tap(page: Page, card: Card, pause_ms: int = 700) -> float:
    page.wait_for_timeout(pause_ms)
    page.touchscreen.tap(*page.evaluate("card => watchMark(card)", list(card)))
    return float(page.evaluate("marked"))


def main() -> None:
    every = ["open", "reload", "slow", "slow_reload", "others", "source", "tap", "evening", "host"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {' '.join(every)}")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--taps", type=int, default=EVENING_TAPS, help="in an evening")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="for open, reload, tap")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(every):
        parser.error(f"no such part: {unknown.pop()}")
    with (
        tempfile.TemporaryDirectory() as scratch,
        HostProcess(Path(scratch) / "host") as host,
        chromium() as browser,
    ):
        bench = Bench(browser, host, Path(scratch), args.runs, args.taps, args.language)
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, medians of {args.runs} runs")
        print("| | App | Bare page | Ratio |\n| --- | --- | --- | --- |")
        for part in args.parts or every:
            getattr(bench, part)()
            print(f"({part}: load average {psutil.getloadavg()[0]:.1f})", file=sys.stderr)


if __name__ == "__main__":
    main()
