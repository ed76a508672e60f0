"""How often one coached player wins: python -m benchmarks.coach_wins --help"""

import argparse
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from benchmarks.coach_players import ADVICE, Coached, Crossing, Marking, Paper, Patient, Pencilling
from benchmarks.coach_simulator import MakePlayer, Simulation

FIRST_SEED = 1_000_000
"""The coach's constants were tuned on seeds below this."""
RIVALS = {"paper": Paper, "patient": Patient}
HEROES: dict[str, MakePlayer] = {
    **RIVALS,
    "coached": Coached,
    **{kind: partial(Coached, follows=[kind]) for kind in ADVICE},
    "marking": Marking,
    "crossing": Crossing,
    "pencilling": Pencilling,
}


def shares(
    hero: MakePlayer, rival: MakePlayer, players: int, seeds: range, play_to: int | None = None
) -> list[float]:
    """Each game's win as a multiple of a fair share. Seats rotate, and a tie is split."""
    results = []
    for seed in seeds:
        seat = seed % players
        table = Simulation([hero if n == seat else rival for n in range(players)], seed, play_to)
        winners = table.play().game.winners
        results.append(players * (table.names[seat] in winners) / len(winners))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    parser.add_argument("--hero", choices=HEROES, nargs="+", default=["coached"])
    parser.add_argument("--rivals", choices=RIVALS, default="paper")
    parser.add_argument("--play-to", type=int)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    for players in args.players:
        for hero in args.hero:
            results = shares(HEROES[hero], RIVALS[args.rivals], players, seeds, args.play_to)
            margin = 1.96 * stdev(results) / sqrt(len(results))
            print(
                f"{players} players, {hero} among {args.rivals}, {len(results)} games: "
                f"{fmean(results):.2f} ± {margin:.2f} times a fair share (95%)",
                flush=True,
            )


if __name__ == "__main__":
    main()
