"""With 2 players: how fast the Pet Cards in the Draw Pile reach the opponent, unlogged."""

from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH

PILE_SIZE = 56
DRAWS_PER_MOVE = 0.77
"""Cards that each player draws for one logged move, as in the simulator."""
FASTEST = 0.12
"""Turns aren't logged, so the pile is never taken to have run out for certain."""

FIRST_DRAW = ACTION_CARDS_EACH / (PILE_SIZE - ACTION_CARDS_EACH)
"""The chance that a card which was not dealt to me from the pile was dealt to my opponent."""


def draw_chance(moves: int) -> float:
    """The chance that one player draws a given card of the pile, before the next move."""
    left = PILE_SIZE - 2 * (ACTION_CARDS_EACH + DRAWS_PER_MOVE * moves)
    return DRAWS_PER_MOVE / max(left, DRAWS_PER_MOVE / FASTEST)
