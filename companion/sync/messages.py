"""What a phone and the host say to each other: JSON objects with a `type`.

To the host: hello, entries, signal, ping.
From it: welcome, entries, confirmed, signal, pong, online, refused.
"""

import json
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from companion.table.entry import MAX_BODY_DEPTH
from companion.table.fields import Body, Fields, check_plain, parse_json

PROTOCOL = 1
MAX_MESSAGE = 65_536
"""From a phone, in bytes."""
MAX_WELCOME = 4_000_000
"""From the host, whose welcome holds a whole table."""
MAX_DEPTH = MAX_BODY_DEPTH + 3
MAX_SIGNAL = 512

_COMPACT = json.JSONEncoder(separators=(",", ":"))


def write_message(type: str, **fields: Any) -> str:
    return _COMPACT.encode({"type": type, **fields})


def read_message(text: str, longest: int = MAX_MESSAGE) -> Fields:
    if len(text) > longest:
        raise ValueError(f"a message may hold {longest} bytes at most")
    raw = parse_json(text)
    check_plain(raw, MAX_DEPTH)
    message = Fields(raw)
    message.text("type")
    return message


def entry_messages(entries: Iterable[Body]) -> Iterator[str]:
    """As few `entries` messages as will fit the limit."""
    batch: list[Body] = []
    size = 0
    for entry in entries:
        length = len(json.dumps(entry))
        if batch and size + length > MAX_MESSAGE - 100:
            yield write_message("entries", entries=batch)
            batch, size = [], 0
        batch.append(entry)
        size += length
    if batch:
        yield write_message("entries", entries=batch)


def digest(ids: Iterable[str]) -> int:
    """The same for equal sets of entries, and the digests of two parts add up to the whole."""
    return sum(zlib.crc32(id.encode()) for id in ids)
