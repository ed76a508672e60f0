"""Links to a table. All of it is in the fragment, which a browser never sends to a server.

`#/t/CODE` joins a table. `#/t/CODE/2DIGITS` also carries public entries: the first digit is the
link's format, and the rest are packed entries in decimal, which a QR code stores best.
`#/t/CODE/0DIGITS` and `#/r/DIGITS` link two phones: see pairing_codes.py.
"""

import math
import re
from dataclasses import dataclass, field
from itertools import pairwise

from companion.sync.packing import CUT_SHORT, DAMAGED, pack, unpack
from companion.table.game.secrecy import outgoing
from companion.table.log.entry import TABLE_CODE, Entry, Stamp, read_stamp
from companion.words import tr

FORMAT = "3"
MAX_PARTS = 10_000
INVITATION, REPLY = "0", "#/r/"
MAX_LINK = 100_000
QR_BITS = 10_208
"""What a version 25 code holds. A denser one is hard to scan from a phone's screen."""

_LINK = re.compile(rf"#?/t/({TABLE_CODE.pattern})(?:/([0-9]*))?")
_PAIRING = re.compile(rf"(?:^|#)/(?:r/|t/{TABLE_CODE.pattern}/{INVITATION})")
_SITE = re.compile(r"https?://[\w.:\[\]-]{1,100}(/[\w./~%-]{0,200})?/", re.ASCII)
_AFTER_A_LINK = "/.,;:!?)]>\"'\u201d\u2019\u2026\u3002"
"""What a sentence around a link may leave on its end."""
_BYTES, _DIGITS = 7, 17


@dataclass(frozen=True)
class Link:
    code: str
    entries: list[Entry] = field(default_factory=list)
    site: str = ""
    """Up to the last slash before the fragment. Empty if the link came without one."""
    shown: Stamp | None = None
    """When the code was made."""
    part: int = 1
    parts: int = 1


def route(code: str) -> str:
    return f"/t/{code}"


def join_link(site: str, code: str) -> str:
    return f"{site}#{route(code)}"


def state_links(
    site: str, code: str, entries: list[Entry], shown: Stamp | None = None
) -> list[str]:
    """One link, or as many as it takes to fit QR codes. They can be scanned in any order."""
    start = f"{join_link(site, code)}/{FORMAT}"
    # Each of the code's two segments has a header of up to 20 bits.
    room = (QR_BITS - 40 - 8 * len(start.encode())) * 3 // 10

    public, label = outgoing(entries), shown._asdict() if shown else {}

    def split(count: int) -> list[str]:
        cuts = pairwise(len(public) * n // count for n in range(count + 1))
        labels = (
            {**label, "part": n + 1, "of": count} if count > 1 else label for n in range(count)
        )
        return [_to_digits(pack(public[a:b], next(labels))) for a, b in cuts]

    parts = split(1)
    while (longest := max(map(len, parts))) > room and len(parts) < len(public):
        parts = split(min(len(public), math.ceil(len(parts) * longest / room)))
    return [start + digits for digits in parts]


def is_pairing_code(text: str) -> bool:
    return len(text) <= MAX_LINK and bool(_PAIRING.search(tidied(text)))


def tidied(text: str) -> str:
    if len(text) > MAX_LINK:
        raise ValueError(tr("That link is too long to be a table's."))
    # Mail and chat programs break a long link into lines.
    return "".join(text.split()).rstrip(_AFTER_A_LINK)


def read_link(text: str) -> Link:
    """A whole link or just its fragment. Raises ValueError in words for a player."""
    page, _, fragment = tidied(text).rpartition("#")
    site = match[0] if (match := _SITE.match(page)) else ""
    match = _LINK.fullmatch(fragment)
    if match is None:
        raise ValueError(tr("That is not a table's link. Was part of it cut off?"))
    code, data = match.groups()
    if not data:
        return Link(code, site=site)
    if not "1" <= data[0] <= FORMAT:
        raise ValueError(
            tr("That link is from a newer version of the app. Reload, then try again.")
        )
    try:
        entries, label = unpack(_from_digits(data[1:]))
        parts = label.whole("of", 1, MAX_PARTS) if label.has("of") else 1
        part = label.whole("part", 1, parts) if parts > 1 else 1
        return Link(
            code, entries, site, read_stamp(label) if label.has("at") else None, part, parts
        )
    except ValueError as error:
        raise ValueError(tr("That link can't be read: {cause}.", cause=error)) from None


def _to_digits(data: bytes) -> str:
    # Padding after the end of a deflated stream is ignored.
    chunks = (data[at : at + _BYTES].ljust(_BYTES, b"\0") for at in range(0, len(data), _BYTES))
    return "".join(f"{int.from_bytes(chunk):0{_DIGITS}}" for chunk in chunks)


def _from_digits(digits: str) -> bytes:
    if len(digits) % _DIGITS:
        raise ValueError(CUT_SHORT())
    numbers = [int(digits[at : at + _DIGITS]) for at in range(0, len(digits), _DIGITS)]
    if any(number >> 8 * _BYTES for number in numbers):
        raise ValueError(DAMAGED())
    return b"".join(number.to_bytes(_BYTES) for number in numbers)
