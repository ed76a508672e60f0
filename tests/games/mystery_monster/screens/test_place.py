"""Placements, and what the tracker and a guess make of them, where turns are followed."""

import pytest

from tests.support.three_seats import seat_three


@pytest.fixture
def phones(room):
    ann, bo = room.phone().open(room.host.url), room.phone()
    seat_three(ann.tap("New table", "Mystery Monster", "Open the table"), bo)
    ann.tap(*["Next"] * 4, "Ready", "Green Troll", "My left")
    return ann, bo.tap("Unicorn", "My left")


def test_anyone_can_get_the_card_even_this_phones_player(phones):
    ann, _ = phones
    ann.tap("Place").sees("Who gets the card?")
    assert ann.buttons("Card for") == ["Card for Ann", "Card for Bo", "Card for Cy"]
    ann.tap("Card for Ann", "Red Troll", "My left").sees("Ann put Red Troll on their left")


def test_the_phone_that_enters_a_placement_turns_to_its_victim(phones):
    ann, bo = phones
    ann.tap("Place", "Card for Cy", "Red Yeti", "Cy's left").sees("Cy's left: Red Yeti")
    bo.sees("Cy put Red Yeti", "Place cards on Ann")


def test_my_own_cross_differs_from_the_apps_and_says_how_to_take_it_back(phones):
    ann, _ = phones
    ann.tap("Blue Yeti").sees("Blue Yeti, crossed off", "Tap it again to bring it back")
    ann.tap("Blue Yeti").sees("Blue Yeti, possible").lacks("Tap it again")


def test_only_my_own_guess_shows_my_crosses_and_still_hides_my_monster(phones):
    ann, _ = phones
    ann.tap("Blue Yeti", "Guess", "Bo's monster")
    ann.sees("Tap the card that you name", "Blue Yeti, crossed off", "Green Troll, possible")
    ann.tap("Back", "Guess by Cy", "Bo's monster").sees("that Cy names").lacks("crossed off")


def test_a_card_on_the_wrong_side_of_my_monster_is_moved_in_two_taps(phones):
    ann, bo = phones
    bo.tap("Place", "Card for Ann", "Red Troll", "Ann's right")
    with ann.sees("Red Troll is on the wrong side").at_most(2):
        ann.tap("Fix it", "My left").lacks("wrong side")
    bo.sees("Ann's left: Red Troll", "Ann's right: no cards")


def test_a_player_who_left_is_out(phones):
    ann, bo = phones
    ann.tap("Place", "Card for Bo", "Red Yeti", "Bo's left")
    ann.tap("Menu", "Players", "Seat 3", "Remove from the table")
    bo.lacks("Track Cy").tap("Menu", "More", "The table").sees("Cy left the table, and is out")


def test_a_unicorns_tracker_reads_like_anyone_elses(phones):
    ann, bo = phones

    def about_cy(phone):
        lines = phone.tap("Track Cy").screen().splitlines()
        return [line for line in lines if "Track Cy" in line or "own monster" in line]

    assert about_cy(ann) == about_cy(bo) and len(about_cy(bo)) == 2
    for card in ("Green Yeti", "Blue Troll", "Red Dragon"):
        ann.tap("Place", "Card for Cy", card, "Cy's right")
    still_open = [name for name in bo.buttons() if ", possible" in name]
    assert about_cy(bo) == [f"[Track Cy: 1 of {len(still_open)}]"]


def test_right_is_the_lowest_button_as_it_is_in_shady_pets(phones):
    ann, _ = phones
    assert ann.tap("Guess", "Bo's monster", "Red Yeti").buttons()[-1] == "Right! Bo is out"


def test_the_tracker_says_what_is_known_in_the_same_words_for_a_unicorn(phones):
    ann, bo = phones
    bo.tap("Track Cy")
    for card, side, words in [
        (
            "Red Troll",
            "left",
            "If left is related: red, or some Troll. If right: anything but red or Troll.",
        ),
        (
            "Blue Yeti",
            "left",
            "If left is related: Red Yeti or Blue Troll. If right: anything but red, blue,",
        ),
        ("Red Dragon", "right", "If left is related: Blue Troll. If right: some Dragon."),
    ]:
        ann.tap("Place", "Card for Cy", card, f"Cy's {side}")
        for phone in phones:
            phone.sees(words, "Or a Unicorn.")
    ann.tap("If left is related").sees("If left is related: Blue Troll. Or a Unicorn.")
