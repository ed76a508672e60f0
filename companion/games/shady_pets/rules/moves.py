"""What can happen in a game. A secret `card` is None for whoever does not know it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.table.game.turns import Turn

Player = str
PlayId = str
"""Names one Action Card that was played. It is random, so phones that are apart never share one."""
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
    play: PlayId | None = field(default=None, compare=False)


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


class Reaction(StrEnum):
    NO_WAY = "no_way"
    FACIAL = "facial"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


@dataclass(frozen=True)
class Timed:
    """The timer was started for an Action Card. That names nobody."""

    play: PlayId


@dataclass(frozen=True)
class Reacted:
    play: PlayId
    place: int
    """From 1. It answers the card at `place - 1`, and the Action Card is at 0."""
    reaction: Reaction
    player: Player | None = None
    is_late: bool = False


@dataclass(frozen=True)
class Played:
    """What one tap said of an Action Card. It says nothing of what is None."""

    play: PlayId
    player: Player | None = None
    action: Action | None = None
    pet: Pet | None = None
    other: Player | None = None
    """Whom a Showtime or a Grab Bag picks."""
    is_double: bool | None = None
    """A Grab Bag +2."""
    place: int = 0
    """That of the card whose player chose `pet` or `other`."""
    ending: tuple[Reacted, ...] | None = None
    """Format 2 said all of a card in each entry, with how it ended in place of its reactions."""


@dataclass(frozen=True)
class Skipped:
    """A player's lost turn has gone by."""

    player: Player


@dataclass(frozen=True)
class Gave:
    """Ambush or Wild Ass."""

    giver: Player
    taker: Player
    pet: Pet
    card: PetCard | None
    play: PlayId | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Showed:
    """One half of a Showtime."""

    giver: Player
    taker: Player
    pet: Pet
    card: PetCard | None
    play: PlayId | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Grabbed:
    giver: Player
    taker: Player
    card: Taken
    play: PlayId | None = field(default=None, compare=False)


@dataclass(frozen=True)
class HadNone:
    player: Player
    pet: Pet
    play: PlayId | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Peeked:
    player: Player
    pet: Pet
    card: PetCard | None
    play: PlayId | None = field(default=None, compare=False)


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
Effect = Passed | HadNone | Peeked | Exposed
"""What an Action Card can lead to."""
Move = (
    Turn
    | Skipped
    | Timed
    | Played
    | Reacted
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
