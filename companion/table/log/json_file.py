"""A file's JSON as people save and paste it, with errors that name the cause."""

import json
import re
from itertools import accumulate
from typing import Any

from companion.table.log.fields import quoted
from companion.words import Phrase, tr

MAX_BYTES = 16_000_000
MAX_DEPTH = 64

# Translators: part of a file or a link is missing. It follows a colon.
_CUT_SHORT = Phrase("it is cut short")
# Translators: a file is not in the format that games are saved in. It follows a colon.
_NOT_JSON = Phrase("not JSON: {cause}")
# All that is left where the parser stops in a literal, a number or an escape that has no end.
_UNFINISHED = re.compile(r"|t|tru?|f|fa|fals?|n|nul?|-|\.|[eE][-+]?|\\?u[0-9a-fA-F]{0,4}")
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def parse_file(data: bytes, limit: int = MAX_BYTES) -> Any:
    if len(data) > limit:
        raise ValueError(tr("the file is larger than {number} MB", number=limit // 10**6))
    try:
        text = data.decode(json.detect_encoding(data.ljust(4)))
    except UnicodeDecodeError as error:
        if error.end == len(error.object):
            raise ValueError(_NOT_JSON(cause=_CUT_SHORT)) from None
        raise ValueError("the file is not Unicode text: save it as UTF-8") from None
    # Editors and clipboards leave marks and padding at the ends, and old Macs end lines with CR.
    text = text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _unfenced(text).rstrip()
    if not text:
        raise ValueError(tr("the file is empty"))
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_read_int)
    except json.JSONDecodeError as error:
        cause = tr("{cause} (line {number})", cause=_likely_cause(error), number=error.lineno)
        raise ValueError(_NOT_JSON(cause=cause)) from None


def _unfenced(text: str) -> str:
    """Text copied from a chat or a bug report often comes inside a Markdown fence."""
    inside = text.strip()
    if inside.startswith("`") and inside.count("```") < 2:
        raise ValueError(_NOT_JSON(cause=_CUT_SHORT))
    if inside.startswith("```") and inside.endswith("```"):
        return inside[3:-3].removeprefix("json").removeprefix("JSON")
    return text


def _check_depth(text: str) -> None:
    """Before parsing, since a browser's stack can run out before Python notices."""
    structure = _ESCAPE.sub(b"", text.encode()).translate(None, _NOT_STRUCTURE)
    brackets = b"".join(structure.replace(b'""', b"").split(b'"')[::2])
    if any(map(MAX_DEPTH.__lt__, accumulate(map(_STEP.__getitem__, brackets)))):
        raise ValueError(f"it is nested more than {MAX_DEPTH} deep")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if value is not fields[name] and value != fields[name]:
                raise ValueError(f"{quoted(name)} is given twice, with different values")
    return fields


def _read_int(digits: str) -> int:
    if len(digits) > 400:
        raise ValueError("it holds a number that is too long")
    return int(digits)


def _likely_cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos], error.doc[error.pos :]
    if error.msg.startswith("Unterminated") or (
        error.msg != "Extra data" and _UNFINISHED.fullmatch(rest)
    ):
        return _CUT_SHORT()
    if rest.startswith(("\u201c", "\u201d", "\u201e", "'")):
        return 'it has curly or single quotes, where it needs straight ones like "this"'
    if rest.startswith(("//", "/*", "#")):
        return "it has a comment"
    # Python 3.13 and later point at the comma, and earlier ones at the bracket.
    if re.match(r",\s*[]}]", before.rstrip()[-1:] + rest) or re.match(r",\s*[]}]", rest):
        return "it has a comma too many"
    return error.msg
