"""What is exported, and imported on an empty device, is the same game."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import replay
from companion.games import GAMES
from companion.history.export import record_of
from companion.history.past_game import round_scores
from companion.history.summary import summarise
from companion.table.log.arrangements import SeatTaken
from tests.support.history import (
    as_file,
    exported,
    game_at,
    open_library,
    played_live,
    store,
    true_record,
)
from tests.support.loops import run_async
from tests.support.network import MemoryShelf
from tests.support.tables import enter, own_seat, right, seated, summary, sync

each_game = pytest.mark.parametrize("game", list(GAMES))


def some_of(rng, game):
    record = true_record(rng, game)
    return {**record, "entries": record["entries"][: rng.choice([None, rng.randint(0, 60)])]}


def sheet(table, name):
    """All that a seat's screens are drawn from."""
    mine = table.seat_view(table.view.seating.named(name))
    rows = [(row.id, row.status, row.text) for row in mine.rows.by_id.values()]
    return [row.move for row in mine.moves], rows, mine.note


def on_screen(table, name=None):
    view = table.view
    play = table.seat_view(view.seating.named(name)).play if name else view.play
    return view.rules.result(play, name)


async def imported(data):
    library = await open_library(MemoryShelf())
    done = await library.take_in(data)
    assert done.new == 1 and all("it has a question" in remark for remark in done.remarks)
    return await library.game(done.ids[0])


@each_game
@settings(max_examples=6)
@given(seed=st.integers())
def test_a_record_gives_the_same_history_and_sheet(game, seed):
    rng = random.Random(seed)
    table = rng.choice(played_live(rng, some_of(rng, game)))
    name, data = own_seat(table).name, exported(table, secrets=True)
    moved = run_async(imported(data))
    assert summarise(moved) == summarise(game_at(table))
    assert summary(moved.table) == summary(table)
    assert sheet(moved.table, name) == sheet(table, name)
    assert replay(json.loads(data), name) == on_screen(table, name)

    shared = exported(table)
    assert replay(json.loads(shared)) == on_screen(table)
    assert summary(run_async(imported(shared)).table) == summary(table)
    assert not [w for w in ("whisper", '.p1"', "dealt", table.code) if w in shared.decode()]
    if scores := on_screen(table).get("scores"):
        assert {p: sum(r[p] or 0 for r in round_scores(moved.view)) for p in scores} == scores


@each_game
@settings(max_examples=12)
@given(seed=st.integers())
def test_a_plain_record_shows_what_replay_gives(game, seed):
    rng = random.Random(seed)
    record = some_of(rng, game)
    name = rng.choice(record["players"])
    moved = run_async(imported(as_file(record)))
    assert on_screen(moved.table) == replay(record)
    again = record_of(moved, moved.view.seating.named(name))
    assert on_screen(moved.table, name) == replay(record, name) == replay(again, name)


@settings(max_examples=2)
@given(seed=st.integers())
def test_a_backup_gives_the_same_history_and_twice_adds_nothing(seed):
    async def check():
        rng, old, new = random.Random(seed), MemoryShelf(), MemoryShelf()
        tables = [played_live(rng, some_of(rng, game))[0] for game in GAMES]
        for table in tables:
            await store(old, table)
        library = await open_library(old, "phone0__")
        library.people.add([("Annie", "Ann")])
        text, _ = await library.backup(with_secrets=True)

        assert (await (await open_library(new)).take_in(text.encode())).new == len(tables)
        moved = await open_library(new)
        assert moved.games == library.games and moved.people.pairs == [("Annie", "Ann")]
        for table in tables:
            name, game = own_seat(table).name, await moved.game(game_at(table).id)
            assert sheet(game.table, name) == sheet(table, name)
        # The new phone has taken no seat yet, and can still pass the secrets on.
        assert await moved.backup(with_secrets=True) == (text, 0)
        before = dict(new.texts)
        done = await moved.take_in(text.encode())
        assert (done.new, done.updated, new.texts) == (0, 0, before)

    run_async(check())


async def test_a_shared_phone_gives_only_the_asking_seats_secrets():
    ann, _ = seated("Ann", "Bo")
    enter(ann, "marked", player="Ann", card="dog-1")
    bo = ann.view.seating.named("Bo")
    ann.arrange(SeatTaken(bo.id))
    ann.enter(ann.view.read({"kind": "marked", "player": "Bo", "card": "cat-2"}), bo)
    text = exported(ann, secrets=True).decode()
    assert "dog-1" in text and "cat-2" not in text

    await store(shelf := MemoryShelf(), ann)
    backup, left_out = await (await open_library(shelf, ann.device)).backup(with_secrets=True)
    assert left_out == 1 and not (await imported(backup.encode())).table.log.private


async def test_a_backup_has_no_secrets_unless_asked():
    ann, _ = seated("Ann", "Bo")
    enter(ann, "peeked", player="Ann", pet="dog", card="dog-1")
    await store(shelf := MemoryShelf(), ann)
    backup, _ = await (await open_library(shelf, ann.device)).backup(with_secrets=False)
    assert "dog-1" not in backup and not (await imported(backup.encode())).table.log.private


def test_rows_that_do_not_count_are_marked():
    ann, bo = seated("Ann", "Bo")
    ann.strike_row(right(ann, "Ann", "cat-1"), None)
    right(ann, "Ann", "dog-1")
    right(bo, "Bo", "dog-2")
    sync(ann, bo)
    entries = json.loads(exported(ann))["entries"]
    marks = [(e["card"], e.get("struck", False), e.get("contested", False)) for e in entries]
    assert marks == [("cat-1", True, False), ("dog-1", False, False), ("dog-2", False, True)]


async def test_an_event_that_a_plain_record_has_twice_counts_twice():
    guess = {"kind": "guessed", "player": "A", "card": "dog-1", "refuted_by": "B"}
    record = {"format": 1, "game": "shady-pets", "players": ["A", "B"], "entries": [guess] * 2}
    assert (await imported(as_file(record))).view.play.scores == replay(record)["scores"]
    assert replay(record)["scores"]["A"] == -10


async def test_a_record_of_10000_like_entries_comes_in():
    entries = [{"kind": "had_none", "player": "A", "pet": "dog"}] * 10_000
    record = {"format": 1, "game": "shady-pets", "players": ["A", "B"], "entries": entries}
    assert len((await imported(as_file(record))).view.play.round.moves) == 10_000


async def test_a_deck_that_a_table_described_in_short_is_spelled_out_and_comes_back():
    box = {"colours": ["red", "blue"], "beasts": ["yeti", "elf"], "odd": {"red/yeti": 3}}
    record = {"game": "mystery-monster", "players": ["A", "B"], "options": {"box": box}}
    table, _ = played_live(random.Random(1), {**record, "entries": []})
    data = exported(table)
    assert len(json.loads(data)["options"]["deck"]) == 6
    assert (await imported(data)).view.seating.raw_options == {"box": box}
