"""The result of a record, as a dict and as a readable sheet."""

from typing import Any

from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import Player
from companion.table.log.fields import Body
from companion.words import listed


def result(game: Game, seat: Player | None) -> dict[str, Any]:
    return {
        "scores": {player: game.score(player) for player in game.players},
        "target": game.target,
        "fear": {player: team.fear for player, team in game.teams.items()},
        "winners": list(game.winners),
    }


def report(result: Body) -> str:
    won = f" Won by {listed(result['winners'])}." if result["winners"] else ""
    lines = [f"Scare Tactix, first to {result['target']}.{won}", "", "Score  Needs   Fear"]
    for player, score in result["scores"].items():
        needs = max(0, result["target"] - score)
        lines.append(f"{score:>5}  {needs:>5}  {result['fear'][player]:>5}  {player}")
    return "\n".join(lines)
