"""Listing, merging, deleting and playing again, on real files."""

import json
import shutil
from pathlib import Path

import pytest

from companion.history.export import record_of
from companion.history.play_times import game_id, mark_opened
from companion.history.results import minutes
from companion.storage.device import MAX_RECENT, Device
from companion.storage.faults import Fault
from companion.storage.file_shelf import FileShelf
from companion.storage.stored_table import StoredTable, stored_name
from tests.support.history import as_file, exported, open_library, sample, store
from tests.support.network import MemoryShelf
from tests.support.tables import enter, right, seated

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.fixture
def shelf(tmp_path):
    return FileShelf(tmp_path)


def table_at(score, target=50):
    """Ann's phone, after she has made `score` with right guesses."""
    ann, _ = seated("Ann", "Bo", options={"play_to": target})
    for card in ("dog-1", "cat-1", "hamster-1", "reptile-1")[: (0, 5, 15, 30, 50).index(score)]:
        right(ann, "Ann", card)
    return ann


def scores(library):
    return [game.players[0].score for game in library.games]


async def agreeing(library, data):
    done = await library.take_in(data)
    return await library.accept(done.waiting) if done.waiting else done


async def recent(shelf):
    return [(table.code, table.is_over) for table in (await Device.open(shelf)).recent]


async def test_only_tables_opened_since_are_read_again():
    class Watched(MemoryShelf):
        async def read(self, name):
            reads.append(name)
            return await super().read(name)

    shelf, reads, old, new = Watched(), [], table_at(50), table_at(5)
    await store(shelf, old)
    await store(shelf, new)
    assert scores(await open_library(shelf)) == [5, 50]
    await mark_opened(shelf, new.code)
    right(new, "Ann", "cat-1")
    await store(shelf, new)
    reads.clear()
    for _ in range(2):
        assert scores(await open_library(shelf)) == [15, 50]
    assert [name for name in reads if name.startswith("table-")] == [stored_name(new.code)]


async def test_a_damaged_list_is_made_again_and_a_bad_game_is_left_out(shelf, tmp_path):
    tables = good, damaged, newer = table_at(50), table_at(5), table_at(15)
    for table in tables:
        await store(shelf, table)
    await open_library(shelf)
    await shelf.write("history", "{")
    await shelf.write(stored_name(damaged.code), "[]")
    await shelf.write(stored_name(newer.code), '{"format":{"1":{"version":99}}}')
    library = await open_library(shelf)
    assert ([game.id for game in library.games], library.unreadable) == ([game_id(good.code)], 2)
    assert "version" in await shelf.read(stored_name(newer.code))


async def test_an_older_export_overwrites_nothing_and_a_newer_one_adds(shelf):
    ann, library = table_at(5), await open_library(shelf)
    older = exported(ann, secrets=True)
    ann.strike_row(ann.view.rounds[0][0], None)
    right(ann, "Bo", "cat-1")
    newer = exported(ann)
    counts = []
    for data in (older, newer, older, newer):
        done = await agreeing(library, data)
        counts.append((done.new, done.updated, *scores(library)))
    assert counts == [(1, 0, 5), (0, 1, 0), (0, 0, 0), (0, 0, 0)]
    assert await recent(shelf) == [(ann.code, False)]


async def test_a_newer_export_changes_my_game_only_if_i_agree():
    ann, shelf = table_at(5), MemoryShelf()
    await store(shelf, ann)
    library = await open_library(shelf)
    right(ann, "Ann", "cat-1")
    before = dict(shelf.texts)
    done = await library.take_in(exported(ann))
    assert (shelf.texts, scores(library)) == (before, [5])
    assert done.would_change == ["Shady Pets with Ann and Bo: Ann has 15, not 5."]
    await library.accept(done.waiting)
    assert scores(await open_library(shelf)) == [15]


async def test_my_own_backup_has_nothing_new_for_me():
    await store(shelf := MemoryShelf(), table_at(50))
    library = await open_library(shelf)
    done = await library.take_in((await library.backup(with_secrets=True))[0].encode())
    assert (done.new, done.updated, done.waiting) == (0, 0, [])


