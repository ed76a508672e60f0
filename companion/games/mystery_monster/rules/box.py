"""A deck as a table describes it: short enough to type, and to fit a QR code."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.games.mystery_monster.rules.cards import UNICORN, Card, spelling_key
from companion.games.mystery_monster.rules.deck import Deck
from companion.table.game.reasons import Reason
from companion.table.log.fields import Fields, quoted
from companion.words import Phrase

MAX_WORDS = 12
MAX_WORD = 16
MAX_ID = 2 * MAX_WORD
MAX_COPIES = 12
_BETWEEN_WORDS = (
    r"\.(?:\s|$)|[,;\n\r\t"
    r"\uff0c\uff1b\u3001\u3002\uff64\uff61"  # Chinese and Japanese
    r"\u060c\u061b\u06d4\u037e\u0964\u1363\u104a]"  # Arabic, Greek, Indic, Ethiopic, Burmese
)


class Flaw(Reason):
    NO_CARDS = Phrase("The deck has no cards.")
    NO_COLOUR = Phrase("A deck needs at least one colour.")
    NO_BEAST = Phrase("A deck needs at least one beast.")
    # Translators: {number} is always 12.
    MANY_COLOURS = Phrase("A deck can have {number} colours at most.")
    # Translators: {number} is always 12.
    MANY_BEASTS = Phrase("A deck can have {number} beasts at most.")
    # Translators: {number} is always 16.
    TOO_LONG = Phrase("{word} is too long: {number} letters at most.")
    TWICE = Phrase("{word} is there twice.")
    SIGN_IN_COLOUR = Phrase("{word} has a sign that a colour can't have.")
    SIGN_IN_BEAST = Phrase("{word} has a sign that a beast can't have.")
    UNICORN_COLOUR = Phrase("Leave Unicorns out of the colours: they have their own count.")
    UNICORN_BEAST = Phrase("Leave Unicorns out of the beasts: they have their own count.")


@dataclass(frozen=True)
class Box:
    colours: tuple[str, ...]
    beasts: tuple[str, ...]
    copies: int = 1
    """Of each colour of each beast."""
    colour_unicorns: int = 0
    """In each colour."""
    plain_unicorns: int = 0
    odd: Mapping[Card, int] = field(default_factory=dict)
    """The cards that the box has more or fewer of than the rest."""
    colour_ids: Mapping[str, str] = field(default_factory=dict)
    beast_ids: Mapping[str, str] = field(default_factory=dict)
    """What entries call each word whose spelling has changed. Any other word is its own id."""

    def id_of(self, card: Card) -> Card:
        colour = card.colour and self.colour_ids.get(card.colour, card.colour)
        return Card(colour, self.beast_ids.get(card.beast, card.beast))

    @property
    def usual(self) -> dict[Card, int]:
        """Every card that the colours and beasts make, and its copies if it is not an odd one."""
        each = dict.fromkeys(self.beasts, self.copies) | {UNICORN: self.colour_unicorns}
        cards = {Card(colour, beast): each[beast] for colour in self.colours for beast in each}
        return cards | {Card(None, UNICORN): self.plain_unicorns}

    @property
    def counts(self) -> dict[Card, int]:
        return {card: self.odd.get(card, copies) for card, copies in self.usual.items()}

    @property
    def deck(self) -> Deck:
        return Deck(Counter(self.counts).elements())

    @property
    def unicorns(self) -> int:
        return sum(copies for card, copies in self.counts.items() if card.is_unicorn)

    def with_copies(self, card: Card, copies: int) -> "Box":
        """The two counts of Unicorns follow, so that they go on describing the cards."""
        counts = self.counts | {card: copies}
        coloured = Counter(counts[Card(colour, UNICORN)] for colour in self.colours)
        usual, plain = coloured.most_common(1)[0][0], counts[Card(None, UNICORN)]
        return replace(self, colour_unicorns=usual, plain_unicorns=plain, odd=counts)

    def to_options(self) -> dict[str, Any]:
        usual = self.usual
        raw = {
            "colours": list(self.colours),
            "beasts": list(self.beasts),
            "copies": self.copies,
            "colour_unicorns": self.colour_unicorns,
            "plain_unicorns": self.plain_unicorns,
            "odd": {card.key: n for card, n in self.counts.items() if n != usual[card]},
            "colour_ids": dict(self.colour_ids),
            "beast_ids": dict(self.beast_ids),
        }
        return {name: value for name, value in raw.items() if value}


EXAMPLE = Box(
    colours=("red", "orange", "yellow", "green", "blue", "purple"),
    beasts=("dragon", "yeti", "troll", "kraken", "griffin"),
    plain_unicorns=2,
)
"""No card list is published, so this one is made up, and is always shown as an example."""


def read_box(fields: Fields) -> Box:
    def count(name: str, least: int) -> int:
        return fields.whole(name, least, MAX_COPIES) if fields.has(name) else least

    box = Box(
        clean_words(fields.texts("colours"), are_colours=True),
        clean_words(fields.texts("beasts"), are_colours=False),
        count("copies", 1),
        count("colour_unicorns", 0),
        count("plain_unicorns", 0),
    )
    box = replace(
        box,
        colour_ids=_read_ids(fields.inner("colour_ids"), box.colours),
        beast_ids=_read_ids(fields.inner("beast_ids"), box.beasts),
    )
    odd, every = fields.inner("odd"), Deck(box.usual)
    box = replace(box, odd={every.read(key): odd.whole(key, 0, MAX_COPIES) for key in odd.raw})
    if not any(box.counts.values()):
        raise ValueError(Flaw.NO_CARDS.words())
    return box


def _read_ids(fields: Fields, words: tuple[str, ...]) -> dict[str, str]:
    ids = {word: fields.text(word) for word in words if fields.has(word)}
    every = {UNICORN, *(ids.get(word, word) for word in words)}
    if len(every) <= len(words) or any("/" in id or not 0 < len(id) <= MAX_ID for id in every):
        raise ValueError("Each colour and each beast needs a short id of its own.")
    return ids


def split_list(typed: str) -> list[str]:
    """A list's words, between the commas or stops of any keyboard."""
    return [word.strip() for word in re.split(_BETWEEN_WORDS, typed) if word.strip()]


