"""How long Mystery Monster's odds take for 6 players and a 60-card deck.

Run from the project's root: python -m benchmarks.monster_odds
The baseline lists every deal of only 3 hidden monsters, in the same run.
"""

import platform
import sys
import time
from itertools import permutations
from math import prod
from statistics import median

from companion import replay
from tests.games.mystery_monster.simulation import make_deck, play

LIMIT_MS = 50
DECKS = {
    "60 different cards": make_deck(6, 9, unicorns=[f"c{c}/unicorn" for c in range(6)]),
    "2 copies of 28, 4 Unicorns": make_deck(4, 7, copies=2, unicorns=["unicorn"] * 4),
    "3 copies of 20": make_deck(4, 5, copies=3),
    "6 copies of 9, 6 Unicorns": make_deck(3, 3, copies=6, unicorns=["unicorn"] * 6),
}


def milliseconds(job, *args) -> float:
    """The median of 5, in processor time, so that a busy machine matters less."""
    times = []
    for _ in range(5):
        start = time.process_time()
        job(*args)
        times.append(time.process_time() - start)
    return median(times) * 1000


def list_every_deal() -> float:
    return sum(map(prod, permutations([0.5] * 60, 3)))


def main() -> int:
    baseline = milliseconds(list_every_deal)
    print(f"{platform.python_implementation()} {platform.python_version()}")
    print(f"Baseline, every deal of 3 monsters from 60 cards: {baseline:.1f} ms")
    slowest = 0.0
    for name, deck in DECKS.items():
        game = play(1, 6, deck, guessing=0, turns=30)
        records = [game.record(upto) for upto in range(0, len(game.entries) + 1, 8)]
        worst = max(milliseconds(replay, r, seat) for r in records for seat in (None, "Ann"))
        print(f"{name:<28} slowest {worst:5.1f} ms, {worst / baseline:.2f} of the baseline")
        slowest = max(slowest, worst)
    print(f"Limit: {LIMIT_MS} ms. {'Met' if slowest < LIMIT_MS else 'Missed'}.")
    return slowest >= LIMIT_MS


if __name__ == "__main__":
    sys.exit(main())
