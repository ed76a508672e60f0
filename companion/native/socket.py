"""A WebSocket on CPython."""

import asyncio
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from companion.sync.messages import MAX_WELCOME
from companion.sync.sockets import SocketEvents


class NativeSocket:
    def __init__(self, url: str, events: SocketEvents) -> None:
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._task = asyncio.get_running_loop().create_task(self._run(url, events))

    def send(self, text: str) -> None:
        self._outbox.put_nowait(text)

    def close(self) -> None:
        self._task.cancel()

    async def _run(self, url: str, events: SocketEvents) -> None:
        with suppress(OSError, ValueError, WebSocketException):
            # The connection has pings of its own, and a table's host is not for a web proxy.
            dialled = connect(url, max_size=MAX_WELCOME, ping_interval=None, proxy=None)
            async with dialled as socket:
                sending = asyncio.create_task(self._drain(socket))
                try:
                    events.opened()
                    async for message in socket:
                        events.heard(str(message))
                finally:
                    sending.cancel()
        events.closed()

    async def _drain(self, socket: ClientConnection) -> None:
        with suppress(WebSocketException):
            while True:
                await socket.send(await self._outbox.get())
