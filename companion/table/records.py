"""The game record: reading one, and playing it through the same rules as the screens."""

import codecs
from dataclasses import dataclass
from typing import Any

from companion.table.fields import Fields, find_player, parse_json, quoted
from companion.table.names import clean_name
from companion.table.rules import AnyRules, FindRules
from companion.table.secrecy import as_known_to

FORMAT = 1
MAX_BYTES = 16_000_000
MAX_ENTRIES = 50_000
MAX_RECORD_NAME = 200

# UTF-32's marks come first, since one of them starts like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass(frozen=True)
class Record:
    rules: AnyRules
    players: list[str]
    options: Any
    entries: list[Any]


def parse_file(data: bytes) -> Any:
    """A file's JSON, in whichever Unicode encoding it was saved."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"the file is larger than {MAX_BYTES // 10**6} MB")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise ValueError("the file is not Unicode text: save it as UTF-8") from None
    if not text.strip():
        raise ValueError("the file is empty")
    return parse_json(text)


def read_record(raw: object, find_rules: FindRules) -> Record:
    fields = Fields(raw)
    version = fields.value("format")
    if type(version) is int and version > FORMAT:
        raise ValueError(f"format {quoted(version)} is newer than this app reads: update the app")
    fields.whole("format", 1, FORMAT)
    rules = find_rules(fields.text("game"))
    entries = fields.items("entries")
    if len(entries) > MAX_ENTRIES:
        raise ValueError(f"a record may have {MAX_ENTRIES} entries at most")
    players = _read_players(fields.texts("players"), rules)
    return Record(rules, players, rules.read_options(fields.inner("options")), entries)


def play_record(record: Record, seat: str | None) -> dict[str, Any]:
    rules = record.rules
    if seat is not None:
        seat = find_player(seat, record.players, "seat")
    play = rules.start(record.players, record.options)
    for number, raw in enumerate(record.entries, 1):
        try:
            fields = Fields(raw, record.players)
            if fields.flag("struck") or fields.flag("contested"):
                continue
            kind = rules.kinds[fields.choice("kind", rules.kinds)]
            move = rules.read_move(fields, record.options)
            # The rules never get another seat's secret, so no result can depend on one.
            known = as_known_to(seat, fields, kind)
            if known is None or play.winners:
                continue
            if known != fields.raw:
                move = rules.read_move(Fields(known, record.players), record.options)
            play.apply(move)
        except ValueError as error:
            raise ValueError(f"entry {number}: {error}") from None
    return rules.result(play, seat)


def _read_players(names: list[str], rules: AnyRules) -> list[str]:
    if len(names) not in rules.players:
        raise ValueError(
            f"too {'few' if len(names) < rules.players[0] else 'many'} players: {rules.title} "
            f"takes {rules.players[0]} to {rules.players[-1]}, not {len(names)}"
        )
    players: list[str] = []
    for number, name in enumerate(names, 1):
        try:
            players.append(clean_name(name, players, MAX_RECORD_NAME))
        except ValueError as error:
            raise ValueError(f"player {number}: {error}") from None
    return players
