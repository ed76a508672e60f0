"""Everything that the screens show of the coach, worked out in one go."""

from dataclasses import dataclass

from companion.games.shady_pets.coach import advice
from companion.games.shady_pets.coach.moment import CardTip, Do, Tip, about_the_card, put_off
from companion.games.shady_pets.coach.outlook import Outlook
from companion.games.shady_pets.coach.rivals import Closeness
from companion.games.shady_pets.coach.story import Gap
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.moves import Player


@dataclass(frozen=True)
class Tips:
    should_guess: bool
    """Now, as far as the coach knows whose turn it is."""
    guess: Tip
    card: CardTip | None
    asks: list[Tip]
    expose: Tip | None
    headline: Tip
    """The one that matters most. It names no card, since a neighbour may glance at it."""
    safest: dict[Player, dict[Pet, advice.Part]]
    odds: dict[Pet, int | None]
    """How many cards each Mystery Pet may be, or None once it is solved."""
    holds: dict[Pet, dict[Player, float]]
    close: dict[Pet, dict[Player, Closeness]]
    gaps: list[Gap]


def tips(outlook: Outlook) -> Tips:
    solve, sheet = advice.solve(outlook), outlook.sheet
    guess = headline = Tip(Do.WAIT, solve.why)
    asks = [Tip(Do.ASK, ask.why, ask.pet, ask.rival) for ask in advice.ask(outlook)]
    later = solve.card and put_off(outlook, solve.card.pet)
    card = about_the_card(outlook)
    if later:
        guess = headline = later
    elif solve.card:
        headline = Tip(Do.GUESS_PET, solve.why, solve.card.pet)
        # The sheet shows a peek only while it is pressed, so the coach doesn't print it.
        is_peeked = solve.card.pet in sheet.peeks
        guess = headline if is_peeked else Tip(Do.GUESS_CARD, solve.why, card=solve.card)
    elif asks and all(len(sheet.candidates(pet)) > 1 for pet in outlook.shut):
        headline = asks[0]
    exposes = (Tip(Do.BEST_TO_TURN_UP, p.why, card=p.card) for p in advice.expose(outlook))
    return Tips(
        should_guess=solve.card is not None and not later,
        card=card,
        guess=guess,
        asks=asks,
        expose=next(exposes, None),
        headline=card.headline if card else headline,
        safest={rival: advice.safest(outlook, rival) for rival in outlook.rivals},
        odds={pet: len(sheet.candidates(pet)) if pet in outlook.shut else None for pet in Pet},
        holds={
            pet: {r: outlook.prospects[r][pet].holds_unseen for r in outlook.rivals}
            for pet in outlook.shut
        },
        close=outlook.closeness,
        gaps=outlook.gaps,
    )
