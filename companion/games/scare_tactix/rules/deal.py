"""The numbers that the game is set up and played with."""

GHOSTS_EACH = 2
DRAW_CARDS_EACH = 4
FIELD = 6
GHOST_COST = 5
HAND_LIMIT = 7


def target_for(players: int) -> int:
    return {2: 60, 3: 48}.get(players, 36)
