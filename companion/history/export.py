"""Writing a game as a record, and every game as a backup."""

import base64
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from companion.history.past_game import PastGame
from companion.table.game.records import write_change
from companion.table.game.rules import Changed
from companion.table.game.secrecy import outgoing
from companion.table.log.entry import FORMAT
from companion.table.log.fields import Body, to_json
from companion.table.reading.rows import AnyRow, Status
from companion.table.reading.seating import Seat
from companion.words import ENGLISH, Phrase, sentences, speaking, tr, trn

BACKUP_VERSION = 1
MAX_BACKUP_BYTES = 64_000_000
MAX_GAMES = 5000

_MARKS = ("struck", "contested")


@speaking(ENGLISH)
def record_of(
    game: PastGame, seat: Seat | None = None, *, with_code: bool = False, with_note: bool = False
) -> dict[str, Any]:
    """Only what the whole table knows, unless `seat` asks for its own secrets."""
    view, times = game.view, game.times
    if not view.is_playable:
        raise ValueError(Phrase("This table has too few players to make a record."))
    secrets = [entry.to_dict() for entry in game.secrets_of(seat)] if seat else []
    table = {
        "version": FORMAT,
        "id": game.id,
        "code": times.code if with_code else None,
        "began": times.began and datetime.fromtimestamp(times.began, UTC).isoformat(),
        "seconds": times.seconds,
        "note": game.note if with_note and game.note else None,
        "log": outgoing(view.order.entries) + secrets,
    }
    start = view.first_stage
    return {
        "format": FORMAT,
        "game": view.rules.key,
        "players": view.first_players,
        "options": {
            **start.raw_options,
            **view.rules.history.record_options(start.options),
        },
        "entries": list(_entries(game, seat)),
        "table": {name: value for name, value in table.items() if value is not None},
    }


def record_text(record: Body) -> str:
    """JSON with one entry on each line."""

    def written(value: object, indent: str) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            lines, ends = [_line(item) for item in value], "[]"
        elif isinstance(value, dict) and (not indent or "log" in value):
            lines = [f'"{name}": {written(item, indent + " ")}' for name, item in value.items()]
            ends = "{}"
        else:
            return _line(value)
        inside = ",\n".join(f"{indent} {line}" for line in lines)
        return f"{ends[0]}\n{inside}\n{indent}{ends[1]}"

    return written(record, "") + "\n"


def backup_line(record: Body) -> str:
    """A record with its log deflated, which makes it about a third of the size."""
    packed = base64.b64encode(zlib.compress(to_json(record["table"]["log"]).encode())).decode()
    return _line({**record, "table": {**record["table"], "log": packed}})


def backup_text(lines: Sequence[str], same: Iterable[Sequence[str]]) -> str:
    games = ",\n".join(lines)
    text = f'{{"backup":{BACKUP_VERSION},"same":{_line(list(same))},"games":[\n{games}\n]}}\n'
    if len(lines) > MAX_GAMES or len(text.encode()) > MAX_BACKUP_BYTES:
        limit = trn(
            "A backup holds {count} game and {number} MB at most.",
            "A backup holds {count} games and {number} MB at most.",
            MAX_GAMES,
            number=MAX_BACKUP_BYTES // 10**6,
        )
        raise ValueError(sentences(limit, tr("Export some games one by one, and delete them.")))
    return text


def _entries(game: PastGame, seat: Seat | None) -> Iterator[Body]:
    """The moves in the order that they were played, each followed by any that don't count."""
    view = game.view
    uncounted: dict[str | None, list[Body]] = {}
    last = None
    for row in view.rows.by_id.values():
        if row.move is not None and row.counts:
            last = row.id
        elif row.move is not None:
            mark = "contested" if row.status is Status.CONTESTED else "struck"
            uncounted.setdefault(last, []).append({**_move(row), mark: True, "why": row.why})
    public = (row for number in range(1, view.round + 1) for row in view.steps(number))
    yield from uncounted.get(None, [])
    for row in game.table.seat_view(seat, whole=True).steps if seat else public:
        yield write_change(row.move) if isinstance(row.move, Changed) else _move(row)
        yield from uncounted.get(row.id, [])


def _move(row: AnyRow) -> Body:
    fields = {name: row.body[name] for name in ["kind", *sorted(row.body)] if name not in _MARKS}
    return {name: value for name, value in fields.items() if value is not None}


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
