"""Everything that the screens show of the coach, worked out in one go."""

from dataclasses import dataclass

from companion.games.shady_pets.coach import advice
from companion.games.shady_pets.coach.moment import CardTip, Tip, about_the_card, put_off
from companion.games.shady_pets.coach.outlook import Outlook
from companion.games.shady_pets.coach.rivals import Closeness
from companion.games.shady_pets.coach.story import Gap
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.moves import Player

_LIKELIHOODS = ((85, "Very likely"), (60, "Likely"), (35, "Maybe"), (0, "Not likely"))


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
    odds: dict[Pet, str]
    """Of naming each Mystery Pet."""
    holds: dict[Pet, dict[Player, Tip]]
    close: dict[Pet, dict[Player, Tip]]
    gaps: list[Gap]


def tips(outlook: Outlook) -> Tips:
    solve, sheet = advice.solve(outlook), outlook.sheet
    guess = headline = Tip("Wait to guess", solve.why)
    asks = [Tip(f"Ask {ask.rival} for a {ask.pet}", ask.why) for ask in advice.ask(outlook)]
    later = solve.card and put_off(outlook, solve.card.pet)
    card = about_the_card(outlook)
    if later:
        guess = headline = later
    elif solve.card:
        headline = Tip(f"Guess the {solve.card.pet}", solve.why)
        # The sheet shows a peek only while it is pressed, so the coach doesn't print it.
        guess = headline if solve.card.pet in sheet.peeks else Tip(f"Guess {solve.card}", solve.why)
    elif asks and all(len(sheet.candidates(pet)) > 1 for pet in outlook.shut):
        headline = asks[0]
    exposes = (Tip(f"Best to turn up: {part.card}", part.why) for part in advice.expose(outlook))
    return Tips(
        should_guess=solve.card is not None and not later,
        card=card,
        guess=guess,
        asks=asks,
        expose=next(exposes, None),
        headline=card.headline if card else headline,
        safest={rival: advice.safest(outlook, rival) for rival in outlook.rivals},
        odds={pet: _odds(outlook, pet) for pet in Pet},
        holds={
            pet: {r: likelihood(outlook.prospects[r][pet].holds_unseen) for r in outlook.rivals}
            for pet in outlook.shut
        },
        close={
            pet: {rival: _cards_left(close) for rival, close in rivals.items()}
            for pet, rivals in outlook.closeness.items()
        },
        gaps=outlook.gaps,
    )


def likelihood(chance: float) -> Tip:
    """Never "yes", "no", 0% or 100%: a gap in the log can go unnoticed."""
    percent = 5 * round(20 * chance)
    word = next(word for least, word in _LIKELIHOODS if percent >= least)
    if not 0.05 <= chance <= 0.95:
        return Tip(word, "over 95%" if chance > 0.5 else "under 5%")
    return Tip(word, f"{percent}%")


def _odds(outlook: Outlook, pet: Pet) -> str:
    left = len(outlook.sheet.candidates(pet))
    if pet not in outlook.shut:
        return "solved"
    return f"1 in {left}" if left > 1 else "known" if left else "check"


def _cards_left(close: Closeness) -> Tip:
    if close.has_peeked:
        return Tip("Peeked", "knows it")
    return Tip(f"About {close.about}", "close!" if close.about <= 2 else "left")
