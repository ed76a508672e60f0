"""The next game is a new table that every phone can work out from the old one."""

import base64
import hashlib
from dataclasses import replace

from companion.table.evening import to_carry
from companion.table.log.arrangements import (
    Arrangement,
    AssistChosen,
    Carried,
    Milestone,
    Opened,
    SeatAdded,
    write_arrangement,
)
from companion.table.log.entry import Entry
from companion.table.log.fields import to_json
from companion.table.log.log import Log
from companion.table.reading.view import AnyView
from companion.table.table import AnyTable

_NO_GAMES = Carried(0, {}, 1)


def rematch_code(code: str) -> str:
    return digest(f"rematch {code}")[:22]


def next_code(code: str, game: str, next_game: str) -> str:
    """Each game has its own, so phones that chose differently never mix two games in one log."""
    return rematch_code(code) if next_game == game else digest(f"{next_game} after {code}")[:22]


def opening_entries(code: str, old: AnyView) -> list[Entry]:
    """The same seats at the table `code`: for the game that was chosen, or else for a rematch.

    Every phone makes the very same entries, so they merge into one set, with or without a host.
    """
    seating, chosen, carried = old.seating, old.seating.next_game, to_carry(old)
    changes: list[Arrangement] = [
        Opened(chosen.game, chosen.options, chosen.assist)
        if chosen
        else Opened(old.rules.key, seating.raw_options, seating.assist)
    ]
    # A rematch of a game in format 1 must open as it did then, with names alone.
    has_faces = carried or chosen
    changes += [SeatAdded(seat.name, *seat.face if has_faces else ()) for seat in seating.seats]
    changes += filter(None, [carried, None if chosen else Milestone.STARTED])
    bodies = list(map(write_arrangement, changes))
    own = {seat.name: seat.assist for seat in seating.seats if seat.assist}
    log = Log(digest(to_json([code, bodies, *filter(None, [own])]))[:12])
    entries = [log.write(body) for body in bodies]
    seats = {entry.body["name"]: entry.id for entry in entries if entry.kind == "seat_added"}
    chosen_levels = (AssistChosen(seats[name], assist) for name, assist in own.items())
    return entries + [log.write(write_arrangement(level)) for level in chosen_levels]


def code_after(table: AnyTable) -> str | None:
    """None until the table has moved on."""
    seating = table.view.seating
    if not (seating.rules and seating.moved_on):
        return None
    game = seating.rules.key
    return next_code(table.code, game, seating.next_game.game if seating.next_game else game)


def carry_again(old: AnyTable, new: AnyTable) -> list[Entry]:
    """What `new` lacks for tonight's wins to be true to `old`, if it is the table after that one.

    It has no time and follows nothing, so phones that have the same log make the very same entry.
    """
    before, after = old.view.seating, new.view.seating
    if not (before.rules and before.moved_on and after.rules):
        return []
    if new.code != next_code(old.code, before.rules.key, after.rules.key):
        return []
    said, seen = after.carried or _NO_GAMES, len(old.log.public)
    true = to_carry(old.view) or _NO_GAMES
    if seen <= (said.seen or 0) or true == replace(said, seen=None):
        return []
    body = write_arrangement(replace(true, seen=seen))
    return [Log(digest(to_json([new.code, body]))[:12]).write(body)]


def digest(text: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode()
