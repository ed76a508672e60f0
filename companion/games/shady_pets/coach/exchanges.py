"""The exchanges that a table can enter, and the moves that each one is in a record."""

from enum import Enum

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.moves import Player
from companion.table.fields import Body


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

    def moves(self, player: Player, other: Player, pet: Pet | None, card: str | None) -> list[Body]:
        """A grab has no pet. Where both showed, `card` is the one that the player saw."""
        giver, taker = (player, other) if self.is_outward else (other, player)
        if self.is_grab or pet is None:
            return [{"kind": "grabbed", "from": giver, "to": taker, "card": card}]
        if self in (Exchange.GOT, Exchange.GAVE):
            return [_passed("gave", giver, taker, pet, card)]
        back = had_none(taker, pet)
        if self is Exchange.BOTH_SHOWED:
            back = _passed("showed", taker, giver, pet)
        return [_passed("showed", giver, taker, pet, card), back]


def had_none(player: Player, pet: Pet) -> Body:
    return {"kind": "had_none", "player": player, "pet": pet.value}


def wild_ass(player: Player, pet: Pet, gave: dict[Player, bool]) -> list[Body]:
    return [
        _passed("gave", other, player, pet) if did else had_none(other, pet)
        for other, did in gave.items()
    ]


def _passed(kind: str, giver: Player, taker: Player, pet: Pet, card: str | None = None) -> Body:
    return {"kind": kind, "from": giver, "to": taker, "pet": pet.value, "card": card}
