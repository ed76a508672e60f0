"""The names of the pets and cards of Shady Pets. Printed names stay English."""

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.moves import Action, Reaction
from companion.words import Phrase, language, tr, trc

_NAMES = {
    Pet.DOG: Phrase("Dog"),
    Pet.CAT: Phrase("Cat"),
    Pet.HAMSTER: Phrase("Hamster"),
    Pet.REPTILE: Phrase("Reptile"),
}
_PLURALS = {
    Pet.DOG: Phrase("Dogs"),
    Pet.CAT: Phrase("Cats"),
    Pet.HAMSTER: Phrase("Hamsters"),
    Pet.REPTILE: Phrase("Reptiles"),
}
_ANY_ONE = {
    Pet.DOG: Phrase("a dog", "direct object"),
    Pet.CAT: Phrase("a cat", "direct object"),
    Pet.HAMSTER: Phrase("a hamster", "direct object"),
    Pet.REPTILE: Phrase("a reptile", "direct object"),
    None: Phrase("a pet", "direct object"),
}
_THE_ONE = {
    Pet.DOG: Phrase("the dog", "direct object"),
    Pet.CAT: Phrase("the cat", "direct object"),
    Pet.HAMSTER: Phrase("the hamster", "direct object"),
    Pet.REPTILE: Phrase("the reptile", "direct object"),
}
_KINDS = {
    Pet.DOG: Phrase("dog", "bare noun inside a sentence"),
    Pet.CAT: Phrase("cat", "bare noun inside a sentence"),
    Pet.HAMSTER: Phrase("hamster", "bare noun inside a sentence"),
    Pet.REPTILE: Phrase("reptile", "bare noun inside a sentence"),
}
_KINDS_PLURAL = {
    Pet.DOG: Phrase("dogs", "bare noun inside a sentence"),
    Pet.CAT: Phrase("cats", "bare noun inside a sentence"),
    Pet.HAMSTER: Phrase("hamsters", "bare noun inside a sentence"),
    Pet.REPTILE: Phrase("reptiles", "bare noun inside a sentence"),
}
_MEANINGS: dict[Action | Reaction, Phrase] = {
    Action.AMBUSH: Phrase("Get a pet", "what a card does, in 1 to 3 words"),
    Action.AMPLIFY: Phrase("Draw 4", "what a card does, in 1 to 3 words"),
    Action.DRAW_2: Phrase("Draw 2", "what a card does, in 1 to 3 words"),
    Action.EXPOSE: Phrase("Everyone shows", "what a card does, in 1 to 3 words"),
    Action.GRAB_BAG: Phrase("Grab a card", "what a card does, in 1 to 3 words"),
    Action.SHOWTIME: Phrase("Show each other", "what a card does, in 1 to 3 words"),
    Action.SNEAK_PEEK: Phrase("Peek", "what a card does, in 1 to 3 words"),
    Action.WILD_ASS: Phrase("Everyone gives", "what a card does, in 1 to 3 words"),
    Reaction.NO_WAY: Phrase("Block", "what a card does, in 1 to 3 words"),
    Reaction.FACIAL: Phrase("Steal", "what a card does, in 1 to 3 words"),
}


def card_name(card: PetCard) -> str:
    # Translators: a Pet Card's name, such as Dog 7.
    return trc("card", "{pet} {number}", pet=pet_name(card.pet), number=card.number)


def pet_name(pet: Pet) -> str:
    return _NAMES[pet]()


def pets_name(pet: Pet) -> str:
    return _PLURALS[pet]()


def a_pet(pet: Pet | None) -> str:
    return _ANY_ONE[pet]()


def the_pet(pet: Pet) -> str:
    return _THE_ONE[pet]()


def bare_pet(pet: Pet) -> str:
    return _KINDS[pet]()


def bare_pets(pet: Pet) -> str:
    return _KINDS_PLURAL[pet]()


def meaning(card: Action | Reaction) -> str:
    return _MEANINGS[card]()


def with_meaning(card: Action | Reaction) -> str:
    if language().code == "en":
        return card.label
    # Translators: a card's printed English name, and what the card does.
    return tr("{card} ({meaning})", card=card.label, meaning=meaning(card))
