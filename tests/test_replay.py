"""`companion.replay` and `companion replay`: the public way in."""

import json
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import replay
from tests.support.host import TOP, run_command
from tests.support.junk import damaged
from tests.support.shady_games import random_game

SAMPLE = TOP / "tests/records/shady-pets-4-mid-round.json"
RECORD = json.loads(SAMPLE.read_text())


def test_the_command_prints_the_same_result_as_json():
    done = run_command("replay", SAMPLE, "--seat", "west ", "--json")
    assert json.loads(done.stdout) == replay(RECORD, "West")


def test_the_command_prints_a_readable_sheet():
    lines = run_command("replay", SAMPLE, "--seat", "West").stdout.splitlines()
    assert lines[0] == "Shady Pets, round 1. The next guess is worth 5."
    assert "  Dog      . . 3 . . . . ." in lines


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "No such file"),
        ("{", "not JSON"),
        (json.dumps({**RECORD, "entries": [{"kind": "a\nb"}]}), "entry 1: unknown kind"),
    ],
    ids=["missing", "not JSON", "unknown kind"],
)
def test_the_command_fails_in_one_line(tmp_path, text, cause):
    if text:
        (tmp_path / "game.json").write_text(text)
    done = run_command("replay", tmp_path / "game.json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_replay_does_not_import_flet():
    script = (
        "import json, sys, companion; companion.replay(json.load(open(sys.argv[1])), 'West');"
        "print([name for name in ('flet', 'tinydb', 'aiohttp') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script, SAMPLE], cwd=TOP).strip() == b"[]"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "format 99 is newer"),
        ({"format": True}, "'format' must be a whole number"),
        ({"game": "chess"}, "unknown game 'chess'"),
        ({"players": ["A"]}, "too few players"),
        ({"players": list("ABCDEF")}, "too many players"),
        ({"players": ["A", " "]}, "player 2: .*blank"),
        ({"players": ["A", "a "]}, "player 2: .*already a player"),
        ({"options": {"play_to": "50"}}, "'play_to' must be"),
        ({"entries": None}, "'entries' is missing"),
        ({"entries": [7]}, "entry 1: expected an object"),
        ({"entries": [{"kind": "exposed", "card": "dog-9"}]}, "entry 1: unknown card 'dog-9'"),
        ({"entries": [{"kind": "had_none", "player": "X", "pet": "dog"}]}, "unknown player 'X'"),
    ],
)
def test_a_record_that_cannot_be_right(change, cause):
    with pytest.raises(ValueError, match=cause):
        replay({**RECORD, **change})


def test_an_unknown_seat():
    with pytest.raises(ValueError, match="unknown seat 'Nobody'"):
        replay(RECORD, "Nobody")


def test_struck_and_contested_entries_and_unknown_fields_do_not_count():
    guess = {"kind": "guessed", "player": "East", "card": "dog-3", "revealed": "dog-3"}
    more = [{**guess, "struck": True}, {**guess, "contested": True}, {**guess, "mood": "smug"}]
    result = replay({**RECORD, "by": "me", "entries": RECORD["entries"] + more})
    assert result["scores"]["East"] == 5


def test_a_record_of_2_mb_and_10000_entries_loads(tmp_path):
    record = random_game(random.Random(1), 5, play_to=10**6, most=10_000).record()
    (tmp_path / "long.json").write_text(json.dumps(record, indent=12))
    assert (tmp_path / "long.json").stat().st_size > 2_000_000
    done = run_command("replay", tmp_path / "long.json", "--seat", "North", "--json")
    assert json.loads(done.stdout)["round"] > 100


@settings(max_examples=30)
@given(st.integers())
def test_a_seats_result_does_not_depend_on_the_others_secrets(seed):
    rng = random.Random(seed)
    record = random_game(rng).record(upto=rng.randint(5, 60))
    seat, own = rng.choice([None, *record["players"]]), []
    for entry in record["entries"]:
        if seat and seat in (entry.get("player"), entry.get("from"), entry.get("to")):
            own.append(entry)
        elif entry["kind"] in ("gave", "showed", "grabbed", "peeked"):
            own.append({name: value for name, value in entry.items() if name != "card"})
        elif entry["kind"] not in ("dealt", "marked"):
            own.append(entry)
    assert replay(record, seat) == replay({**record, "entries": own}, seat)


@settings(max_examples=300)
@given(damaged(RECORD))
def test_a_damaged_record_gives_a_result_or_one_line(record):
    try:
        assert replay(record, "North")["round"] == 1
    except ValueError as error:
        assert len(str(error).splitlines()) == 1
