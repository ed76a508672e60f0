import json
import re
import subprocess
import sys
from urllib.parse import unquote

import flet as ft
import flet.canvas as cv
import pytest

from companion.games import replay
from tests.games.score_pad import whole_game
from tests.games.score_pad.whole_game import save
from tests.support.cut_words import cut_words
from tests.support.headless import STATIC_SITE
from tests.support.host import TOP
from tests.support.three_seats import seat_three


def lobby(room, *settings, name="", site=None):
    ann = room.phone().open(site or room.host.url).tap("New table", "Score Pad", *settings)
    return ann.type("Name of the game", name).tap("Open the table")


def alone(room, *settings, names=("Ann", "Bo"), **more):
    ann = lobby(room, *settings, **more)
    for name in names:
        ann.type("Name", name).tap("Add player")
    return ann.tap("Play Ann on this phone", "Start the game")


def two_phones(room, *settings):
    ann, bo = lobby(room, *settings), room.phone()
    seat_three(ann, bo)
    return ann, bo


def test_a_whole_evening(room):
    whole_game.play(room.host, room.phone)


def test_a_round_for_four_takes_a_tap_for_each_digit_and_five_more(room):
    ann = alone(room, names=("Ann", "Bo", "Cy", "Di"))
    with ann.at_most(len("1271000") + 5):
        save(ann.tap("Score round 1"), "12", "7", "100", "0")
    ann.sees("Cy: total 100, in the lead", "Score round 2")


def test_a_key_takes_two_quick_taps(room):
    alone(room).tap("Score round 1").bounce("1").sees("Save 11 for Ann")


def test_what_is_no_score_cannot_be_saved(room):
    ann = alone(room).tap("Score round 1").type("Score", "1,500").sees("Type a number such as")
    assert not ann.buttons("Save")
    ann.type("Score", "100000").tap("00").sees("a million at most").tap("Delete", "Save 1000000")


def test_a_named_game_comes_back_in_one_tap(room):
    ann = alone(room, "Lowest wins", "At a score", name="Hearts").sees("It ends at 100")
    ann.tap("Menu", "Home").sees("Carry on with Hearts").tap("New table")
    ann.type("Name of the game", "Yatzy").tap("Highest wins", "When we say", "Open the table")
    ann.tap("Back", "New table", "Shady Pets", "Hearts").holds_text("Name of the game", "Hearts")
    ann.tap("Open the table", "Start the game").sees("Hearts", "Lowest wins. It ends at 100.")


def test_home_writes_a_half_as_the_phones_language_does(room):
    ann = alone(room, names=("Ann", "Bo 1.5")).tap("Score round 1").type("Score", "2.5")
    ann.tap("Save", "Back", "Menu", "Home").sees("Ann 2.5, Bo 1.5 0")
    ann.tap("Deutsch").sees("Ann 2,5, Bo 1.5 0")


def test_a_bad_target_keeps_the_table_shut(room):
    ann = room.phone().open(room.host.url).tap("New table", "Score Pad", "At a score")
    ann.type("Target score", "lots").sees("The target must be")
    ann.type("Target score", "7,5").tap("Open the table").sees("Score Pad")


def test_the_same_number_from_two_phones_counts_once_with_no_question(room):
    ann, bo = two_phones(room)
    for phone in (bo.cut_off(), ann):
        save(phone.tap("Round 1, Cy"), "9").tap("Back")
    bo.reconnect().lacks("Offline")
    ann.sees("Counted once", "Cy: total 9").lacks("Tap to answer")
    save(ann.tap("Round 1, Cy: 9"), "4")
    bo.sees("Cy: total 4").lacks("Tap to answer")


@pytest.mark.parametrize(("right", "winner"), [(1, "Bo"), (9, "Cy")])
def test_a_clash_in_the_last_cell_holds_up_the_win(room, right, winner):
    ann, bo = two_phones(room, "After some rounds")
    ann.tap("Menu", "More", "Settings").type("Rounds", "1").tap("Save for everyone")
    save(ann.tap("Score round 1"), "2", "5")
    bo.tap("Round 1, Cy: empty")
    save(ann, "1").sees("Bo wins!")
    room.wait(30)
    save(bo, "9")
    ann.lacks("wins!").tap("Not settled yet", f"Right: Cy scored {right}")
    bo.sees(f"{winner} wins!", f"Cy: total {right}")


def test_two_corrections_of_one_cell_are_put_to_the_table(room):
    ann, bo = two_phones(room)
    save(ann.tap("Round 1, Cy"), "1").tap("Back")
    save(bo.sees("Cy: 1").cut_off().tap("Round 1, Cy"), "2")
    save(ann.tap("Round 1, Cy"), "3")
    bo.reconnect()
    ann.tap("Tap to answer", "Right: Cy scored 3")
    bo.sees("Round 1, Cy: 3").lacks("?")


