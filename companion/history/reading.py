"""Reading a record or a backup. Nothing here changes what is stored."""

import base64
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from companion.history.export import BACKUP_VERSION, MAX_BACKUP_BYTES, MAX_GAMES, record_of
from companion.history.past_game import MAX_NOTE, PastGame, clean_note
from companion.history.plain import plain_game, seat_names
from companion.history.play_times import PlayTimes, game_id, read_times
from companion.table.game.records import Record, counts, is_change, play_through, read_record
from companion.table.game.registry import Registry
from companion.table.log.entry import FORMAT, MAX_TIME, Entry, read_entry
from companion.table.log.fields import Fields, check_plain, parse_json, quoted, to_json
from companion.table.log.json_file import MAX_BYTES, parse_file
from companion.table.log.names import MAX_NAME, clean_name, name_key
from companion.words import sentences, tr, trn

MAX_PLAIN = 12_000
MAX_LOG = 25_000
"""Room for the longest plain record, exported again with a secret for each entry."""
MAX_PAIRS = 1000

_ID = re.compile(r"[0-9a-f]{32}")


@dataclass(frozen=True)
class Arrival:
    """A game that has been checked. It waits deflated, so that a whole backup fits in memory."""

    id: str
    times: PlayTimes
    packed: bytes
    remark: str = ""
    note: str = ""

    @property
    def entries(self) -> list[Entry]:
        return list(map(read_entry, parse_json(zlib.decompress(self.packed).decode())))


class File:
    """Raises ValueError, naming the cause, when it is made or while its games are read."""

    def __init__(self, registry: Registry, data: bytes) -> None:
        self._registry = registry
        # The start of a file says which limit it has, so that none is parsed only to be refused.
        may_be_backup = b'"backup"' in data[:400].replace(b"\0", b"")
        fields = Fields(parse_file(data, MAX_BACKUP_BYTES if may_be_backup else MAX_BYTES))
        self._is_backup = fields.has("backup") and not fields.has("format")
        self.same: list[list[str]] = []
        self.records: list[Any] = [fields.raw]
        if self._is_backup:
            _check_version(fields, "backup", BACKUP_VERSION)
            self.records = fields.items("games")
            if len(self.records) > MAX_GAMES:
                raise ValueError(f"a backup may have {MAX_GAMES} games at most")
            self.same = _read_pairs(fields.items("same") if fields.has("same") else [])

    def games(self) -> Iterator[Arrival]:
        for number, raw in enumerate(self.records, 1):
            try:
                yield _read_game(self._registry, Fields(raw))
            except ValueError as error:
                where = f"game {number}: " if self._is_backup else ""
                raise ValueError(f"{where}{error}") from None


def _read_game(registry: Registry, fields: Fields) -> Arrival:
    record, remark = read_record(fields.raw, registry.rules), ""
    if len(record.entries) > MAX_LOG:
        raise ValueError(f"a game may have {MAX_LOG} entries at most")
    play_through(record, None)
    table, game, note = fields.raw.get("table"), None, ""
    # Some other program may use this name for a field of its own.
    if isinstance(table, dict) and "log" in table:
        game = _logged_game(registry, fields.inner("table"))
        note = fields.inner("table").text("note") if table.get("note") else ""
        if len(note) > MAX_NOTE:
            raise ValueError(f"a note may have {MAX_NOTE} letters at most")
        if not _agree(game, record):
            remark = tr("It was changed after it was exported, so it came in as a game of its own.")
    if game is None or remark:
        if len(record.entries) > MAX_PLAIN:
            raise ValueError(f"a record with no log may have {MAX_PLAIN} entries at most")
        noted, game = game, plain_game(registry, record)
        if noted:
            game = replace(game, noted=replace(noted.times, code=game.noted.code))
        if seat_names(record.everyone) != record.everyone:
            cut = trn(
                "Long names were cut to {count} letter.",
                "Long names were cut to {count} letters.",
                MAX_NAME,
            )
            remark = sentences(remark, cut)
    packed = zlib.compress(to_json([entry.to_dict() for entry in game.entries]).encode(), 1)
    return Arrival(game.id, game.times, packed, remark, clean_note(note))


def _logged_game(registry: Registry, table: Fields) -> PastGame:
    _check_version(table, "version", FORMAT)
    id = table.text("id")
    times = read_times({**table.raw, "began": _read_time(table), "latest": None})
    if not _ID.fullmatch(id) or (times.code and game_id(times.code) != id):
        raise ValueError("the table's id is malformed, or does not fit its code")
    log = table.value("log")
    raws = _inflate(log) if isinstance(log, str) else table.items("log")
    if len(raws) > MAX_LOG:
        raise ValueError(f"a game may have {MAX_LOG} entries at most")
    entries = []
    for number, raw in enumerate(raws, 1):
        try:
            entries.append(read_entry(raw))
        except ValueError as error:
            raise ValueError(f"line {number} of the table's log: {error}") from None
    return PastGame.of(registry, id, entries, times)


def _agree(game: PastGame, record: Record) -> bool:
    """Whether the log tells the story that `replay` reads. If not, someone edited the file."""
    if not game.view.is_playable:
        return False
    seat = next(filter(game.secrets_of, game.view.seats_by_name.values()), None)
    exported = read_record(record_of(game, seat), lambda key: game.view.rules)
    if [*map(name_key, exported.everyone)] != [*map(name_key, record.everyone)]:
        return False
    if len(exported.players) != len(record.players):
        return False
    if exported.rules.key != record.rules.key or exported.raw_options != record.raw_options:
        return False
    return _moves(exported, exported) == _moves(record, exported)


def _moves(record: Record, table: Record) -> list[Any]:
    entries = filter(counts, (Fields(raw, table.everyone) for raw in record.entries))
    read_move = table.rules.read_move
    return [e.raw if is_change(e) else read_move(e, table.options) for e in entries]


def _inflate(text: str) -> list[Any]:
    try:
        stream = zlib.decompressobj()
        data = stream.decompress(base64.b64decode(text), MAX_BYTES)
    except (ValueError, zlib.error):
        raise ValueError("the table's log is damaged") from None
    if not stream.eof:
        raise ValueError(f"the table's log is cut short, or over {MAX_BYTES // 10**6} MB")
    return Fields({"log": parse_file(data)}).items("log")


def _read_time(table: Fields) -> int | None:
    if not table.has("began"):
        return None
    text = table.text("began")
    try:
        moment = datetime.fromisoformat(text)
        if moment.tzinfo and 0 < moment.timestamp() <= MAX_TIME:
            return int(moment.timestamp())
    except ValueError:
        pass
    raise ValueError(f"'began' must be a time such as 2026-03-01T19:30:00Z, not {quoted(text)}")


def _read_pairs(pairs: list[Any]) -> list[list[str]]:
    if len(pairs) > MAX_PAIRS:
        raise ValueError(f"'same' may have {MAX_PAIRS} pairs at most")
    check_plain(pairs, 2)
    names = [Fields({"same": pair}).texts("same") for pair in pairs]
    if any(len(pair) != 2 for pair in names):
        raise ValueError("'same' must hold pairs of names")
    return [[clean_name(name) for name in pair] for pair in names]


def _check_version(fields: Fields, name: str, newest: int) -> None:
    if fields.whole(name, 1, 10**9) > newest:
        raise ValueError(tr("a newer version of the app saved it: update the app"))
