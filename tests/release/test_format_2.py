"""All that was stored in format 2 gives the results that it gave then."""

import json
from pathlib import Path

from tests.release.opening import history_on, table_in_links
from tests.release.stored import as_kept_today, shelf_from
from tests.support.network import MemoryShelf

FOLDER = Path(__file__).parent / "format-2"
RESULTS, LINKS = (
    json.loads((FOLDER / f"{name}.json").read_bytes()) for name in ("results", "links")
)
RESULTS = as_kept_today(RESULTS, lobby="1f96446ab4b3abe8776ced60267494f5")
PUBLIC = {id: table["public"] for id, table in RESULTS["tables"].items()}


async def test_a_phone_has_its_history_tables_and_sheets():
    assert await history_on(shelf_from(FOLDER / "phone")) == RESULTS


async def test_a_backup_fills_a_new_phone():
    found = await history_on(MemoryShelf(), importing=FOLDER / "backup.json")
    assert {id: table["public"] for id, table in found["tables"].items()} == PUBLIC


def test_sync_links_carry_their_tables():
    assert {id: table_in_links(links) for id, links in LINKS.items()} == PUBLIC
