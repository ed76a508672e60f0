"""What a phone and the host say to each other: JSON objects with a `type`.

They are named tuples, because a phone makes those classes sooner than dataclasses as it opens.
"""

import json
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from companion.sync.problems import Code, Problem
from companion.sync.signals import Signal, read_signal
from companion.table.game.secrecy import outgoing
from companion.table.log.entry import DEVICE, MAX_BODY_DEPTH, TABLE_CODE, Entry, read_entry
from companion.table.log.fields import Fields, check_plain, parse_json, quoted, to_json
from companion.words import ENGLISH, speaking

PROTOCOL = 3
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


class Hello(NamedTuple):
    """A phone's first message. Here and below, `sent` is by the phone's clock."""

    protocol: int
    sent: float
    table: str
    device: str


class Welcome(NamedTuple):
    """The answer to a hello: the whole table. Here and below, `now` is by the host's clock."""

    entries: Sequence[Entry]
    signals: Sequence[Signal]
    host: HostInfo
    sent: float
    now: float


class Entries(NamedTuple):
    """New entries. Private ones are never written."""

    entries: Sequence[Entry]


class Confirmed(NamedTuple):
    """The host has saved these entries, or warns that it could not."""

    ids: Sequence[str]
    warning: Problem | None


class Signalled(NamedTuple):
    """A signal on its way to the table's other devices."""

    signal: Signal


class Ping(NamedTuple):
    """Shows that a phone is still there, and asks the time."""

    sent: float


class Pong(NamedTuple):
    """The answer to a ping, with the digest of the entries that the host has."""

    digest: int
    sent: float
    now: float


class Online(NamedTuple):
    """The table's devices that the host can hear."""

    devices: Sequence[str]


class Refused(NamedTuple):
    """If it is final, trying again can't help."""

    problem: Problem
    final: bool


FromPhone = Hello | Entries | Signalled | Ping
FromHost = Welcome | Entries | Confirmed | Signalled | Pong | Online | Refused
Message = FromPhone | FromHost

_TYPE_OF: dict[type[Message], str] = {
    Hello: "hello",
    Welcome: "welcome",
    Entries: "entries",
    Confirmed: "confirmed",
    Signalled: "signal",
    Ping: "ping",
    Pong: "pong",
    Online: "online",
    Refused: "refused",
}


def write_message(message: Message) -> str:
    fields = message._asdict()
    match message:
        case Welcome(entries, signals, host):
            fields["entries"], fields["host"] = outgoing(entries), host._asdict()
            fields["signals"] = [signal._asdict() for signal in signals]
        case Entries(entries):
            fields["entries"] = outgoing(entries)
        case Signalled(signal):
            fields["signal"] = signal._asdict()
        case Confirmed(_, warning):
            fields["warning"] = warning and warning._asdict()
        case Refused(problem):
            fields["problem"] = problem._asdict()
            if problem.code == Code.OTHER_APP:
                # Protocols 1 and 2 know no codes, and only English.
                with speaking(ENGLISH):
                    fields["reason"] = problem.words
    return _COMPACT.encode({"type": _TYPE_OF[type(message)], **fields})


def read_from_phone(text: str) -> FromPhone:
    fields = _parse(text, MAX_MESSAGE)
    match fields.text("type"):
        case "hello":
            return _read_hello(fields)
        case "entries":
            return Entries([read_entry(raw) for raw in fields.items("entries")])
        case "signal":
            return Signalled(read_signal(fields.value("signal")))
        case "ping":
            return Ping(fields.number("sent"))
        case unknown:
            raise ValueError(f"unknown type {quoted(unknown)}")


def read_from_host(text: str) -> FromHost:
    fields = _parse(text, MAX_WELCOME)
    match fields.text("type"):
        case "welcome":
            return _read_welcome(fields)
        case "entries":
            return Entries(_readable(fields))
        case "confirmed":
            warning = Problem.read(fields.inner("warning")) if fields.has("warning") else None
            return Confirmed(fields.texts("ids"), warning)
        case "signal":
            return Signalled(read_signal(fields.value("signal")))
        case "pong":
            theirs = fields.whole("digest", 0, 10**15)
            return Pong(theirs, fields.number("sent"), fields.number("now"))
        case "online":
            return Online(fields.texts("devices"))
        case "refused" if not fields.has("problem"):
            # A host of protocol 1 or 2, which refuses our hello.
            return Refused(Problem(Code.OTHER_APP), fields.flag("final"))
        case "refused":
            return Refused(Problem.read(fields.inner("problem")), fields.flag("final"))
        case unknown:
            raise ValueError(f"unknown type {quoted(unknown)}")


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


def _parse(text: str, longest: int) -> Fields:
    if len(text) > longest:
        raise ValueError(f"a message may hold {longest} bytes at most")
    raw = parse_json(text)
    check_plain(raw, MAX_DEPTH)
    return Fields(raw)


def _read_hello(fields: Fields) -> Hello:
    if fields.whole("protocol", 0, 10**6) != PROTOCOL:
        raise OtherProtocol
    table, device = fields.text("table"), fields.text("device")
    if not TABLE_CODE.fullmatch(table) or not DEVICE.fullmatch(device):
        raise ValueError("the table's code or the device's id is malformed")
    return Hello(PROTOCOL, fields.number("sent"), table, device)


def _read_welcome(fields: Fields) -> Welcome:
    signals, host = [read_signal(raw) for raw in fields.items("signals")], fields.inner("host")
    urls = host.texts("join_urls") if host.has("join_urls") else ()
    build = host.text("build") if host.has("build") else None
    info = HostInfo(tuple(urls), host.flag("is_given"), build)
    return Welcome(_readable(fields), signals, info, fields.number("sent"), fields.number("now"))


def _readable(fields: Fields) -> list[Entry]:
    """The host refuses a message for one bad entry, but a phone takes the rest."""
    entries = []
    for raw in fields.items("entries"):
        with suppress(ValueError):
            entries.append(read_entry(raw))
    # Private entries are written on this device, never received.
    return [entry for entry in entries if not entry.is_private]
