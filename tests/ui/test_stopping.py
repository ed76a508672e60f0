"""Stop here, and the result as a few lines to send."""

import pytest

from tests.games.score_pad.test_screens import alone
from tests.games.score_pad.whole_game import save
from tests.support.shady_table import guess
from tests.support.three_seats import seat_three
from tests.ui.test_true_order import pets_table, race_table


def test_two_taps_stop_a_race_for_everyone_and_anyone_can_play_on(room):
    ann, bo = race_table(room)
    ann.tap("Scare by Bo", "Level 9", "Scared!", "Scare by Cy", "Level 4", "Scared!")
    with ann.at_most(2):
        ann.tap("Menu", "Stop here").sees("Bo wins!")
    bo.sees("Podium: 1st Bo with 9, 2nd Cy with 4, 3rd Ann with 0", "The table stopped here")
    assert bo.tap("Copy result").copied == [
        "Scare Tactix: Bo wins!\n1. Bo: 9\n2. Cy: 4\n3. Ann: 0\n"
        "We stopped early.\nThe biggest scare was level 9, by Bo."
    ]
    bo.tap("Play on after all")
    ann.sees("Scare by Bo").tap("Menu", "Stop here", "Undo").sees("Scare by Bo")
    ann.tap("Menu", "Stop here", "Rematch")
    bo.lacks("Bo wins!")


def test_one_tap_stops_after_a_round_and_history_has_the_winner(room):
    ann, bo = pets_table(room)
    for card, by in (("Dog 8", "Ann"), ("Cat 8", "Bo"), ("Hamster 8", "Ann"), ("Reptile 8", "Bo")):
        guess(ann, card, "Right!", by=by)
    ann.sees("Bo wins round 1").tap("Stop here")
    bo.sees("Bo wins!", "Total: Ann 20, Bo 30").tap("Home").lacks("Carry on")
    bo.tap("History").sees("Bo won")


def test_nobody_wins_mystery_monster_that_is_stopped_and_it_is_finished(room):
    ann, bo = room.phone(), room.phone()
    seat_three(ann.open(room.host.url).tap("New table", "Mystery Monster", "Open the table"), bo)
    bo.tap("Skip the steps", "Not now", "Guess", "Cy's monster", "Red Yeti", "Right!")
    bo.tap("Menu", "Stop here")
    ann.sees("Stopped. Nobody wins.", "Podium: 1st Ann, 1st Bo, 3rd Cy").reload().sees("Stopped.")
    ann.tap("Home").lacks("Carry on").tap("History").sees("Stopped, with no winner")


@pytest.mark.parametrize("game", ["Shady Pets", "Mystery Monster", "Scare Tactix"])
def test_a_table_can_stop_during_the_deal(room, game):
    ann, bo = room.phone(), room.phone()
    seat_three(ann.open(room.host.url).tap("New table", game, "Open the table"), bo)
    ann.tap("Menu", "Stop here")
    bo.sees("Podium").tap("Picture").sees("Podium")
    ann.tap("Menu").lacks("Stop here").tap("Log", "The table stopped", "Strike it out")
    ann.tap("Back", "Back").sees("Deal for 3")


def test_a_fourth_game_stops_by_its_own_idea_of_the_lead(room):
    ann = alone(room, "Lowest")
    save(ann.tap("Score round 1"), "12", "7")
    ann.tap("Menu", "Stop here").sees("Bo wins!").tap("Play on after all").sees("Score round 2")
