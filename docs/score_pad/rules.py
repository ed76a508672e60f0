"""The rules of the score pad. They need only the standard library."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion.table.game.reasons import Contradiction, Reason
from companion.table.game.rules import Kind
from companion.table.log.fields import Body, Fields

MOST_POINTS = 999


@dataclass(frozen=True)
class Scored:
    player: str
    points: int


@dataclass(frozen=True)
class Finished:
    pass


Move = Scored | Finished

KINDS = {
    "scored": Kind(public=("player", "points"), scores=True),
    "finished": Kind(scores=True),
}


def read_move(fields: Fields, options: None) -> Move:
    if fields.choice("kind", KINDS) == "finished":
        return Finished()
    return Scored(fields.player("player"), fields.whole("points", 0, MOST_POINTS))


def write_move(move: Move) -> Body:
    match move:
        case Scored(player, points):
            return {"kind": "scored", "player": player, "points": points}
        case Finished():
            return {"kind": "finished"}


class Clash(Reason):
    NO_SCORES = "nobody has scored yet"


class Game:
    def __init__(self, players: Sequence[str], options: None) -> None:
        self.players = players
        self.totals = dict.fromkeys(players, 0)
        self.is_under_way = False
        self.winners: list[str] = []

    def describe(self, move: Move) -> str:
        match move:
            case Scored(player, points):
                return f"{player} scored {points}"
            case Finished():
                return "The game was finished"

    def apply(self, move: Move) -> None:
        match move:
            case Scored(player, points):
                self.totals[player] += points
                self.is_under_way = True
            case Finished():
                if not self.is_under_way:
                    raise Contradiction(Clash.NO_SCORES)
                lowest = min(self.totals.values())
                self.winners = [name for name, total in self.totals.items() if total == lowest]


def result(game: Game, seat: str | None) -> dict[str, Any]:
    return {"scores": game.totals, "winners": game.winners}


def report(result: Body) -> str:
    return "\n".join(
        f"{total:>5}  {name}{' (won)' if name in result['winners'] else ''}"
        for name, total in result["scores"].items()
    )
