"""What the table has to say of a game of Shady Pets."""

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.facts import (
    EndedEarly,
    EnteredFaceUp,
    Fact,
    Found,
    Made,
    Pets,
    Story,
)
from companion.games.shady_pets.wording.cards import bare_pet, bare_pets, card_name
from companion.games.shady_pets.wording.moves import describe, story
from companion.words import tr, trn


def words(fact: Fact) -> str:
    match fact:
        case Made(move, value, round):
            return describe(move, value, round)
        case EndedEarly():
            return tr("The round was ended early")
        case Story(card, players):
            return story(card, players)
        case EnteredFaceUp(card):
            return tr("{card} was entered as face up", card=card_name(card))
        case Found(guess, value):
            return trn(
                "{player} found {card} for {count} point.",
                "{player} found {card} for {count} points.",
                value,
                player=guess.player,
                card=card_name(guess.card),
            )
        case PetCard():
            return card_name(fact)
        case Pets(pet):
            return bare_pets(pet)
        case Pet():
            return bare_pet(fact)
