"""A ghost is known by its id, and a player by their seat."""

import json
import re

from companion import replay
from tests.support.three_seats import seat_three


def start(room, *powers):
    ann, bo = room.phone(), room.phone()
    ann.open(room.host.url).tap("New table", "Scare Tactix", "Open the table")
    seat_three(ann, bo)
    bo.tap("Skip the steps", "Not now")
    ann.tap("Skip the steps", *(f"Add ghost {power}" for power in powers[:2]))
    for power in powers[2:]:
        ann.tap("Ghosts", f"Add ghost {power}")
    return ann, bo


def open_entry(phone, words, nth=0):
    """The log has the newest first."""
    return phone.tap("Menu", "Log").tap_nth(words, nth)


def exported(phone):
    record = json.loads(phone.tap("Menu", "More", "Export").download("Save").data)
    phone.tap("Back", "Back")
    return replay(record)["fear"]


def test_a_sabotage_follows_its_ghost_through_any_correction(room):
    ann, bo = start(room, 1, 4, 3, 3)
    bo.tap("Sabotage", "Ann's ghost 3", "Change to 0").sees("Fear 8")
    assert exported(bo) == {"Ann": 8, "Bo": 0, "Cy": 0}
    open_entry(ann, "Ann bought", -1).tap("Correct it", "Change to 5")
    bo.sees("Corrected: Ann bought a ghost with Fear Power 5", "needs 48. Fear 8")
    assert exported(bo) == {"Ann": 8, "Bo": 0, "Cy": 0}
    open_entry(ann, "Ann bought", -1).tap("Correct it", "Team of Cy", "Change to 5")
    bo.sees("Ann: 0 points, needs 48. Fear 8", "Cy: 0 points, needs 48. Fear 0").lacks("to settle")
    assert exported(bo) == {"Ann": 8, "Bo": 0, "Cy": 0}


def test_a_sabotage_can_be_moved_to_another_ghost_even_when_its_own_is_gone(room):
    ann, bo = start(room, 2, 4, 3)
    bo.tap("Sabotage", "Ann's ghost 3", "Change to 1").sees("Fear 7")
    open_entry(bo, "Ann's ghost went").tap("Correct it", "Ann's ghost 2", "Change to 1")
    ann.sees("Fear 6")
    open_entry(ann, "Ann was dealt a ghost with Fear Power 4").tap("Strike it out", "Back", "Back")
    ann.tap("Ghosts", "Add ghost 4").sees("Fear 9", "1 to settle")
    open_entry(ann, "Ann's ghost went").tap("Correct it").lacks("Change to")
    ann.tap("Ann's ghost 1", "Change to 0").sees("Fear 7").lacks("to settle")


def test_an_open_ghost_stays_the_same_ghost_when_the_team_moves_up(room):
    ann, bo = start(room, 2, 4, 3, 5)
    bo.tap("Sabotage", "Ann's ghost 3")
    open_entry(ann, "Ann was dealt a ghost with Fear Power 2").tap("Strike it out")
    bo.tap("Change to 0").sees("went from 3 to", "Fear 9")


def test_a_ghost_that_two_phones_enter_is_one_ghost(room):
    ann, bo = start(room, 2, 4)
    bo.tap("Ghosts", "Team of Ann")
    ann.tap("Ghosts", "Add ghost 5")
    bo.tap("Add ghost 5").sees("Ann entered this already").tap("It's in already")
    bo.sees("Fear 11").cut_off()
    room.wait(300)
    ann.tap("Ghosts", "Add ghost 3")
    bo.tap("Ghosts", "Team of Ann", "Add ghost 3", "Sabotage", "Ann's ghost 4", "Change to 1")
    bo.reconnect()
    room.wait(30)
    ann.tap("Tap to answer").sees("once, or twice?").tap("Once")
    ann.sees("Fear 12").lacks("to settle")


def test_the_table_knows_that_two_ones_were_kept(room):
    ann, bo = start(room, 1, 1)
    bo.tap("Ghosts", "Team of Ann").sees("Two 1s!")
    ann.tap("Keep them").sees("First to 48")
    bo.sees("Bought a ghost").tap("Back")
    assert exported(bo) == {"Ann": 2, "Bo": 0, "Cy": 0}
    ann.tap("Undo").sees("Two 1s!")


def test_a_new_name_brings_back_no_step_and_scores_for_nobody_else(room):
    ann, bo = start(room, 2, 4)
    bo.tap("Scare by Bo", "Level 9")
    ann.tap("Menu", "Players", re.compile("^Seat 2")).type("Name", "Bob").tap("Rename")
    bo.sees("First to 48", "Bob: 0 points").lacks("Scared! +9")


def test_a_purchase_can_be_stopped(room):
    ann, bo = start(room, 2, 4)
    ann.tap("Ghosts", "Add ghost 5")
    bo.sees("Fear 11").tap("Sabotage", "Ann's ghost 3", "Its purchase was stopped")
    bo.sees("Ann's purchase was stopped.")
    ann.sees("Fear 6", "Struck out: Ann bought")
