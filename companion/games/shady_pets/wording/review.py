"""A player's look back at a round of Shady Pets: what happened, and the moments that mattered."""

from companion.games.shady_pets.coach.review import (
    Chanced,
    Clue,
    Crossed,
    Happening,
    Knew,
    Moment,
    Slipped,
    Step,
    look_back,
)
from companion.games.shady_pets.rules.cards import PetCard
from companion.games.shady_pets.rules.facts import Made
from companion.games.shady_pets.rules.game import Round
from companion.games.shady_pets.rules.moves import Peeked, Player
from companion.games.shady_pets.wording.cards import bare_pet, bare_pets, card_name, the_pet
from companion.games.shady_pets.wording.moves import crossing_words, describe
from companion.table.game.review import Remark, Review, picked
from companion.words import full_stop, sentences, tr


def review(round: Round, seat: Player) -> Review[Step] | None:
    found = look_back(round, seat)
    if found is None:
        return None
    steps = [sentences(*map(_happened, step.happened)) for step in found.steps[1:]]
    kinds = ([Remark(moment.step, _remark(moment)) for moment in kind] for kind in found.moments)
    return Review([tr("The cards were dealt."), *steps], found.steps.__getitem__, picked(*kinds))


def _happened(fact: Happening) -> str:
    match fact:
        case Crossed(card, crossing):
            why = crossing_words(crossing)
            words = tr("{subject}: {detail}", subject=card_name(card), detail=why)
        case Made(Peeked(card=PetCard() as card)):
            return tr("You peeked, and saw {card}.", card=card_name(card))
        case Made(move, value):
            words = describe(move, value)
    return full_stop(words)


def _remark(moment: Moment) -> str:
    match moment:
        case Slipped(_, pet, is_a_peek=True):
            # Translators: {pet} is a bare noun of any gender: say "another {pet} card" if need be.
            return tr(
                "The holder had another {pet} than the one you noted: a slip?", pet=bare_pet(pet)
            )
        case Slipped(_, pet):
            # Translators: {pet} is a bare noun of any gender: say "the real {pet} card" if need be.
            return tr("You had crossed off the real {pet}: a slip?", pet=bare_pet(pet))
        case Knew(_, pet, worth, won):
            knew = tr(
                "You knew {pet} from here, when it was worth {points}.",
                pet=the_pet(pet),
                points=worth,
            )
            return sentences(knew, None if won is None else tr("You won {points}!", points=won))
        case Chanced(_, odds, is_right):
            luck = tr("You got it!") if is_right else tr("Bad luck!")
            return sentences(tr("That guess was 1 in {number}.", number=odds), luck)
        case Clue(_, pet, was, now) if was == 2 * now:
            return tr(
                "This clue halved your {pets}, from {before} to {after}.",
                pets=bare_pets(pet),
                before=was,
                after=now,
            )
        case Clue(_, pet, was, now):
            return tr(
                "This clue cut your {pets} from {before} to {after}.",
                pets=bare_pets(pet),
                before=was,
                after=now,
            )
