"""This game's types for a session, and what a device remembers about a table of it."""

from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import Move
from companion.session.session import TableSession
from companion.storage.local_state import Key

Session = TableSession[Move, Game]

DEALT = Key("dealt", False)
GHOSTS_DONE = Key("ghosts", False)
"""Of a seat that needs no more asking about its first ghosts."""


def has_skipped_ghosts(session: Session, player: str) -> bool:
    # The first release kept it under the name.
    return any(session.saved[GHOSTS_DONE.of(key)] for key in (session.seat_id(player), player))
