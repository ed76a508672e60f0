"""The real app carries on from what the first release stored."""

import re

import pytest

from tests.release.stored import FOLDER, LINKS, TABLES, shelf_from
from tests.support.headless import STATIC_SITE

MID_ROUND = "Ann 0", "Bo -5", "Zoë 5", "Di 10", "Dog 8, solved", "Reptile 7, face up"
MARKS = "Reptile 1, crossed off", "Reptile 5, crossed off", "Dog 5, crossed off"


@pytest.fixture
def ann(room):
    """The stored phone, in reach of the stored host."""
    room.host.kill()
    room.host.shelf = shelf_from("host/tables")
    room.host.start()
    return room.phone().preload(FOLDER / "phone")


def at(phone, table):
    return phone.open(LINKS[table]["join"])


def test_a_sheet_carries_on_mid_round(room, ann):
    ann.open(room.host.url).tap("Carry on with Shady Pets").sees(*MID_ROUND, *MARKS, "1 to settle")
    with ann.holding("Hold to see the hamster"):
        ann.sees("Your peek: Hamster 8")
    ann.tap("Menu", "More", "My note").holds_text("Note", "Bo keeps asking for lizards")

    ann.reload().tap("Undo").lacks("Reptile 5, crossed off").tap("Reptile 6")
    ann.reload().sees(*MID_ROUND, "Reptile 1, crossed off", "Reptile 6, crossed off")


def test_an_entry_that_was_never_sent_reaches_the_table(room, ann):
    display = at(room.phone(), "shady-pets-mid-round").tap("Just show the table")
    display.sees("Di 10", "Hamsters face up: none")
    at(ann.cut_off(), "shady-pets-mid-round").tap("Menu", "Log")
    ann.sees(re.compile("Hamster 4.*The table doesn't have it yet")).reconnect()
    display.sees("Hamsters face up: 4")


def test_a_hidden_sheet_stays_hidden(ann):
    at(ann, "mystery-monster-mid-game").sees("Show my sheet").lacks("ruled out")
    ann.tap("Show my sheet").sees("Track Zoë: 1 of 14", "Pink Troll, ruled out")
    ann.sees("Blue Troll, possible if right is related")


def test_a_shared_phone_keeps_each_sheet(ann):
    at(ann, "shady-pets-shared-phone").lacks("crossed off")
    ann.tap("I'm Di").sees("Dog 7, crossed off").lacks("Cat 8, crossed off")
    ann.tap("Hide my sheet", "I'm Ann").sees("Cat 8, crossed off").lacks("Dog 7, crossed off")


def test_a_finished_game_leads_to_the_rematch_that_it_had(ann):
    at(ann, "scare-tactix-finished").sees("Zoë wins!").tap("Join the rematch")
    ann.sees("Annie: 8 points", "Bo: 9 points", "1 to settle")
    assert TABLES["scare-tactix-mid-game"]["code"] in ann.url


def test_a_new_table_offers_the_deck_that_was_typed(room, ann):
    ann.open(room.host.url).tap("New table", "Mystery Monster")
    ann.holds_text("Colours", "Red, blue, green, pink, gold")


def test_a_game_in_two_codes_opens_with_no_host(room):
    first, second = LINKS["shady-pets-long"]["sync"]
    assert first.startswith(STATIC_SITE)
    display = room.phone().open(second).follow(first).tap("Just show the table")
    display.sees("Round 9", "Grandma 20", "Oliver 65", "Amelia -5", "Mohammed 10", "Zoë 15")
