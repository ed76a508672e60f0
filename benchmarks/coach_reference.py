"""A slow reference for `holds_unseen`, with 3 to 5 players. It shares no code with the app.

It reads a complete record and follows whole tables, with every opponent's hand in each, so it
neither splits the pets nor fits anything. It is exact until the tables outnumber its limit, and
from then on it keeps an unbiased sample of them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from random import Random
from typing import Any

PETS = ("dog", "cat", "hamster", "reptile")
FACE_UP = {3: 4, 4: 0, 5: 3}
ACTION_CARDS = 5

Hand = tuple[str, ...]
"""Sorted. A card that the seat has seen is `dog-7`, and any other dog is `dog`."""
Table = tuple[Hand, ...]
Outcomes = Iterable[tuple[Hand, str | None, float]]
"""What an entry may do to a hand: the hand after, the card that left it, and the chance."""


class Reference:
    def __init__(self, record: dict[str, Any], seat: str, limit: int, seed: int = 0) -> None:
        self.seat = seat
        self.rivals = [name for name in record["players"] if name != seat]
        self.limit = limit
        self.random = Random(seed)
        self.first = len(record["players"]) + FACE_UP[len(record["players"])]
        """How many entries the deal takes."""
        deal = record["entries"][: self.first]
        hand = next(e["cards"] for e in deal if e["kind"] == "dealt" and e["player"] == seat)
        self.seen = {*hand, *(e["card"] for e in deal if e["kind"] == "exposed")}
        hidden = Counter({pet: 7 - sum(c.startswith(pet) for c in self.seen) for pet in PETS})
        self.tables = dict(_deals(hidden, len(self.rivals), len(hand)))

    def holds_unseen(self) -> dict[str, dict[str, float]]:
        total, result = sum(self.tables.values()), {}
        for index, rival in enumerate(self.rivals):
            hands: dict[Hand, float] = defaultdict(float)
            for table, weight in self.tables.items():
                hands[table[index]] += weight
            result[rival] = {
                pet: sum(w for hand, w in hands.items() if pet in hand) / total for pet in PETS
            }
        return result

    def read(self, entry: Mapping[str, Any]) -> None:
        kind, pet = entry["kind"], entry.get("pet", "")
        owner = (
            entry.get("refuted_by") if kind == "guessed" else entry.get("from", entry.get("player"))
        )
        taker = entry.get("to")
        if owner is None or kind == "peeked":
            return
        card = entry.get("card") if taker is None or self.seat in (owner, taker) else None
        if owner == self.seat:
            if card and card != "action" and kind in ("gave", "grabbed"):
                self._step(taker, None, lambda hand: [(_with(hand, card), None, 1.0)])
            return
        looks_like = card if card in self.seen else (card or "").split("-")[0]

        def outcomes(hand: Hand) -> Outcomes:
            of_pet = [c for c in hand if c.startswith(pet)]
            if kind == "had_none":
                return [] if of_pet else [(hand, None, 1.0)]
            choices = {
                "gave": of_pet,
                "showed": of_pet,
                "exposed": list(hand),
                "guessed": list(hand),
                "grabbed": [*hand, *["action"] * ACTION_CARDS],
            }[kind]
            chance = 1.0 if kind == "guessed" else 1 / max(1, len(choices))
            results: list[tuple[Hand, str | None, float]] = []
            for pick, copies in Counter(choices).items():
                if card is None or pick == looks_like:
                    if pick == "action":
                        results.append((hand, None, chance * copies))
                    elif kind == "showed":
                        results.append(
                            (_with(_without(hand, pick), card or pick), None, chance * copies)
                        )
                    else:
                        results.append((_without(hand, pick), card or pick, chance * copies))
            return results

        self._step(owner, taker, outcomes)
        if card and card != "action":
            self.seen.add(card)

    def _step(self, owner: Any, taker: Any, outcomes: Callable[[Hand], Outcomes]) -> None:
        source = self.rivals.index(owner)
        to = self.rivals.index(taker) if taker in self.rivals else None
        outcomes = cache(outcomes)
        tables: dict[Table, float] = defaultdict(float)
        for table, weight in self.tables.items():
            for hand, card, chance in outcomes(table[source]):
                hands = list(table)
                hands[source] = hand
                if card and to is not None:
                    hands[to] = _with(hands[to], card)
                tables[tuple(hands)] += weight * chance
        self.tables = self._thinned(tables) if len(tables) > self.limit else tables

    def _thinned(self, tables: dict[Table, float]) -> dict[Table, float]:
        """A table lighter than the floor survives in proportion to its weight, at the floor."""
        floor = sum(tables.values()) / self.limit
        return {
            table: max(weight / floor, 1.0)
            for table, weight in tables.items()
            if weight >= floor * self.random.random()
        }


def _deals(hidden: Counter[str], hands: int, size: int) -> Iterator[tuple[Table, float]]:
    if hands == 1:
        options: Iterable[Hand] = [tuple(sorted(hidden.elements()))]
    else:
        options = combinations_with_replacement(sorted(PETS), size)
    for hand in options:
        if (taken := Counter(hand)) <= hidden:
            weight = 1 / prod(map(factorial, taken.values()))
            rest = _deals(hidden - taken, hands - 1, size) if hands > 1 else [((), 1.0)]
            for others, more in rest:
                yield (hand, *others), weight * more


@cache
def _with(hand: Hand, card: str) -> Hand:
    return tuple(sorted([*hand, card]))


def _without(hand: Hand, card: str) -> Hand:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
