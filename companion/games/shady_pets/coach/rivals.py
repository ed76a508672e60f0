"""Who is close: how many cards of a pet an opponent may have left, and how soon it may go."""

from dataclasses import dataclass

from companion.games.shady_pets.coach.story import Story
from companion.games.shady_pets.coach.trails import Trails
from companion.games.shady_pets.rules.cards import CARDS, Pet
from companion.games.shady_pets.rules.moves import Player

PACE = (0.55, 0.13, 0.03, 0.01)
"""How often in a lap of the table an opponent with 1, 2, 3 or more cards left opens that holder."""
PEEKED_PACE = 0.9


@dataclass(frozen=True)
class Closeness:
    left: tuple[float, ...]
    """The chance of 1, 2, 3... cards left on their sheet."""
    has_peeked: bool = False

    @property
    def about(self) -> int:
        return round(sum(n * chance for n, chance in enumerate(self.left, 1)))

    @property
    def cases(self) -> tuple[float, ...]:
        """The chance of each case in `PACE`."""
        few = len(PACE) - 1
        return *(*self.left, *[0.0] * few)[:few], sum(self.left[few:])

    @property
    def pace(self) -> float:
        if self.has_peeked:
            return PEEKED_PACE
        return sum(chance * pace for chance, pace in zip(self.cases, PACE, strict=True))


def closeness(story: Story, trails: Trails, rival: Player, pet: Pet) -> Closeness:
    if rival in story.peekers[pet]:
        return Closeness((1.0,), has_peeked=True)
    place, unlogged = story.start.place(rival), _unlogged(story)
    left = [1.0]
    for _, trail in trails.cards(pet):
        missing = max(0.0, 1 - trail.seen_by(place)) * (1 - unlogged)
        shifted = zip([*left, 0.0], [0.0, *left], strict=True)
        left = [same * (1 - missing) + more * missing for same, more in shifted]
    return Closeness(tuple(left))


def _unlogged(story: Story) -> float:
    """The share of hidden cards that I saw with no story. Opponents will have seen as many."""
    start, deal = story.start, story.start.deal
    not_entered = max(0, deal.each - len(start.hand)) + deal.face_up - len(start.face_up)
    hidden = len(CARDS) - len(Pet) - len(story.seen) - not_entered
    return min(0.9, max(0, len(story.marks) - not_entered) / max(1, hidden))
