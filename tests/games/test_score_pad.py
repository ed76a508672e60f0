"""The example in docs/adding-a-game.md, on the real screens, and what a new game can trip on."""

import json
import random
from dataclasses import MISSING, fields, replace
from itertools import combinations
from urllib.parse import unquote

import flet as ft
import flet.canvas as cv
import pytest

from companion.games import GAMES
from companion.table.game.records import play_record, read_record
from companion.table.game.registry import Registry
from companion.table.game.rules import Kind
from companion.ui.game_screens import GameScreens
from companion.ui.kit.dealer import HEIGHT, WIDTH
from docs.score_pad import RULES
from docs.score_pad.screens import SCREENS
from tests.support.headless_reader import walk
from tests.support.history import true_record
from tests.support.three_seats import seat_three

WITH_THE_PAD = Registry({**GAMES.packages, "score-pad": "docs.score_pad"})
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def new_phone(room):
    return room.phone(games=WITH_THE_PAD)


def lobby(room, names=()):
    ann = new_phone(room).open(room.host.url).tap("New table", "Score Pad", "Open the table")
    for name in names:
        ann.type("Name", name).tap("Add player")
    return ann.tap("Play Ann on this phone") if names else ann


def playing(room):
    return lobby(room, ["Ann", "Bo"]).tap("Start the game", "Ready")


def score(phone, **points):
    for name, number in points.items():
        phone.tap(f"{name}:", *str(number), f"Add {number}")
    return phone


def replay(*entries):
    raw = {"format": 1, "game": "score-pad", "players": NAMES[:3], "entries": list(entries)}
    return play_record(read_record(raw, WITH_THE_PAD.rules), None)


def test_two_phones_play_from_the_code_to_a_rematch(room):
    ann, bo = lobby(room), new_phone(room)
    seat_three(ann, bo)
    score(ann.tap("Ready"), Ann=12, Cy=30)
    score(bo.sees("Ann: 12", "Cy scored 30"), Bo=7)
    score(ann.sees("Bo: 7"), Bo=100).sees("Bo: 107").tap("Undo")
    bo.reload().sees("Bo: 7").tap("Finish the game")
    for phone in (ann, bo):
        phone.sees("Bo wins!")
    ann.tap("Rematch", "Ready").sees("Bo: 0")
    bo.sees("Ann: 0")


def test_a_score_that_two_phones_enter_apart_counts_once(room):
    ann, bo = lobby(room), new_phone(room)
    seat_three(ann, bo)
    score(bo.tap("Ready").cut_off(), Cy=9)
    score(ann, Cy=9)
    bo.reconnect()
    ann.sees("Cy: 9").tap("Tap to answer", "Once")
    bo.sees("Cy: 9").lacks("Tap to answer")


def test_the_keys_stop_at_the_most_points(room):
    ann = playing(room).tap("Bo:", "9", "9", "9").sees("Add 999")
    with pytest.raises(AssertionError, match="no button '9' to use"):
        ann.tap("9")
    ann.tap("Clear").sees("Add 0")


def test_a_finish_is_contested_once_the_only_score_is_struck_out(room):
    ann = score(playing(room), Bo=3).tap("Finish the game").sees("Ann wins!")
    ann.tap("Menu", "Log", "Bo scored 3", "Strike it out").sees("Nobody has scored yet")


@pytest.mark.parametrize("count", [7, 8])
def test_the_dealer_seats_more_than_six_apart_and_inside_its_picture(room, count):
    ann = lobby(room, NAMES[:count]).tap("Start the game").sees(f"Deal for {count}")
    label = "The table after this step"
    (picture,) = (control for control in ann.controls() if getattr(control, "label", "") == label)
    seats = picture.content.controls[1:]
    names = [next(c.value for c in walk(seat) if isinstance(c, ft.Text)) for seat in seats]
    assert names == NAMES[:count]
    for seat in seats:
        assert 0 <= seat.left <= WIDTH - seat.width and 0 <= seat.top <= HEIGHT - seat.height
    for a, b in combinations(seats, 2):
        assert abs(a.left - b.left) >= a.width or abs(a.top - b.top) >= a.height


