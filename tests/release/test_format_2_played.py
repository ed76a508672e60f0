"""Games in format 2 with turns, Action Cards and repeats give the results that they gave then."""

import json
from pathlib import Path

import pytest

from tests.release.opening import history_on, table_in_entries, table_in_links
from tests.release.stored import as_kept_today, shelf_from
from tests.support.network import MemoryShelf

FOLDER = Path(__file__).parent / "format-2-played"
RESULTS, LINKS, LOGS = (
    json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("results", "links", "logs")
)
RESULTS = as_kept_today(RESULTS)
PUBLIC = {id: table["public"] for id, table in RESULTS["tables"].items()}


async def test_a_phone_has_its_history_tables_and_sheets():
    assert await history_on(shelf_from(FOLDER / "phone")) == RESULTS


async def test_a_phone_works_out_the_same_history_without_its_saved_summaries():
    shelf = shelf_from(FOLDER / "phone")
    del shelf.texts["history"]
    assert await history_on(shelf) == RESULTS


async def test_a_backup_fills_a_new_phone():
    found = await history_on(MemoryShelf(), importing=FOLDER / "backup.json")
    for id, table in RESULTS["tables"].items():
        # The backup has no secrets from a table where two people shared the phone.
        seats = table["seats"] if len(table["seats"]) == 1 else {}
        assert found["tables"][id] == {**table, "seats": seats}
    assert (found["list"], found["statistics"]) == (RESULTS["list"], RESULTS["statistics"])


def test_sync_links_carry_their_tables():
    assert {id: table_in_links(links) for id, links in LINKS.items()} == PUBLIC


@pytest.mark.parametrize("name", LOGS)
def test_a_sloppy_game_keeps_its_result_and_rows(name):
    assert table_in_entries(LOGS[name]["entries"]) == LOGS[name]["facts"]
