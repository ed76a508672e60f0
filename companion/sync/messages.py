"""What a phone and the host say to each other: JSON objects with a `type`.

They are named tuples, because a phone makes those classes sooner than dataclasses as it opens.
"""

import json
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Self, TypeVar

from companion.sync.signals import Signal, read_signal
from companion.table.entry import DEVICE, MAX_BODY_DEPTH, TABLE_CODE, Entry, read_entry
from companion.table.fields import Fields, check_plain, parse_json, quoted, to_json
from companion.table.secrecy import outgoing

PROTOCOL = 2
MAX_MESSAGE = 65_536
"""From a phone, in bytes."""
MAX_WELCOME = 4_000_000
"""From the host, whose welcome holds a whole table."""
MAX_TABLE_ENTRIES = 5000
MAX_TABLE_BYTES = 2_000_000
"""What a host keeps of one table, as `size` counts it."""
MAX_DEPTH = MAX_BODY_DEPTH + 3

_COMPACT = json.JSONEncoder(separators=(",", ":"))


class OtherProtocol(ValueError):
    """A hello from another version of the app, whose other fields may be anything."""


class HostInfo(NamedTuple):
    """What the host says of itself."""

    join_urls: Sequence[str] = ()
    is_given: bool = False
    """The address came from `--url`, so it is the only one to offer."""
    build: str | None = None
    """The build of the app that it serves."""

    @classmethod
    def read(cls, fields: Fields) -> Self:
        urls = fields.texts("join_urls") if fields.has("join_urls") else ()
        build = fields.text("build") if fields.has("build") else None
        return cls(tuple(urls), fields.flag("is_given"), build)


class Hello(NamedTuple):
    """A phone's first message. Here and below, `sent` is by the phone's clock."""

    protocol: int
    sent: float
    table: str
    device: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        if fields.whole("protocol", 0, 10**6) != PROTOCOL:
            raise OtherProtocol
        table, device = fields.text("table"), fields.text("device")
        if not TABLE_CODE.fullmatch(table) or not DEVICE.fullmatch(device):
            raise ValueError("the table's code or the device's id is malformed")
        return cls(PROTOCOL, fields.number("sent"), table, device)

    def write(self) -> str:
        return _write("hello", **self._asdict())


class Welcome(NamedTuple):
    """The answer to a hello: the whole table. Here and below, `now` is by the host's clock."""

    entries: Sequence[Entry]
    signals: Sequence[Signal]
    host: HostInfo
    sent: float
    now: float

    @classmethod
    def read(cls, fields: Fields) -> Self:
        signals = [read_signal(raw) for raw in fields.items("signals")]
        host = HostInfo.read(fields.inner("host"))
        return cls(_readable(fields), signals, host, fields.number("sent"), fields.number("now"))

    def write(self) -> str:
        return _write(
            "welcome",
            entries=outgoing(self.entries),
            signals=[signal.to_dict() for signal in self.signals],
            host=self.host._asdict(),
            sent=self.sent,
            now=self.now,
        )


class Entries(NamedTuple):
    """New entries. Private ones are never written."""

    entries: Sequence[Entry]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls([read_entry(raw) for raw in fields.items("entries")])

    def write(self) -> str:
        return _write("entries", entries=outgoing(self.entries))


class Confirmed(NamedTuple):
    """The host has saved these entries, or warns that it could not."""

    ids: Sequence[str]
    warning: str | None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.texts("ids"), fields.text("warning") if fields.has("warning") else None)

    def write(self) -> str:
        return _write("confirmed", ids=self.ids, warning=self.warning)


class Signalled(NamedTuple):
    """A signal on its way to the table's other devices."""

    signal: Signal

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(read_signal(fields.value("signal")))

    def write(self) -> str:
        return _write("signal", signal=self.signal.to_dict())


class Ping(NamedTuple):
    """Shows that a phone is still there, and asks the time."""

    sent: float

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number("sent"))

    def write(self) -> str:
        return _write("ping", sent=self.sent)


class Pong(NamedTuple):
    """The answer to a ping, with the digest of the entries that the host has."""

    digest: int
    sent: float
    now: float

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.whole("digest", 0, 10**15), fields.number("sent"), fields.number("now"))

    def write(self) -> str:
        return _write("pong", digest=self.digest, sent=self.sent, now=self.now)


class Online(NamedTuple):
    """The table's devices that the host can hear."""

    devices: Sequence[str]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.texts("devices"))

    def write(self) -> str:
        return _write("online", devices=self.devices)


class Refused(NamedTuple):
    """Why, in words for the player. If it is final, trying again can't help."""

    reason: str
    final: bool

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.text("reason"), fields.flag("final"))

    def write(self) -> str:
        return _write("refused", reason=self.reason, final=self.final)


FromPhone = Hello | Entries | Signalled | Ping
FromHost = Welcome | Entries | Confirmed | Signalled | Pong | Online | Refused
Message = FromPhone | FromHost

_FROM_PHONE: dict[str, Callable[[Fields], FromPhone]] = {
    "hello": Hello.read,
    "entries": Entries.read,
    "signal": Signalled.read,
    "ping": Ping.read,
}
_FROM_HOST: dict[str, Callable[[Fields], FromHost]] = {
    "welcome": Welcome.read,
    "entries": lambda fields: Entries(_readable(fields)),
    "confirmed": Confirmed.read,
    "signal": Signalled.read,
    "pong": Pong.read,
    "online": Online.read,
    "refused": Refused.read,
}
_Read = TypeVar("_Read", bound=Message)


def read_from_phone(text: str) -> FromPhone:
    return _read(text, MAX_MESSAGE, _FROM_PHONE)


def read_from_host(text: str) -> FromHost:
    return _read(text, MAX_WELCOME, _FROM_HOST)


def entry_messages(entries: Iterable[Entry]) -> Iterator[Entries]:
    """As few messages as will fit the limit."""
    batch: list[Entry] = []
    size = 0
    for entry in entries:
        length = len(json.dumps(entry.to_dict()))
        if batch and size + length > MAX_MESSAGE - 100:
            yield Entries(batch)
            batch, size = [], 0
        batch.append(entry)
        size += length
    if batch:
        yield Entries(batch)


def size(entries: Iterable[Entry]) -> int:
    return sum(len(to_json(entry.to_dict())) for entry in entries)


def fits_a_host(entries: Collection[Entry]) -> bool:
    return len(entries) <= MAX_TABLE_ENTRIES and size(entries) <= MAX_TABLE_BYTES


def digest(ids: Iterable[str]) -> int:
    """The same for equal sets of entries, and the digests of two parts add up to the whole."""
    return sum(zlib.crc32(id.encode()) for id in ids)


def _write(type: str, **fields: object) -> str:
    return _COMPACT.encode({"type": type, **fields})


def _read(text: str, longest: int, readers: dict[str, Callable[[Fields], _Read]]) -> _Read:
    if len(text) > longest:
        raise ValueError(f"a message may hold {longest} bytes at most")
    raw = parse_json(text)
    check_plain(raw, MAX_DEPTH)
    fields = Fields(raw)
    if (type := fields.text("type")) not in readers:
        raise ValueError(f"unknown type {quoted(type)}")
    return readers[type](fields)


def _readable(fields: Fields) -> list[Entry]:
    """The host refuses a message for one bad entry, but a phone takes the rest."""
    entries = []
    for raw in fields.items("entries"):
        with suppress(ValueError):
            entries.append(read_entry(raw))
    # Private entries are written on this device, never received.
    return [entry for entry in entries if not entry.is_private]