def test_history_knows_that_the_lowest_total_wins(room):
    ann = score(playing(room), Ann=20, Bo=30).tap("Finish the game")
    room.wait(2)  # History is in order of the second in which each game began.
    score(ann.tap("Rematch", "Ready"), Ann=50, Bo=4).tap("Finish the game")
    ann.tap("Home", "History", "Statistics", "Score Pad")
    ann.sees("Ann: Plays 2, Wins 1, Best 20", "Bo: Plays 2, Wins 1, Best 4").tap("Back")
    ann.tap("Score Pad").sees("Bo won", "Total: Ann 50, Bo 4")
    ann.sees("Chart of the scores: Ann ended on 50, at most 50").tap("Export")
    assert '"highestWins":false' in unquote(ann.tap("Copy its link").copied[-1])


def test_the_chart_gives_each_of_eight_players_a_line_of_their_own(room):
    ann = score(lobby(room, NAMES).tap("Start the game", "Ready"), Bo=3)
    ann.tap("Finish the game", "Home", "History", "Score Pad").sees("Chart of the scores")
    (chart,) = (control for control in ann.controls() if isinstance(control, cv.Canvas))
    pens = [shape.paint for shape in chart.shapes if isinstance(shape, cv.Path)]
    assert len({pen.color for pen in pens}) == 8
    assert len({str(pen.stroke_dash_pattern) for pen in pens}) == 8


def test_an_export_replays_and_imports(room, tmp_path):
    ann = score(playing(room), Ann=20, Bo=3).tap("Finish the game", "Menu", "More", "Export")
    file = tmp_path / "game.json"
    file.write_bytes(ann.download("Save a file").data)
    result = play_record(read_record(json.loads(file.read_bytes()), WITH_THE_PAD.rules), None)
    assert RULES.report(result) == "   20  Ann\n    3  Bo (won)"
    other = new_phone(room).open(room.host.url).tap("History", "Import")
    other.upload("Choose a file", file).sees("Bo won")


def test_a_tie_is_shared_and_a_bad_record_is_refused():
    scored, finished = {"kind": "scored", "player": "Bo", "points": 1}, {"kind": "finished"}
    assert replay(scored, finished)["winners"] == ["Ann", "Cy"]
    with pytest.raises(ValueError, match="entry 1: nobody has scored yet"):
        replay(finished)
    with pytest.raises(ValueError, match="entry 1: 'points' must be a whole number from 0 to 999"):
        replay({**scored, "points": 1000})


def test_no_paper_sheet_is_offered(room):
    ann = playing(room).tap("Menu", "More").sees("Export").lacks("Paper sheet")
    ann.tap("Home", "Paper sheet").sees("Scare Tactix").lacks("Score Pad")


def test_the_example_gives_only_what_is_compulsory():
    compulsory = [f.name for f in fields(GameScreens) if f.default is f.default_factory is MISSING]
    assert compulsory == ["main"]
    assert GameScreens(main=SCREENS.main) == SCREENS


def test_what_a_game_leaves_out_is_not_offered(room):
    ann = score(playing(room), Bo=3).tap("Menu").sees("Log").lacks("Rules")
    ann.tap("More", "Settings").sees("Nothing to set").lacks("How much help?").tap("Back")
    ann.tap("Log", "Bo scored 3").sees("Strike it out").lacks("Correct it")


@pytest.mark.parametrize("name", ["started", "opened", "settings", "struck", "secret", "noted"])
def test_a_move_with_a_name_that_the_table_uses_is_refused_at_once(name):
    with pytest.raises(TypeError, match=f"In Score Pad, the move '{name}' has a name that"):
        replace(RULES, kinds={name: Kind(public=("player",))})


def test_the_history_tests_ask_for_a_new_games_own_moves():
    with pytest.raises(AssertionError, match="no simulated game of score-pad"):
        true_record(random.Random(0), "score-pad")


def test_the_app_does_not_offer_the_example(room):
    room.phone().open(room.host.url).tap("New table").sees("Scare Tactix").lacks("Score Pad")
