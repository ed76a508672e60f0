"""A sheet shows only after its owner asks, and what is half entered goes nowhere else."""

import re

import pytest

from tests.support.shady_table import cards, enter_hand, guess, open_table, start_as_ann
from tests.support.three_seats import seat_three

HANDS = {"Ann": "D1 D2 D3 C1 C2 H1 R1", "Bo": "D4 D5 C3 C4 H2 H3 R2"}


def share(room):
    """Ann and Bo have entered their hands on one phone. Returns it, and a display."""
    phone = room.phone().open(room.host.url)
    open_table(phone, ["Ann", "Bo", "Cy", "Di"])
    phone.tap("Play Ann on", "Play Bo on", "Start the game", "Skip the steps")
    for name, hand in HANDS.items():
        enter_hand(phone.tap(f"I'm {name}"), hand)
    return phone, room.phone().open(phone.url).tap("Just show the table")


def take(phone, name):
    phone.tap("Menu", "Players", re.compile(f"^Seat .: {name},"), f"Play {name} on this phone")
    return phone.sees(f"Are you {name}?")


@pytest.mark.parametrize("how", ["moved", "paper"])
def test_the_sheet_that_is_left_on_a_shared_phone_stays_hidden(room, how):
    phone, other = share(room)
    phone.tap("I'm Ann").sees("Dog 1, crossed off")
    if how == "moved":
        take(other, "Ann")
        phone.sees("Dog 1, crossed off")
        other.tap("Yes, move my seat").sees("hand: 0 of")
    else:
        phone.tap("Menu", "More", "Players", "Seat 1", "Play without a phone")
    phone.sees("Sheet hidden").reload().sees("Sheet hidden").lacks("crossed off")
    phone.tap("Show my sheet").sees("Dog 4, crossed off").reload().sees("Dog 4, crossed off")


def test_the_curtain_comes_down_when_play_resumes(room):
    phone, display = share(room)
    phone.tap("I'm Ann")
    for card in cards("D8 C8 H8 R8"):
        guess(display, card, "Right!", by="Di" if card < "E" else "Cy")
    phone.sees("round 1")
    display.tap("Undo")
    phone.sees("Pass the phone").lacks("crossed off").tap("I'm Ann")
    guess(display, "Reptile 8", "Right!", by="Di")
    phone.tap("Next round").sees("Pass the phone to Bo").tap("Undo").sees("round 1")


def test_my_hand_opens_as_it_stands(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    ann.tap("Menu", "My hand", "Dog 8", "Back", "My hand").sees("hand: 7").lacks("Dog 8, picked")
    ann.tap("Dog 1", "Dog 8", "I never had it").sees("Dog 8, crossed off")
    ann.tap("Undo", "Menu", "My hand").sees("Dog 1, picked").lacks("Dog 8, picked")


def test_a_half_entered_hand_outlasts_a_reload_and_stays_on_the_phone(room):
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann", "Bo", "Cy", "Di"])
    ann.tap("Play Ann on", "Start the game", "Skip the steps", *cards("D1 C2 H3")).reload()
    ann.sees("hand: 3 of 7", "Cat 2, picked").tap("Undo").sees("hand: 2 of 7")
    ann.lacks("Hamster 3, picked")
    assert ann.sent and "cat-2" not in str(ann.sent)


def test_a_reading_of_the_sides_is_about_one_opponent_under_any_name(room):
    ann, bo = room.phone(), room.phone()
    ann.open(room.host.url).tap("New table", "Mystery Monster", "Open the table")
    seat_three(ann, bo)
    ann.tap("Skip the steps", "Not now")
    for name in ("Bo", "Cy"):
        ann.tap("Place", f"Card for {name}", "Red Dragon" if name == "Bo" else "Red Troll")
        ann.tap(f"{name}'s left")
    ann.tap("Track Bo", "If right is related").sees("Red Yeti, ruled out")
    ann.tap("Track Cy").sees("Red Yeti, possible if left is related")
    bo.tap("Menu", "Players", "Seat 3").type("Name", "Cyrus").tap("Rename")
    ann.sees("Cyrus's left: Red Troll")
