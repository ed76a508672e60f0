"""The host inside another program, as the desktop app runs it."""

import asyncio
from types import SimpleNamespace

import aiohttp
import pytest
import wakepy

from companion.host.host import Host
from tests.support.wire import entry, hear, join


async def test_it_has_its_own_kind_of_loop_and_stays_awake_once_play_begins(tmp_path, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr("companion.host.host._AWAKE_CHECK_SECONDS", 0.01)
    # On Windows this gives the loop that the host must not use.
    monkeypatch.setattr("asyncio.events.new_event_loop", lambda: pytest.fail("the default loop"))
    with Host("127.0.0.1", 0, None, tmp_path) as host:
        async with aiohttp.ClientSession() as session, asyncio.timeout(60):
            relay = SimpleNamespace(relay_url=f"{host.local_url}relay")
            socket, _ = await join(session, relay, "T" * 22)
            assert not wakepy.global_modes()
            await socket.send_json({"type": "entries", "entries": [entry(1)]})
            await hear(socket, "confirmed")
            while not wakepy.global_modes():
                await asyncio.sleep(0.01)
    assert not wakepy.global_modes()
