"""The 32 Pet Cards, and the ways people write them."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from companion.table.log.fields import quoted
from companion.table.log.names import name_key


class Pet(StrEnum):
    DOG = "dog"
    CAT = "cat"
    HAMSTER = "hamster"
    REPTILE = "reptile"


class PetCard(NamedTuple):
    pet: Pet
    number: int

    @property
    def key(self) -> str:
        """As a record has it: `dog-7`."""
        return f"{self.pet}-{self.number}"

    def __str__(self) -> str:
        return f"{self.pet.title()} {self.number}"


NUMBERS = range(1, 9)
CARDS_OF = {pet: tuple(PetCard(pet, number) for number in NUMBERS) for pet in Pet}
CARDS = tuple(card for cards in CARDS_OF.values() for card in cards)

COLOURS = ("red", "green", "blue", "yellow", "orange", "purple", "pink", "brown")
KNOWN_COLOURS = {Pet.DOG: "red", Pet.CAT: "green"}
"""The hamster's and the reptile's are not published, so a table may set them."""

_BY_KEY = {card.key: card for card in CARDS}
_WRITTEN = re.compile(r"\s*([a-z]+)[\s_\u2010-\u2015-]*([1-8])\s*")


def read_card(text: object, colours: Mapping[Pet, str] = KNOWN_COLOURS) -> PetCard:
    """A card from `dog-7`, `Dog 7` or, where the colour is known, `Red 7`."""
    if isinstance(text, str):
        if text in _BY_KEY:
            return _BY_KEY[text]
        if match := _WRITTEN.fullmatch(name_key(text)):
            word, number = match.groups()
            pets = [pet for pet in Pet if word in (pet, colours.get(pet))]
            if len(pets) == 1:
                return PetCard(pets[0], int(number))
            if word in COLOURS:
                raise ValueError(
                    f"unknown card {quoted(text)}: {'more than one' if pets else 'no'} pet is "
                    f"known to be {word}, so name the pet, as in 'Hamster {number}'"
                )
    raise ValueError(f"unknown card {quoted(text)}")
