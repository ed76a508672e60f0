"""What can happen in a game. All of it is public."""

from dataclasses import dataclass

from companion.table.game.turns import Turn

Player = str
POWERS = range(1, 6)
"""What can be printed on a ghost."""


@dataclass(frozen=True)
class GhostJoined:
    player: Player
    power: int
    id: int | None = None
    """It stays the same when the entry is corrected. The first release gave ghosts none."""
    powers = POWERS


@dataclass(frozen=True)
class KeptGhosts:
    """A player who was dealt two 1s chose not to swap one."""

    player: Player


@dataclass(frozen=True)
class GhostChanged:
    player: Player
    place: int
    """In the team, from 0."""
    power: int
    printed: int | None = None
    """The power on the card that was meant. With `place`, it finds a ghost that has no id."""
    is_swap: bool = False
    """It was traded for a new ghost at the deal, not sabotaged."""
    ghost_id: int | None = None
    is_sabotage: bool = False

    @property
    def powers(self) -> range:
        return POWERS if self.is_swap else range(POWERS.stop)


@dataclass(frozen=True)
class Scared:
    player: Player
    level: int


Move = Turn | GhostJoined | KeptGhosts | GhostChanged | Scared
