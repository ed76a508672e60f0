"""Typing that runs ahead of Python, as it does on a slow phone."""

import pytest

from companion.games.mystery_monster.rules.box import split_list
from tests.support.shady_table import open_table


@pytest.fixture
def lobby(room):
    phone = room.phone().open(room.host.url)
    open_table(phone, ["Bo"])
    return phone


def test_a_redraw_in_the_middle_of_a_word_takes_no_letter_back(lobby):
    lobby.type("Name", "An").type("Name", "Ann", is_heard=False)
    lobby.tap("Play Bo on this phone")
    lobby.holds_text("Name", "Ann").tap("Add player").sees("Ann, no phone").holds_text("Name", "")
    lobby.type("Name", "Ann").tap("Add player").sees("already").holds_text("Name", "Ann")


def test_a_tap_straight_after_the_last_letter_gets_the_whole_word(lobby, room):
    lobby.type("Name", "An").type("Name", "Ann", is_heard=False).submit("Name")
    lobby.sees("Ann, no phone")
    cy = room.phone().open(room.host.url).tap("Paste a link")
    cy.type("Link", lobby.url, is_heard=False).tap("Open the link")
    cy.type("Your name", "Cy", is_heard=False).tap("Join", "Seat 3: Cy")
    cy.type("Name", "Cyd", is_heard=False).tap("Rename").sees("Cyd, on this phone")


def test_a_name_that_is_typed_is_dealt_in_by_start_the_game(lobby):
    lobby.type("Name", "Ann").tap("Add player").type("Name", "A name that is far too long")
    lobby.tap("Start the game").sees("20 letters at most")
    lobby.type("Name", "Cy", is_heard=False).tap("Start the game").sees("Deal for 3")


def test_a_name_that_its_owner_has_added_meanwhile_does_not_hold_up_the_start(lobby, room):
    lobby.type("Name", "Cy")
    room.phone().open(lobby.url).type("Your name", "Cy").tap("Join")
    lobby.sees("Cy, on their phone").tap("Start the game").sees("Deal for 2")


def test_a_name_outlives_a_look_at_another_screen(lobby, room):
    lobby.type("Name", "An").tap("Seat 1").type("Name", "Bob").back().holds_text("Name", "An")
    lobby.tap("Seat 1").holds_text("Name", "Bob")
    cy = room.phone().open(lobby.url).type("Your name", "Cy")
    lobby.tap("Play Bo on this phone")
    cy.tap("Move Bo here").back().holds_text("Your name", "Cy")


def test_a_link_and_a_record_stay_pasted_until_they_are_used(lobby, room):
    cy = room.phone().open(room.host.url).tap("Paste a link").type("Link", lobby.url).back()
    cy.tap("Paste a link").holds_text("Link", lobby.url).tap("Open the link").sees("Who are you?")
    cy.back().tap("Paste a link").holds_text("Link", "").back()
    cy.tap("History", "Import").type("Or paste", "{").back()
    cy.tap("Import").holds_text("Or paste", "{")


def test_a_deck_outlives_back_at_a_new_table_and_in_its_settings(room):
    ann = room.phone().open(room.host.url).tap("New table", "Mystery Monster")
    ann.tap("Type other").type("Colours", "red, blue, red").back().tap(
        "New table", "Mystery Monster"
    )
    ann.holds_text("Colours", "red, blue, red").type("Colours", "red, blue").tap("Open the table")
    ann.tap("Table settings", "Type other").type("Beasts", "imp, orc").back().tap("Table settings")
    ann.holds_text("Beasts", "imp, orc").tap("Drop my changes", "Table settings")
    ann.tap("Type other").holds_text("Beasts", "dragon, yeti, troll, kraken, griffin")


@pytest.mark.parametrize("between", ["\uff0c", "\u3001", "\u060c ", "\uff1b", ". ", "\n"])
def test_a_list_is_read_as_any_keyboard_types_it(between):
    assert split_list(f"red{between}sky blue{between}") == ["red", "sky blue"]


def test_the_phones_own_back_goes_one_step_back(lobby):
    lobby.type("Name", "Ann").tap("Add player", "Start the game", "Next", "Next").sees("step 3")
    lobby.back().sees("step 2").back().sees("step 1").tap("Skip the steps")
    lobby.tap("Menu", "More", "How to deal", "Next").back().sees("step 1").back().sees("Settings")
