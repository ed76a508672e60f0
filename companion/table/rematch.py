"""The next game is a new table that every phone can work out from the old one."""

import base64
import hashlib

from companion.table.evening import to_carry
from companion.table.log.arrangements import (
    Arrangement,
    AssistChosen,
    Milestone,
    Opened,
    SeatAdded,
    write_arrangement,
)
from companion.table.log.entry import Entry
from companion.table.log.fields import to_json
from companion.table.log.log import Log
from companion.table.reading.view import AnyView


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


def digest(text: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode()
