"""Public entries in a few bytes each, for a QR code. It is lossless and works for any game.

Each entry becomes a few small numbers, one for each of: its author, how its envelope differs from
what the entry before it predicts, its kind with its field names, and each field's value. A number
is a place in a list of the values seen. An entry with a time adds the seconds since the one before
it. The lists and the columns of numbers are then deflated.
"""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from companion.table.log.entry import MAX_BODY, Entry, read_entry
from companion.table.log.fields import Body, Fields, check_plain, parse_json, to_json
from companion.words import Phrase

# Translators: part of a file or a link is missing. It follows a colon.
CUT_SHORT = Phrase("it is cut short")
# Translators: it follows "That link can't be read:".
DAMAGED = Phrase("it is damaged")
MAX_UNPACKED = 1_000_000
MAX_ENTRIES = 5000
_MAX_ENTRY_TEXT = 4_000_000
_AUTHOR, _ENVELOPE, _SHAPE, _VALUE = _LISTS = range(4)
_OWN_BLOCK = 40
"""A column this long gets a deflate block, and so code lengths, of its own."""

# Text that is likely to occur. It is part of the link's format: changing it breaks old links.
_PRIMER = (
    b'["seat_renamed","name","seat"],["seat_removed","seat"],["seat_left","seat"],["rematch"],'
    b'["settings","assist","options"],["seats_ordered","seats"],["rejoined"],["struck","entry"],'
    b'["next_round"],["guessed","card","player","revealed"],["exposed","card"],"from","to"],'
    b"null]],[[1,1,0,[],null],[1,1,0,[1],null],[1,0,0,[2],null],[1,1,0,[2,1],null],"
    b'[1,1,1,[1],null]],[["opened","assist","game","options"],["seat_added","name"],'
    b'["seat_taken","seat"],["started"],"auto",{"play_to":50},'
)


class _PastLimit(ValueError):
    pass


class _Expected:
    """What the entries so far say that the next one's envelope will be."""

    def __init__(self) -> None:
        self.ids: list[str] = []
        self.counts: dict[str, int] = {}
        self.clock = 0
        self.round = 1
        self.at = 0

    def note(self, entry: Body) -> None:
        writer, _, count = entry["id"].partition(".")
        self.ids.append(entry["id"])
        self.counts[writer] = int(count)
        self.clock, self.round = entry["clock"], entry["round"]
        self.at = entry.get("at") or self.at


def pack(entries: Sequence[Body], label: Body) -> bytes:
    """`entries` comes from `secrecy.outgoing`, and packs best in the table's order."""
    lists: list[dict[str, int]] = [{} for _ in _LISTS]

    def number(which: int, value: object) -> int:
        text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
        return lists[which].setdefault(text, len(lists[which]))

    authors, envelopes, shapes, times = [], [], [], []
    fields: dict[str, list[int]] = defaultdict(list)
    expected = _Expected()
    place: dict[str, int] = {}
    for at, entry in enumerate(entries):
        writer, _, count = entry["id"].partition(".")
        doubt = [entry.get("doubt")] if "at" in entry else []
        format = [entry["format"]] if doubt and "format" in entry else []
        authors.append(number(_AUTHOR, [writer, entry.get("by"), *doubt, *format]))
        if doubt:
            step = entry["at"] - expected.at
            times.append(2 * step if step >= 0 else -2 * step - 1)
        envelope = [
            int(count) - expected.counts.get(writer, 0),
            entry["clock"] - expected.clock,
            entry["round"] - expected.round,
            [at - place[id] if id in place else id for id in entry["after"]],
            entry.get("replaces"),
        ]
        envelopes.append(number(_ENVELOPE, envelope))
        names = sorted(entry["body"].keys() - {"kind"})
        shapes.append(number(_SHAPE, [entry["body"]["kind"], *names]))
        for name in names:
            fields[name].append(number(_VALUE, entry["body"][name]))
        expected.note(entry)
        place[entry["id"]] = at

    header = ",".join(f"[{','.join(values)}]" for values in lists)
    deflate = zlib.compressobj(9, strategy=zlib.Z_FILTERED, zdict=_PRIMER)
    packed = deflate.compress(f"[{len(entries)},{header},{to_json(label)}]\n".encode())
    for column in (authors, envelopes, shapes, *fields.values(), times):
        if len(column) >= _OWN_BLOCK:
            packed += deflate.flush(zlib.Z_BLOCK)
        packed += deflate.compress(b"".join(map(_varint, column)))
    return packed + deflate.flush()


def unpack(data: bytes) -> tuple[list[Entry], Fields]:
    """The entries and their label. Format 1 has no times and no label."""
    try:
        inflate = zlib.decompressobj(zdict=_PRIMER)
        plain = inflate.decompress(data, MAX_UNPACKED + 1)
    except zlib.error:
        raise ValueError(DAMAGED()) from None
    if len(plain) > MAX_UNPACKED:
        raise ValueError(f"it unpacks to more than {MAX_UNPACKED} bytes")
    if not inflate.eof:
        raise ValueError(CUT_SHORT())
    header, _, rest = plain.partition(b"\n")
    try:
        return _rebuild(parse_json(header.decode()), _varints(rest))
    except _PastLimit:
        raise
    except (ValueError, TypeError, LookupError, OverflowError):
        raise ValueError(DAMAGED()) from None


def _rebuild(header: Any, numbers: Iterator[int]) -> tuple[list[Entry], Fields]:
    check_plain(header, 8)
    total, *lists = header
    if total > MAX_ENTRIES:
        raise _PastLimit(f"it holds more than {MAX_ENTRIES} entries")
    authors, envelopes, shapes = (
        [lists[which][next(numbers)] for _ in range(total)] for which in _LISTS[:_VALUE]
    )
    if sum(map(len, shapes)) > MAX_UNPACKED:
        raise _PastLimit("its entries are too large")
    uses = Counter(name for shape in shapes for name in shape[1:])
    fields = {name: iter([next(numbers) for _ in range(count)]) for name, count in uses.items()}
    # A few bytes can repeat a long value many times, so its size is checked before it is used.
    value_sizes = [len(json.dumps(value)) for value in lists[_VALUE]]
    room = _MAX_ENTRY_TEXT
    expected = _Expected()
    entries = []
    for (writer, by, *timing), envelope, (kind, *names) in zip(
        authors, envelopes, shapes, strict=True
    ):
        count, clock, round, after, replaces = envelope
        values = [next(fields[name]) for name in names]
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
        if timing:
            half, is_back = divmod(next(numbers), 2)
            raw["at"] = expected.at + (-half - 1 if is_back else half)
            raw |= zip(("doubt", "format"), timing, strict=False)
        entries.append(read_entry(raw))
        expected.note(raw)
    return entries, Fields(lists[len(_LISTS)] if len(lists) > len(_LISTS) else {})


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
