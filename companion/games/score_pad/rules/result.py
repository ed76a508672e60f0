"""The result of a record, as a dict and as a readable sheet."""

from typing import Any

from companion.games.score_pad.rules.game import Game
from companion.table.log.fields import Body
from companion.words import listed


def result(game: Game, seat: str | None) -> dict[str, Any]:
    return {
        "name": game.options.name,
        "lowest_wins": game.options.lowest_wins,
        "teams": game.teams(),
        "rounds": game.round_scores(),
        "scores": game.scores(),
        "winners": game.winners,
    }


def report(result: Body) -> str:
    won = f" Won by {listed(result['winners'])}." if result["winners"] else ""
    best = "lowest" if result["lowest_wins"] else "highest"
    lines = [f"{result['name'] or 'Score Pad'}, {best} wins.{won}", ""]
    for team in result["teams"] or [[player] for player in result["scores"]]:
        cells = (round[team[0]] for round in result["rounds"])
        story = ", ".join("empty" if points is None else str(points) for points in cells)
        lines.append(f"{result['scores'][team[0]]:>9}  {listed(team)}: {story or 'no scores'}")
    return "\n".join(lines)
