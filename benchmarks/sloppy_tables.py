"""Sloppy tables on the real screens, against what really happened.

python -m benchmarks.sloppy_tables --help
"""

import argparse
from collections import Counter

from tests.support.headless import Room
from tests.support.sloppy_pad import SloppyPad
from tests.support.sloppy_table import Fault, SloppyTable

GAMES = ["shady-pets", "mystery-monster", "scare-tactix", "score-pad"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--careful", action="store_true", help="own moves only, network up")
    args = parser.parse_args()
    for game in args.games:
        tally: Counter[str] = Counter()
        faults: Counter[str] = Counter()
        for seed in range(args.seed, args.seed + args.count):
            try:
                with Room() as room:
                    table = SloppyPad if game == "score-pad" else SloppyTable
                    tally += table(room, game, seed, is_careful=args.careful).sit_down().play()
            except Exception as error:
                faults[str(error).partition(":")[0] if isinstance(error, Fault) else "other"] += 1
                print(f"  {game} {seed}: {error!r}"[:900], flush=True)
        each = ", ".join(f"{what} {n / args.count:.2f}" for what, n in sorted(tally.items()))
        print(f"{game}, {args.count} games. Faults: {dict(faults) or 'none'}. A game: {each}")


if __name__ == "__main__":
    main()
