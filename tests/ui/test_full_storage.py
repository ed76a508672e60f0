"""Storage that is full or gone loses nothing."""

import json

import pytest

from companion.storage.faults import Fault
from companion.storage.stored_table import PREFIX
from tests.support.headless import STATIC_SITE
from tests.support.shady_table import guess, start_as_ann
from tests.ui.test_evening import a_won_game, scare, win

FULL, LOST = OSError(Fault.FULL), OSError("connection lost")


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


@pytest.mark.parametrize("is_reloaded", [True, False])
def test_damage_that_is_found_under_a_spare_copy_is_told(room, is_reloaded):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    ann.fill_storage().tap("Cat 7").sees("Not saved")
    (name,) = (name for name in ann.shelf.texts if name.startswith(PREFIX))
    ann.shelf.texts[name], ann.shelf.error = "not JSON", None
    if is_reloaded:
        ann.reload()
    ann.lacks("Not saved").sees("Cat 7, crossed off", "Damaged")


def test_marks_made_while_nothing_could_be_read_join_those_that_were_saved(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    ann.tap("Cat 7").shelf.read_error = LOST
    ann.reload().tap("Play anyway", "Move Ann here", "Yes", "Skip the steps")
    ann.tap("Cat 1", "Done", "Keep it anyway", "Cat 6").shelf.read_error = None
    ann.lacks("Not saved").tap("Cat 5").reload().tap("Move Ann here", "Yes")
    ann.sees("Cat 7, crossed off", "Cat 6, crossed off", "Cat 5, crossed off")


def test_a_full_phone_saves_a_backup_and_then_deletes_its_older_games(room, tmp_path):
    ann, bo = a_won_game(room)
    bo.close()
    win(ann.tap("Rematch"), "Ann").tap("Home").shelf.error = FULL
    ann.tap("Play Scare Tactix again", "Skip the steps", "Not now")
    scare(ann, "Ann", 5)
    ann.tap("Menu", "Home", "Save a backup and make room")
    ann.sees("no old games").set_clock(24 * 3600).tap("Back", "Save a backup and make room")
    assert not ann.sees("Save a backup of all").buttons("Delete")
    backup = ann.download("Save a backup")
    assert len(json.loads(backup.data)["games"]) == 3
    ann.tap("Delete the oldest game").shelf.error = None
    ann.lacks("can't save").tap("History").sees("History: 2 games", "Ann won").lacks("Bo won")
    (tmp_path / "backup.json").write_bytes(backup.data)
    other = room.phone().open(STATIC_SITE).tap("History", "Import")
    other.upload("Choose a file", tmp_path / "backup.json").sees("3 games")
