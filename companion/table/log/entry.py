"""An entry: one thing that happened, as a device wrote it down. It never changes."""

import re
import secrets
from dataclasses import dataclass
from typing import Any, NamedTuple

from companion.table.log.fields import Body, Fields, check_plain, quoted, to_json

FORMAT = 3
MAX_BODY = 8192
MAX_BODY_DEPTH = 5
MAX_AFTER = 16
MAX_CLOCK = 10**9
MAX_TIME = 2**33

DEVICE = re.compile(r"[A-Za-z0-9_-]{8}")
TABLE_CODE = re.compile(r"[A-Za-z0-9_-]{22}")
_ID = re.compile(r"[A-Za-z0-9_-]{12}\.p?[1-9][0-9]{0,6}")


def new_device() -> str:
    return secrets.token_urlsafe(6)


def new_writer(device: str) -> str:
    """A device writes under a new suffix each time it opens a table.

    An entry can be sent and then not saved, so a count kept on the device could be used twice.
    """
    return device + secrets.token_urlsafe(3)


def new_table_code() -> str:
    return secrets.token_urlsafe(16)


class Stamp(NamedTuple):
    """When a public entry was made, in seconds since 1970 by the table's clock."""

    at: int
    doubt: int | None
    """How many seconds out that may be. None from a clock that has never met the table's."""


@dataclass(frozen=True)
class Entry:
    id: str
    """`writer.count`, or `writer.pCOUNT` for a private entry, which is counted apart."""
    clock: int
    """One more than any clock its writer had seen. Private entries have a clock of their own."""
    after: tuple[str, ...]
    """The newest public entries its writer had seen, in the order that it had them."""
    round: int
    by: str | None
    """The seat that entered it, which owns it if it is private. None for a display."""
    body: Body
    """Its `kind` and fields, as in a record, but with seat ids for names."""
    replaces: str | None = None
    stamp: Stamp | None = None
    """None for a private entry, and for one in format 1."""
    format: int | None = None
    """From format 3 on an entry with a time says so, as older ones are read by older rules."""

    @property
    def writer(self) -> str:
        return self.id[:12]

    @property
    def device(self) -> str:
        return self.id[:8]

    @property
    def is_private(self) -> bool:
        return self.id[13] == "p"

    @property
    def kind(self) -> str:
        return str(self.body["kind"])

    def to_dict(self) -> dict[str, Any]:
        raw = {
            "id": self.id,
            "clock": self.clock,
            "after": list(self.after),
            "round": self.round,
            "by": self.by,
            "body": self.body,
            "replaces": self.replaces,
            **(self.stamp._asdict() if self.stamp else {}),
            "format": self.format,
        }
        return {name: value for name, value in raw.items() if value is not None}


def read_entry(raw: object) -> Entry:
    """Check an entry's envelope. Whether its body makes sense is for the rules to say."""
    fields = Fields(raw)
    body = fields.inner("body")
    body.text("kind")
    check_plain(body.raw, MAX_BODY_DEPTH)
    if len(to_json(body.raw)) > MAX_BODY:
        raise ValueError(f"an entry may hold {MAX_BODY} bytes at most")
    after = fields.items("after")
    if len(after) > MAX_AFTER:
        raise ValueError(f"'after' may name {MAX_AFTER} entries at most")
    return Entry(
        id=_read_id(fields.value("id")),
        clock=fields.whole("clock", 1, MAX_CLOCK),
        after=tuple(map(_read_id, after)),
        round=fields.whole("round", 1, MAX_CLOCK),
        by=_read_id(fields.value("by")) if fields.has("by") else None,
        body=body.raw,
        replaces=_read_id(fields.value("replaces")) if fields.has("replaces") else None,
        stamp=read_stamp(fields) if fields.has("at") else None,
        format=fields.whole("format", 3, MAX_CLOCK) if fields.has("format") else None,
    )


def read_stamp(fields: Fields) -> Stamp:
    doubt = fields.whole("doubt", 0, MAX_TIME) if fields.has("doubt") else None
    return Stamp(fields.whole("at", 1, MAX_TIME), doubt)


def _read_id(value: object) -> str:
    if not isinstance(value, str) or not _ID.fullmatch(value):
        raise ValueError(f"{quoted(value)} is not an entry's id")
    return value
