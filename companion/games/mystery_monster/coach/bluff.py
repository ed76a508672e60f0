"""How likely each monster is to have placed its cards as they lie."""

from collections.abc import Sequence

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.deck import Deck
from companion.games.mystery_monster.rules.moves import Placed
from companion.games.mystery_monster.rules.tracker import clash

POSES = 0.5
"""How often a Unicorn poses as an ordinary card all game. Otherwise it picks sides at random."""
_MOST_TOSSES = 500
"""Keeps a Unicorn's chance from rounding down to nothing."""


def likelihoods(
    deck: Deck, placed: Sequence[Placed], sides: Sequence[Side] = tuple(Side)
) -> dict[Card, float]:
    """For each card, the chance of these placements if it is the monster.

    Each of `sides` is as likely to be the related one.
    """
    ordinary = {
        card: sum(not clash(card, side, placed) for side in sides) / len(sides)
        for card in deck
        if not card.is_unicorn
    }
    unicorn = 0.5 ** min(len(placed), _MOST_TOSSES)
    if ordinary:
        posing = sum(chance * deck.copies[card] for card, chance in ordinary.items())
        posing /= sum(deck.copies[card] for card in ordinary)
        unicorn = POSES * posing + (1 - POSES) * unicorn
    return {card: ordinary.get(card, unicorn) for card in deck}
