"""The deal for each number of players, and checks on what people enter from it."""

from collections.abc import Collection
from dataclasses import dataclass

from companion.games.shady_pets.rules.cards import PetCard
from companion.words import listed

ACTION_CARDS_EACH = 5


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

    def hand_doubt(self, hand: Collection[PetCard], face_up: Collection[PetCard]) -> str | None:
        """What looks wrong with a hand. It is only ever checked against what is public."""
        if len(hand) not in self.hand_sizes:
            size = f"{self.each} to {self.hand_sizes[-1]}" if self.in_draw_pile else self.each
            return f"You picked {len(hand)}, but a hand has {size} Pet Cards."
        return _clash(hand, face_up)

    def face_up_doubt(self, face_up: Collection[PetCard], hand: Collection[PetCard]) -> str | None:
        if len(face_up) != self.face_up:
            return f"{len(face_up)} entered, but this deal has {self.face_up} face up."
        return _clash(hand, face_up)


def _clash(hand: Collection[PetCard], face_up: Collection[PetCard]) -> str | None:
    both = [str(card) for card in sorted(hand) if card in face_up]
    return f"{listed(both)} can't be in your hand and face up too." if both else None


DEALS = {2: Deal(10, 4, in_draw_pile=4), 3: Deal(8, 4), 4: Deal(7, 0), 5: Deal(5, 3)}
