"""The numbers that the game is set up and played with."""

from collections.abc import Sequence

from companion.games.scare_tactix.rules.moves import Player

GHOSTS_EACH = 2
DRAW_CARDS_EACH = 4
FIELD = 6
GHOST_COST = 5
HAND_LIMIT = 7


def target_for(players: int) -> int:
    return {2: 60, 3: 48}.get(players, 36)


def turn_order(clockwise: Sequence[Player], first: Player) -> list[Player]:
    """Play goes counter-clockwise."""
    at = clockwise.index(first)
    return [clockwise[at - step] for step in range(len(clockwise))]
