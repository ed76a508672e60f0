"""All that the first release stored gives the results that it gave then."""

import json
import shutil
import time

import aiohttp
import pytest

from companion import replay
from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.sync.messages import HostInfo
from tests.release.opening import (
    code_in_link,
    facts_of_result,
    history_on,
    table_in_entries,
    table_in_links,
)
from tests.release.stored import FOLDER, HISTORY, LINKS, PLAYED, TABLES, read, shelf_from
from tests.support.host import HostProcess
from tests.support.network import End, MemoryShelf
from tests.support.wire import hello, join

EXPORTS = [name for name in PLAYED if name != "lobby"]
WITH_SECRETS = {"shady-pets-mid-round", "mystery-monster-mid-game"}


def assert_whole(found, without_secrets=()):
    tables = found.pop("tables")
    assert found == {"unreadable": 0, **HISTORY}
    assert len(tables) == len(PLAYED)
    for name, table in PLAYED.items():
        seats = {} if name in without_secrets else table["seats"]
        assert tables[table["id"]] == {"public": table["public"], "seats": seats}, name


async def test_a_phone_has_its_history_tables_and_sheets():
    shelf = shelf_from("phone")
    assert_whole(await history_on(shelf))
    # The first opening may have stored things in a newer form.
    assert_whole(await history_on(shelf))


async def test_a_phone_can_work_its_history_list_out_again():
    shelf = shelf_from("phone")
    del shelf.texts["history"]
    assert_whole(await history_on(shelf))


async def test_a_backup_fills_a_new_phone():
    found = await history_on(MemoryShelf(), importing=FOLDER / "backup.json")
    assert_whole(found, without_secrets={"shady-pets-shared-phone"})


async def test_a_backup_changes_nothing_on_the_phone_that_made_it():
    assert_whole(await history_on(shelf_from("phone"), importing=FOLDER / "backup.json"))


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_replays(name):
    record, table = read(f"exports/{name}.json"), TABLES[name]
    assert facts_of_result(replay(record)) == table["public"]["result"]
    if name in WITH_SECRETS:
        assert facts_of_result(replay(record, "Ann")) == table["seats"]["Ann"]["result"]


@pytest.mark.parametrize("name", EXPORTS)
async def test_an_export_imports(name):
    found = await history_on(MemoryShelf(), importing=FOLDER / f"exports/{name}.json")
    table = TABLES[name]
    seats = table["seats"] if name in WITH_SECRETS else {}
    assert found["tables"] == {table["id"]: {"public": table["public"], "seats": seats}}
    assert found["list"] == [game for game in HISTORY["list"] if game["id"] == table["id"]]


@pytest.mark.parametrize("name", PLAYED)
def test_a_join_link_names_its_table(name):
    assert code_in_link(LINKS[name]["join"]) == TABLES[name]["code"]


@pytest.mark.parametrize("name", TABLES)
def test_sync_links_carry_their_table_in_any_order(name):
    links, table = LINKS[name]["sync"], TABLES[name]
    assert set(map(code_in_link, links)) == {table["code"]}
    assert table_in_links(links) == table_in_links(links[::-1]) == table["public"]


async def test_the_host_serves_the_tables_in_its_data_folder(tmp_path):
    with HostProcess(shutil.copytree(FOLDER / "host", tmp_path / "data")) as host:
        async with aiohttp.ClientSession() as session:
            for name, table in PLAYED.items():
                socket, entries = await join(session, host, table["code"])
                await socket.close()
                assert table_in_entries(entries) == table.get("on_host", table["public"]), name


async def test_a_phone_with_the_released_app_is_told_to_reload():
    relay, socket = Relay(MemoryShelf(), Limits(), time.time, HostInfo), End([])
    await relay.receive(relay.connect(socket), json.dumps({**hello("c" * 22), "protocol": 1}))
    refusal = json.loads(socket.queue[0])
    assert (refusal["type"], refusal["final"]) == ("refused", True)
    assert "Reload the page: nothing is lost" in refusal["reason"]
