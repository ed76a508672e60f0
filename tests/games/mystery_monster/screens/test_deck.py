"""A deck is tapped together, and only what isn't offered is typed."""

from tests.support.three_seats import seat_three


def test_a_deck_needs_no_typing_and_is_remembered(room):
    ann = room.phone().open(room.host.url).tap("New table", "Mystery Monster").lacks("with commas")
    ann.tap("Orange, in", "Purple, in", "Pink, not", "Griffin, in", "Wolf, not", "Bat, not")
    ann.sees("32 cards").lacks("only an example").tap("Open the table", "Back")
    ann.open(room.host.url).tap("New table", "Mystery Monster")
    ann.sees("Pink, in the box", "Orange, not in the box", "Bat, in the box", "32 cards")


def test_typing_and_tapping_change_one_list(room):
    ann = room.phone().open(room.host.url).tap("New table", "Mystery Monster", "Type other")
    ann.type("Beasts", "Yeti, imp").sees("Imp, in the box", "Dragon, not in the box")
    ann.tap("Imp, in", "Yeti, in").sees("at least one beast").tap("Imp, not", "Golem, not")
    ann.holds_text("Beasts", "imp, golem").sees("14 cards")
    ann.type("Colours", ", ".join("abcdefghijkl")).tap("Red, not").sees("12 is the most")


def test_a_new_colour_does_not_inherit_the_odd_cards_of_one_that_went(room):
    ann = room.phone().open(room.host.url).tap("New table", "Mystery Monster", "Some cards have")
    ann.tap("Purple Yeti").sees("33 cards").tap("Purple, in", "Pink, not").sees("32 cards")


def test_in_mid_game_one_colour_tapped_in_place_of_another_keeps_its_entries(room):
    ann, bo = room.phone().open(room.host.url), room.phone()
    seat_three(ann.tap("New table", "Mystery Monster", "Open the table"), bo)
    ann.tap("Skip the steps", "Not now", "Place", "Card for Cy", "Purple Yeti", "Cy's left")
    ann.tap("Menu", "More", "Settings", "Purple, in", "Pink, not", "Save for everyone")
    ann.sees("Cy's left: Pink Yeti")
