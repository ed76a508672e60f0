"""The cards in a table's box, and the ways people write them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from companion.games.mystery_monster.rules.cards import UNICORN, Card, spelling_key
from companion.table.log.fields import quoted
from companion.table.log.names import name_key

MAX_CARDS = 2000
MAX_CARD_NAME = 100


class Deck:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.copies = Counter(cards)
        self.size = self.copies.total()
        self.colours = list(dict.fromkeys(card.colour for card in self if card.colour))
        beasts = dict.fromkeys(card.beast for card in self)
        self.beasts = sorted(beasts, key=lambda beast: beast == UNICORN)
        self.paints: Mapping[str, str] = {}
        """The paint that the table chose to draw a colour in. The rules take no notice."""
        self._by_key = {card.key: card for card in self}
        self._by_spelling = {spelling_key(card.key): card for card in self}

    def __iter__(self) -> Iterator[Card]:
        """Each different card, once."""
        return iter(self.copies)

    def __contains__(self, card: object) -> bool:
        return card in self.copies

    def read(self, text: object) -> Card:
        if isinstance(text, str) and len(text) <= 2 * MAX_CARD_NAME:
            card = self._by_key.get(text) or self._by_spelling.get(spelling_key(text))
            if card:
                return card
        raise ValueError(f"unknown card {quoted(text)}: it is not in the deck")


def read_deck(texts: list[str]) -> Deck:
    """A deck from a list of every card. A colour or type keeps the spelling it first had."""
    if not 1 <= len(texts) <= MAX_CARDS:
        raise ValueError(f"'deck' must list 1 to {MAX_CARDS} cards, not {len(texts)}")
    spelled = {UNICORN: UNICORN}

    def card(text: str) -> Card:
        parts = [" ".join(part.split()) for part in text.split("/" if "/" in text else None)]
        if len(text) <= MAX_CARD_NAME and all(p.isprintable() and name_key(p) for p in parts):
            parts = [spelled.setdefault(name_key(part), part) for part in parts]
            if parts == [UNICORN]:
                return Card(None, UNICORN)
            if len(parts) == 2:
                return Card(*parts)
        raise ValueError(f"'deck' has {quoted(text)}, which is not 'colour/type' or 'unicorn'")

    return Deck(map(card, texts))
