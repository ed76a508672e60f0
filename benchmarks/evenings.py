"""Rough evenings on the real screens, against what really happened.

python -m benchmarks.evenings --help
"""

import argparse
from collections import Counter

from tests.support.headless import Room
from tests.support.rough_evening import RoughEvening
from tests.support.sloppy_table import Fault


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="even ones have a host")
    args = parser.parse_args()
    tally: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    for seed in range(args.seed, args.seed + args.count):
        try:
            with Room() as room:
                tally += RoughEvening(room, seed, has_host=seed % 2 == 0).play()
        except Exception as error:
            faults[str(error).partition(":")[0] if isinstance(error, Fault) else "other"] += 1
            print(f"  {seed}: {error!r}"[:900], flush=True)
    each = ", ".join(f"{what} {n}" for what, n in sorted(tally.items()))
    print(f"{args.count} evenings. Faults: {dict(faults) or 'none'}. In all: {each}")


if __name__ == "__main__":
    main()
