"""The exchanges that a table can enter, and the moves that each one is."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.moves import (
    Gave,
    Grabbed,
    HadNone,
    Move,
    Passed,
    Peeked,
    Player,
    Showed,
    Taken,
)


class Exchange(Enum):
    """What a player did, with one other."""

    GOT = "Got a card"
    GAVE = "Gave a card"
    BOTH_SHOWED = "Both showed"
    ONLY_SAW = "Only saw"
    ONLY_SHOWED = "Only showed"
    GRABBED = "Grabbed"
    WAS_GRABBED = "Lost a card"

    @property
    def is_grab(self) -> bool:
        return self in (Exchange.GRABBED, Exchange.WAS_GRABBED)

    @property
    def is_outward(self) -> bool:
        """Whether the card went from the player to the other."""
        return self in (Exchange.GAVE, Exchange.ONLY_SHOWED, Exchange.WAS_GRABBED)

    def moves(self, player: Player, other: Player, pet: Pet | None, card: Taken) -> list[Move]:
        """A grab has no pet. Where both showed, `card` is the one that the player saw."""
        giver, taker = (player, other) if self.is_outward else (other, player)
        if self.is_grab or pet is None or card == "action":
            return [Grabbed(giver, taker, card)]
        if self in (Exchange.GOT, Exchange.GAVE):
            return [Gave(giver, taker, pet, card)]
        if self is Exchange.BOTH_SHOWED:
            return [Showed(giver, taker, pet, card), Showed(taker, giver, pet, None)]
        return [Showed(giver, taker, pet, card), HadNone(taker, pet)]


def wild_ass(player: Player, pet: Pet, gave: dict[Player, bool]) -> list[Move]:
    return [Gave(who, player, pet, None) if did else HadNone(who, pet) for who, did in gave.items()]


def with_card(move: Passed | Peeked, card: Taken) -> Move:
    """The same move, now that its secret is known. Only a grab can take an Action Card."""
    if isinstance(move, Grabbed):
        return replace(move, card=card)
    return replace(move, card=card) if isinstance(card, PetCard) else move


def answered_by(card: PetCard, seat: Player, blanks: Sequence[Move], latest: Move) -> Passed | None:
    """The exchange that crossing off a new card tells of, if there is just one that it can."""
    # A grab may have been an Action Card, so it is matched only while it is the latest news.
    fitting = [
        move
        for move in blanks
        if isinstance(move, Passed)
        and move.taker == seat
        and (move is latest if isinstance(move, Grabbed) else move.pet == card.pet)
    ]
    return fitting[0] if len(fitting) == 1 else None
