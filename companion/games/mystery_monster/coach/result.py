"""The result of a record, as a dict and as a readable sheet."""

from typing import Any

from companion.games.mystery_monster.coach.odds import odds
from companion.games.mystery_monster.rules.deal import cards_dealt, is_too_small
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Player
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.table.log.fields import Body
from companion.words import listed


def result(game: Game, seat: Player | None) -> dict[str, Any]:
    found: dict[str, Any] = {
        "alive": game.alive,
        "winners": game.winners,
        "odds": {
            player: {card.key: chance for card, chance in chances.items()}
            for player, chances in odds(Tracker(game, seat)).items()
        },
    }
    size, players = game.deck.size, len(game.players)
    if is_too_small(size, players):
        found["warning"] = (
            f"This deck is too small: {players} players need {cards_dealt(players)} cards, "
            f"and it has {size}."
        )
    return found


def report(result: Body) -> str:
    if result["winners"]:
        lines = [f"Mystery Monster. Won by {listed(result['winners'])}."]
    else:
        lines = [f"Mystery Monster. Still in: {listed(result['alive'])}."]
    if "warning" in result:
        lines.append(result["warning"])
    for player, chances in result["odds"].items():
        lines += ["", f"{player} can be:" if chances else f"No card fits {player}."]
        likeliest = sorted(chances, key=lambda card: -round(chances[card], 12))
        lines += [f"{chances[card]:>8.1%}  {card}" for card in likeliest]
    return "\n".join(lines)
