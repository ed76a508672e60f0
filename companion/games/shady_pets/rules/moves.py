"""What can happen in a game. A secret `card` is None for whoever does not know it."""

from dataclasses import dataclass
from typing import Literal

from companion.games.shady_pets.rules.cards import Pet, PetCard

Seat = str


@dataclass(frozen=True)
class Dealt:
    player: Seat
    cards: tuple[PetCard, ...]


@dataclass(frozen=True)
class Drew:
    """A Pet Card came off the Draw Pile, as it can with 2 players."""

    player: Seat
    card: PetCard | None


@dataclass(frozen=True)
class Marked:
    """A card was crossed off with no story, as on paper."""

    player: Seat
    card: PetCard | None


@dataclass(frozen=True)
class Exposed:
    card: PetCard
    player: Seat | None


@dataclass(frozen=True)
class Gave:
    """Ambush or Wild Ass."""

    giver: Seat
    taker: Seat
    pet: Pet
    card: PetCard | None


@dataclass(frozen=True)
class Showed:
    """One half of a Showtime."""

    giver: Seat
    taker: Seat
    pet: Pet
    card: PetCard | None


@dataclass(frozen=True)
class Grabbed:
    giver: Seat
    taker: Seat
    card: PetCard | Literal["action"] | None


@dataclass(frozen=True)
class HadNone:
    player: Seat
    pet: Pet


@dataclass(frozen=True)
class Peeked:
    player: Seat
    pet: Pet
    card: PetCard | None


@dataclass(frozen=True)
class Refuted:
    by: Seat | None
    """None when the card was lying face up."""


@dataclass(frozen=True)
class Revealed:
    card: PetCard


@dataclass(frozen=True)
class Guess:
    """A player names a card, and either someone shows it or the holder is opened."""

    player: Seat
    card: PetCard
    outcome: Refuted | Revealed

    @property
    def is_right(self) -> bool:
        return self.outcome == Revealed(self.card)


@dataclass(frozen=True)
class NextRound:
    pass


Move = (
    Dealt | Drew | Marked | Exposed | Gave | Showed | Grabbed | HadNone | Peeked | Guess | NextRound
)