def clean_words(typed: Iterable[str], *, are_colours: bool) -> tuple[str, ...]:
    """A box's colours or beasts, or a ValueError in words for a player."""
    words: dict[str, str] = {}
    for text in typed:
        word = " ".join(text.lower().split())
        if len(word) > MAX_WORD:
            raise ValueError(Flaw.TOO_LONG.words(word=quoted(word), number=MAX_WORD))
        if "/" in word or not word.isprintable():
            flaw = Flaw.SIGN_IN_COLOUR if are_colours else Flaw.SIGN_IN_BEAST
            raise ValueError(flaw.words(word=quoted(word)))
        key = spelling_key(word)
        if key in (UNICORN, f"{UNICORN}s"):
            raise ValueError((Flaw.UNICORN_COLOUR if are_colours else Flaw.UNICORN_BEAST).words())
        if key in words:
            raise ValueError(Flaw.TWICE.words(word=quoted(word)))
        if key:
            words[key] = word
        if len(words) > MAX_WORDS:
            flaw = Flaw.MANY_COLOURS if are_colours else Flaw.MANY_BEASTS
            raise ValueError(flaw.words(number=MAX_WORDS))
    if not words:
        raise ValueError((Flaw.NO_COLOUR if are_colours else Flaw.NO_BEAST).words())
    return tuple(words.values())


def box_of(deck: Deck) -> Box:
    """The description of a deck that came as a list of cards."""

    def commonest(beasts: Iterable[str]) -> int:
        counts = Counter(deck.copies[Card(c, beast)] for beast in beasts for c in deck.colours)
        return max(counts, key=counts.__getitem__, default=0)

    beasts = tuple(beast for beast in deck.beasts if beast != UNICORN)
    plain = deck.copies[Card(None, UNICORN)]
    box = Box(tuple(deck.colours), beasts, commonest(beasts) or 1, commonest([UNICORN]), plain)
    odd = {card: deck.copies[card] for card, n in box.usual.items() if n != deck.copies[card]}
    return replace(box, odd=odd)
