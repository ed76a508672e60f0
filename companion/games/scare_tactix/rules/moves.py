"""What can happen in a game. All of it is public."""

from dataclasses import dataclass

Seat = str


@dataclass(frozen=True)
class GoesFirst:
    player: Seat


@dataclass(frozen=True)
class GhostJoined:
    player: Seat
    power: int


@dataclass(frozen=True)
class GhostChanged:
    player: Seat
    place: int
    """In the team, from 0."""
    power: int
    printed: int | None = None
    """The power on the card that was meant, to find it again if the team is corrected."""
    is_swap: bool = False
    """It was traded for a new ghost at the deal, not sabotaged."""


@dataclass(frozen=True)
class Scared:
    player: Seat
    level: int


Move = GoesFirst | GhostJoined | GhostChanged | Scared
