"""A whole table's taps in simulated rounds, beside pencils: python -m benchmarks.taps --help"""

import argparse
from collections import Counter
from importlib import import_module
from statistics import fmean

from benchmarks import taps_tables
from benchmarks.taps_rounds import ToldRound

TABLES = {"auto": taps_tables.AutoTable, "cards": taps_tables.CardsTable}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tables", choices=TABLES, nargs="+", default=["auto", "cards"])
    args = parser.parse_args()
    rounds = [ToldRound(seed) for seed in range(args.seed, args.seed + args.rounds)]
    pencils = fmean(round.pencil_marks for round in rounds)
    turns = fmean(len(round.told) for round in rounds)
    print(f"{len(rounds)} rounds of {turns:.1f} turns. Pencils: {pencils:.1f} marks a round.")
    # The advice changes no tap, and working it out would take most of the time.
    vars(import_module("companion.games.shady_pets.screens.coaching.thinking")).update(
        PAUSE_SECONDS=10**6
    )
    for table in args.tables:
        taps: Counter[str] = Counter()
        each: list[int] = []
        for round in rounds:
            with import_module("tests.support.headless").Room() as room:
                phones = TABLES[table](room, round)
                taps += (one := phones.play())
            each.append(one.total())
            print(
                f"  Seed {round.seed}: {one.total()} taps, {round.pencil_marks} marks", flush=True
            )
        mean = fmean(each)
        print(f"{table}: {mean:.1f} taps a round, {mean / pencils:.2f} times the pencils.")
        print(
            "  " + ", ".join(f"{why} {n / len(rounds):.1f}" for why, n in taps.items()), flush=True
        )


if __name__ == "__main__":
    main()
