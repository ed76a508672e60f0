"""What can happen in a game. A secret `card` is None for whoever does not know it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.table.game.turns import TurnMove

Player = str
Taken = PetCard | Literal["action"] | None


@dataclass(frozen=True)
class Dealt:
    player: Player
    cards: tuple[PetCard, ...]


@dataclass(frozen=True)
class Drew:
    """A Pet Card came off the Draw Pile, as it can with 2 players."""

    player: Player
    card: PetCard | None


@dataclass(frozen=True)
class Marked:
    """A card was crossed off with no story, as on paper."""

    player: Player
    card: PetCard | None


class Note(StrEnum):
    SHOWN_BY = "shown_by"
    SHOWN_TO = "shown_to"
    MINE = "mine"
    GONE = "gone"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Pencilled:
    """A player's own note on one card. Any but UNSURE crosses it off too."""

    player: Player
    card: PetCard
    note: Note
    other: Player | None = None


@dataclass(frozen=True)
class Holds:
    """All the Pet Cards that a player holds at this point."""

    player: Player
    cards: tuple[PetCard, ...]


@dataclass(frozen=True)
class Exposed:
    card: PetCard
    player: Player | None = None


class Action(StrEnum):
    """The eight Action Cards that take a turn."""

    AMBUSH = "ambush"
    AMPLIFY = "amplify"
    DRAW_2 = "draw_2"
    EXPOSE = "expose"
    GRAB_BAG = "grab_bag"
    SHOWTIME = "showtime"
    SNEAK_PEEK = "sneak_peek"
    WILD_ASS = "wild_ass"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


@dataclass(frozen=True)
class Played:
    """An Action Card, as far as anyone has said. A later move with its number says more."""

    number: int
    """Counted from 1 in each round."""
    player: Player
    action: Action | None = None
    thief: Player | None = None
    is_blocked: bool = False
    pet: Pet | None = None
    other: Player | None = None
    """Whom a Showtime or a Grab Bag picks."""
    is_double: bool = False
    """A Grab Bag +2."""

    @property
    def user(self) -> Player:
        """Whose power it is, unless it is blocked."""
        return self.thief or self.player


@dataclass(frozen=True)
class Gave:
    """Ambush or Wild Ass."""

    giver: Player
    taker: Player
    pet: Pet
    card: PetCard | None


@dataclass(frozen=True)
class Showed:
    """One half of a Showtime."""

    giver: Player
    taker: Player
    pet: Pet
    card: PetCard | None


@dataclass(frozen=True)
class Grabbed:
    giver: Player
    taker: Player
    card: Taken


@dataclass(frozen=True)
class HadNone:
    player: Player
    pet: Pet


@dataclass(frozen=True)
class Peeked:
    player: Player
    pet: Pet
    card: PetCard | None


@dataclass(frozen=True)
class Refuted:
    by: Player | None
    """None when the card was lying face up."""


@dataclass(frozen=True)
class Revealed:
    card: PetCard


@dataclass(frozen=True)
class Guess:
    """A player names a card, and either someone shows it or the holder is opened."""

    player: Player
    card: PetCard
    outcome: Refuted | Revealed

    @property
    def is_right(self) -> bool:
        return self.outcome == Revealed(self.card)


@dataclass(frozen=True)
class NextRound:
    pass


Passed = Gave | Showed | Grabbed
Move = (
    TurnMove
    | Played
    | Holds
    | Pencilled
    | Dealt
    | Drew
    | Marked
    | Exposed
    | Passed
    | HadNone
    | Peeked
    | Guess
    | NextRound
)


def remembered(move: Move, player: Player) -> Marked | None:
    """A card that a player got or was shown stays crossed off, whatever becomes of the entry."""
    if isinstance(move, Passed) and move.taker == player and isinstance(move.card, PetCard):
        return Marked(player, move.card)
    return None
