import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given

from companion.games import GAMES
from companion.storage.database import NewerFormat
from companion.storage.device import MAX_RECENT, Device, Recent
from companion.storage.faults import Fault
from companion.storage.file_shelf import FileShelf
from companion.storage.keeping_shelf import KeepingShelf
from companion.storage.stored_table import StoredTable, stored_name
from companion.table.log.log import Log
from companion.table.table import Table
from companion.table.undo import Undo
from tests.support.junk import damaged
from tests.support.loops import run_async
from tests.support.network import MemoryShelf
from tests.support.tables import public, seated

FORMAT_1 = Path(__file__).parent / "format-1"
CODE = "format1format1format1f"
ENTRIES = public(seated("Ann", "Bo")[0])


async def saved(shelf, code=CODE):
    stored = await StoredTable.open(shelf, code)
    stored.add(ENTRIES)
    await stored.database.flush()
    return stored


async def test_entries_and_local_state_come_back(tmp_path):
    stored = await saved(FileShelf(tmp_path))
    stored.local["flags"] = {"hidden": True}
    stored.save_local()
    await stored.database.close()
    again = await StoredTable.open(FileShelf(tmp_path), CODE)
    assert (again.entries, again.local) == (ENTRIES, {"flags": {"hidden": True}})
    assert [path.name for path in tmp_path.iterdir()] == [f"{stored_name(CODE)}.json"]


@pytest.mark.parametrize("damage", [b"", b'{"format":{"1":{"vers', b"\xff\xfe\x00", b"[]", b"{}"])
async def test_a_damaged_file_is_set_aside_and_other_tables_still_open(tmp_path, damage):
    shelf = FileShelf(tmp_path)
    await saved(shelf, "other")
    (tmp_path / f"{stored_name(CODE)}.json").write_bytes(damage)
    assert (await saved(shelf)).database.was_damaged
    assert [path.read_bytes() for path in tmp_path.glob("*.damaged-*")] == [damage]
    for code in (CODE, "other"):
        assert (await StoredTable.open(shelf, code)).entries == ENTRIES


async def test_a_newer_format_is_left_untouched(tmp_path):
    path = tmp_path / f"{stored_name(CODE)}.json"
    path.write_text(text := '{"format":{"1":{"version":99}},"entries":"who knows"}')
    with pytest.raises(NewerFormat, match="newer version"):
        await StoredTable.open(FileShelf(tmp_path), CODE)
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == text


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
async def test_on_a_full_disk_entries_are_flagged_and_the_old_file_stays_whole(tmp_path):
    shelf = FileShelf(tmp_path)
    stored = await StoredTable.open(shelf, CODE)
    stored.add(ENTRIES[:2])
    await stored.database.flush()
    (tmp_path / f"{stored_name(CODE)}.draft").symlink_to("/dev/full")
    stored.add(ENTRIES[2:])
    await stored.database.flush()
    assert stored.database.problem is Fault.FULL
    assert stored.unsaved == {entry.id for entry in ENTRIES[2:]}
    assert (await StoredTable.open(shelf, CODE)).entries == ENTRIES[:2]

    await stored.database.close()
    assert not stored.unsaved and (await StoredTable.open(shelf, CODE)).entries == ENTRIES


async def test_what_could_not_be_read_is_added_to_and_never_written_over():
    disk = MemoryShelf()
    await saved(disk)
    before, disk.read_error = dict(disk.texts), OSError("try later")
    stored = await StoredTable.open(KeepingShelf(disk), CODE)
    stored.add([mark := Log("writer000001").write({"kind": "noted"}, private=True)])
    await stored.database.flush()
    assert (stored.database.problem, disk.texts) == ("try later", before)
    disk.read_error = None
    await stored.database.close()
    assert (await StoredTable.open(disk, CODE)).entries == [*ENTRIES, mark]


async def test_a_device_keeps_its_id_and_drops_finished_tables_first(tmp_path):
    device = await Device.open(FileShelf(tmp_path))
    for number in range(MAX_RECENT + 5):
        device.remember(Recent(f"{number:022}", "shady-pets", ["Ann"], number > 0, number))
    await device.database.close()
    again = await Device.open(FileShelf(tmp_path))
    assert again.id == device.id
    assert len(again.recent) == MAX_RECENT and not again.recent[-1].is_over


async def test_what_format_1_stored_opens_whole(tmp_path):
    shelf = FileShelf(shutil.copytree(FORMAT_1, tmp_path / "shelf"))
    device, stored = await Device.open(shelf), await StoredTable.open(shelf, CODE)
    assert (device.get("name", ""), device.recent[0].code) == ("Anna", CODE)
    table = Table(CODE, Log(device.id + "next", stored.entries), GAMES.rules)
    (seat,) = table.view.seating.on_device(device.id)
    mine = table.seat_view(seat)
    result = table.view.rules.result(mine.play, seat.name)
    assert (result["round"], result["scores"]) == (2, {"Bo": 5, "Anna": -10})
    assert result["candidates"]["cat"] == ["cat-4"]
    assert result["candidates"]["dog"] == [f"dog-{n}" for n in range(4, 9)]
    assert (mine.note, stored.local["flags"]) == ("Bo has no cats", {"knows the deal": True})
    assert all(row.counts or row.why == "Struck out" for row in table.view.rows.by_id.values())
    assert Undo(table, stored.local).undo(seat) == "Dog 3 crossed off"


FILES = {path.stem: json.loads(path.read_text()) for path in sorted(FORMAT_1.glob("*.json"))}


@given(damaged(FILES))
def test_any_damage_to_a_stored_file_is_survived_and_kept(files):
    class Shelf(MemoryShelf):
        async def set_aside(self, name):
            self.texts[f"{name} aside"] = self.texts.pop(name)

    async def check():
        shelf = Shelf()
        shelf.texts = {name: json.dumps(tables) for name, tables in files.items()}
        before = dict(shelf.texts)
        try:
            device, stored = await Device.open(shelf), await StoredTable.open(shelf, CODE)
        except NewerFormat:
            assert shelf.texts.items() >= before.items()
            return
        table = Table(CODE, Log(device.id + "next", stored.entries), GAMES.rules)
        for seat in table.view.seating.seats if table.view.is_playable else []:
            assert table.seat_view(seat).play.scores == table.view.play.scores
        assert set(before.values()) <= set(shelf.texts.values())
        assert len(device.recent) <= 1

    run_async(check())
