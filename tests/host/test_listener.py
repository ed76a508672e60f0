"""Connections that do nothing, or are too many, over real sockets."""

import asyncio
import os
import socket
import sys
from contextlib import ExitStack, asynccontextmanager, suppress

import aiohttp
import pytest

from companion.host import listener, server
from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.site.build import Site
from companion.sync.messages import HostInfo
from tests.support.host import HostProcess
from tests.support.network import MemoryShelf
from tests.support.wire import ask_and_stall, entry, hear, join

BIG = 32_000_000
"""More than the system's own buffers take."""


@asynccontextmanager
async def serving(files, most_connections=10):
    relay = Relay(MemoryShelf(), Limits(), lambda: 0, HostInfo)
    listening = listener.Listener(server.make_app(Site("", files), relay), most_connections)
    try:
        yield await listening.start("127.0.0.1", 0)
    finally:
        await listening.stop()


@pytest.fixture
def big(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(BIG)
    return {"app/big": tmp_path / "big"}


async def status_of(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        await response.read()
        return response.status


@pytest.mark.parametrize("said", [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"])
async def test_a_connection_that_goes_silent_is_closed(said, monkeypatch):
    monkeypatch.setattr(listener, "IDLE_SECONDS", 0.1)
    async with serving({}) as port:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(said)
        heard = await asyncio.wait_for(reader.read(), 30)
        assert (b"404" in heard) == said.endswith(b"\n")
        writer.close()


async def test_stalled_downloads_hold_up_no_other(big):
    async with serving(big) as port:
        with ExitStack() as stalled:
            for _ in range(4):
                stalled.enter_context(ask_and_stall(port, "app/big"))
            assert await asyncio.wait_for(status_of(port, "app/big"), 30) == 200


async def test_a_stalled_download_gives_up_its_place(big, monkeypatch, caplog):
    monkeypatch.setattr(server, "DOWNLOAD_SECONDS", 0.2)
    async with serving(big, most_connections=1) as port, asyncio.timeout(30):
        with ask_and_stall(port, "app/big") as stalled:
            assert await asyncio.to_thread(stalled.recv, 12) == b"HTTP/1.1 200"
            status = None
            while status is None:
                await asyncio.sleep(0.05)
                with suppress(aiohttp.ClientConnectionError):
                    status = await status_of(port, "other")
    assert status == 404 and not caplog.records


async def test_a_file_that_could_not_be_opened_is_not_remembered_as_missing(tmp_path):
    async with (
        serving({"app/gone": tmp_path / "gone"}) as port,
        aiohttp.request("GET", f"http://127.0.0.1:{port}/app/gone") as response,
    ):
        assert (response.status, response.headers["Cache-Control"]) == (404, "no-store")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on files to lower")
async def test_more_connections_than_the_host_has_files_leave_it_able_to_save(tmp_path):
    limited = ["sh", "-c", 'ulimit -n 128 && exec "$0" -m companion "$@"', sys.executable]
    with HostProcess(tmp_path, limited) as host, ExitStack() as silent:
        async with aiohttp.ClientSession() as session:
            phone, _ = await join(session, host, "T" * 22)
            for count in range(150):
                silent.enter_context(socket.create_connection(("127.0.0.1", host.port), 30))
                if count % 10 == 0:
                    await phone.send_json({"type": "ping", "sent": 0})
                    await hear(phone, "pong")
            await phone.send_json({"type": "entries", "entries": [entry(1)]})
            confirmed = await hear(phone, "confirmed")
    assert confirmed["warning"] is None and entry(1)["id"] in host.on_disk()
