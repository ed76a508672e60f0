"""Why the coach advises what it does. No reason calls a hand certain."""

from enum import Enum, auto
from typing import NamedTuple

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.moves import Player


class Why(Enum):
    # To guess.
    OUTRUN_A_PEEK = auto()
    WAITING_IS_RISKIER = auto()
    WINS_THE_GAME = auto()
    LAST_PET = auto()
    ALL_KNOWN = auto()
    RIVAL_PEEKED = auto()
    RIVAL_IS_CLOSE = auto()
    BEATS_WAITING = auto()
    # To wait.
    NOTHING_LEFT = auto()
    WORTH_MORE_LATER = auto()
    ALL_CROSSED_OFF = auto()
    MISS_COSTS_A_TURN = auto()
    MISS_COSTS_POINTS = auto()
    LOST_TURN = auto()
    JUST_PEEKED = auto()
    # To ask or peek.
    PROBABLY_HAS = auto()
    MAY_HAVE = auto()
    SLOW_TO_SOLVE = auto()
    # To part with a card.
    SOLVED = auto()
    RIVAL_SAW_IT = auto()
    ONLY_ONE = auto()
    SOMEONE_SAW_IT = auto()
    NONE_SAFER = auto()
    NO_NEWS = auto()
    KEEPS_SECRETS = auto()
    WITHHELD = auto()
    """It would name a card, where a neighbour may glance at it."""


class Because(NamedTuple):
    why: Why
    pet: Pet | None = None
    rival: Player | None = None
    odds: int = 0
    """A guess would be right one time in so many."""
    points: int = 0
