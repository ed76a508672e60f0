"""What the guide tells the table in one turn, from what has been entered in it."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.scare_tactix.rules.deal import GHOSTS_EACH
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import GhostChanged, GhostJoined, Player, Scared
from companion.table.game.turns import ToldTurn, next_in

TurnMove = Scared | GhostJoined | GhostChanged


class TurnSoFar(NamedTuple):
    player: Player
    following: Player | None
    taken_by: list[TurnMove]
    """The moves that used up the turn. With none, the player still has to choose."""


def turn_so_far(game: Game, turns: Sequence[ToldTurn], playing: Sequence[str]) -> TurnSoFar:
    player, moves = turns[-1]
    taken_by = [m for m in moves if isinstance(m, TurnMove) and _takes_turn(game, player, m)]
    return TurnSoFar(player, next_in(game.players[::-1], player, playing), taken_by)


def _takes_turn(game: Game, player: Player, move: TurnMove) -> bool:
    match move:
        case Scared():
            return move.player == player
        case GhostJoined():
            return any(move is bought for bought in game.teams[player].joinings[GHOSTS_EACH:])
        case GhostChanged():
            return move.player != player and not move.is_swap
