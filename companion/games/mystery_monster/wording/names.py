"""The names of monster cards. A colour's or a beast's label goes on a small tile: keep it short."""

from collections import Counter
from collections.abc import Sequence

from companion.games.mystery_monster.rules.cards import UNICORN, Card, Side, spelling_key, titled
from companion.words import Phrase, trc

_COLOURS = {
    "red": (Phrase("Red", "colour"), Phrase("red", "colour, in a sentence")),
    "orange": (Phrase("Orange", "colour"), Phrase("orange", "colour, in a sentence")),
    "yellow": (Phrase("Yellow", "colour"), Phrase("yellow", "colour, in a sentence")),
    "green": (Phrase("Green", "colour"), Phrase("green", "colour, in a sentence")),
    "blue": (Phrase("Blue", "colour"), Phrase("blue", "colour, in a sentence")),
    "purple": (Phrase("Purple", "colour"), Phrase("purple", "colour, in a sentence")),
    "pink": (Phrase("Pink", "colour"), Phrase("pink", "colour, in a sentence")),
    "brown": (Phrase("Brown", "colour"), Phrase("brown", "colour, in a sentence")),
    "black": (Phrase("Black", "colour"), Phrase("black", "colour, in a sentence")),
    "white": (Phrase("White", "colour"), Phrase("white", "colour, in a sentence")),
    "grey": (Phrase("Grey", "colour"), Phrase("grey", "colour, in a sentence")),
    "teal": (Phrase("Teal", "colour"), Phrase("teal", "colour, in a sentence")),
}
_PAINTS = _COLOURS | {
    "lime": (Phrase("Lime", "colour"), Phrase("lime", "colour, in a sentence")),
    "olive": (Phrase("Olive", "colour"), Phrase("olive", "colour, in a sentence")),
    "turquoise": (Phrase("Turquoise", "colour"), Phrase("turquoise", "colour, in a sentence")),
    "navy": (Phrase("Navy", "colour"), Phrase("navy", "colour, in a sentence")),
    "magenta": (Phrase("Magenta", "colour"), Phrase("magenta", "colour, in a sentence")),
    "maroon": (Phrase("Maroon", "colour"), Phrase("maroon", "colour, in a sentence")),
}
_BEASTS = {
    "dragon": Phrase("Dragon", "beast"),
    "yeti": Phrase("Yeti", "beast"),
    "troll": Phrase("Troll", "beast"),
    "kraken": Phrase("Kraken", "beast"),
    "griffin": Phrase("Griffin", "beast"),
    "cyclops": Phrase("Cyclops", "beast"),
    "slime": Phrase("Slime", "beast"),
    "bat": Phrase("Bat", "beast"),
    "wolf": Phrase("Wolf", "beast"),
    "serpent": Phrase("Serpent", "beast"),
    "spider": Phrase("Spider", "beast"),
    "golem": Phrase("Golem", "beast"),
    UNICORN: Phrase("Unicorn", "beast"),
}
OFFERED = {"colours": [*_COLOURS], "beasts": [beast for beast in _BEASTS if beast != UNICORN]}
"""A deck stores these as ids. Any other word was typed, and is shown as it is."""


def colour_name(colour: str) -> str:
    return _COLOURS[colour][0]() if colour in _COLOURS else titled(colour)


def colour_in_sentence(colour: str) -> str:
    return _COLOURS[colour][1]() if colour in _COLOURS else colour


def paint_names(paint: str) -> tuple[str, str]:
    """As a label, and in a sentence."""
    label, in_sentence = _PAINTS[paint]
    return label(), in_sentence()


def beast_name(beast: str) -> str:
    return _BEASTS[beast]() if beast in _BEASTS else titled(beast)


def card_name(card: Card) -> str:
    kind = beast_name(card.beast)
    if not card.colour:
        return kind
    # Translators: "Red Dragon". The colour can't agree, so "{kind} ({colour})" may read better.
    return trc("a card's name", "{colour} {kind}", colour=colour_name(card.colour), kind=kind)


def word_name(list_name: str, word: str) -> str:
    """`list_name` is "colours" or "beasts"."""
    return colour_name(word) if list_name == "colours" else beast_name(word)


def as_typed(list_name: str, words: Sequence[str]) -> list[str]:
    """A deck's words for a text field. One stays as it is stored if the list has its name too."""
    keys, names = set(map(spelling_key, words)), {w: word_name(list_name, w) for w in words}
    return [word if spelling_key(names[word]) in keys else names[word] for word in words]


def as_stored(list_name: str, typed: Sequence[str], own: Sequence[str]) -> list[str]:
    """The way back: an offered word's name becomes its id, unless the list would repeat that.

    The deck's `own` words stay, since another phone may have typed them in this one's language.
    """
    known = _COLOURS if list_name == "colours" else _BEASTS
    ids = {spelling_key(word_name(list_name, id)): id for id in known}
    ids = {key: id for key, id in ids.items() if key not in (id, *map(spelling_key, own))}
    stored = [ids.get(spelling_key(word), word) for word in typed]
    counts = Counter(map(spelling_key, stored))
    pairs = zip(stored, typed, strict=True)
    return [id if counts[spelling_key(id)] == 1 else word for id, word in pairs]


def sided(side: Side, left: Phrase, right: Phrase, /, **places: object) -> str:
    """Each side has a whole message, since its word bends with the sentence."""
    return (left if side is Side.LEFT else right)(**places)
