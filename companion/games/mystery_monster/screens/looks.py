"""How a deck is drawn: a shape for each beast and a paint for each colour, none used twice."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from companion.games.mystery_monster.rules.cards import UNICORN, Card
from companion.games.mystery_monster.rules.deck import Deck
from companion.ui.kit.paints import PAINTS, paints_for

SHAPES = {
    "monster": "cyclops monster alien",
    "slime": "slime blob ooze snail",
    "bat": "bat vampire gargoyle imp",
    "wolf": "wolf dog hound fox",
    "serpent": "serpent snake hydra basilisk worm nessie",
    "spider": "spider bug crab",
    "golem": "golem robot giant zombie mummy",
    "dragon": "dragon wyvern dino",
    "yeti": "yeti bigfoot sasquatch",
    "troll": "troll ogre goblin orc",
    "kraken": "kraken octopus squid",
    "griffin": "griffin gryphon griffon phoenix bird harpy",
}
"""Each drawing, and the names that it suits."""


class CardLook(NamedTuple):
    shape: str
    paint: str


def look_of(deck: Deck, card: Card) -> CardLook:
    shapes, paints = _looks(deck)
    return CardLook(
        shapes.get(card.beast, "monster"), paints.get(card.colour or "", PAINTS["grey"])
    )


def shapes_for(beasts: Sequence[str]) -> dict[str, str]:
    found = {UNICORN: UNICORN}
    for shape, names in SHAPES.items():
        suited = (
            b for b in beasts if b not in found and any(n in b.lower() for n in names.split())
        )
        if beast := next(suited, None):
            found[beast] = shape
    # Only a record can list more beasts than there are drawings.
    spare = cycle([shape for shape in SHAPES if shape not in found.values()] or SHAPES)
    return found | {beast: next(spare) for beast in beasts if beast not in found}


@lru_cache(maxsize=4)
def _looks(deck: Deck) -> tuple[dict[str, str], dict[str, str]]:
    return shapes_for(deck.beasts), paints_for(deck.colours[: len(PAINTS)], deck.paints)
