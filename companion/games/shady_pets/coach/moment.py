"""Advice for this moment: the card that is being played, and whether I may guess now."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.games.shady_pets.coach import advice
from companion.games.shady_pets.coach.outlook import Outlook
from companion.games.shady_pets.coach.reasons import Because, Why
from companion.games.shady_pets.rules.action_cards import Step
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import Action, Player


class Do(Enum):
    WAIT = auto()
    GUESS_PET = auto()
    GUESS_CARD = auto()
    GUESS_LATER = auto()
    PEEK = auto()
    ASK = auto()
    ASK_EVERYONE = auto()
    GRAB = auto()
    TURN_UP = auto()
    TURN_UP_SAFEST = auto()
    BEST_TO_TURN_UP = auto()
    SHOW = auto()
    SHOW_SAFEST = auto()
    SHOW_SAFEST_PET = auto()
    GIVE = auto()
    GIVE_SAFEST = auto()
    GIVE_SAFEST_PET = auto()


@dataclass(frozen=True)
class Tip:
    do: Do
    why: Because
    pet: Pet | None = None
    rival: Player | None = None
    card: PetCard | None = None


@dataclass(frozen=True)
class CardTip:
    headline: Tip
    """It names no card, since a neighbour may glance at it."""
    in_full: Tip | None = None
    rival: Player | None = None
    """Whom I have to show or give a card."""


def put_off(outlook: Outlook, pet: Pet) -> Tip | None:
    """The tip for a guess that I should make, if I may not be allowed it now."""
    flow, me = outlook.game.round.flow, outlook.seat
    if me in flow.lost:
        return Tip(Do.GUESS_LATER, Because(Why.LOST_TURN), pet)
    if flow.peek and flow.peek.player == me:
        return Tip(Do.GUESS_LATER, Because(Why.JUST_PEEKED), pet)
    return None


def about_the_card(outlook: Outlook) -> CardTip | None:
    flow = outlook.game.round.flow
    card = flow.card
    if card is None or not flow.is_unfinished(card):
        return None
    if card.user == outlook.seat and (tip := _for_my_card(outlook, card)):
        return CardTip(tip, tip)
    step = next((step for step in flow.to_tell(card) if step.player == outlook.seat), None)
    return _for_my_part(outlook, step, card.pet) if step else None


def _for_my_card(outlook: Outlook, card: ActionCard) -> Tip | None:
    if card.action is Action.SNEAK_PEEK:
        pet = advice.peek(outlook)
        return Tip(Do.PEEK, Because(Why.SLOW_TO_SOLVE), pet) if pet else None
    asks = (ask for ask in advice.ask(outlook) if card.other in (None, ask.rival))
    ask = next(asks, None)
    if ask is None or card.pet is not None:
        return None
    dos = {Action.SHOWTIME: Do.ASK, Action.WILD_ASS: Do.ASK_EVERYONE, Action.GRAB_BAG: Do.GRAB}
    return Tip(dos[card.action], ask.why, ask.pet, ask.rival) if card.action in dos else None


def _for_my_part(outlook: Outlook, step: Step, pet: Pet | None) -> CardTip | None:
    if step.action is Action.EXPOSE and (parts := advice.expose(outlook)):
        in_full = Tip(Do.TURN_UP, parts[0].why, card=parts[0].card)
        return CardTip(Tip(Do.TURN_UP_SAFEST, Because(Why.WITHHELD)), in_full)
    if step.taker is None or step.action is Action.GRAB_BAG:
        return None
    is_shown, taker = step.action is Action.SHOWTIME, step.taker
    if pet is None:
        do = Do.SHOW_SAFEST if is_shown else Do.GIVE_SAFEST
        return CardTip(Tip(do, Because(Why.WITHHELD), rival=taker), rival=taker)
    part = advice.safest(outlook, taker).get(pet)
    if part is None:
        return None
    do = Do.SHOW_SAFEST_PET if is_shown else Do.GIVE_SAFEST_PET
    in_full = Tip(Do.SHOW if is_shown else Do.GIVE, part.why, rival=taker, card=part.card)
    return CardTip(Tip(do, Because(Why.WITHHELD), pet, taker), in_full, taker)
