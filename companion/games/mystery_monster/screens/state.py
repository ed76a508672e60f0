"""This game's types for a session, and what a device remembers about a table of it."""

from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Move
from companion.session.session import TableSession
from companion.storage.local_state import Key
from companion.table.reading.seat_view import SeatView

Session = TableSession[Move, Game]
Mine = SeatView[Move, Game]

DEALT = Key("dealt", False)
SMALL_DECK = Key("small deck", False)
"""The table chose to play with too few cards."""
# Each of these is of one seat.
MONSTER_ASKED = Key("monster", False)
TRACKING = Key("tracking", "")
UNMASKED = Key("unmasked", False)
