"""What can happen in a game."""

from dataclasses import dataclass, field

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.table.game.turns import Turn

Player = str


@dataclass(frozen=True)
class Monster:
    """A player's note of their own Mystery Monster. A later note takes its place."""

    player: Player
    card: Card | None
    related_side: Side | None


@dataclass(frozen=True)
class Drew:
    """One of the three cards first dealt to a hand."""

    player: Player
    card: Card | None


@dataclass(frozen=True)
class Marked:
    """A player crossed a card off an opponent's grid, as on paper."""

    player: Player
    victim: Player
    card: Card


@dataclass(frozen=True)
class Exposed:
    """A card came off the draw pile, face up into the middle."""

    card: Card


@dataclass(frozen=True)
class Placed:
    victim: Player
    card: Card
    side: Side
    player: Player | None = field(default=None, compare=False)
    """Who gave it, if the entry says."""


@dataclass(frozen=True)
class Guess:
    player: Player
    victim: Player
    card: Card
    is_right: bool

    @property
    def loser(self) -> Player:
        return self.victim if self.is_right else self.player


@dataclass(frozen=True)
class Left:
    """A player left the table. It follows from the seats, so no entry holds it."""

    loser: Player


Move = Turn | Monster | Drew | Marked | Exposed | Placed | Guess
