"""`holds_unseen` against the slow reference and the true hands, after every entry of a round.

python -m benchmarks.coach_accuracy --help
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from benchmarks.coach_players import Coached, Paper
from benchmarks.coach_reference import Reference
from benchmarks.coach_simulator import NAMES, Simulation
from benchmarks.coach_wins import FIRST_SEED
from companion.games.shady_pets.rules.deal import DEALS

Cell = tuple[str, str]
"""An opponent and a shut pet."""


@dataclass(frozen=True)
class Point:
    entries: int
    said: dict[Cell, float]
    true: dict[Cell, bool]
    gaps: list[str]
    left_errors: list[int]
    """How far out "about n cards left" is, for each opponent who hasn't peeked."""


def watch_round(players: int, seed: int) -> tuple[Simulation, str, list[Point]]:
    """A round of paper players, with a coach looking over one's shoulder from the deal on."""
    seat = NAMES[seed % players]
    points: list[Point] = []

    def watch(table: Simulation) -> None:
        if len(table.entries) < players + DEALS[players].face_up:
            return
        outlook = onlooker.look()
        cells = [(rival, pet) for rival in outlook.rivals for pet in outlook.shut]
        said = {(r, pet.value): outlook.prospects[r][pet].holds_unseen for r, pet in cells}
        new = {r: {card.pet for card in set(table.hands[r]) - table.seen[seat]} for r, _ in cells}
        true = {(r, pet.value): pet in new[r] for r, pet in cells}
        left = [
            outlook.closeness[pet][r].about - 8 + sum(card.pet == pet for card in table.seen[r])
            for r, pet in cells
            if pet not in table.peeked[r]
        ]
        points.append(Point(len(table.entries), said, true, list(outlook.gaps), left))

    table = Simulation([Paper] * players, seed, watch=watch)
    onlooker = Coached(table, seat)
    return table.play(), seat, points


def by_reference(
    table: Simulation, seat: str, points: list[Point], limit: int, seed: int
) -> list[float]:
    reference = Reference(table.record(), seat, limit, seed)
    chances, read = [], reference.first
    for point in points:
        for entry in table.entries[read : point.entries]:
            reference.read(entry)
        if not reference.tables:
            # Its sample lost every table that fits.
            return by_reference(table, seat, points, 2 * limit, seed)
        read, odds = point.entries, reference.holds_unseen()
        chances += [odds[rival][pet] for rival, pet in point.said]
    return chances


def compare(players: int, seeds: range, limit: int) -> None:
    errors, noise = [], []
    for seed in seeds:
        table, seat, points = watch_round(players, seed)
        points = points[::3]
        said = [chance for point in points for chance in point.said.values()]
        first, second = (by_reference(table, seat, points, limit, run) for run in (1, 2))
        errors += [abs(a - b) for a, b in zip(said, first, strict=True)]
        noise += [abs(a - b) / 2**0.5 for a, b in zip(first, second, strict=True)]
    print(
        f"{players} players, {len(seeds)} rounds, {len(errors)} chances: mean error "
        f"{fmean(errors):.4f}, worst {max(errors):.3f}; the reference's noise {fmean(noise):.4f}",
        flush=True,
    )


def calibrate(players: int, seeds: range) -> None:
    points = [point for seed in seeds for point in watch_round(players, seed)[2]]
    pairs = [(chance, point.true[cell]) for point in points for cell, chance in point.said.items()]
    certain = [(chance, true) for chance, true in pairs if chance in (0, 1)]
    print(
        f"{players} players, {len(seeds)} rounds: {sum(c != true for c, true in certain)} false "
        f"of {len(certain)} 0s and 1s; {sum(bool(point.gaps) for point in points)} gaps reported; "
        f"cards left out by {fmean(abs(e) for point in points for e in point.left_errors):.2f}"
    )
    bands = defaultdict(list)
    for chance, true in pairs:
        if 0 < chance < 1:
            bands[int(chance * 5)].append((chance, true))
    for _, band in sorted(bands.items()):
        said, held = map(fmean, zip(*band, strict=True))
        print(f"  said {said:.2f}, true {held:.2f} ({len(band)})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", choices=["reference", "hands"])
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    parser.add_argument("--limit", type=int, default=50_000, help="the reference's most tables")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.rounds)
    for players in args.players:
        if args.against == "hands":
            calibrate(players, seeds)
        elif players > 2:
            compare(players, seeds, args.limit)


if __name__ == "__main__":
    main()
