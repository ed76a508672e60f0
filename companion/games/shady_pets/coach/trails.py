"""Each card followed on its own: where it may be, and who may have seen it.

It is rougher than `whereabouts`, since it ignores how one card bears on another. In return it is
quick, no log can contradict it, and it knows what the opponents know.
"""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from companion.games.shady_pets.coach.draw_pile import FIRST_DRAW, draw_chance
from companion.games.shady_pets.coach.story import Start
from companion.games.shady_pets.rules.cards import NUMBERS, Pet, PetCard
from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH
from companion.games.shady_pets.rules.moves import (
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Move,
    Refuted,
    Showed,
)

TRACE = 1e-4
"""The chance that is kept for a card being where the log says it isn't."""


class Trail(NamedTuple):
    at: tuple[float, ...]
    """For each place, the chance that the card is there."""
    met: tuple[tuple[float, ...], ...]
    """For each place, the chance that each player has seen the card if it is there."""

    def seen_by(self, player: int) -> float:
        return sum([here * met[player] for here, met in zip(self.at, self.met, strict=True)])

    def found(self, place: int) -> "Trail":
        return Trail(tuple(float(p == place) for p in range(len(self.at))), self.met)

    def with_chance(self, place: int, chance: float) -> "Trail":
        """The other places keep their proportions."""
        players = len(self.met[0])
        at = [0.0 if p == place else here for p, here in enumerate(self.at)]
        if sum(at) < TRACE:
            at = [float(p != place and p < players) for p in range(len(at))]
        scale = (1 - chance) / sum(at)
        return Trail(_put(tuple(here * scale for here in at), place, chance), self.met)

    def moved(self, source: int, to: int, share: float) -> "Trail":
        """If it was at `source`, it went to a player with this chance."""
        flow, there = self.at[source] * share, self.at[to]
        if flow <= 0:
            return self
        at = _put(_put(self.at, source, self.at[source] - flow), to, there + flow)
        both = zip(self.met[source], self.met[to], strict=True)
        met = _put(tuple((flow * a + there * b) / (flow + there) for a, b in both), to, 1.0)
        return Trail(at, (*self.met[:to], met, *self.met[to + 1 :]))

    def shown(self, source: int, to: int, share: float) -> "Trail":
        met = _put(self.met[source], to, share + (1 - share) * self.met[source][to])
        return Trail(self.at, (*self.met[:source], met, *self.met[source + 1 :]))


