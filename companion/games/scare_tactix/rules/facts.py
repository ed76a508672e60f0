"""What the rules tell of a move or a game, where a move alone doesn't say enough."""

from typing import NamedTuple

from companion.games.scare_tactix.rules.moves import KeptGhosts, Player, Scared
from companion.table.game.turns import Turn


class GotGhost(NamedTuple):
    player: Player
    power: int
    was_bought: bool


class Swapped(NamedTuple):
    player: Player
    power: int


class PowerChanged(NamedTuple):
    player: Player
    was: int | None
    """None if the ghost can't be found."""
    now: int


class BiggestScare(NamedTuple):
    level: int
    players: tuple[Player, ...]


class HumansScared(NamedTuple):
    player: Player
    humans: int


Fact = Turn | GotGhost | KeptGhosts | Swapped | PowerChanged | Scared | BiggestScare | HumansScared
