"""The result of a record, as a dict and as a readable sheet."""

from typing import Any

from companion.games.shady_pets.rules.cards import NUMBERS, Pet, PetCard
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import Player
from companion.games.shady_pets.rules.sheet import Sheet
from companion.table.log.fields import Body
from companion.words import listed


def result(game: Game, seat: Player | None) -> dict[str, Any]:
    sheet = Sheet(game.round, seat)
    return {
        "round": len(game.rounds),
        "scores": dict(game.scores),
        "next_value": game.round.next_value,
        "winners": list(game.winners),
        "candidates": {pet.value: [card.key for card in sheet.candidates(pet)] for pet in Pet},
    }


def report(result: Body) -> str:
    if result["winners"]:
        state = f"Won by {listed(result['winners'])}."
    elif result["next_value"]:
        state = f"The next guess is worth {result['next_value']}."
    else:
        state = "All four holders are open."
    lines = [f"Shady Pets, round {result['round']}. {state}", ""]
    lines += [f"{score:>5}  {player}" for player, score in result["scores"].items()]
    lines += ["", "Still possible:"]
    for pet in Pet:
        left = result["candidates"][pet]
        cells = (str(n) if PetCard(pet, n).key in left else "." for n in NUMBERS)
        lines.append(f"  {pet.title():<8} {' '.join(cells)}")
    return "\n".join(lines)
