"""Typing that runs ahead of Python, as it does on a slow phone."""

import pytest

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
