"""What a tracker's grid for one opponent comes to, in words. They tell no more than the grid."""

from collections.abc import Sequence

from companion.games.mystery_monster.rules.cards import Card, Side, titled
from companion.games.mystery_monster.rules.moves import Player
from companion.games.mystery_monster.rules.tracker import Tracker

_MOST_NAMED = 3


def summed_up(tracker: Tracker, victim: Player, reading: Side | None = None) -> str:
    """Under one reading of the sides, or either."""
    sides = {card: tracker.readings(victim, card) for card in tracker.game.deck}
    deck = [card for card in sides if not card.is_unicorn]
    fitting = {side: [card for card in deck if side in sides[card]] for side in Side}
    either = [card for card in deck if sides[card]]
    may_be_unicorn = any(sides[card] for card in sides if card.is_unicorn)
    if not either:
        return f"Only a Unicorn fits {victim}." if may_be_unicorn else f"No card fits {victim}."
    if reading and not fitting[reading]:
        words = f"If {reading} is related, no ordinary card fits."
    elif reading:
        words = f"If {reading} is related: {_in_short(fitting[reading], deck)}."
    elif not tracker.game.placed[victim]:
        return f"No card lies beside {victim} yet."
    elif len(either) <= _MOST_NAMED or not all(fitting.values()):
        what = _in_short(either, deck)
        return (
            f"{victim} is {what}, or else a Unicorn." if may_be_unicorn else f"{victim} is {what}."
        )
    else:
        left, right = (_in_short(fitting[side], deck) for side in Side)
        words = f"If left is related: {left}. If right: {right}."
    return f"{words} Or a Unicorn." if may_be_unicorn else words


def _in_short(cards: Sequence[Card], deck: Sequence[Card]) -> str:
    """Something that is true of every one of these cards."""
    if len(cards) <= _MOST_NAMED:
        return _any_of([str(card) for card in cards])
    colours, beasts = _words(cards)
    every_colour, every_beast = _words(deck)
    if len(colours) == 1 or len(beasts) == 1:
        return colours[0] if len(colours) == 1 else f"some {beasts[0]}"
    for colour in colours:
        if len(others := _words([card for card in cards if card.colour != colour])[1]) == 1:
            return f"{colour}, or some {others[0]}"
    gone = [word for word in every_colour + every_beast if word not in colours + beasts]
    if not gone:
        return f"one of {len(cards)} ordinary cards"
    if len(gone) > len(colours) + len(beasts):
        return f"{_any_of(colours)}, and some {_any_of(beasts)}"
    return f"not {_any_of(gone)}"


def _words(cards: Sequence[Card]) -> tuple[list[str], list[str]]:
    colours = dict.fromkeys(card.colour or "" for card in cards)
    return list(colours), list(dict.fromkeys(titled(card.beast) for card in cards))


def _any_of(words: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
