"""Opens stored things with today's code, and gives the facts in them as plain JSON.

No other file in this folder uses the app's internals.
"""

import json

from companion.games import GAMES
from companion.history.library import Library
from companion.history.past_game import PastGame
from companion.history.play_times import PlayTimes
from companion.history.stats import statistics
from companion.storage.device import Device
from companion.sync.links import read_link
from companion.table.log.entry import read_entry

_RESULTS = ("round", "scores", "next_value", "winners", "candidates", "alive", "target", "fear")


def facts_of_result(result):
    """What `companion.replay` gives, less the odds and advice, which are free to improve."""
    facts = {name: result[name] for name in _RESULTS if name in result}
    if "candidates" in result:
        facts["candidates"] = {pet: " ".join(cards) for pet, cards in result["candidates"].items()}
    if "odds" in result:
        facts["candidates"] = {who: " ".join(sorted(odds)) for who, odds in result["odds"].items()}
    return facts


def code_in_link(link):
    return read_link(link).code


def table_in_links(links):
    return _table_of([entry for link in links for entry in read_link(link).entries])


def table_in_entries(raw_entries):
    return _table_of(map(read_entry, raw_entries))


async def history_on(shelf, importing=None):
    """The history list, the statistics, the home screen's list, and each table by its id."""
    device = await Device.open(shelf)
    library = Library(GAMES, shelf, device)
    await library.load()
    if importing:
        await library.take_in(importing.read_bytes())
    tallies = statistics(library.games, library.people)
    history = {
        "unreadable": library.unreadable,
        "list": [_summary(summary) for summary in library.games],
        "statistics": {t.name: _named(t, "plays wins best right wrong") for t in tallies},
        "recent": [_named(table, "code game players is_over") for table in device.recent],
        "tables": {game.id: _game(await library.game(game.id)) for game in library.tables},
    }
    return _plain(history)


def _summary(summary):
    return {
        **_named(summary, "id game rounds"),
        **_named(summary.times, "began seconds"),
        "players": {p.name: _named(p, "won score right wrong") for p in summary.players},
    }


def _table_of(entries):
    return _plain(_game(PastGame.of(GAMES, "0" * 32, entries, PlayTimes()))["public"])


def _game(game):
    view = game.view
    public = {
        "players": view.seating.names,
        "result": facts_of_result(view.rules.result(view.play, None)),
        "rows": _rows(view.rows),
    }
    seats = {seat.name: _seat(game, seat) for seat in view.seating.seats if game.secrets_of(seat)}
    return {"public": public, "seats": seats}


def _seat(game, seat):
    own = game.table.seat_view(seat)
    return {
        "note": own.note,
        "result": facts_of_result(game.view.rules.result(own.play, seat.name)),
        "rows": _rows(game.table.seat_view(seat, whole=True).rows),
    }


def _rows(rows):
    return [f"{row.id} {row.entry.kind} {row.status.name.lower()}" for row in rows.by_id.values()]


def _named(thing, names):
    return {name: getattr(thing, name) for name in names.split()}


def _plain(value):
    return json.loads(json.dumps(value))
