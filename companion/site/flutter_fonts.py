"""Which letters Flutter expects in each Noto font that it asks for. See docs/upgrading.md.

Its client lists the fonts' addresses, then sets of those fonts, then the set for each run of code
points. A number there is decimal digits and a last letter, which is a digit in base 26.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from companion.site.flet_files import WEB

_ADDRESS = re.compile(r'"(noto\w+/v\d+/[\w.-]+)\.woff2"')
_SETS = re.compile(r'\("(,[0-9a-z,]{1000,})"\)')
_RUNS = re.compile(r'\("([0-9a-zA-Z]{1000,})",')


def expected_letters() -> dict[str, list[range]]:
    """By each font's address, such as `notosanssc/v37/NAME.118`, less its `.woff2`."""
    client = (WEB / "main.dart.js").read_text(encoding="latin-1")
    addresses = _ADDRESS.findall(client)
    (sets,), (runs,) = _SETS.findall(client), _RUNS.findall(client)
    members = [[addresses[at] for at in _members(each)] for each in sets.split(",")]
    letters: dict[str, list[range]] = {address: [] for address in addresses}
    start = 0
    for length, which in re.findall(r"(\d*[a-z])?(\d*[A-Z])", runs):
        run = range(start, start + (_number(length) + 2 if length else 1))
        for address in members[_number(which)]:
            letters[address].append(run)
        start = run.stop
    if start != 0x110000:
        raise ValueError("Flutter's table of fonts does not cover Unicode")
    return letters


def _members(text: str) -> Iterator[int]:
    """Each is written as the gap after the one before."""
    steps = (_number(gap) + 1 for gap in re.findall(r"\d*[a-z]", text))
    return (total - 1 for total in accumulate(steps))


def _number(text: str) -> int:
    return int(text[:-1] or 0) * 26 + ord(text[-1].lower()) - ord("a")