class Trails:
    """Never changed once made: `after` returns a new one."""

    def __init__(self, start: Start) -> None:
        self._start = start
        self._moves = 0
        deal, players, me = start.deal, len(start.players), start.place(start.seat)
        # After the players come the Draw Pile, and face-up cards that nobody entered.
        room = [deal.each] * players + [deal.in_draw_pile, deal.face_up - len(start.face_up)]
        room[me] = max(0, deal.each - len(start.hand))
        met = [tuple(float(p == place) for p in range(players)) for place in range(players + 1)]
        unseen = Trail(tuple(n / sum(room) for n in room), (*met, (1.0,) * players))
        self._trails: dict[Pet, dict[PetCard | None, Trail]] = {pet: {None: unseen} for pet in Pet}
        """A pet's unseen cards all have the trail under None."""
        self._unseen = dict.fromkeys(Pet, len(NUMBERS) - 1)
        """How many there are, leaving out the Mystery Pet."""
        for card in start.face_up:
            self._take(card)
        for card in start.hand:
            self._trails[card.pet][card] = self._take(card).found(me)
        self._draw(FIRST_DRAW)

    def after(self, move: Move) -> "Trails":
        new = copy(self)
        new._trails = {pet: dict(trails) for pet, trails in self._trails.items()}
        new._unseen = dict(self._unseen)
        new._moves += 1
        new._apply(move)
        new._draw(draw_chance(self._moves))
        return new

    def of(self, card: PetCard) -> Trail:
        trails = self._trails[card.pet]
        return trails.get(card, trails[None])

    def unseen_at(self, pet: Pet, place: int) -> float:
        """The chance that a given unseen card is there, if it is not the Mystery Pet."""
        return self._trails[pet][None].at[place]

    def held(self, pet: Pet, place: int) -> float:
        return sum(trail.at[place] for _, trail in self.cards(pet))

    def cards(self, pet: Pet) -> Iterator[tuple[PetCard | None, Trail]]:
        """Each card that is neither face up nor in the holder. An unseen one has no name."""
        for card, trail in self._trails[pet].items():
            for _ in range(1 if card else self._unseen[pet]):
                yield card, trail

    def _apply(self, move: Move) -> None:
        place = self._start.place
        match move:
            case Drew(player, PetCard() as card):
                trail = self._take(card).found(self._start.pile)
                self._trails[card.pet][card] = trail.moved(self._start.pile, place(player), 1)
            case Exposed(card) | Guess(_, card, Refuted()):
                self._take(card)
            case HadNone(player, pet):
                trails, here = self._trails[pet], place(player)
                for name, trail in trails.items():
                    if trail.at[here] > TRACE:
                        trails[name] = trail.with_chance(here, TRACE)
            case Gave() | Showed() | Grabbed():
                self._swap(move, place(move.giver), place(move.taker))

    def _swap(self, move: Gave | Showed | Grabbed, source: int, to: int) -> None:
        step = Trail.shown if isinstance(move, Showed) else Trail.moved
        if isinstance(card := move.card, PetCard):
            self._trails[card.pet][card] = step(self._take(card).found(source), source, to, 1)
        elif not isinstance(move, Grabbed):
            trails = self._trails[move.pet]
            for name, (there, share) in self._picks(move.pet, source).items():
                trails[name] = step(trails[name].with_chance(source, there), source, to, share)
        elif card is None:
            cards = sum(self.held(pet, source) for pet in Pet)
            self._move_any(source, to, 1 / (cards + ACTION_CARDS_EACH))

    def _picks(self, pet: Pet, place: int) -> dict[PetCard | None, tuple[float, float]]:
        """One card was picked there: each one's chance of being there, and of being it if so."""
        chances = [trail.at[place] for _, trail in self.cards(pet)]
        total, squares = sum(chances), sum(p * p for p in chances)
        here = {
            name: trail.at[place]
            for name, trail in self._trails[pet].items()
            if trail.at[place] > 0 and (name or self._unseen[pet])
        }
        shares = {name: _share(total - p, squares - p * p) for name, p in here.items()}
        picks = sum(
            p * shares[name] * (1 if name else self._unseen[pet]) for name, p in here.items()
        )
        result = {}
        for name, p in here.items():
            picked = min(1.0, p * shares[name] / max(picks, TRACE**2))
            kept = (1 - picked) * p * (1 - shares[name]) / max(1 - p * shares[name], TRACE)
            if picked > 0:
                result[name] = min(1.0, picked + kept), picked / (picked + kept)
        return result

    def _draw(self, chance: float) -> None:
        start = self._start
        if start.deal.in_draw_pile:
            self._move_any(start.pile, start.place(start.rivals[0]), chance)

    def _move_any(self, source: int, to: int, share: float) -> None:
        for trails in self._trails.values():
            for name, trail in trails.items():
                trails[name] = trail.moved(source, to, share)

    def _take(self, card: PetCard) -> Trail:
        trails = self._trails[card.pet]
        if card in trails:
            return trails.pop(card)
        self._unseen[card.pet] = max(0, self._unseen[card.pet] - 1)
        return trails[None]


def _share(others: float, squares: float) -> float:
    """The mean of 1 / (1 + n), for n other cards with these sums of chances and their squares."""
    if others < TRACE or squares <= 0:
        return 1.0
    each = min(1.0, squares / others)
    return min(1.0, float(1 - (1 - each) ** (others / each + 1)) / (others + each))


def _put(row: tuple[float, ...], index: int, value: float) -> tuple[float, ...]:
    return (*row[:index], value, *row[index + 1 :])