@pytest.mark.parametrize(
    ("pair", "is_made", "is_offered"),
    [
        (("Dani", "Daniel"), False, False),  # They have played each other here.
        (("Dani", "Al"), False, True),
        (("Dani", "Danielle"), False, True),
        (("Danny", "Daniel"), False, True),
        (("Sammy", "Sam"), True, False),
    ],
)
async def test_a_friends_merge_leaves_my_people_alone(shelf, pair, is_made, is_offered):
    for names in (("Dani", "Daniel"), ("Al", "Daniel")):
        await store(shelf, seated(*names)[0])
    backup = as_file({"backup": 1, "same": [pair], "games": []})
    done = await (await open_library(shelf)).take_in(backup)
    assert (await open_library(shelf)).people.pairs == [pair] * is_made
    assert done.pairs == [pair] * is_offered


async def test_an_entry_in_another_form_is_reported_and_not_taken(shelf):
    ann, library = table_at(5), await open_library(shelf)
    await library.take_in(exported(ann))
    done = await library.take_in(
        exported(ann).replace(b'"revealed":"dog-1"', b'"revealed":"dog-2"')
    )
    assert (done.clashes, done.updated, scores(library)) == (1, 0, [5])


async def test_an_export_edited_by_hand_gives_what_replay_gives(shelf):
    record, library = json.loads(exported(table_at(5))), await open_library(shelf)
    await library.take_in(as_file(record))
    record["entries"][0]["revealed"] = "dog-2"
    done = await library.take_in(as_file(record))
    assert "changed after it was exported" in done.remarks[0]
    assert sorted(scores(library)) == [-5, 5]


async def test_a_plain_record_twice_adds_nothing_and_two_players_copies_merge(shelf):
    record, library = sample("shady-pets-4-mid-round"), await open_library(shelf)
    for name, counts in (("North", (1, 0)), ("East", (0, 1)), ("East", (0, 0))):
        own = [
            {k: v for k, v in e.items() if k != "card" or e["kind"] in ("exposed", "guessed")}
            for e in record["entries"]
            if e["kind"] != "dealt" or e["player"] == name
        ]
        done = await agreeing(library, as_file({**record, "entries": own}))
        assert (done.new, done.updated, done.clashes) == (*counts, 0)
    game = await library.game(done.ids[0])
    assert [seat.name for seat in game.own_seats("anyphone")] == ["North", "East"]


async def test_unknown_fields_stay_out_of_the_public_log(shelf):
    entry = {"kind": "had_none", "player": "A", "pet": "dog", "memo": "whisper"}
    record = {"format": 1, "game": "shady-pets", "players": ["A", "B"], "entries": [entry]}
    library = await open_library(shelf)
    done = await library.take_in(as_file({**record, "options": {"memo": "whisper"}, "table": 4}))
    assert "whisper" not in repr((await library.game(done.ids[0])).entries)


async def test_long_names_are_cut_and_kept_apart(shelf):
    players = ["Bartholomew the Great", "Bartholomew the Greater", "Bo"]
    library = await open_library(shelf)
    done = await library.take_in(
        as_file({"format": 1, "game": "scare-tactix", "players": players, "entries": []})
    )
    assert library.games[0].names == ["Bartholomew the Grea", "Bartholomew the G 2", "Bo"]
    assert done.remarks == ["Long names were cut to 20 letters."]


async def test_delete_and_undo(shelf):
    ann, library = table_at(5), await open_library(shelf)
    enter(ann, "marked", player="Ann", card="cat-7")
    (id,) = (await library.take_in(exported(ann, secrets=True))).ids
    text = await shelf.read(stored_name(ann.code))
    deleted = await library.delete(id)
    assert (await open_library(shelf)).games == [] == await recent(shelf)
    assert not [path for path in shelf.folder.iterdir() if "Ann" in path.read_text()]
    await library.restore(deleted)
    assert await shelf.read(stored_name(ann.code)) == text
    assert (scores(await open_library(shelf)), await recent(shelf)) == ([5], [(ann.code, False)])

    deleted = await library.delete(id)
    right(ann, "Ann", "cat-1")
    await library.take_in(exported(ann))
    await library.restore(deleted)
    assert scores(library) == [15] and (await library.game(id)).table.log.private


async def test_a_shared_record_joins_its_table_when_the_code_is_scanned(shelf):
    ann, library = table_at(5), await open_library(shelf)
    await library.take_in(exported(ann))
    assert library.games[0].times.code is None and await recent(shelf) == []
    assert (await StoredTable.open(shelf, ann.code)).entries == ann.view.order.entries


