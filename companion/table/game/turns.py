"""Turns, as the table tells them to the guide, and what a game orders in one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from companion.table.game.rules import Kind
from companion.table.log.fields import Body, Fields
from companion.words import tr

TURN_KINDS = {
    "goes_first": Kind(public=("player",), never_repeats=True),
    "turn": Kind(public=("player", "guide"), never_repeats=True),
}


class Guiding(StrEnum):
    LESSONS = "lessons"
    TURNS = "turns"
    """Only whose turn it is."""


@dataclass(frozen=True)
class Turn:
    player: str | None
    """None where a table asked for the guide or, with no `guiding`, ended it."""
    is_first: bool = False
    guiding: Guiding | None = None

    @classmethod
    def read(cls, kind: str, fields: Fields) -> "Turn":
        if kind == "goes_first" or fields.has("player"):
            return cls(fields.player("player"), kind == "goes_first")
        return cls(None, guiding=fields.member("guide", Guiding) if fields.has("guide") else None)

    def write(self) -> Body:
        if self.guiding:
            return {"kind": "turn", "guide": self.guiding.value}
        return {"kind": "goes_first" if self.is_first else "turn", "player": self.player}

    def __str__(self) -> str:
        if self.guiding is Guiding.LESSONS:
            return tr("The guide was turned on")
        if self.guiding is Guiding.TURNS:
            return tr("The guide says only whose turn it is")
        if self.is_first:
            return tr("{player} goes first", player=self.player)
        if self.player:
            return tr("The turn went to {player}", player=self.player)
        # Translators: the app no longer keeps track of whose turn it is.
        return tr("Turns are not followed")


class ToldTurn(NamedTuple):
    player: str
    moves: list[object]
    """The public ones that were entered during it, by anyone."""


class Lesson(NamedTuple):
    topic: str
    order: str
    why: str = ""
    """It is shown only the first time that the topic comes up."""


class Choice(NamedTuple):
    topic: str
    label: str
    hint: str
    how: Sequence[str] = ()
    """Its steps, which are shown first until the topic has come up."""
    other: str | None = None
    """The player whom it is played on."""


class Orders(NamedTuple):
    following: str | None
    """Who is next by the rules. None if that depends on something that was not entered."""
    lessons: Sequence[Lesson] = ()
    choices: Sequence[Choice] = ()
    lead: str = ""
    note: str = ""
    is_over: bool = False
    is_missed: bool = False
    closing: Sequence[object] = ()
    """The moves that going on from this turn enters."""
    lead_at: int = 0
    """How many of the choices come before the lead."""


def next_in(order: Sequence[str], player: str, playing: Collection[str]) -> str | None:
    at = order.index(player)
    return next((other for other in [*order[at + 1 :], *order[:at]] if other in playing), None)
