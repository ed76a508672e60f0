"""What ties the four pets together: a hand's cards of each pet add up to its size.

The weight of a whole table is the product of its four layouts' weights and the weight of the hand
sizes that they add up to. Sums over it are convolutions, done two pets at a time.
"""

from collections import defaultdict
from collections.abc import Sequence

from companion.games.shady_pets.coach.layouts import Weights, normalised


class Coupling:
    def __init__(self, totals: Sequence[Weights], sizes: Weights) -> None:
        self.totals = list(totals)
        self.sizes = sizes
        small, second, third, large = sorted(range(4), key=lambda pet: len(totals[pet]))
        self._pairs = ((small, large), (second, third))
        self._sums = [_convolve(totals[a], totals[b]) for a, b in self._pairs]

    @property
    def cost(self) -> int:
        """About how many products one pass takes."""
        pairs = sum(len(self.totals[a]) * len(self.totals[b]) for a, b in self._pairs)
        return 3 * pairs + len(self.sizes) * sum(map(len, self._sums))

    def support(self) -> list[Weights]:
        """For each pet and row of totals, the weight that the rest of the table gives it."""
        support: list[Weights] = [{}] * 4
        for side, (a, b) in enumerate(self._pairs):
            rest = self._rest(side)
            support[a] = _through(self.totals[a], self.totals[b], rest)
            support[b] = _through(self.totals[b], self.totals[a], rest)
        return support

    def size_chances(self) -> Weights:
        ways = self._ways(self.sizes)
        return normalised({size: weight * ways[size] for size, weight in self.sizes.items()})

    def fit(self, totals: Sequence[Weights], sizes: Weights) -> None:
        """One sweep of proportional fitting, towards these chances for each pet and for sizes."""
        self.sizes = divided(sizes, self._ways(sizes))
        for side, (a, b) in enumerate(self._pairs):
            rest = self._rest(side)
            for pet, other in ((a, b), (b, a)):
                support = _through(self.totals[pet], self.totals[other], rest)
                self.totals[pet] = divided(totals[pet], support)
            self._sums[side] = _convolve(self.totals[a], self.totals[b])

    def _ways(self, sizes: Weights) -> Weights:
        few, many = sorted(self._sums, key=len)
        pairs = list(few.items())
        return {
            size: sum([weight * many[size - a] for a, weight in pairs if size - a in many])
            for size in sizes
        }

    def _rest(self, side: int) -> Weights:
        other = self._sums[1 - side]
        mine = self._sums[side]
        rest = dict.fromkeys(mine, 0.0)
        for size, weight in self.sizes.items():
            if len(other) < len(mine):
                for row, ways in other.items():
                    if size - row in rest:
                        rest[size - row] += weight * ways
            else:
                for row in mine:
                    if size - row in other:
                        rest[row] += weight * other[size - row]
        return rest


def divided(wanted: Weights, by: Weights) -> Weights:
    return normalised({row: chance / by[row] for row, chance in wanted.items() if by.get(row)})


def _convolve(first: Weights, second: Weights) -> Weights:
    sums: Weights = defaultdict(float)
    pairs = list(second.items())
    for a, weight in first.items():
        for b, other in pairs:
            sums[a + b] += weight * other
    return dict(sums)


def _through(rows: Weights, partner: Weights, rest: Weights) -> Weights:
    pairs = list(partner.items())
    return {a: sum([weight * rest[a + b] for b, weight in pairs]) for a in rows}
