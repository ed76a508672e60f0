"""The coach's time for one more entry, a whole round and a huge record.

python -m benchmarks.coach_speed [ROUNDS]
"""

import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import Any

from benchmarks.coach_players import Careless, Coached, Paper
from benchmarks.coach_simulator import NAMES, Simulation
from benchmarks.coach_wins import FIRST_SEED
from companion import replay
from companion.games.shady_pets.coach.tips import tips


def milliseconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)


def timed_round(seed: int, logger: type[Coached] = Coached) -> tuple[dict[str, Any], list[float]]:
    """All that the screens show is worked out after each entry, by a coach that is kept."""
    times = []

    def watch(table: Simulation) -> None:
        if table.entries[-1]["kind"] != "dealt":
            times.append(milliseconds(lambda: tips(onlooker.look())))

    table = Simulation([Paper] * 5, seed, watch=watch)
    onlooker = logger(table, NAMES[0])
    return table.play().record(), times


def endless_grabs(entries: int) -> dict[str, Any]:
    """The coach's worst case: one round, and nothing but grabs that the seat didn't see."""
    random, record = Random(0), Simulation([Paper] * 5, 0).play().record(8)
    for _ in range(entries - 8):
        giver, taker = random.sample(NAMES[1:], 2)
        record["entries"].append({"kind": "grabbed", "from": giver, "to": taker})
    return record


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    rounds = [timed_round(FIRST_SEED + n) for n in range(count)]
    steps = [time for _, times in rounds for time in times]
    cuts = quantiles(steps, n=100)
    careless = [time for n in range(count) for time in timed_round(FIRST_SEED + n, Careless)[1]]
    coached = [milliseconds(partial(replay, record, NAMES[0])) for record, _ in rounds]
    plain = median(milliseconds(partial(replay, record)) for record, _ in rounds)
    print(f"Baseline, replay of a 5-player round with no seat: median {plain:.2f} ms")
    for name, time in {
        f"One more entry, median of {len(steps)}": cuts[49],
        "One more entry, 95th percentile (at most 10 ms)": cuts[94],
        "One more entry, slowest": max(steps),
        "One more entry of a careless log, 95th percentile": quantiles(careless, n=100)[94],
        "One more entry of a careless log, slowest": max(careless),
        f"Replay of a round with a seat, median of {count}": median(coached),
        "Replay of a round with a seat, slowest (at most 1000 ms)": max(coached),
        **{
            f"Replay of {n} unseen grabs": milliseconds(partial(replay, endless_grabs(n), NAMES[0]))
            for n in (10_000, 20_000)
        },
    }.items():
        print(f"{name}: {time:.1f} ms, {time / plain:.1f} times the baseline")


if __name__ == "__main__":
    main()
