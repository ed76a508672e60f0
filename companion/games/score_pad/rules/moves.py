"""What can be written on the pad, and its entries."""

from dataclasses import dataclass

from companion.games.score_pad.rules.options import MOST_ROUNDS, MOST_TEAMS, Options
from companion.games.score_pad.rules.points import read_points
from companion.table.game.rules import Kind
from companion.table.game.turns import TURN_KINDS, Turn
from companion.table.log.fields import Body, Fields

LONGEST_TIMER = 24 * 3600

Side = str | int
"""Who has a line of the pad: a player by name, or a team by number."""


@dataclass(frozen=True)
class Scored:
    """It names its own round, so that any cell can be filled in at any time."""

    round: int
    side: Side
    points: float


@dataclass(frozen=True)
class Teamed:
    player: str
    team: int


@dataclass(frozen=True)
class Timed:
    seconds: int
    """0 stops the timer."""


Move = Scored | Teamed | Timed | Turn

_CELL = ("round", "player", "team", "points")
KINDS = {
    "scored": Kind(public=_CELL, scores=True, once=_CELL),
    "teamed": Kind(public=("player", "team"), never_repeats=True),
    "timer": Kind(public=("seconds",), never_repeats=True),
    "goes_first": TURN_KINDS["goes_first"],
}


def read_move(fields: Fields, options: Options) -> Move:
    match kind := fields.choice("kind", KINDS):
        case "scored":
            if fields.has("player") == fields.has("team"):
                raise ValueError("a score needs either 'player' or 'team', and not both")
            side = _team(fields) if fields.has("team") else fields.player("player")
            round = fields.whole("round", 1, MOST_ROUNDS)
            return Scored(round, side, read_points(fields, "points"))
        case "teamed":
            return Teamed(fields.player("player"), _team(fields))
        case "timer":
            return Timed(fields.whole("seconds", 0, LONGEST_TIMER))
    return Turn.read(kind, fields)


def write_move(move: Move) -> Body:
    match move:
        case Scored(round, side, points):
            who = "team" if isinstance(side, int) else "player"
            return {"kind": "scored", "round": round, who: side, "points": points}
        case Teamed(player, team):
            return {"kind": "teamed", "player": player, "team": team}
        case Timed(seconds):
            return {"kind": "timer", "seconds": seconds}
    return move.write()


def as_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _team(fields: Fields) -> int:
    return fields.whole("team", 1, MOST_TEAMS)
