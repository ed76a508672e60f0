"""Names that are written from right to left, in sentences that are not."""

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RUN = re.compile(rf"[{_LETTERS}](?:[ '.\u2026-]?[{_LETTERS}])*(\u2026)?")


def in_order(words: str) -> str:
    """Unaided, such a name pulls the number and the name after it over to its left."""
    return words if words.isascii() else _RUN.sub(_closed, words)


def _closed(run: re.Match[str]) -> str:
    """The dots of a cut name belong at its end, which is on the left."""
    return run[0] + "\N{RIGHT-TO-LEFT MARK}" * bool(run[1]) + "\N{LEFT-TO-RIGHT MARK}"
