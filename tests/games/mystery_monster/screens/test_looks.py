import random
from itertools import combinations

from companion.games.mystery_monster.rules.box import EXAMPLE, MAX_WORDS
from companion.games.mystery_monster.screens.looks import SHAPES, shapes_for
from companion.settings import read_text
from companion.ui.kit.paints import LEAST_GAP, PAINTS, gap, paints_for

NAMES = [*PAINTS, "violet", "gray", "dark red", "light blue", "sky blue", "gold", "spotty", "rot"]


def test_a_full_box_has_a_drawing_for_each_beast():
    beasts = ["red dragon", "ice dragon", *EXAMPLE.beasts[1:], *"abcdef"]
    shapes = shapes_for(beasts)
    assert len({read_text(f"assets/art/mystery_monster/{shapes[b]}.svg") for b in beasts}) == 12
    assert len(SHAPES) == MAX_WORDS
    assert (shapes["red dragon"], shapes["kraken"]) == ("dragon", "kraken")


def test_paints_fit_their_names_unless_one_is_chosen():
    paints = paints_for(["turquoise", "navy blue", "spotty", "red"], {"spotty": "lime"})
    assert paints == {
        "turquoise": PAINTS["turquoise"],
        "navy blue": PAINTS["navy"],
        "spotty": PAINTS["lime"],
        "red": PAINTS["red"],
    }


def test_no_two_colours_of_a_deck_look_alike():
    chance = random.Random(1)
    for _ in range(100):
        paints = paints_for(chance.sample(NAMES, MAX_WORDS), {})
        assert min(gap(*pair) for pair in combinations(paints.values(), 2)) >= LEAST_GAP


def deck_form(room):
    return room.phone().open(room.host.url).tap("New table", "Mystery Monster")


def test_a_card_can_have_many_copies_and_the_unicorns_are_counted(room):
    phone = deck_form(room).tap("Some cards have", *["Red Yeti"] * 4).sees("Red Yeti, 5 in the box")
    phone.tap("Unicorn").sees("Unicorns with no colour: 3", "37 cards", "3 of them are Unicorns")
    phone.tap("Red Unicorn", "More: Unicorns with no colour").sees("5 of them are Unicorns")
    phone.tap("More: Unicorns in each colour").sees("10 of them are Unicorns")
    phone.tap("A tap takes one", "Red Yeti").sees("Red Yeti, 4 in the box")


def test_a_chosen_paint_is_used_at_the_table(room):
    phone = deck_form(room).tap("Paint for Red", "Use maroon paint", "Open the table")
    for name in ("Ann", "Bo"):
        phone.type("Name", name).tap("Add player")
    phone.tap("Play Ann on this phone", "Start the game", "Skip the steps").sees("Red Yeti")
    drawn = "".join(str(getattr(control, "src", "")) for control in phone.controls())
    assert PAINTS["maroon"] in drawn and PAINTS["red"] not in drawn
