"""The real host process, over real sockets."""

import asyncio
import re

import aiohttp
import pytest

from companion.sync.messages import MAX_MESSAGE
from tests.support.host import HostProcess, run_command
from tests.support.wire import entry, hear, join, kill_while_writing

TABLE = "T" * 22


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with HostProcess(tmp_path_factory.mktemp("host")) as host:
        yield host


def test_it_prints_its_address_and_a_code(host):
    assert host.url in host.greeting and "█" in host.greeting


def test_a_port_in_use_gets_one_line(host, tmp_path):
    options = "--host", "127.0.0.1", "--port", host.port, "--data-dir", tmp_path, "--no-browser"
    done = run_command(*options)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(rf"companion: port {host.port} is in use: .*\n", done.stderr)


async def test_the_app_is_served_compressed_and_nothing_else_is(host):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{host.port}") as session:
        page = await session.get("/")
        script = await session.get("/" + re.search(r'"(app-[^"]+\.js)"', await page.text())[1])
        assert page.headers["Content-Encoding"] == script.headers["Content-Encoding"] == "gzip"
        assert page.headers["Cache-Control"] == "no-cache"
        assert "immutable" in script.headers["Cache-Control"]
        for path in ("/tables", "/tables/", "/%2e%2e/pyproject.toml"):
            assert (await session.get(path)).status == 404


async def test_a_huge_message_ends_only_its_own_socket(host):
    async with aiohttp.ClientSession() as session:
        (ann, _), (bo, _) = (
            await join(session, host, TABLE),
            await join(session, host, TABLE, "b" * 8),
        )
        await bo.send_str("x" * 5 * MAX_MESSAGE)
        while (await bo.receive(timeout=30)).type is aiohttp.WSMsgType.TEXT:
            pass
        assert bo.closed
        await ann.send_json({"type": "entries", "entries": [entry(1)]})
        assert (await hear(ann, "confirmed"))["ids"] == [entry(1)["id"]]
    assert entry(1)["id"] in host.on_disk() and TABLE not in host.on_disk()


async def test_the_table_is_told_when_a_phone_goes_silent(host):
    async with aiohttp.ClientSession() as session:
        silent, _ = await join(session, host, "S" * 22, "silent00")
        ann, _ = await join(session, host, "S" * 22)
        assert (await hear(ann, "online"))["devices"] == ["device00", "silent00"]
        await asyncio.sleep(3)
        await ann.send_json({"type": "ping", "sent": 0})
        assert (await hear(ann, "online"))["devices"] == ["device00"]
        await silent.close()


async def test_a_host_killed_while_writing_keeps_all_that_it_confirmed(tmp_path):
    confirmed, _ = await kill_while_writing(HostProcess(tmp_path), kills=3)
    assert confirmed >= 6
