"""What each Action Card makes the table do, and what is still to be entered of it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import (
    Action,
    Exposed,
    Gave,
    Grabbed,
    HadNone,
    Move,
    Peeked,
    Player,
    PlayId,
    Showed,
    Taken,
)

PICKS_A_PLAYER = (Action.GRAB_BAG, Action.SHOWTIME)
NAMES_A_PET = (Action.AMBUSH, Action.SHOWTIME, Action.SNEAK_PEEK, Action.WILD_ASS)


class Step(NamedTuple):
    """One Pet Card that an Action Card moves or shows."""

    play: PlayId
    action: Action
    player: Player
    """Who parts with it, or who peeks."""
    taker: Player | None = None

    def move(self, pet: Pet | None, card: Taken) -> Move:
        """`card` is None for whoever doesn't know it. A grab needs no pet."""
        if self.action is Action.GRAB_BAG and self.taker:
            return Grabbed(self.player, self.taker, card, self.play)
        known = card if isinstance(card, PetCard) else None
        if self.action is Action.EXPOSE and known:
            return Exposed(known, self.player, self.play)
        pet = known.pet if known else pet
        if pet is None:
            raise ValueError(f"{self.action.label} needs a pet")
        if self.taker is None:
            return Peeked(self.player, pet, known, self.play)
        passed = Showed if self.action is Action.SHOWTIME else Gave
        return passed(self.player, self.taker, pet, known, self.play)

    def is_told_by(self, move: Move) -> bool:
        match move:
            case Exposed(_, player):
                return self.action is Action.EXPOSE and player == self.player
            case Peeked(player):
                return self.action is Action.SNEAK_PEEK and player == self.player
            case HadNone(player):
                return self.taker is not None and player == self.player
            case Gave() | Showed() | Grabbed():
                return (move.giver, move.taker) == (self.player, self.taker)
        return False


def others(players: Sequence[Player], player: Player) -> list[Player]:
    """Clockwise, from the player on the left."""
    at = players.index(player)
    return [*players[at + 1 :], *players[:at]]


def partner(card: ActionCard, players: Sequence[Player]) -> Player | None:
    """The one other player whom the card is about, if that is known."""
    if card.user is None:
        return None
    rest = others(players, card.user)
    if card.action is Action.AMBUSH or len(rest) == 1:
        return rest[0]
    return card.other if card.other in rest else None


def steps(card: ActionCard, players: Sequence[Player]) -> list[Step]:
    action, user, other = card.action, card.user, partner(card, players)
    if user is None or action is None:
        return []
    step = partial(Step, card.id, action)
    match action:
        case Action.AMBUSH if other:
            return [step(other, user)]
        case Action.WILD_ASS:
            return [step(giver, user) for giver in others(players, user)]
        case Action.EXPOSE:
            return [step(owner) for owner in others(players, user)]
        case Action.GRAB_BAG if other:
            return [step(other, user)] * (1 + card.is_double)
        case Action.SHOWTIME if other:
            return [step(other, user), step(user, other)]
        case Action.SNEAK_PEEK:
            return [step(user)]
    return []
