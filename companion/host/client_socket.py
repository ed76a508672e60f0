"""The host's end of one phone's WebSocket."""

import asyncio
from contextlib import suppress
from functools import lru_cache

from aiohttp import WSMsgType, web
from websockets.frames import Frame, Opcode

from companion.relay.limits import Refusal
from companion.relay.relay import Relay
from companion.sync.messages import MAX_WELCOME
from companion.sync.problems import Code, Problem

READ_SIZE = 16_384
MAX_UNSENT = 2 * MAX_WELCOME
"""Bytes that a phone has not taken yet. Past this it is dropped, and catches up when it redials."""


@lru_cache(maxsize=1)
def _frame(text: str) -> bytes:
    """The same text goes to each phone of a table in turn."""
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


class ClientSocket:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        # asyncio asks for 256 KB at each read, for which the allocator maps fresh pages.
        transport.max_size = READ_SIZE  # type: ignore[attr-defined]
        self._loop = asyncio.get_running_loop()
        self._heard_at = self._loop.time()
        self._closing: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        """Writes at once and never waits, so that one slow phone can't hold up its table.

        aiohttp's own send must be awaited. A queue and a task for that would add to the delay.
        """
        if self._closing or self._socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MAX_UNSENT:
            self._transport.abort()
        else:
            self._transport.write(_frame(text))

    def close(self) -> None:
        self._closing = self._closing or self._loop.create_task(self._say_goodbye())

    async def listen(self, relay: Relay) -> None:
        client = relay.connect(self)
        # One timer that looks back: a time limit on each message costs as much as the message.
        watching = self._loop.create_task(self._close_when_silent(relay.limits.silence_seconds))
        try:
            while not self._closing:
                message = await self._socket.receive()
                self._heard_at = self._loop.time()
                if message.type is WSMsgType.TEXT:
                    await relay.receive(client, message.data)
                elif message.type is WSMsgType.BINARY:
                    relay.refuse(
                        client, Refusal(Problem(Code.BAD_MESSAGE, "it takes text messages only"))
                    )
                else:
                    break
        finally:
            watching.cancel()
            relay.disconnect(client)
            self.close()
            if self._closing:
                await self._closing

    async def _close_when_silent(self, seconds: float) -> None:
        while (left := self._heard_at + seconds - self._loop.time()) > 0:
            await asyncio.sleep(left)
        self.close()

    async def _say_goodbye(self) -> None:
        with suppress(ConnectionError, TimeoutError):
            await asyncio.wait_for(self._socket.close(), timeout=2)
        # A phone that takes nothing would otherwise keep its unsent bytes here for ever.
        self._transport.abort()
