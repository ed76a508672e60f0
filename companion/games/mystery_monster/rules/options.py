"""What a table agrees before it plays."""

from dataclasses import dataclass

from companion.games.mystery_monster.rules.box import read_box
from companion.games.mystery_monster.rules.deck import Deck, read_deck
from companion.table.fields import Fields


@dataclass(frozen=True)
class Options:
    deck: Deck
    victim_plays_next: bool = False


def read_options(fields: Fields) -> Options:
    if fields.has("box") and not fields.has("deck"):
        deck = read_box(fields.inner("box")).deck
    else:
        deck = read_deck(fields.texts("deck"))
    paints = fields.inner("paints")
    deck.paints = {colour: paints.text(colour) for colour in paints.raw}
    return Options(deck, fields.flag("victim_plays_next"))