def test_a_score_that_comes_after_the_finish_still_counts(room):
    ann, bo = two_phones(room)
    bo.cut_off()
    save(ann.tap("Score round 1"), "5").tap("Back", "Finish")
    ann.sees("Ann would win", "Bo in round 1, Cy in round 1").tap("Yes, finish it")
    room.wait(60)
    save(bo.tap("Score round 1"), "8").reconnect()
    ann.sees("Bo wins!").tap("Round 1, Bo: 8", "Empty it").sees("Ann wins!")


def test_a_long_name_leaves_room_for_the_partner(room):
    names = "Ann", "Maximiliana Wolfgang", "Cy", "Di"
    ann = alone(room, "Teams: 2", names=names)
    drawn = [control.value for control in ann.controls() if isinstance(control, ft.Text)]
    assert "Di" in drawn and any(words.startswith("Maxim") for words in drawn)


def test_a_teams_names_leave_room_for_the_longest_score(room):
    ann = alone(room, "Teams: 2", names=("Ann", "Bo", "Cy", "Di")).resize(320, 480)
    with cut_words() as cut:
        ann.tap("Score round 1").type("Score", "-999999.5").tap("Save", "Back")
        ann.tap("Earlier rounds").sees("Round 1, Ann and Cy: -999999.5")
    assert "-999999.5" not in cut


def test_a_team_has_one_line_and_one_step(room):
    ann = alone(room, "Teams: 2", names=("Ann", "Bo", "Cy", "Di")).sees("Ann and Cy: total 0")
    ann.tap("Menu", "Teams", "Bo: Team 1", "Cy: Team 2", "Back", "Back")
    save(ann.tap("Score round 1"), "3", "8").tap("Finish", "Yes, finish it")
    ann.sees("Cy and Di win!", "1st Cy with 8, 1st Di with 8, 2nd Ann with 3").lacks("parted")


def test_a_long_timer_outlasts_a_reload_and_rings_over_the_keypad(room):
    ann, bo = two_phones(room)
    bo.tap("Timer", "Sound", "Back")
    ann.tap("Timer").type("Minutes", "x").sees("Type whole minutes").type("Minutes", "3")
    ann.type("Seconds", "20").tap("Start 3:20").sees("Timer: 3:20")
    room.wait(150)
    bo.reload().sees("Timer: 0:4").tap("Score round 1").alarms.clear()
    room.wait(52)
    ann.sees("Timer: Time!")
    assert len(bo.alarms) == 1
    ann.tap("Timer", "Start 0:30", "Timer", "Stop the timer").lacks("Timer:")


def test_everyone_can_be_picked_to_start(room):
    ann, bo = two_phones(room)
    picked = set()
    while len(picked) < 3 and ann.taps < 70:
        picked |= {*re.findall(r"^(\w+) starts$", ann.tap("Who starts?").screen(), re.M)}
    assert picked == {"Ann", "Bo", "Cy"}
    bo.sees(" starts", "goes first")


def test_history_and_the_exports_know_the_name_and_who_wins(room, tmp_path):
    ann = alone(room, "Lowest wins", name="=Golf", site=STATIC_SITE)
    save(ann.tap(*ann.buttons("Back"), "Score round 1"), "20", "1.5")
    save(ann.tap("Score round 2"), "-30", "1.5").tap("Finish", "Yes, finish it")
    ann.sees("Ann came back from 18.5 points behind").tap("Home", "History", "=Golf")
    ann.sees("Round 2: Ann -30, Bo 1.5", "Total: Ann -10, Bo 3").tap("Export")
    link = unquote(ann.tap("Copy its link").copied[-1])
    assert '"highestWins":false' in link and '"name":"=Golf"' in link
    file = tmp_path / "game.json"
    file.write_bytes(ann.download("Save a file").data)
    assert replay(json.loads(file.read_bytes()))["winners"] == ["Ann"]
    other = room.phone().open(room.host.url).tap("History", "Import")
    other.upload("Choose a file", file).sees("Ann won", "=Golf")


def test_a_card_game_opens_without_the_pad():
    script = (
        "import sys, companion.ui.shell, companion.games.shady_pets.screens; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=TOP, text=True)
    assert "companion.ui.shell" in loaded and "score_pad" not in loaded


def test_every_one_of_fifty_rounds_is_within_reach(room, tmp_path):
    ann, display = room.phone(), room.phone(width=1280, height=720)
    whole_game.open_the_largest(room.host, ann, display, tmp_path)
    cells = [whole_game.points_of(round, 11) for round in range(1, 51)]
    name = whole_game.TWELVE[-1]
    display.tap("Earlier rounds").sees("Round 44, Ann", f"{name}: total {sum(cells):g}")
    ann.tap(f"All rounds for {name}").sees(f"Round 1, {name}: {cells[0]:g}")
    ann.tap("Back", "Menu", "Home", "History", "Score Pad").sees("Chart of the scores")
    (chart,) = (control for control in ann.controls() if isinstance(control, cv.Canvas))
    pens = [shape.paint for shape in chart.shapes if isinstance(shape, cv.Path)]
    assert len({pen.color for pen in pens}) == len({str(p.stroke_dash_pattern) for p in pens}) == 12
