from itertools import product

from companion.games.shady_pets.rules.cards import COLOURS, Pet
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.screens.cards import paint


def test_a_pet_with_no_colour_set_never_looks_like_another():
    for chosen in product(COLOURS, COLOURS, [None, *COLOURS], [None, *COLOURS]):
        options = Options(colours={pet: c for pet, c in zip(Pet, chosen, strict=True) if c})
        paints = [paint(pet, options) for pet in Pet]
        assert all(paints.count(p) == 1 for p, c in zip(paints, chosen, strict=True) if not c)
