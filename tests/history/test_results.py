"""Statistics, the spreadsheet, the BG Stats link and the paper sheet."""

import codecs
import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games import GAMES
from companion.history.paper import paper_sheet
from companion.history.people import People
from companion.history.play_times import PlayTimes
from companion.history.results import bg_stats_link, results_csv
from companion.history.stats import statistics
from companion.history.summary import Standing, Summary
from companion.table.log.fields import Fields
from tests.support.history import EVENING, as_file, open_library, sample
from tests.support.network import MemoryShelf


def game(*players, key="shady-pets"):
    return Summary("0" * 32, key, PlayTimes(None, EVENING, None, 1500), list(players), 2)


NIGHTS = [
    game(Standing("Sam", True, 50, 4, 1), Standing("Zoë", False, -10, 0, 2)),
    game(
        Standing("sam ", False, 20, 2, 0),
        Standing("Zoe\u0308", False, -5),
        Standing("Al", True, 55),
    ),
    game(Standing("Sammy", True, 60, 5, 0), Standing("Al", False, 0)),
    game(Standing("Sam", False, 45, 9, 9), Standing("Al", False, 0)),
]


def figures(games, people):
    return [(t.name, t.plays, t.wins, t.best, t.right, t.wrong) for t in statistics(games, people)]


def test_statistics_count_finished_games_and_a_name_in_any_form():
    assert figures(NIGHTS, People()) == [
        ("Al", 2, 1, 55, 0, 0),
        ("Sam", 2, 1, 50, 6, 1),
        ("Sammy", 1, 1, 60, 5, 0),
        ("Zoë", 2, 0, -5, 0, 2),
    ]


def test_two_names_merge_and_part_again():
    people = People([("sammy", "Sam")])
    assert figures(NIGHTS, people)[0] == ("Sam", 3, 2, 60, 11, 1)
    people.separate("Sammy")
    assert figures(NIGHTS, people) == figures(NIGHTS, People())
    assert people.opponents("Sammy", NIGHTS) == {"sammy", "al"}


def test_merged_names_that_sat_at_one_table_are_two_people_there():
    people = People([("Dani", "Daniel"), ("Dan", "Daniel")])
    games = [
        game(Standing("Dani", True), Standing("Daniel")),
        game(Standing("Dani", True), Standing("Dan")),
        game(Standing("Dani", True), Standing("Al")),
    ]
    plays = {tally.name: (tally.plays, tally.wins) for tally in statistics(games, people)}
    assert plays == {"Dani": (2, 2), "Daniel": (2, 1), "Dan": (1, 0), "Al": (1, 0)}
    rows = csv.DictReader(io.StringIO(results_csv(GAMES, games, people).decode()))
    assert [row["Player"] for row in rows] == ["Dani", "Daniel", "Dani", "Dan", "Daniel", "Al"]
    play = json.loads(parse_qs(urlsplit(bg_stats_link(GAMES, games[0], people)).query)["data"][0])
    assert [player["sourcePlayerId"] for player in play["players"]] == ["dani", "daniel"]


@given(st.lists(st.tuples(*[st.sampled_from(["a", "A", "b", "c", "d"])] * 2)))
def test_merges_never_chain_or_loop(pairs):
    people = People(pairs)
    assert all(people.called(new) == new for _, new in people.pairs)
    assert People(people.pairs).pairs == people.pairs
    assert all(people.key(old) == people.key(new) for old, new in pairs[:1])


@pytest.mark.parametrize(
    ("name", "tally"),
    [
        ("shady-pets-5-to-50", ("South", 1, 1, 50, 4, 0)),
        ("mystery-monster-4-finished", ("North", 1, 1, None, 1, 0)),
        ("scare-tactix-3-finished", ("South", 1, 1, 50, 0, 0)),
    ],
)
async def test_each_games_winner(name, tally):
    library = await open_library(MemoryShelf())
    await library.take_in(as_file(sample(name)))
    assert figures(library.games, People())[0] == tally


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, name) for name in ("Zoë", "Иван", "李雷", "ليلى", 'Al, "Bo"', "Jo-Ann", "Trudy")),
        *((name, f"'{name}") for name in ("=1+1", "+1", "-A1", "@SUM(A1)", "007", "1/2", "true")),
        *(
            (name, f"'{name}")
            for name in ("Jan 2", "MAR-3", "Sept2", "okt. 3", "€5", "kr 5", "Vero")
        ),
        ("\uff1d1+1", "'\uff1d1+1"),
        ("Al;=1+1", "Al;'=1+1"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    data = results_csv(GAMES, [game(Standing(name, True, -5, 1, 2))], People())
    assert data.startswith(codecs.BOM_UTF8) and data.count(b"\r\n") == 2
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    wanted = {"Player": cell, "Score": "-5", "Won": "1", "Minutes": "25", "Wrong guesses": "2"}
    assert wanted.items() <= row.items()


def test_the_bg_stats_link():
    link = urlsplit(
        bg_stats_link(
            GAMES, game(Standing("Zoë & #1+", True, 50), Standing("Al", False, -5)), People()
        )
    )
    assert (link.netloc, link.path, link.fragment) == ("app.bgstatsapp.com", "/createPlay.html", "")
    play = json.loads(parse_qs(link.query)["data"][0])
    assert (play["playDate"], play["durationMin"]) == ("2026-05-28 20:51:40", 25)
    assert play["game"] == {
        "name": "Shady Pets",
        "sourceGameId": "shady-pets",
        "highestWins": True,
        "noPoints": False,
    }
    players = [(p["name"], p["score"], p["winner"], p["startPlayer"]) for p in play["players"]]
    assert players == [("Zoë & #1+", 50, True, False), ("Al", -5, False, False)]


@pytest.mark.parametrize(
    ("key", "options", "words"),
    [
        ("shady-pets", {"play_to": 75}, "First to 75 wins"),
        ("mystery-monster", {"deck": ["red/<i>", "blue/yeti", "unicorn"]}, "&lt;i&gt;"),
        ("scare-tactix", {}, "First to 60 wins"),
    ],
)
def test_a_paper_sheet_has_the_tables_settings_and_keeps_names_as_text(key, options, words):
    rules = GAMES.rules(key)
    page = paper_sheet(rules, ["<script>", "李雷"], rules.read_options(Fields(options)))
    assert words in page and "李雷" in page and "&lt;script&gt;" in page
    assert "<script" not in page and "<i>" not in page and "//" not in page
