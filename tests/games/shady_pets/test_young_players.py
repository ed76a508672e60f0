"""The house rule that a wrong guess costs no points."""

import json

from companion import replay
from companion.games.shady_pets.coach.race import choose
from companion.table.log.arrangements import SettingsChanged
from tests.support.tables import enter, right, seated
from tests.support.three_seats import seat_three
from tests.table.test_changes import result


def test_a_wrong_guess_is_free_from_the_moment_of_the_switch():
    ann, _ = seated("Ann", "Bo")
    enter(ann, "guessed", player="Ann", card="dog-1", refuted_by="Bo")
    ann.arrange(SettingsChanged({"free_guesses": True}))
    shown = enter(ann, "guessed", player="Bo", card="dog-2", refuted_by="Ann")
    assert shown.text == "Bo guessed Dog 2: Ann showed it, and Bo misses a turn"
    enter(ann, "guessed", player="Bo", card="dog-3", revealed="dog-4")
    right(ann, "Ann", "cat-1")
    assert result(ann)["scores"] == {"Ann": 5, "Bo": 0}


def test_the_coach_takes_more_risks_when_a_miss_is_free():
    cases = [(((left, 0.2),), (10, 10, 10), 3, 50) for left in (2, 3, 4)]
    paid, free = (sum(choose(*case, it) is not None for case in cases) for it in (False, True))
    assert free > paid


def test_the_new_table_says_how_long_and_its_switch_reaches_the_record(room):
    ann, bo = room.phone().open(room.host.url), room.phone()
    ann.tap("New table", "Shady Pets").sees("15 to 20 minutes. 50 points usually takes several")
    ann.tap("One round").lacks("several").tap("Young players", "Open the table")
    seat_three(ann, bo)
    display = room.phone().open(ann.url).tap("Just show the table", "Skip the steps")
    display.tap("Guess", "Guess by Cy", "Dog 1").sees("Cy loses no points").lacks("-5").tap(
        "It was Dog 2"
    )
    record = json.loads(display.tap("Menu", "More", "Export").download("Save").data)
    assert record["options"]["free_guesses"] is True
    assert (replay(record)["scores"]["Cy"], replay(record)["next_value"]) == (0, 10)
