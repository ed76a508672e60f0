"""Entering a placement where turns are followed."""

from tests.support.three_seats import seat_three


def test_the_giver_is_offered_last_and_can_still_get_the_card(room):
    ann, bo = room.phone().open(room.host.url), room.phone()
    seat_three(ann.tap("New table", "Mystery Monster", "Open the table"), bo)
    ann.tap(*["Next"] * 4, "First: Ann", "Ready", "Not now", "Place").sees("Who gets Ann's card?")
    assert ann.buttons("Card for") == ["Card for Bo", "Card for Cy", "Card for Ann"]
    ann.sees("Not Ann's turn?").tap("Card for Ann", "Red Dragon", "My left")
    ann.sees("Ann put Red Dragon on their left")
