"""The deal for each number of players, and checks on what people enter from it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from companion.games.shady_pets.rules.cards import PetCard

ACTION_CARDS_EACH = 5


class HandSize(NamedTuple):
    picked: int
    sizes: range


class FaceUpCount(NamedTuple):
    entered: int
    dealt: int


class InBoth(NamedTuple):
    """In a hand, and face up too."""

    cards: tuple[PetCard, ...]


DealDoubt = HandSize | FaceUpCount | InBoth


@dataclass(frozen=True)
class Deal:
    """Where the 28 Pet Cards go once the four Mystery Pets are in their holders."""

    each: int
    face_up: int
    in_draw_pile: int = 0

    @property
    def hand_sizes(self) -> range:
        """Pet Cards in the Draw Pile can arrive among the five cards dealt from it."""
        return range(self.each, self.each + self.in_draw_pile + 1)

    def hand_doubt(
        self, hand: Collection[PetCard], face_up: Collection[PetCard]
    ) -> DealDoubt | None:
        """What looks wrong with a hand. It is only ever checked against what is public."""
        if len(hand) not in self.hand_sizes:
            return HandSize(len(hand), self.hand_sizes)
        return _clash(hand, face_up)

    def face_up_doubt(
        self, face_up: Collection[PetCard], hand: Collection[PetCard]
    ) -> DealDoubt | None:
        if len(face_up) != self.face_up:
            return FaceUpCount(len(face_up), self.face_up)
        return _clash(hand, face_up)


def _clash(hand: Collection[PetCard], face_up: Collection[PetCard]) -> DealDoubt | None:
    both = tuple(card for card in sorted(hand) if card in face_up)
    return InBoth(both) if both else None


DEALS = {2: Deal(10, 4, in_draw_pile=4), 3: Deal(8, 4), 4: Deal(7, 0), 5: Deal(5, 3)}
