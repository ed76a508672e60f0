"""Names that are written from right to left, in sentences that are not."""

import re

_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RUN = re.compile(rf"[{_LETTERS}](?:[ '.-]?[{_LETTERS}])*")


def in_order(words: str) -> str:
    """Unaided, such a name pulls the number and the name after it over to its left."""
    return words if words.isascii() else _RUN.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", words)
