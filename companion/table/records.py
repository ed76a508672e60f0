"""The game record: reading one, and playing it through the same rules as the screens."""

import codecs
import json
import re
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from companion.table.fields import Body, Fields, find_player, quoted
from companion.table.names import clean_name
from companion.table.rules import AnyRules, FindRules
from companion.table.secrecy import as_known_to

FORMAT = 1
MAX_BYTES = 16_000_000
MAX_ENTRIES = 50_000
MAX_RECORD_NAME = 200
MAX_DEPTH = 64

# UTF-32's marks come first, since one of them starts like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


@dataclass(frozen=True)
class Record:
    rules: AnyRules
    players: list[str]
    options: Any
    raw_options: Body
    entries: list[Any]


def parse_file(data: bytes, limit: int = MAX_BYTES) -> Any:
    """A file's JSON, in whichever Unicode encoding it was saved."""
    if len(data) > limit:
        raise ValueError(f"the file is larger than {limit // 10**6} MB")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and 0 in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise ValueError("the file is not Unicode text: save it as UTF-8") from None
    # Editors and clipboards leave marks and padding at the ends, and old Macs end lines with CR.
    text = text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _unfenced(text)
    if not text.strip():
        raise ValueError("the file is empty")
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_read_int)
    except json.JSONDecodeError as error:
        cause = _likely_cause(text[: error.pos], text[error.pos : error.pos + 100]) or error.msg
        raise ValueError(f"not JSON: {cause} (line {error.lineno})") from None


def _unfenced(text: str) -> str:
    """Text copied from a chat or a bug report often comes inside a Markdown fence."""
    inside = text.strip()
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


def _likely_cause(before: str, rest: str) -> str | None:
    if not rest.strip():
        return "it is cut short"
    if rest.startswith(("\u201c", "\u201d", "\u201e", "'")):
        return 'it has curly or single quotes, where it needs straight ones like "this"'
    if rest.startswith(("//", "/*", "#")):
        return "it has a comment"
    # Python 3.13 and later point at the comma, and earlier ones at the bracket.
    if re.match(r",\s*[]}]", before.rstrip()[-1:] + rest) or re.match(r",\s*[]}]", rest):
        return "it has a comma too many"
    return None


def read_record(raw: object, find_rules: FindRules) -> Record:
    fields = Fields(raw)
    if fields.has("backup") and not fields.has("format"):
        raise ValueError("this is a backup of many games, not one game's record")
    version = fields.value("format")
    if type(version) is int and version > FORMAT:
        raise ValueError(f"format {quoted(version)} is newer than this app reads: update the app")
    fields.whole("format", 1, FORMAT)
    rules = find_rules(fields.text("game"))
    entries = fields.items("entries")
    if len(entries) > MAX_ENTRIES:
        raise ValueError(f"a record may have {MAX_ENTRIES} entries at most")
    players = _read_players(fields.texts("players"), rules)
    options = fields.inner("options")
    return Record(rules, players, rules.read_options(options), options.raw, entries)


def play_record(record: Record, seat: str | None) -> dict[str, Any]:
    if seat is not None:
        seat = find_player(seat, record.players, "seat")
    return record.rules.result(play_through(record, seat), seat)


def counts(entry: Fields) -> bool:
    return not (entry.flag("struck") or entry.flag("contested"))


def play_through(record: Record, seat: str | None) -> Any:
    rules = record.rules
    play = rules.start(record.players, record.options)
    for number, raw in enumerate(record.entries, 1):
        try:
            fields = Fields(raw, record.players)
            if not counts(fields):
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
    return play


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
