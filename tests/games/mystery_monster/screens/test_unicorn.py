"""A neighbour who reads a Unicorn's screens sees what an ordinary monster's could show."""

import re

import pytest

from tests.support.three_seats import seat_three


@pytest.fixture
def phones(room):
    """Ann will be an ordinary monster, and Bo a Unicorn."""
    ann, bo = room.phone().open(room.host.url), room.phone()
    seat_three(ann.tap("New table", "Mystery Monster", "Open the table"), bo)
    return ann.tap(*["Next"] * 4, "Ready"), bo


def look_alike(phones, *taps):
    def read(phone):
        return re.sub(r"Ann|Bo|left|right", "_", phone.tap(*taps).screen())

    ordinary, unicorn = map(read, phones)
    assert ordinary == unicorn


def test_picking_a_side_and_asking_where_a_card_goes(phones):
    ann, bo = phones
    ann.tap("Green Troll"), bo.tap("Unicorn")
    look_alike(phones)
    look_alike(phones, "My left", "My monster")
    look_alike(phones, "Where does this card go?", "Red Yeti")
    bo.sees("Put it on your").tap("Back", "Back", "Show my monster").sees("You may choose")
    bo.tap("Hide it").lacks("Unicorn")


def test_a_tap_or_a_hold_on_my_own_card_does_what_it_does_on_any_other(phones):
    for phone, card in zip(phones, ("Green Troll", "Unicorn"), strict=True):
        phone.tap(card, "My left", "Track Cy")
        with phone.holding(card):
            phone.sees(f"Cy can be {card}")
    phones[0].tap("Back", "Green Troll").sees("Green Troll, crossed off")


def test_the_last_unicorn_is_not_given_away_by_a_warning(phones):
    ann, bo = phones
    ann.tap("Green Troll", "My left"), bo.tap("Unicorn", "My left")
    ann.tap("Face up", "Unicorn")
    for card in ("Red Yeti", "Blue Dragon", "Green Kraken"):
        ann.tap("Place", "Card for Cy", card, "Cy's left")
    for card in ("Red Dragon", "Blue Kraken", "Green Yeti"):
        ann.tap("Place", "Card for Cy", card, "Cy's right")
    for phone in phones:
        phone.tap("Track Cy").sees("Cy is a Unicorn, or")
    with bo.holding("Unicorn"):
        bo.sees("Cy can be Unicorn")