async def test_a_shared_record_is_carried_on_at_another_table_and_listed_once(shelf):
    ann, library = table_at(5), await open_library(shelf)
    (id,) = (await library.take_in(exported(ann))).ids
    code = await library.copy(id)
    assert code != ann.code and code == await library.copy(id)
    assert [game.times.code for game in (await open_library(shelf)).games] == [code]
    await library.delete(game_id(code))
    assert (await open_library(shelf)).games == []


async def test_full_storage_says_so_and_the_list_still_shows():
    shelf = MemoryShelf()
    library = await open_library(shelf)
    await store(shelf, table_at(50))
    shelf.error = OSError(Fault.FULL)
    await library.load()
    with pytest.raises(OSError, match=r"its storage is full\. 0 of 1 games came in"):
        await library.take_in(exported(table_at(5)))
    assert scores(library) == [50]


async def test_a_backup_puts_its_unfinished_games_and_its_latest_on_the_home_screen():
    old, new = MemoryShelf(), MemoryShelf()
    tables = [table_at(0), *(table_at(5, target=5) for _ in range(MAX_RECENT + 2))]
    for table in tables:
        await store(old, table)
    backup, _ = await (await open_library(old)).backup(with_secrets=False)
    await (await open_library(new)).take_in(backup.encode())
    listed = await recent(new)
    assert (listed[0], listed[-1]) == ((tables[-1].code, True), (tables[0].code, False))


@pytest.mark.parametrize("source", ["shelf", "record.json", "backup.json"])
async def test_format_1_still_opens(shelf, tmp_path, source):
    if source == "shelf":
        shutil.copytree(FORMAT_1 / source, tmp_path, dirs_exist_ok=True)
    else:
        assert not (
            await (await open_library(shelf)).take_in((FORMAT_1 / source).read_bytes())
        ).remarks
    library = await open_library(shelf)
    (listed,) = library.games
    assert (listed.winners, scores(library), minutes(listed)) == (["Ann"], [50], 25)
    assert (listed.times.began, listed.times.code) == (1_780_000_000, "format1format1format1f")
    assert library.people.pairs == ([] if source == "record.json" else [("Annie", "Ann")])
    assert len((await library.game(listed.id)).table.log.private) == 1
    assert not list(tmp_path.glob("*.damaged-*"))


async def test_a_note_outlasts_undo_and_a_backup_but_stays_out_of_a_shared_game(shelf):
    await store(shelf, table_at(50))
    library = await open_library(shelf)
    id = library.games[0].id
    await library.write_note(id, " Gran's\nbirthday 🎂 ")
    await library.restore(await library.delete(id))
    library = await open_library(shelf)
    assert library.note_on(id) == "Gran's birthday 🎂"
    assert "birthday" not in str(record_of(await library.game(id), with_code=True))

    backup = (await library.backup(with_secrets=False))[0].encode()
    other = await open_library(new := MemoryShelf())
    await other.take_in(backup)
    assert (await open_library(new)).note_on(id) == "Gran's birthday 🎂"
    await other.write_note(id, "Mine")
    assert (await agreeing(other, backup)).clashes == 1 and other.note_on(id) == "Mine"
    await other.write_note(id, "")
    done = await other.take_in(backup)
    assert other.note_on(id) == ""
    await other.accept(done.waiting)
    assert other.note_on(id) == "Gran's birthday 🎂"


@pytest.mark.parametrize("note", [7, ["a"], "a" * 201])
async def test_a_bad_note_is_refused(shelf, note):
    record = json.loads(exported(table_at(50)))
    record["table"]["note"] = note
    with pytest.raises(ValueError, match="note"):
        await (await open_library(shelf)).take_in(as_file(record))


@pytest.mark.parametrize("note", ["Wet\xa0day", "Wet\r\nday\0", " Wet\tday\ud800"])
async def test_an_imported_note_is_tidied_as_a_typed_one_is(shelf, note):
    record, library = json.loads(exported(table_at(50))), await open_library(shelf)
    record["table"]["note"] = note
    await library.take_in(as_file(record))
    assert library.games[0].note == "Wet day"
