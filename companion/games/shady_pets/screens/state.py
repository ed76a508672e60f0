"""This game's types for a session, and what a device remembers about a table of it."""

from typing import TypeGuard
from weakref import WeakKeyDictionary

from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import Exposed, Move, Passed
from companion.games.shady_pets.rules.sheet import Sheet
from companion.session.session import TableSession
from companion.storage.local_state import Key
from companion.table.log.arrangements import Assist
from companion.table.reading.rows import AnyRow, Row
from companion.table.reading.seat_view import SeatView

Session = TableSession[Move, Game]
Mine = SeatView[Move, Game]

# Each of these holds the last round in which the step was reached.
DEALT = Key("deal", 0)
ENTERING_FACE_UP = Key("entering face up", 0)
SET_UP = Key("face up", 0)

HAND_SO_FAR = Key("hand", "")
"""Of one seat in one round: the cards that are picked, with spaces between."""
CHECKING_HAND = Key("checking hand", False)
"""A full hand has just been entered, and its screen stays a moment so that it can be checked."""

_SHEETS: WeakKeyDictionary[Mine, Sheet] = WeakKeyDictionary()


def is_coached(session: Session) -> bool:
    """Check before importing from `coaching`, so that other tables never load it."""
    return session.assist is Assist.COACH


def is_anyone_coached(session: Session) -> bool:
    seating = session.view.seating
    return any((seat.assist or seating.assist) is Assist.COACH for seat in seating.seats)


def players_for(session: Session, row: AnyRow | None) -> list[str]:
    """Who was dealt in to the round of a row that is being corrected, or else to this one."""
    rounds = session.game.rounds
    return list(rounds[min(row.round, len(rounds)) - 1 if row else -1].scores)


def is_passed(row: AnyRow) -> TypeGuard[Row[Passed]]:
    return isinstance(row.move, Passed)


def sheet_of(session: Session, mine: Mine) -> Sheet:
    """A seat's view is made afresh whenever the log changes, so its sheet is worked out once."""
    if mine not in _SHEETS:
        is_paper = session.assist is Assist.PAPER
        _SHEETS[mine] = Sheet(mine.play.round, mine.seat.name, with_public=not is_paper)
        if is_paper:
            # A card that the player tapped for the table is a mark of their own too.
            own = (row.move for row in mine.moves if row.entry.by == mine.seat.id)
            cards = (move.card for move in own if isinstance(move, Exposed))
            _SHEETS[mine].add_face_up(mine.play.round, cards)
    return _SHEETS[mine]
