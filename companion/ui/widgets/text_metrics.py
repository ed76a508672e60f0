"""How much room words take. Flet can't measure text, so this is an estimate, on the wide side."""

import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

LINE_HEIGHT = 1.2
SMALLEST = 12
EDGE = 6.01
"""Text that grows stops this far short of its box's edges."""
# Chinese has no spaces, and a line may end before any of its characters.
_WORD = re.compile(r"[^ ]+?(?:-(?=[^\W\d])| +|(?=[\u3040-\u9fff])|$)")

# Bold Nunito's letters, as shares of the text's size.
_WIDTHS = {
    letter: width
    for width, letters in {
        0.28: " \N{NO-BREAK SPACE}!',.:ij",
        0.33: "Il",
        0.41: "()Jfrt",
        0.49: "-?csz",
        0.56: "aekvxy",
        0.64: "EFLSTYZ",
        0.7: "BCKPRX",
        0.76: "AGNUV",
        0.9: "Mmw\N{HORIZONTAL ELLIPSIS}",
        0.95: "%",
        1.12: "W",
    }.items()
    for letter in letters
}
_WIDTHS |= {
    letter: width
    for width, letters in {
        0.33: "ł¡’\N{NARROW NO-BREAK SPACE}",
        0.5: "гст¿“”„",
        0.58: "аеёвзкухьэя«»",
        0.64: "бдийлнопрцчъ",
        0.88: "жфшщыюМФ",
        1.12: "ЖШЩЫЮ—",
    }.items()
    for letter in letters
}


@lru_cache(maxsize=2048)
def width_of(words: str) -> float:
    """Of one line, at size 1."""
    return sum(_WIDTHS.get(letter) or _other(letter) for letter in words)


def _other(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if (plain := unicodedata.normalize("NFD", letter)[0]) != letter and plain.isascii():
        return width_of(plain)
    if unicodedata.east_asian_width(letter) in "WF":
        return 1 if letter.isalpha() else 1.3
    return 0.8 if letter.isupper() else 0.61 if letter.isascii() else 0.66


def lines_needed(words: str, width: float) -> int | None:
    """At size 1. None if a word would have to be broken."""
    count = 0
    for line in words.split("\n"):
        left = -1.0
        for word in _WORD.findall(line) or [""]:
            needs = width_of(word.rstrip())
            if needs > width:
                return None
            if needs > left:
                count, left = count + 1, width
            left -= width_of(word)
    return count


def widest_word(words: str) -> float:
    return max((width_of(w.rstrip()) for w in _WORD.findall(words.replace("\n", " "))), default=0)


def least_size(size: float) -> float:
    return min(size, max(SMALLEST, round(size * 0.7)))


@lru_cache(maxsize=2048)
def narrowest(words: str, lines: int = 1, size: float = SMALLEST) -> int:
    """The least width in which the words are whole, once they have shrunk from `size`."""
    least = least_size(size)
    widths = range(1, int(width_of(words) * least) + 3)
    at = bisect_left(widths, True, key=lambda w: (lines_needed(words, w / least) or 1e9) <= lines)
    return widths[min(at, len(widths) - 1)]


def most_across(labels: Iterable[str], width: float, most: int, beside: float) -> int:
    """How many tiles go in a row with their labels whole. Each takes `beside` more than that."""
    widest = max(map(narrowest, labels), default=0) + beside
    return max(2, min(most, int(width // widest)))


def grown(size: float, growth: float) -> float:
    """Large text grows less than small text, as it does on phones."""
    return max(size, min(32, size + min(size, 16) * (growth - 1)))


@lru_cache(maxsize=2048)
def fit(
    words: str, size: float, most_lines: int | None, width: float, height: float, growth: float
) -> tuple[float, int | None]:
    """The largest size at which the words are whole, and the lines that they may then take.

    If even small text is too long, it ends in dots sooner than break a word.
    """
    least = least_size(size)
    trying = grown(size, growth)
    if most_lines is None and height == math.inf and len(_WORD.findall(words)) > 4:
        return trying, None  # One long word is no reason to shrink a paragraph.
    while True:
        gap = int(EDGE) if trying > size else 0
        needed = lines_needed(words, (width - gap) / trying)
        lines = int(min(most_lines or 1000, (height - gap / 2) / (trying * LINE_HEIGHT)))
        if needed is not None and needed <= lines:
            return trying, most_lines
        if trying <= least:
            return least, most_lines and (max(1, lines) if needed else 1)
        trying = max(size if trying > size else least, trying - 0.5)
