"""What the pad tells of a move, where the move alone doesn't say enough."""

from typing import NamedTuple

from companion.games.score_pad.rules.moves import Scored, Side, Teamed, Timed
from companion.table.game.turns import Turn
from companion.words import listed


class Lineup(NamedTuple):
    """A side, with those who were on it at the time."""

    side: Side
    players: tuple[str, ...]

    def __str__(self) -> str:
        return listed(self.players) or f"Team {self.side}"


class ScoredBy(NamedTuple):
    lineup: Lineup
    score: Scored


Fact = ScoredBy | Teamed | Timed | Turn
