"""What a table agrees before it plays."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.games.mystery_monster.rules.box import read_box
from companion.games.mystery_monster.rules.deck import Deck, read_deck
from companion.table.log.fields import Body, Fields


@dataclass(frozen=True)
class Options:
    deck: Deck
    victim_plays_next: bool = False
    ids: Mapping[str, str] = field(default_factory=dict)
    """What a table's entries call each card that has been respelled."""


def read_options(fields: Fields) -> Options:
    ids = {}
    if fields.has("box") and not fields.has("deck"):
        box = read_box(fields.inner("box"))
        deck = box.deck
        ids = {card.key: id.key for card in deck if (id := box.id_of(card)) != card}
    else:
        deck = read_deck(fields.texts("deck"))
    paints = fields.inner("paints")
    deck.paints = {colour: paints.text(colour) for colour in paints.raw}
    return Options(deck, fields.flag("victim_plays_next"), ids)


def with_ids(body: Body, options: Options) -> Body:
    card = body.get("card", "")
    return {**body, "card": options.ids[card]} if card in options.ids else body


def with_names(body: Body, options: Options) -> Body:
    key = next((key for key, id in options.ids.items() if id == body.get("card")), None)
    return {**body, "card": key} if key else body
