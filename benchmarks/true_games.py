"""Simulated evenings against the true game: python -m benchmarks.true_games [GAMES [FIRST_SEED]]"""

import argparse

from companion.games import GAMES
from tests.support.true_evenings import verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.games)
    for key in GAMES:
        print(key, "with every mishap:", dict(verdicts(key, seeds)), flush=True)
        few = seeds[: len(seeds) // 5]
        print(key, "with one outage:", dict(verdicts(key, few, one_outage=True)), flush=True)


if __name__ == "__main__":
    main()
