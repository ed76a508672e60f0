"""A game's date and length are in its log, so every phone has the same."""

import json

import pytest

from companion.history.export import record_of
from companion.history.play_times import mark_opened
from companion.storage.stored_table import StoredTable
from companion.table.log.arrangements import Milestone, Opened, SeatTaken
from companion.table.log.entry import Stamp
from companion.table.rematch import opening_entries
from tests.release.stored import HISTORY, TABLES, shelf_from
from tests.support.history import EVENING, as_file, exported, game_at, open_library, store
from tests.support.network import MemoryShelf
from tests.support.tables import device, sync

DAY = 86_400


def at(table, seconds, doubt=1):
    table.log.stamp = lambda: Stamp(EVENING + seconds, doubt)
    return table


def scare(table, level=20):
    return table.enter(table.view.read({"kind": "scared", "player": "Ann", "level": level}), None)


def started():
    table = at(device("Ann"), -600)
    table.arrange(Opened("scare-tactix", {}))
    table.add_seat("Ann"), table.add_seat("Bo")
    at(table, 0).arrange(Milestone.STARTED)
    return table


def times(table):
    found = game_at(table).times
    return found.began - EVENING, found.seconds


def test_the_length_leaves_out_the_lobby_breaks_and_what_follows_the_win():
    table = started()
    for seconds in (100, DAY, DAY + 200, DAY + 900):
        scare(at(table, seconds))
    at(table, DAY + 1000).arrange(Milestone.REMATCH)
    assert times(table) == (0, 300)


def test_sitting_down_later_adds_nothing_to_an_unfinished_game():
    table = started()
    scare(at(table, 100))
    at(table, 700).arrange(SeatTaken(table.view.seating.named("Bo").id))
    assert times(table) == (0, 100)


@pytest.mark.parametrize(("error", "length"), [(0, 400), (-2 * DAY, 100), (2 * DAY, 100)])
def test_a_clock_that_never_met_the_tables_counts_only_if_it_is_near(error, length):
    ann, bo = started(), device("Bo")
    scare(at(ann, 100), 3)
    sync(ann, bo)
    scare(at(bo, 300 + error, None), 4), scare(at(bo, 400 + error, None), 5)
    sync(ann, bo)
    assert times(ann) == times(bo) == (0, length)


def test_a_rematch_begins_when_the_first_player_sits_down():
    rematch = device("Ann", "r" * 22)
    rematch.merge(opening_entries(rematch.code, started().view))
    at(rematch, 50).arrange(SeatTaken(rematch.view.seating.named("Ann").id))
    scare(at(rematch, 170))
    assert times(rematch) == (50, 120)


@pytest.mark.parametrize("has_times", [True, False])
async def test_a_file_from_a_slow_clock_does_not_move_my_game(has_times):
    shelf, table = MemoryShelf(), started()
    id = TABLES["shady-pets-mid-round"]["id"]
    if has_times:
        scare(at(table, 100))
        await store(shelf, table)
        id = game_at(table).id
    else:
        shelf = shelf_from("phone")
    library = await open_library(shelf)
    before = await library.game(id)
    record = json.loads(exported(table)) if has_times else record_of(before)
    record["table"] |= {"began": "2020-01-01T19:00:00Z", "seconds": 9000}
    await library.take_in(as_file(record))
    assert (await library.game(id)).times == before.times


async def test_a_game_with_no_times_keeps_its_date_when_it_is_carried_on():
    shelf, old = shelf_from("phone"), TABLES["scare-tactix-mid-game"]
    stored, table = await StoredTable.open(shelf, old["code"]), device("Ann", old["code"])
    table.merge(stored.entries)
    stored.add(table.enter(table.view.read({"kind": "scared", "player": "Bo", "level": 3}), None))
    await stored.database.close()
    await mark_opened(shelf, old["code"])
    (now,) = (game.times for game in (await open_library(shelf)).games if game.id == old["id"])
    (then,) = (game for game in HISTORY["list"] if game["id"] == old["id"])
    assert (now.began, now.seconds) == (then["began"], then["seconds"])
