"""Live tables with no screen, storage or network."""

from companion.games import GAMES
from companion.table.game.secrecy import outgoing
from companion.table.log.arrangements import Milestone, Opened, SeatTaken
from companion.table.log.entry import Stamp, new_table_code, read_entry
from companion.table.log.log import Log
from companion.table.table import Table


class Clock:
    """The table's time. Each entry takes long enough for its order to be sure."""

    now, step = 1_800_000_000, 10

    @classmethod
    def stamp(cls):
        cls.now += cls.step
        return Stamp(cls.now, 1)


def device(name, code="c" * 22, opening=0):
    table = Table(code, Log(f"{name:_<8}{opening:04}"), GAMES.rules)
    table.log.stamp = Clock.stamp
    return table


def public(table):
    """What another device would receive."""
    return [read_entry(raw) for raw in outgoing(table.log.order.entries)]


def sync(*tables):
    entries = [entry for table in tables for entry in public(table)]
    for table in tables:
        table.merge(entries)


def seated(*names, options=None, game="shady-pets"):
    """One device for each name, all in step at a game that has begun."""
    code = new_table_code()
    tables = [device(name, code) for name in names]
    tables[0].arrange(Opened(game, options or {}))
    for name, table in zip(names, tables, strict=True):
        sync(*tables)
        table.arrange(SeatTaken(table.add_seat(name).id))
    sync(*tables)
    tables[0].arrange(Milestone.STARTED)
    sync(*tables)
    return tables


def own_seat(table):
    return table.view.seating.on_device(table.device)[0]


def enter(table, kind, again=False, **fields):
    """Returns the row that it made."""
    seat = own_seat(table)
    entry = table.enter(table.view.read({"kind": kind, **fields}), seat, again=again)[0]
    return (table.seat_view(seat) if entry.is_private else table.view).rows.by_id[entry.id]


def right(table, player, card):
    return enter(table, "guessed", player=player, card=card, revealed=card)


def summary(table):
    """All that the table's screens are drawn from."""
    view = table.view
    rows = [(row.id, row.status, row.text, row.why) for row in view.rows.by_id.values()]
    seats = [(seat.name, seat.device) for seat in view.seating.seats]
    return (
        rows,
        seats,
        view.question and view.question.ruling(True),
        view.is_playable and view.rules.result(view.play, None),
    )
