"""Every way that one pet's cards can lie, each with a weight.

A layout is one integer: a row of counts for each group of interchangeable cards, with a count
for each place. So moving a card is an addition, and equal layouts merge in a dict.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import comb

from companion.games.shady_pets.rules.cards import PetCard

Weights = dict[int, float]

BITS = 5
COUNT = (1 << BITS) - 1
PLACES = 5
ROW_BITS = BITS * PLACES
ROW = (1 << ROW_BITS) - 1

# Where each row starts. The first is the sum of the others, and is all that hand sizes see.
TOTAL = 0
GONE = ROW_BITS
"""Turned face up by nobody knows whom. They stay in the total of the hand that they left."""
UNSEEN = 2 * ROW_BITS
MIXED = 3 * ROW_BITS
"""Seen cards that are no longer told apart."""

MOST_LAYOUTS = 600


def one(place: int, row: int = TOTAL) -> int:
    return 1 << (row + BITS * place)


def count(layout: int, place: int, row: int = TOTAL) -> int:
    return layout >> (row + BITS * place) & COUNT


def held(layout: int, place: int) -> int:
    layout >>= BITS * place
    return (layout & COUNT) - (layout >> GONE & COUNT)


def own_row(card: PetCard) -> int:
    return MIXED + card.number * ROW_BITS


@dataclass(frozen=True)
class Layouts:
    weights: Weights
    rows: Mapping[PetCard, int]
    """The row of each card that has been seen."""

    @classmethod
    def dealt(
        cls, hand: Sequence[PetCard], me: int, unseen: int, room: dict[int, int]
    ) -> "Layouts":
        """`room` is how many unseen cards each other place can take."""
        mine = sum(one(me) + one(me, own_row(card)) for card in hand)
        weights = {mine + row + (row << UNSEEN): float(ways) for row, ways in _deals(unseen, room)}
        return cls(weights, {card: own_row(card) for card in hand})

    @classmethod
    def of_totals(cls, totals: Weights) -> "Layouts":
        """With no card told from another."""
        return cls({row + (row << UNSEEN): weight for row, weight in totals.items()}, {})

    def totals(self) -> Weights:
        totals: Weights = defaultdict(float)
        for layout, weight in self.weights.items():
            totals[layout & ROW] += weight
        return totals

    def scaled(self, by_total: Weights) -> "Layouts":
        return self._with({k: w * by_total.get(k & ROW, 0) for k, w in self.weights.items()})

    def given(self, place: int, *, has_some: bool) -> "Layouts":
        return self._with(
            {k: w for k, w in self.weights.items() if has_some == (held(k, place) > 0)}
        )

    def given_in(self, card: PetCard, places: Sequence[int]) -> "Layouts":
        row = self.rows.get(card, UNSEEN)
        weights = self.weights.items()
        return self._with({k: w * sum(count(k, p, row) for p in places) for k, w in weights})

    def seen(self, card: PetCard, source: int, to: int | None, *, is_chosen: bool) -> "Layouts":
        """The card was at `source`, and is now at `to` or face up.

        It `is_chosen` if its owner picked it from among their cards of this pet.
        """
        row = self.rows.get(card, UNSEEN)
        step = -one(source) - one(source, row)
        if to is not None:
            step += one(to) + one(to, own_row(card))
        weights = {
            layout + step: weight * ways / (held(layout, source) if is_chosen else 1)
            for layout, weight in self.weights.items()
            if (ways := count(layout, source, row))
        }
        return replace(self._with(weights), rows={**self.rows, card: own_row(card)})

    def turned_up_by_one_of(self, card: PetCard, places: Sequence[int]) -> "Layouts":
        row = self.rows.get(card, UNSEEN)
        weights: Weights = defaultdict(float)
        for layout, weight in self.weights.items():
            for place in places:
                if ways := count(layout, place, row):
                    weights[layout - one(place, row) + one(place, GONE)] += weight * ways
        return replace(self._with(weights), rows={**self.rows, card: own_row(card)})

    def passed(self, source: int, to: int, chance: Callable[[int], float] | None) -> "Layouts":
        """An unknown card moved. With a `chance` for each card of so many held, it may not have."""
        move = one(to) - one(source)
        rows = sorted({UNSEEN, *self.rows.values()})
        steps = [(row + BITS * source, move + (move << row)) for row in rows]
        chances = [0.0, *(chance(n) if chance else 1 / n for n in range(1, 8))]
        weights: Weights = defaultdict(float)
        for layout, weight in self.weights.items():
            n = held(layout, source)
            if chance:
                weights[layout] += weight * (1 - n * chances[n])
            if n:
                weight *= chances[n]
                for shift, step in steps:
                    if ways := layout >> shift & COUNT:
                        weights[layout + step] += weight * ways
        return self._with(weights)

    def drawn(self, pile: int, to: int, chance: float) -> "Layouts":
        move = one(to) - one(pile)
        return self._with(drawn(self.weights, pile, move + (move << UNSEEN), chance))

    def bounded(self) -> "Layouts":
        """Past a limit, seen cards that could be in several hands stop being told apart.

        Unlike dropping the unlikely layouts, that never rules out the true one.
        """
        if len(self.weights) <= MOST_LAYOUTS:
            return self
        own = set(self.rows.values()) - {MIXED}
        loose = {row for row in own if len({k >> row & ROW for k in self.weights}) > 1}
        weights: Weights = defaultdict(float)
        for layout, weight in self.weights.items():
            for row in loose:
                counts = layout >> row & ROW
                layout += (counts << MIXED) - (counts << row)
            weights[layout] += weight
        rows = {card: MIXED if row in loose else row for card, row in self.rows.items()}
        return Layouts(dict(weights), rows)

    def hands(self, place: int) -> dict[tuple[int, int], float]:
        """The weight of each pair: unseen cards held there, and all cards held there."""
        mask = (COUNT | COUNT << GONE | COUNT << UNSEEN) << BITS * place
        merged: Weights = defaultdict(float)
        for layout, weight in self.weights.items():
            merged[layout & mask] += weight
        hands: dict[tuple[int, int], float] = defaultdict(float)
        for layout, weight in merged.items():
            hands[count(layout, place, UNSEEN), held(layout, place)] += weight
        return hands

    def _with(self, weights: Weights) -> "Layouts":
        return Layouts(normalised(weights), self.rows)


def normalised(weights: Weights) -> Weights:
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items() if weight > 0}


def drawn(weights: Weights, pile: int, step: int, chance: float) -> Weights:
    """Each card in the pile takes the `step` with that chance."""
    after: Weights = defaultdict(float)
    for key, weight in weights.items():
        n = held(key, pile)
        for k in range(n + 1):
            after[key + k * step] += weight * comb(n, k) * chance**k * (1 - chance) ** (n - k)
    return after


def _deals(cards: int, room: dict[int, int]) -> Iterator[tuple[int, int]]:
    """Each row of counts that so many cards can be dealt into, and in how many ways."""
    if not room:
        if cards == 0:
            yield 0, 1
        return
    (place, most), *others = room.items()
    for here in range(min(cards, most) + 1):
        for row, ways in _deals(cards - here, dict(others)):
            yield row + here * one(place), ways * comb(cards, here)
