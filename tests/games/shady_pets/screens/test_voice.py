"""One device speaks for the table, and says only what is public."""

import pytest

from tests.support.shady_table import enter_hand, guess, open_table


@pytest.fixture
def phones(room):
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann", "Bo", "Cy", "Di"], "One round")
    bo = room.phone().open(ann.tap("Play Ann on this phone").url).tap("I'm Bo")
    ann.tap("Start the game", "Skip the steps")
    enter_hand(ann, "D1 D2 D3 C1 C2 H1 R1")
    enter_hand(bo.tap("Skip the steps"), "D4 D5 C3 C4 H2 H3 R2")
    ann.tap("Menu", "More", "Timer", "Speak for the table", "Back", "Back").spoken.clear()
    return ann, bo


def lines(phone):
    return [words for words, _ in phone.spoken]


def test_it_counts_down_and_gives_the_verdict(room, phones):
    ann, bo = phones
    bo.tap("Start 10 seconds", "My Sneak Peek")
    room.wait(4)
    ann.tap("My Facial")
    room.wait(13)
    ann.tap("Cat 8")
    ending = "Ann steals it! Ann peeks at a Mystery Pet."
    assert lines(ann) == ["10 seconds.", "Ann's Facial!", "Three", "Two", "One", ending]
    stolen_at = ann.spoken[1][1]
    assert [round(at - stolen_at) for _, at in ann.spoken[2:]] == [7, 8, 9, 10]
    assert lines(bo) == []


def test_ending_early_and_a_late_reaction_each_get_one_verdict(room, phones):
    ann, bo = phones
    ann.tap("Start 10 seconds", "End")
    room.wait(3)
    bo.tap("My No Way")
    ann.tap("Face up", "Back")
    assert lines(ann) == ["10 seconds.", "It works!", "Bo blocks it!"]


def test_only_the_last_device_that_was_asked_speaks_and_it_goes_on_in_a_rematch(room, phones):
    ann, bo = phones
    bo.tap("Menu", "More", "Timer", "Speak here", "Back", "Back")
    for card in ("Dog 8", "Cat 8", "Hamster 8", "Reptile 8"):
        guess(ann, card, "Right!")
    ann.tap("Rematch", "Skip the steps")
    enter_hand(bo.tap("Skip the steps"), "D4 D5 C3 C4 H2 H3 R2")
    bo.tap("Start 10 seconds")
    assert (lines(ann), lines(bo)) == ([], ["Ready!", "10 seconds."])
