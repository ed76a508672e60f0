"""What the rules tell the table, for the wording to put into words."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import Guess, Move, Player


class Made(NamedTuple):
    move: Move
    value: int | None
    """What it won or cost, if it is a guess."""
    round: int = 1


@dataclass(frozen=True)
class EndedEarly:
    pass


class Story(NamedTuple):
    card: ActionCard
    """A copy, which later entries leave as it is."""
    players: tuple[Player, ...]


class EnteredFaceUp(NamedTuple):
    card: PetCard


class Found(NamedTuple):
    guess: Guess
    value: int


class Pets(NamedTuple):
    pet: Pet

    def __str__(self) -> str:
        return f"{self.pet}s"


Fact = Made | EndedEarly | Story | EnteredFaceUp | Found | PetCard | Pet | Pets
