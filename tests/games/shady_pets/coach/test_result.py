import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import replay
from companion.games import GAMES
from companion.games.shady_pets.coach.outlook import Coach
from companion.games.shady_pets.coach.result import as_result, coaching
from tests.support.coach import DEALT, game_of, marks, record, simulated


def without_others_secrets(entries, seat):
    for entry in entries:
        if entry["kind"] in ("exposed", "guessed") or seat in entry.values():
            yield entry
        elif entry["kind"] not in ("dealt", "drew"):
            yield {name: value for name, value in entry.items() if name != "card"}


@settings(max_examples=60)
@given(st.integers(2, 5), st.integers(0, 9), st.integers(5, 70), st.integers(0, 4))
def test_nothing_changes_when_the_others_secrets_are_removed(players, seed, entries, place):
    raw = simulated(players, seed).record(entries)
    seat = raw["players"][place % players]
    bare = {**raw, "entries": list(without_others_secrets(raw["entries"], seat))}
    assert len(bare["entries"]) < len(raw["entries"])
    assert replay(bare, seat) == replay(raw, seat)


@pytest.mark.parametrize("players", [2, 5])
def test_a_kept_coach_says_what_a_new_one_would(players):
    table, coach = simulated(players, 3), Coach("North")
    for entries in [*range(30), 28, 29, len(table.entries) - 1, 10, 0, 20]:
        game = game_of(table.record(entries))
        assert as_result(coach.look(game)) == coaching(game, "North")


def test_work_that_is_dropped_half_way_does_no_harm():
    coach = Coach("North")
    for steps, seed in enumerate([1, 2, 1, 3, 3, 3]):
        work = coach.look(game_of(simulated(4, seed).record(25))).prepare()
        assert list(islice(work, 6 * steps + 1))
    game = game_of(simulated(4, 3).record(30))
    assert as_result(coach.look(game)) == coaching(game, "North")


def test_a_mark_reuses_the_filter():
    coach = Coach("North")
    before = coach.look(game_of(record(DEALT)))
    filter = coach.whereabouts.at(before.story)
    after = coach.look(game_of(record(DEALT, *marks("cat", [5]))))
    assert coach.whereabouts.at(after.story) is filter


def test_the_table_gets_no_advice_and_does_not_load_the_coach():
    script = (
        f"import sys, companion; result = companion.replay({record(DEALT)!r});"
        "print('advice' in result, any('.coach' in name for name in sys.modules))"
    )
    root = Path(__file__).parents[4]
    run = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert run.stdout.split() == ["False", "False"]


def test_the_readable_sheet_has_the_advice_and_the_gaps():
    sheet = GAMES.rules("shady-pets").report(replay(record(*marks("dog", [1])), "North"))
    assert "Wait to guess." in sheet
    assert "These odds are rough. I don't know your whole hand." in sheet
