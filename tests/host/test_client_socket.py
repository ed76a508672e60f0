"""The host's end of a socket, over a real one."""

import json

import aiohttp
import pytest
from aiohttp.test_utils import TestClient, TestServer

from companion.host.client_socket import MAX_UNSENT
from companion.host.server import make_app
from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.site.build import Site
from companion.sync.messages import HostInfo
from tests.support.network import MemoryShelf
from tests.support.wire import hear, hello

TABLE = "T" * 22


def new_host():
    relay = Relay(MemoryShelf(), Limits(silence_seconds=60), lambda: 0, HostInfo)
    return relay, TestClient(TestServer(make_app(Site("", {}), relay)))


async def join(client, device):
    socket = await client.ws_connect("/relay", max_msg_size=0)
    await socket.send_json(hello(TABLE, device))
    await hear(socket, "online")
    return socket


def send_to_all(table, text):
    for client in table.clients:
        client.socket.send(text)


@pytest.mark.parametrize("length", [1, 125, 126, 65_535, 65_536])
async def test_a_text_arrives_whole(length):
    relay, client = new_host()
    async with client:
        socket = await join(client, "device00")
        send_to_all(relay.tables[TABLE], "x" * length)
        send_to_all(relay.tables[TABLE], "é" * length)
        assert [await socket.receive_str() for _ in "xé"] == ["x" * length, "é" * length]


async def test_a_refusal_arrives_before_the_socket_closes():
    async with new_host()[1] as client:
        socket = await join(client, "device00")
        await socket.send_bytes(b"x")
        assert "text messages only" in json.dumps(await socket.receive_json())
        assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE


async def test_a_phone_that_takes_nothing_is_dropped_and_holds_up_nobody():
    relay, client = new_host()
    async with client:
        _stuck, reading = await join(client, "stuck000"), await join(client, "reading0")
        table, text = relay.tables[TABLE], "x" * 500_000
        # The system's own buffers take some megabytes first.
        for _ in range(10 * MAX_UNSENT // len(text)):
            send_to_all(table, text)
            while await reading.receive_str(timeout=30) != text:
                pass
            if len(table.clients) == 1:
                break
        assert [client.device for client in table.clients] == ["reading0"]
