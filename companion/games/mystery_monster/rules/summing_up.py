"""What a tracker's grid for one opponent comes to. It tells no more than the grid."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.moves import Player
from companion.games.mystery_monster.rules.tracker import Tracker

_MOST_NAMED = 3


class Pattern(Enum):
    NAMED = auto()
    COLOUR = auto()
    BEAST = auto()
    COLOUR_OR_BEAST = auto()
    COLOUR_AND_BEAST = auto()
    NONE_OF = auto()
    COUNTED = auto()


class Gist(NamedTuple):
    """Something that is true of every one of some ordinary cards."""

    pattern: Pattern
    cards: Sequence[Card]
    colours: Sequence[str] = ()
    beasts: Sequence[str] = ()


class Summary(NamedTuple):
    gists: Mapping[Side | None, Gist]
    """By the side that is related, or under None for either. Empty if no ordinary card fits."""
    may_be_unicorn: bool


def summary(tracker: Tracker, victim: Player, reading: Side | None = None) -> Summary | None:
    """Under one reading of the sides, or either. None while there is nothing to go on."""
    sides = {card: tracker.readings(victim, card) for card in tracker.game.deck}
    deck = [card for card in sides if not card.is_unicorn]
    fitting = {side: [card for card in deck if side in sides[card]] for side in Side}
    either = [card for card in deck if sides[card]]
    gists: dict[Side | None, Gist]
    if not either:
        gists = {}
    elif reading:
        gists = {reading: _gist(fitting[reading], deck)}
    elif not tracker.game.placed[victim]:
        return None
    elif len(either) <= _MOST_NAMED or not all(fitting.values()):
        gists = {None: _gist(either, deck)}
    else:
        gists = {side: _gist(fitting[side], deck) for side in Side}
    return Summary(gists, any(sides[card] for card in sides if card.is_unicorn))


def _gist(cards: Sequence[Card], deck: Sequence[Card]) -> Gist:
    if len(cards) <= _MOST_NAMED:
        return Gist(Pattern.NAMED, cards)
    colours, beasts = _traits(cards)
    if len(colours) == 1:
        return Gist(Pattern.COLOUR, cards, colours)
    if len(beasts) == 1:
        return Gist(Pattern.BEAST, cards, beasts=beasts)
    for colour in colours:
        if len(others := _traits([card for card in cards if card.colour != colour])[1]) == 1:
            return Gist(Pattern.COLOUR_OR_BEAST, cards, [colour], others)
    every_colour, every_beast = _traits(deck)
    gone = (
        [c for c in every_colour if c not in colours],
        [b for b in every_beast if b not in beasts],
    )
    if not any(gone):
        return Gist(Pattern.COUNTED, cards)
    if sum(map(len, gone)) > len(colours) + len(beasts):
        return Gist(Pattern.COLOUR_AND_BEAST, cards, colours, beasts)
    return Gist(Pattern.NONE_OF, cards, *gone)


def _traits(cards: Sequence[Card]) -> tuple[list[str], list[str]]:
    colours = dict.fromkeys(card.colour or "" for card in cards)
    return list(colours), list(dict.fromkeys(card.beast for card in cards))
