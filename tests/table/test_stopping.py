"""A table may stop early: whoever leads wins, and the stop can be taken back."""

import random

import pytest

from companion import replay
from companion.games import GAMES
from companion.history.export import record_of
from companion.history.highlights import highlights, places
from companion.history.plain import plain_game
from companion.table.evening import standings
from companion.table.game.records import read_record
from companion.table.log.arrangements import Milestone, SeatAdded, SettingsChanged
from tests.support.history import game_at
from tests.support.tables import enter, own_seat, right, seated, sync
from tests.support.true_games import true_game
from tests.table.test_joining_and_leaving import leave, table_for


def winners(table):
    """As the table, its record and that record imported again all have them."""
    record = record_of(game_at(table))
    imported = plain_game(GAMES, read_record(record, GAMES.rules)).view
    assert table.view.winners == replay(record)["winners"] == imported.winners
    assert table.view.is_stopped == imported.is_stopped == ("stopped" in replay(record))
    return table.view.winners


@pytest.mark.parametrize("game", ["shady-pets", "mystery-monster", "scare-tactix"])
@pytest.mark.parametrize("seed", range(6))
def test_whoever_leads_wins_and_nothing_later_counts_until_it_is_undone(game, seed):
    rng = random.Random(seed)
    players, options, events, end = true_game(rng, game)
    table, *_ = seated(*players, game=game, options=options)
    at = rng.randrange(len(events)) if seed else 0
    for _, move in events[:at]:
        table.enter(move, None, again=True)
    scores = dict(table.view.scores)
    leaders = [player for player in scores if scores[player] == max(scores.values())]
    stop = table.arrange(Milestone.STOPPED)
    (late,) = table.enter(events[at][1], None, again=True)
    assert (winners(table), table.view.is_over, table.view.scores) == (leaders, True, scores)
    assert standings(table.view).games == 1 and len(places(table.view)) == len(players)
    assert all(highlights(table.view))
    table.strike([stop.id], None)
    assert table.view.rows.by_id[late.id].counts
    for _, move in events[at + 1 :]:
        table.enter(move, None, again=True)
    assert winners(table) == end.winners


def test_a_leaver_does_not_win_a_race_that_is_stopped():
    table = table_for("scare-tactix")
    enter(table, "scared", player="Cy", level=40)
    enter(table, "scared", player="Bo", level=4)
    leave(table, "Cy")
    table.arrange(Milestone.STOPPED)
    assert winners(table) == ["Bo"]


def test_a_change_after_the_stop_is_for_the_next_game():
    table = table_for("mystery-monster")
    table.arrange(Milestone.STOPPED)
    table.arrange(SeatAdded("Di"))
    table.arrange(SettingsChanged({"deck": ["red/imp"] * 30}))
    assert (table.view.players, table.view.play.deck.size) == (["Ann", "Bo", "Cy"], 32)


def test_two_phones_that_stop_at_once_are_undone_together():
    ann, bo = seated("Ann", "Bo")
    ann.arrange(Milestone.STOPPED)
    bo.arrange(Milestone.STOPPED)
    sync(ann, bo)
    bo.strike_row(bo.view.seating.stop, own_seat(bo))
    assert not bo.view.is_over


def test_a_phone_that_missed_a_score_does_not_end_the_game_unasked():
    ann, away = seated("Ann", "Bo")
    right(ann, "Ann", "dog-1")
    away.arrange(Milestone.STOPPED)
    sync(ann, away)
    assert not ann.view.is_over
    ann.count_anyway(*ann.view.unsettled, None)
    assert winners(ann) == ["Ann"]
