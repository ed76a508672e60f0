"""This game's types for a session, and what a device remembers about a table of it."""

from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import Move
from companion.session.session import TableSession
from companion.storage.local_state import Key

Session = TableSession[Move, Game]

DEALT = Key("dealt", False)
GHOSTS_DONE = Key("ghosts", False)
"""Of a player who needs no more asking about their first ghosts."""
