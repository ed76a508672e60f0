"""Who holds what: a forward filter for each pet, the four coupled through hand sizes.

It is exact but for two steps, which are fitted: a grab that the seat didn't see, and the
opponent's draws with 2 players. Neither ever rules out something that is possible.
"""

from collections import defaultdict
from collections.abc import Callable
from copy import copy

from companion.games.shady_pets.coach.coupling import Coupling, divided
from companion.games.shady_pets.coach.draw_pile import FIRST_DRAW, draw_chance
from companion.games.shady_pets.coach.layouts import Layouts, Weights, count, drawn, normalised, one
from companion.games.shady_pets.coach.story import Gap, Start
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
    Revealed,
    Showed,
)

MOST_IN_ALL = 4000
"""Layouts of the four pets together. It keeps any one step short."""
MOST_IN_DOUBT = 300
"""The same once the seat's own hand is in doubt, when a step costs more and is worth less."""
MOST_MOVES = 1000
MOST_WORK = 10_000_000
"""Products summed in one round. It is counted, not timed, so one log has one answer."""


class Whereabouts:
    """Never changed once made: `after` returns a new one."""

    def __init__(self, start: Start) -> None:
        self._start = start
        self._moves = 0
        self._work = 0
        self._is_in_doubt = False
        self._pets: dict[Pet, Layouts] = {}
        self._sizes: Weights = {}
        self.lost: Gap | None = next(iter(start.gaps), None)
        """Why it can no longer follow the round."""
        if not self.lost:
            self._deal()

    def after(self, move: Move) -> "Whereabouts":
        if self.lost:
            return self
        new = copy(self)
        new._pets = dict(self._pets)
        new._moves += 1
        if isinstance(move, Gave | Grabbed) and move.card is None:
            new._is_in_doubt |= self._start.seat in (move.giver, move.taker)
        new._apply(move)
        if self._start.deal.in_draw_pile:
            new._draw(draw_chance(self._moves))
        new._pets = {pet: layouts.bounded() for pet, layouts in new._pets.items()}
        in_all = sum(len(layouts.weights) for layouts in new._pets.values())
        new._work += 10 * in_all
        if not (new._sizes and all(layouts.weights for layouts in new._pets.values())):
            new.lost = Gap.MUDDLE
        elif new._is_in_doubt and in_all > MOST_IN_DOUBT:
            new.lost = Gap.WHICH_CARD
        elif in_all > MOST_IN_ALL or new._moves > MOST_MOVES or new._work > MOST_WORK:
            new.lost = Gap.TOO_MUCH
        return new

    def chances(self) -> dict[Pet, Layouts] | None:
        """Each pet's layouts, weighted by their chance. None if no deal fits the log."""
        if self.lost:
            return None
        chances = self._chances(self._coupling())
        return chances if all(layouts.weights for layouts in chances.values()) else None

    def _deal(self) -> None:
        start, deal = self._start, self._start.deal
        me = start.place(start.seat)
        room = {start.place(rival): deal.each for rival in start.rivals}
        if deal.in_draw_pile:
            room[start.pile] = deal.in_draw_pile - (len(start.hand) - deal.each)
        self._sizes = {len(start.hand) * one(me) + sum(n * one(p) for p, n in room.items()): 1.0}
        for pet in Pet:
            hand = [card for card in start.hand if card.pet == pet]
            unseen = len(NUMBERS) - 1 - len(hand) - sum(card.pet == pet for card in start.face_up)
            self._pets[pet] = Layouts.dealt(hand, me, unseen, room)
        if deal.in_draw_pile:
            self._drift(FIRST_DRAW)

    def _apply(self, move: Move) -> None:
        place, pets, start = self._start.place, self._pets, self._start
        match move:
            case Drew(player, PetCard() as card):
                pile = start.pile if start.deal.in_draw_pile else place(player)
                self._see(card, pile, place(player))
            case Exposed(card, None):
                hands = range(len(start.players))
                pets[card.pet] = pets[card.pet].turned_up_by_one_of(card, hands)
            case Exposed(card, str() as player):
                self._weigh(place(player), lambda size: 1 / size if size else 0)
                self._see(card, place(player), None)
            case Guess(_, card, Refuted(str() as player)):
                self._see(card, place(player), None)
            case Guess(player, card, Revealed()):
                # It was wrong and nobody showed it, so it is in no other player's hand.
                places = [place(player), *([start.pile] if start.deal.in_draw_pile else [])]
                pets[card.pet] = pets[card.pet].given_in(card, places)
            case Gave(giver, taker, _, PetCard() as card):
                self._see(card, place(giver), place(taker), is_chosen=True)
            case Gave(giver, taker, pet):
                pets[pet] = pets[pet].passed(place(giver), place(taker), None)
                self._resize(place(giver), place(taker))
            case Showed(giver, _, _, PetCard() as card):
                self._see(card, place(giver), place(giver), is_chosen=True)
            case Showed(player, _, pet) | HadNone(player, pet):
                pets[pet] = pets[pet].given(place(player), has_some=isinstance(move, Showed))
            case Grabbed(giver, taker, None):
                self._grab_unseen(place(giver), place(taker))
            case Grabbed(giver, taker, taken):
                self._weigh(place(giver), _chance_of_grab)
                if isinstance(taken, PetCard):
                    self._see(taken, place(giver), place(taker))

    def _see(self, card: PetCard, source: int, to: int | None, *, is_chosen: bool = False) -> None:
        self._pets[card.pet] = self._pets[card.pet].seen(card, source, to, is_chosen=is_chosen)
        self._resize(source, to)

    def _resize(self, source: int, to: int | None) -> None:
        step = (0 if to is None else one(to)) - one(source)
        self._sizes = {size + step: w for size, w in self._sizes.items() if count(size, source)}

    def _weigh(self, place: int, chance: Callable[[int], float]) -> None:
        sizes = self._sizes.items()
        self._sizes = normalised({size: w * chance(count(size, place)) for size, w in sizes})

    def _grab_unseen(self, source: int, to: int) -> None:
        coupling = self._coupling()
        sizes: Weights = defaultdict(float)
        hand_sizes: Weights = defaultdict(float)
        for size, chance in coupling.size_chances().items():
            cards = count(size, source)
            hand_sizes[cards] += chance
            sizes[size] += chance * ACTION_CARDS_EACH * _chance_of_grab(cards)
            if cards:
                sizes[size - one(source) + one(to)] += chance * cards * _chance_of_grab(cards)

        def chance_for_each(held: int) -> float:
            return sum(p * _chance_of_grab(max(cards, held)) for cards, p in hand_sizes.items())

        self._refit(coupling, lambda layouts: layouts.passed(source, to, chance_for_each), sizes)

    def _draw(self, chance: float) -> None:
        """Either player may draw each card of the pile, and the seat's own draws are logged."""
        self._weigh(self._start.pile, lambda cards: (1 - chance) ** cards)
        self._drift(chance / (1 - chance))

    def _drift(self, chance: float) -> None:
        pile, rival = self._start.pile, self._start.place(self._start.rivals[0])
        coupling = self._coupling()
        sizes = drawn(coupling.size_chances(), pile, one(rival) - one(pile), chance)
        self._refit(coupling, lambda layouts: layouts.drawn(pile, rival, chance), sizes)

    def _refit(self, before: Coupling, step: Callable[[Layouts], Layouts], sizes: Weights) -> None:
        """Find weights that give each pet, and the hand sizes, their chances after a step."""
        wanted = [step(layouts) for layouts in self._chances(before).values()]
        totals = [layouts.totals() for layouts in wanted]
        first_try = [step(Layouts.of_totals(t)).totals() for t in before.totals]
        coupling = Coupling(first_try, sizes)
        coupling.fit(totals, sizes)
        self._work += before.cost + coupling.cost
        self._sizes = coupling.sizes
        for pet, layouts, total, fitted in zip(Pet, wanted, totals, coupling.totals, strict=True):
            self._pets[pet] = layouts.scaled(divided(fitted, total))

    def _coupling(self) -> Coupling:
        return Coupling([layouts.totals() for layouts in self._pets.values()], self._sizes)

    def _chances(self, coupling: Coupling) -> dict[Pet, Layouts]:
        support = zip(self._pets.items(), coupling.support(), strict=True)
        return {pet: layouts.scaled(weights) for (pet, layouts), weights in support}


def _chance_of_grab(pet_cards: int) -> float:
    return 1 / (pet_cards + ACTION_CARDS_EACH)
