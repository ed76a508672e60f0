"""A monster card, and when two are related."""

from enum import StrEnum
from typing import NamedTuple

from companion.table.log.names import name_key

UNICORN = "unicorn"


class Side(StrEnum):
    """A side of a Mystery Monster, as its owner sees it."""

    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> "Side":
        return Side.RIGHT if self is Side.LEFT else Side.LEFT


class Card(NamedTuple):
    colour: str | None
    """None only for a Unicorn that has no colour."""
    beast: str

    @property
    def key(self) -> str:
        """As a record has it: `red/dragon`."""
        return f"{self.colour}/{self.beast}" if self.colour else self.beast

    @property
    def is_unicorn(self) -> bool:
        return self.beast == UNICORN

    def shares(self, other: "Card") -> str | None:
        """The colour or type that makes two cards related, if they are."""
        if self.colour and self.colour == other.colour:
            return self.colour
        return self.beast if self.beast == other.beast else None

    def __str__(self) -> str:
        return " ".join(titled(word) for word in self if word)


def titled(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.split())


def spelling_key(text: str) -> str:
    """Equal for `red/dragon`, `Red Dragon` and `red-dragon`."""
    return name_key(text.translate(str.maketrans("/_-", "   ")))


def side_for(card: Card, monster: Card, related_side: Side) -> Side | None:
    """Where a card has to go. None for a Unicorn, who may choose."""
    if monster.is_unicorn:
        return None
    return related_side if card.shares(monster) else related_side.other
