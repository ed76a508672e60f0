"""Advice for this moment: the card that is being played, and whether I may guess now."""

from dataclasses import dataclass

from companion.games.shady_pets.coach import advice
from companion.games.shady_pets.coach.outlook import Outlook
from companion.games.shady_pets.rules.action_cards import Step
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import Action, Player


@dataclass(frozen=True)
class Tip:
    do: str
    why: str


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
        return Tip(f"Guess the {pet} later", "Once your lost turn has gone by.")
    if flow.peek and flow.peek.player == me:
        return Tip(f"Guess the {pet} later", "Not on the turn that you peeked.")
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
        return Tip(f"Peek at the {pet}", "It would be slow to work out.") if pet else None
    asks = (ask for ask in advice.ask(outlook) if card.other in (None, ask.rival))
    ask = next(asks, None)
    if ask is None or card.pet is not None:
        return None
    words = {
        Action.SHOWTIME: f"Ask {ask.rival} for a {ask.pet}",
        Action.WILD_ASS: f"Ask everyone for a {ask.pet}",
        Action.GRAB_BAG: f"Grab from {ask.rival}",
    }
    return Tip(words[card.action], ask.why) if card.action in words else None


def _for_my_part(outlook: Outlook, step: Step, pet: Pet | None) -> CardTip | None:
    if step.action is Action.EXPOSE and (parts := advice.expose(outlook)):
        in_full = Tip(f"Turn up {parts[0].card}", parts[0].why)
        return CardTip(Tip("Turn up your safest card", "Tap to see which."), in_full)
    if step.taker is None or step.action is Action.GRAB_BAG:
        return None
    verb = "Show" if step.action is Action.SHOWTIME else "Give"
    headline = Tip(f"{verb} {step.taker} your safest {pet or 'card'}", "Tap to see which.")
    if pet is None:
        return CardTip(headline, rival=step.taker)
    part = advice.safest(outlook, step.taker).get(pet)
    if part is None:
        return None
    return CardTip(headline, Tip(f"{verb} {step.taker} {part.card}", part.why), step.taker)
