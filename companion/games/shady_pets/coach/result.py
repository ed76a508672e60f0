"""What the coach adds to a seat's result."""

from typing import Any

from companion.games.shady_pets.coach import advice
from companion.games.shady_pets.coach.outlook import Coach, Outlook
from companion.games.shady_pets.rules.cards import Pet, read_card
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import Player
from companion.table.log.fields import Body


def coaching(game: Game, seat: Player) -> dict[str, Any]:
    return as_result(Coach(seat).look(game))


def as_result(outlook: Outlook) -> dict[str, Any]:
    solve = advice.solve(outlook)
    return {
        "holds_unseen": {
            rival: {pet.value: prospect.holds_unseen for pet, prospect in pets.items()}
            for rival, pets in outlook.prospects.items()
        },
        "advice": {
            "safest": {
                rival: {
                    pet.value: part.card.key for pet, part in advice.safest(outlook, rival).items()
                }
                for rival in outlook.rivals
            },
            "expose": [part.card.key for part in advice.expose(outlook)],
            "ask": [[ask.rival, ask.pet.value] for ask in advice.ask(outlook)],
            "solve": solve.card.key if solve.card else None,
        },
        "gaps": outlook.gaps,
    }


def report(result: Body) -> str:
    lines = ["Chance of holding a card that you haven't seen:"]
    lines.append("".join(f"{pet.title():>9}" for pet in Pet))
    for rival, chances in result["holds_unseen"].items():
        lines.append("".join(f"{chances[pet]:>9.0%}" for pet in Pet) + f"  {rival}")
    told = result["advice"]
    lines += ["", f"Guess {read_card(told['solve'])}." if told["solve"] else "Wait to guess."]
    lines += [f"Ask {rival} for a {pet}." for rival, pet in told["ask"][:1]]
    lines += [f"The best card to turn face up is {read_card(key)}." for key in told["expose"][:1]]
    if result["gaps"]:
        lines += ["", " ".join(["These odds are rough.", *result["gaps"]])]
    return "\n".join(lines)
