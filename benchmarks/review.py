"""Checks every claim of the reviews of simulated rounds, and times how long one takes to open.

python -m benchmarks.review [ROUNDS]
"""

import sys
from collections import Counter
from functools import partial
from statistics import median

from benchmarks.coach_players import Paper
from benchmarks.coach_simulator import Simulation
from benchmarks.coach_speed import milliseconds
from companion import replay
from companion.games import GAMES
from companion.history.plain import plain_game
from companion.table.game.records import read_record
from tests.games.mystery_monster.simulation import make_deck, play
from tests.support.reviews import check_monsters, check_pets, monster_review, pets_review

TIMED = 40


def opening(record, review):
    """A seat's whole view, its review and the last step, for a table that is open already."""
    seat = record["players"][0]
    game = plain_game(GAMES, read_record(record, GAMES.rules))
    chair = game.view.seats_by_name[seat]

    def work():
        if found := review(game.table.seat_view(chair, whole=True).play, seat):
            found.known_at(len(found.steps) - 1)

    return milliseconds(work), milliseconds(partial(replay, record))


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for name, check in {"Shady Pets": check_pets, "Mystery Monster": check_monsters}.items():
        checked = sum(map(check, range(count)), Counter())
        print(f"{name}, {count} rounds, all true: {dict(checked.most_common())}")
    deck = make_deck(6, 5, copies=2, unicorns=["unicorn"] * 4)
    for name, times in {
        "Shady Pets, the last round of 5 players to 50": [
            opening(
                Simulation([Paper] * 5, seed, play_to=50).play().record(),
                lambda game, seat: pets_review(game.round, seat),
            )
            for seed in range(TIMED)
        ],
        "Mystery Monster, 6 players and 64 cards": [
            opening(play(seed, 6, deck, guessing=0.05).record(), monster_review)
            for seed in range(TIMED)
        ],
    }.items():
        opened, plain = zip(*times, strict=True)
        print(
            f"{name}: median {median(opened):.0f} ms, {median(opened) / median(plain):.1f} times "
            f"a replay with no seat; slowest of {TIMED} {max(opened):.0f} ms (at most 300)"
        )


if __name__ == "__main__":
    main()
