"""The Shady Pets coach's tips, each with a reason of one short line that a child can follow.

{pet} and {pets} are bare nouns of any gender: say "your {pet} card" if need be.
{a_pet} and {the_pet} are direct objects.
"""

from typing import NamedTuple

from companion.games.shady_pets.coach.moment import Do, Tip
from companion.games.shady_pets.coach.reasons import Because, Why
from companion.games.shady_pets.coach.rivals import Closeness
from companion.games.shady_pets.coach.story import Gap
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.game import VALUES
from companion.games.shady_pets.wording.cards import a_pet, bare_pet, bare_pets, card_name, the_pet
from companion.words import Phrase, percent, tr, trc, trn

GAPS = {
    Gap.HAND: Phrase("I don't know your whole hand."),
    Gap.FACE_UP: Phrase("I don't know all the cards that began face up."),
    Gap.MARKS: Phrase("I don't know where you saw some cards."),
    Gap.NOTES: Phrase("I know of some exchanges only from your notes."),
    Gap.WHICH_CARD: Phrase("I don't know which card some of your exchanges were."),
    Gap.WHOSE_CARD: Phrase("I don't know who turned some cards face up."),
    Gap.MUDDLE: Phrase("Something was missed or tapped wrong."),
    Gap.TOO_MUCH: Phrase("This round is too much for me to follow closely."),
}
_DOS = {
    # Translators: don't guess yet.
    Do.WAIT: Phrase("Wait to guess"),
    Do.GUESS_PET: Phrase("Guess {the_pet}"),
    Do.GUESS_CARD: Phrase("Guess {card}"),
    Do.GUESS_LATER: Phrase("Guess {the_pet} later"),
    Do.PEEK: Phrase("Peek at {the_pet}"),
    Do.ASK: Phrase("Ask {player} for {a_pet}"),
    Do.ASK_EVERYONE: Phrase("Ask everyone for {a_pet}"),
    Do.GRAB: Phrase("Grab from {player}"),
    # Translators: to turn up a card is to lay it face up.
    Do.TURN_UP: Phrase("Turn up {card}"),
    Do.TURN_UP_SAFEST: Phrase("Turn up your safest card"),
    Do.BEST_TO_TURN_UP: Phrase("Best to turn up: {card}"),
    Do.SHOW: Phrase("Show {player} {card}"),
    Do.SHOW_SAFEST: Phrase("Show {player} your safest card"),
    Do.SHOW_SAFEST_PET: Phrase("Show {player} your safest {pet}"),
    Do.GIVE: Phrase("Give {player} {card}"),
    Do.GIVE_SAFEST: Phrase("Give {player} your safest card"),
    Do.GIVE_SAFEST_PET: Phrase("Give {player} your safest {pet}"),
}
_WHYS = {
    Why.OUTRUN_A_PEEK: Phrase("It is 1 in {number}, but {player} has peeked."),
    Why.WAITING_IS_RISKIER: Phrase("It is 1 in {number}, but waiting is a bigger risk."),
    Why.LAST_PET: Phrase("It is the last pet, and worth {points}."),
    Why.ALL_KNOWN: Phrase("You know them all, so guess one after another."),
    Why.RIVAL_PEEKED: Phrase("{player} has peeked, so take the {points} first."),
    Why.RIVAL_IS_CLOSE: Phrase("{player} may be close, so take the {points} first."),
    Why.NOTHING_LEFT: Phrase("There is nothing left to guess."),
    # Translators: keep that guess for later. Both numbers are points.
    Why.WORTH_MORE_LATER: Phrase(
        "Save your {pet}: {points} now, up to {most} later.", most=VALUES[-1]
    ),
    Why.ALL_CROSSED_OFF: Phrase("Every {pet} is crossed off. Check your marks."),
    Why.MISS_COSTS_A_TURN: Phrase("Your best is 1 in {number}, and a miss can cost a turn."),
    Why.MISS_COSTS_POINTS: Phrase("Your best is 1 in {number}, and a miss costs {points}."),
    Why.LOST_TURN: Phrase("Once your lost turn has gone by."),
    Why.JUST_PEEKED: Phrase("Not on the turn that you peeked."),
    Why.PROBABLY_HAS: Phrase("{player} probably has {a_pet} you haven't seen."),
    Why.MAY_HAVE: Phrase("{player} may have {a_pet} you haven't seen."),
    Why.SLOW_TO_SOLVE: Phrase("It would be slow to work out."),
    Why.SOLVED: Phrase("The {pet} is solved, so it tells nothing."),
    Why.RIVAL_SAW_IT: Phrase("{player} has probably seen it already."),
    Why.ONLY_ONE: Phrase("It is your only {pet}."),
    Why.SOMEONE_SAW_IT: Phrase("Someone has seen it, so your other {pets} stay secret."),
    Why.NONE_SAFER: Phrase("No {pet} of yours is much safer."),
    Why.NO_NEWS: Phrase("It is probably no news to anyone."),
    Why.KEEPS_SECRETS: Phrase("It keeps your best secrets safe."),
    Why.WITHHELD: Phrase("Tap to see which."),
}
_LIKELIHOODS = {
    85: Phrase("Very likely", "in a narrow cell"),
    60: Phrase("Likely", "in a narrow cell"),
    35: Phrase("Maybe", "in a narrow cell"),
    0: Phrase("Not likely", "in a narrow cell"),
}


class Said(NamedTuple):
    head: str
    detail: str


def tip_words(tip: Tip) -> Said:
    card = tip.card and card_name(tip.card)
    do = _DOS[tip.do](player=tip.rival, card=card, **_forms(tip.pet))
    return Said(do, why_words(tip.why))


def why_words(because: Because) -> str:
    why, pet, rival, odds, points = because
    if why is Why.WINS_THE_GAME:
        return trn(
            "{count} more point wins you the game.", "{count} more points win you the game.", points
        )
    if why is Why.BEATS_WAITING:
        return trn(
            "This {count} point helps you more than waiting.",
            "These {count} points help you more than waiting.",
            points,
        )
    return _WHYS[why](player=rival, number=odds, points=points, **_forms(pet))


def _forms(pet: Pet | None) -> dict[str, str]:
    if pet is None:
        return {}
    return {
        "pet": bare_pet(pet),
        "pets": bare_pets(pet),
        "a_pet": a_pet(pet),
        "the_pet": the_pet(pet),
    }


def likelihood(chance: float) -> Said:
    """Never "yes", "no", 0% or 100%: a gap in the log can go unnoticed."""
    rounded = 5 * round(20 * chance)
    word = next(word() for least, word in _LIKELIHOODS.items() if rounded >= least)
    if not 0.05 <= chance <= 0.95:
        return Said(word, tr("over 95%") if chance > 0.5 else tr("under 5%"))
    return Said(word, percent(rounded / 100))


def odds_words(left: int | None) -> str:
    if left is None:
        return trc("of a Mystery Pet", "solved")
    if left == 0:
        # Translators: every card is crossed off, so a mark needs checking.
        return trc("of a Mystery Pet", "check")
    return tr("1 in {number}", number=left) if left > 1 else trc("of a Mystery Pet", "known")


def closeness_words(close: Closeness) -> Said:
    if close.has_peeked:
        return Said(trc("of a player", "Peeked"), trc("of a player", "knows it"))
    # Translators: how many cards may be left on a player's sheet. It is in a narrow cell.
    about = tr("About {number}", number=close.about)
    if close.about <= 2:
        return Said(about, trc("a player is near the answer", "close!"))
    return Said(about, trc("under a number of cards that remain", "left"))
