"""Public entries in a few bytes each, for a QR code. It is lossless and knows no game.

Each entry becomes a run of small numbers, one for each of: its author, how its envelope differs
from what the entry before it predicts, its kind with its field names, and each field's value.
A number is a place in a list of the values seen so far. Lists and numbers are deflated together.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from companion.table.entry import MAX_BODY, Entry, read_entry
from companion.table.fields import Body, check_plain, parse_json

MAX_UNPACKED = 1_000_000
MAX_ENTRIES = 5000
_MAX_ENTRY_TEXT = 4_000_000
_COLUMNS = range(4)
_AUTHOR, _ENVELOPE, _SHAPE, _VALUE = _COLUMNS


class _PastLimit(ValueError):
    pass


class _Expected:
    """What the entries so far say that the next one's envelope will be."""

    def __init__(self) -> None:
        self.ids: list[str] = []
        self.counts: dict[str, int] = {}
        self.clock = 0
        self.round = 1

    def note(self, entry: Body) -> None:
        writer, _, count = entry["id"].partition(".")
        self.ids.append(entry["id"])
        self.counts[writer] = int(count)
        self.clock, self.round = entry["clock"], entry["round"]


def pack(entries: Sequence[Body]) -> bytes:
    """`entries` comes from `secrecy.outgoing`, and packs best in the table's order."""
    lists: list[dict[str, int]] = [{} for _ in _COLUMNS]
    numbers: list[list[int]] = [[] for _ in _COLUMNS]

    def put(column: int, value: object) -> None:
        text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
        numbers[column].append(lists[column].setdefault(text, len(lists[column])))

    expected = _Expected()
    place: dict[str, int] = {}
    for at, entry in enumerate(entries):
        writer, _, count = entry["id"].partition(".")
        put(_AUTHOR, [writer, entry.get("by")])
        envelope = [
            int(count) - expected.counts.get(writer, 0),
            entry["clock"] - expected.clock,
            entry["round"] - expected.round,
            [at - place[id] if id in place else id for id in entry["after"]],
            entry.get("replaces"),
        ]
        put(_ENVELOPE, envelope)
        names = sorted(entry["body"].keys() - {"kind"})
        put(_SHAPE, [entry["body"]["kind"], *names])
        for name in names:
            put(_VALUE, entry["body"][name])
        expected.note(entry)
        place[entry["id"]] = at

    header = ",".join(f"[{','.join(values)}]" for values in lists)
    parts = [f"[{len(entries)},{header}]\n".encode()]
    parts += [b"".join(map(_varint, column)) for column in numbers]
    deflate = zlib.compressobj(9)
    # A block of its own gives each column its own code lengths.
    blocks = [deflate.compress(part) + deflate.flush(zlib.Z_BLOCK) for part in parts]
    return b"".join(blocks) + deflate.flush()


def unpack(data: bytes) -> list[Entry]:
    try:
        inflate = zlib.decompressobj()
        plain = inflate.decompress(data, MAX_UNPACKED + 1)
    except zlib.error:
        raise ValueError("it is damaged") from None
    if len(plain) > MAX_UNPACKED:
        raise ValueError(f"it unpacks to more than {MAX_UNPACKED} bytes")
    if not inflate.eof:
        raise ValueError("it is cut short")
    header, _, rest = plain.partition(b"\n")
    try:
        return _rebuild(parse_json(header.decode()), _varints(rest))
    except _PastLimit:
        raise
    except (ValueError, TypeError, LookupError, OverflowError):
        raise ValueError("it is damaged") from None


def _rebuild(header: Any, numbers: Iterator[int]) -> list[Entry]:
    check_plain(header, 8)
    total, *lists = header
    if not 0 <= total <= MAX_ENTRIES:
        raise _PastLimit(f"it holds more than {MAX_ENTRIES} entries")
    authors, envelopes, shapes = (
        [lists[column][next(numbers)] for _ in range(total)]
        for column in (_AUTHOR, _ENVELOPE, _SHAPE)
    )
    # A few bytes can repeat a long value many times, so its size is checked before it is used.
    value_sizes = [len(json.dumps(value)) for value in lists[_VALUE]]
    room = _MAX_ENTRY_TEXT
    expected = _Expected()
    entries = []
    for (writer, by), envelope, (kind, *names) in zip(authors, envelopes, shapes, strict=True):
        count, clock, round, after, replaces = envelope
        values = [next(numbers) for _ in names]
        size = len(kind) + sum(map(len, names)) + sum(value_sizes[value] for value in values)
        room -= size
        if size > MAX_BODY or room < 0:
            raise _PastLimit("its entries are too large")
        body = {name: lists[_VALUE][value] for name, value in zip(names, values, strict=True)}
        raw = {
            "id": f"{writer}.{expected.counts.get(writer, 0) + count}",
            "clock": expected.clock + clock,
            "after": [id if isinstance(id, str) else expected.ids[-id] for id in after],
            "round": expected.round + round,
            "by": by,
            "body": {"kind": kind, **body},
            "replaces": replaces,
        }
        entries.append(read_entry(raw))
        expected.note(raw)
    return entries


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _varints(data: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in data:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            yield number
            number = shift = 0
        elif shift > 28:
            break
    raise ValueError("the numbers ran out")
