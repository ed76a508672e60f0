"""Short ways to write a Shady Pets round for the coach's tests. The seat is always North."""

from functools import cache

from benchmarks.coach_players import Paper
from benchmarks.coach_simulator import NAMES, Simulation
from companion.games.shady_pets import RULES
from companion.games.shady_pets.coach.outlook import Coach
from companion.table.game.secrecy import as_known_to
from companion.table.log.fields import Fields

HAND = ["dog-1", "dog-2", "dog-3", "cat-1", "cat-2", "hamster-1", "hamster-2"]
DEALT = {"kind": "dealt", "player": "North", "cards": HAND}


def record(*entries, players=4, play_to=None):
    return {
        "format": 1,
        "game": "shady-pets",
        "players": list(NAMES[:players]),
        "options": {"play_to": play_to},
        "entries": list(entries),
    }


def swap(kind, giver, taker, what):
    """`what` is a card, or just a pet."""
    pet, _, number = what.partition("-")
    return {"kind": kind, "from": giver, "to": taker, "pet": pet, "card": what if number else None}


def had_none(player, pet):
    return {"kind": "had_none", "player": player, "pet": pet}


def peeked(player, card):
    return {"kind": "peeked", "player": player, "pet": card.split("-")[0], "card": card}


def solved(player, card):
    return {"kind": "guessed", "player": player, "card": card, "revealed": card}


def marks(pet, numbers):
    return [{"kind": "marked", "player": "North", "card": f"{pet}-{n}"} for n in numbers]


def game_of(raw, seat="North"):
    players = raw["players"]
    game = RULES.start(players, RULES.read_options(Fields(raw["options"])))
    for entry in raw["entries"]:
        if known := as_known_to(seat, Fields(entry, players), RULES.kinds[entry["kind"]]):
            game.apply(RULES.read_move(Fields(known, players), game.options))
    return game


def outlook_of(raw):
    return Coach("North").look(game_of(raw))


@cache
def simulated(players, seed):
    return Simulation([Paper] * players, seed).play()
