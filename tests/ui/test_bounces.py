"""A second touch in the same place does nothing, on whatever it lands."""

import pytest

from companion.ui.widgets.bounces import Bounces
from tests.support.headless_page import Platform
from tests.support.shady_table import guess, start_as_ann


def taps_allowed(*touches, repeats=False):
    bounces, allowed = Bounces(), []
    for touch in touches:
        bounces.touch(*touch)
        allowed.append(bounces.allows_tap(repeats=repeats))
    return allowed


def test_only_a_touch_that_is_both_near_and_soon_is_a_bounce():
    assert taps_allowed((9, 9, 1), (15, 20, 1.4)) == [True, False]
    assert taps_allowed((9, 9, 1), (9, 53, 1.05), (9, 9, 1.1)) == [True, True, True]
    assert taps_allowed((9, 9, 1), (9, 9, 1.3), (9, 9, 1.6)) == [True, False, True]
    assert taps_allowed((9, 9, 1), (9, 9, 1.1), repeats=True) == [True, True]


def test_a_busy_phone_may_hear_of_both_touches_before_either_tap():
    bounces = Bounces()
    bounces.touch(9, 9, 1)
    bounces.touch(9, 9, 1.1)
    # The third has no touch: it is a keyboard's.
    assert [bounces.allows_tap() for _ in range(3)] == [True, False, True]


@pytest.mark.parametrize("after", [0.1, 0.4])
def test_shady_pets(room, after):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    ann.tap("Guess").bounce("Dog 8", "It was Dog 7", after).sees("What happened?")
    ann.bounce("Right!", "Undo", after).sees("Ann 5,")
    ann.tap("Face up").bounce("Cat 5", "Cat 6", after).sees("Cat 5, face up", "Cats: 5 hiding")
    ann.bounce("Cat 6", after=after).sees("Cats: 4 hiding")
    ann.bounce("Undo", after=after).sees("Cats: 5 hiding")
    guess(ann, "Cat 8", "Right!")
    guess(ann, "Hamster 8", "Right!")
    ann.tap("Guess", "Reptile 8", "It was Reptile 7", "Undo", "Guess", "Reptile 8")
    ann.bounce("It was Reptile 7", "Next round", after).sees("wins round 1")


def test_buttons_tell_of_their_own_touches_where_the_platform_does_not(room, monkeypatch):
    monkeypatch.setattr(Platform, "watch_touches", lambda self, on_touch: False)
    ann = room.phone().open(room.host.url)
    for name, y in (("New table", 500), ("Open the table", 505)):
        ann.press(name, 180, y).tap(name)
    ann.sees("How much help?").press("Mystery Monster", 180, 70).tap("Mystery Monster")
    ann.sees("Your deck")


def test_a_stepper_repeats_but_a_bounce_does_not_start_it(room):
    ann = room.phone().open(room.host.url).tap("New table")
    ann.bounce("Mystery Monster", "More: Copies").sees("Copies of each card: 1")
    ann.bounce("More: Copies").sees("Copies of each card: 3")


def test_one_no_way_on_two_phones_cancels_the_card_even_if_its_player_is_renamed(room):
    ann = room.phone().open(room.host.url)
    other = room.phone().open(start_as_ann(ann)).tap("Just show the table")
    ann.tap("Start 10 seconds", "Back")
    other.sees("seconds left")
    ann.latency = 0.5
    ann.tap("My No Way")
    other.tap("No Way")
    room.wait(3)
    assert not other.sees("Ann blocks it").shows("No Way > No Way")
    ann.tap("Menu", "Players", "Seat 1").type("Name", "Anna").tap("Rename")
    other.sees("Anna blocks it")


def test_a_tap_on_its_way_to_a_foot_outlasts_a_notice(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    aimed_at = ann.tap("Guess", "Dog 8")._control("button", "Right!")
    ann._page.program.post(ann._page.session.page.data.say, "Caught up.")
    ann.sees("Caught up.")._page.send_event(aimed_at, "click")
    ann.sees("Scores: Ann 5")
