"""Storage that is full or gone loses nothing."""

import pytest

from tests.support.shady_table import guess, start_as_ann

FULL, LOST = OSError("its storage is full"), OSError("connection lost")


def on_the_shelf(phone):
    return "".join(phone.shelf.texts.values())


@pytest.mark.parametrize("has_spare", [True, False])
def test_what_is_unsaved_goes_wherever_the_player_goes_and_is_saved_from_there(room, has_spare):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    ann.shelf.error, ann.spare.is_full = FULL, not has_spare
    guess(ann.cut_off().tap("Cat 7"), "Dog 8", "Right!")
    ann.tap("Menu", "Home").sees("New table", "a spare copy" if has_spare else "app stays open")
    ann.reload() if has_spare else ann.tap("History").sees("Ann 5").tap("Back")
    ann.tap("Carry on").sees("Cat 7, crossed off", "Scores: Ann 5,", "Not saved")
    ann.tap("Menu", "Home").sees("New table").shelf.error = None
    ann.lacks("can't save")
    assert "cat-7" in on_the_shelf(ann) and ann.spare.texts == {}
    ann.reload().tap("Carry on").sees("Cat 7, crossed off", "Scores: Ann 5,")


def test_a_spare_that_was_left_behind_takes_nothing_away(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    ann.shelf.error = FULL
    stale = dict(ann.tap("Cat 7").spare.texts)
    ann.shelf.error = None
    ann.tap("Cat 6").close()
    ann.spare.texts |= {**stale, "device": "not JSON"}
    ann.open(room.host.url).tap("Carry on").sees("Cat 7, crossed off", "Cat 6, crossed off")


def test_marks_made_while_nothing_could_be_read_join_those_that_were_saved(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    ann.tap("Cat 7").shelf.read_error = LOST
    ann.reload().tap("Play anyway", "Move Ann here", "Yes", "Skip the steps")
    ann.tap("Cat 1", "Done", "Keep it anyway", "Cat 6").shelf.read_error = None
    ann.lacks("Not saved").tap("Cat 5").reload().tap("Move Ann here", "Yes")
    ann.sees("Cat 7, crossed off", "Cat 6, crossed off", "Cat 5, crossed off")
