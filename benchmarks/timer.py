"""How far apart three phones show the end of the 10 seconds, with true clocks and with wrong ones.

python -m benchmarks.timer [ROUNDS]
"""

import sys
import tempfile
from statistics import median

from tests.support.host import HostProcess
from tests.support.phone import Phone, before_the_worker, chromium
from tests.support.shady_table import open_table

SKEW = """{
  const [date, steady] = [Date.now, performance.now.bind(performance)];
  Date.now = () => date() + %d;
  performance.now = () => steady() + 1e6 + %d;
}"""
# The page's own clock is left true, to measure by.
WATCH = """() => new MutationObserver(() => {
  const isOver = document.querySelector("flt-semantics-host").textContent.includes("Time!");
  if (isOver && !window.wasOver) (window.ends ??= []).push(Date.now());
  window.wasOver = isOver;
}).observe(document.body, { subtree: true, childList: true, characterData: true })"""


def spreads(browser, host, skews: list[int], rounds: int) -> list[int]:
    phones, link = [Phone(browser, reduced_motion="reduce") for _ in skews], None
    for phone, seconds in zip(phones, skews, strict=True):
        before_the_worker(phone, SKEW % (seconds * 1000, seconds * 1000))
        if link is None:
            open_table(phone.open(host.url), ["A", "B", "C", "D"])
            link = phone.scan()
        else:
            phone.open(link).tap("Just show the table")
        phone.page.evaluate(WATCH)
        wrong_by = phone.page.workers[0].evaluate("Date.now()") - phone.page.evaluate("Date.now()")
        assert abs(wrong_by / 1000 - seconds) < 5
    # The others have no seat, so they follow.
    phones[0].tap("Start the game", "Skip the steps")
    for number in range(rounds):
        phones[number % len(phones)].tap("Start 10 seconds")
        phones[0].page.wait_for_timeout(11_000)
        for phone in phones:
            phone.page.wait_for_function(f"window.ends?.length > {number}")
    ends = [phone.page.evaluate("window.ends") for phone in phones]
    for phone in phones:
        phone.close()
    return [max(moments) - min(moments) for moments in zip(*ends, strict=True)]


def main(rounds: int = 6) -> None:
    with tempfile.TemporaryDirectory() as data, HostProcess(data) as host, chromium() as browser:
        true = spreads(browser, host, [0, 0, 0], rounds)
        wrong = spreads(browser, host, [-420, 0, 780], rounds)
    for name, found in (("True clocks", true), ("Clocks at -7, 0 and +13 minutes", wrong)):
        print(f"{name}: median {median(found):.0f} ms apart, at most {max(found)} ms")
    print(f"Ratio of medians: {median(wrong) / median(true):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
