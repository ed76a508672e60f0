"""The host's own relay, run on a phone, with sockets that are only calls."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.sync.messages import HostInfo
from companion.sync.sockets import Socket, SocketEvents

LIMITS = Limits(open_tables=128)


class PhoneRelay:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._relay = Relay(_NoShelf(), LIMITS, clock, HostInfo)
        self._listening: set[asyncio.Task[None]] = set()

    def dial(self, events: SocketEvents) -> Socket:
        caller = _CallerEnd(events)
        task = asyncio.get_running_loop().create_task(self._listen(caller))
        self._listening.add(task)
        task.add_done_callback(self._listening.discard)
        return caller

    async def _listen(self, caller: "_CallerEnd") -> None:
        socket = _RelayEnd(caller)
        client = self._relay.connect(socket)
        caller.tell(caller.events.opened)
        with suppress(TimeoutError):
            while not socket.is_closed:
                async with asyncio.timeout(LIMITS.silence_seconds):
                    text = await caller.outbox.get()
                if text is None:
                    break
                await self._relay.receive(client, text)
        self._relay.disconnect(client)
        socket.close()


class _CallerEnd:
    def __init__(self, events: SocketEvents) -> None:
        self.events, self.outbox = events, asyncio.Queue[str | None]()
        self._is_closed = False

    def send(self, text: str) -> None:
        self.outbox.put_nowait(text)

    def close(self) -> None:
        self._is_closed = True
        self.outbox.put_nowait(None)

    def tell(self, event: Callable[[], None]) -> None:
        """In a turn of its own, as a real socket does."""
        asyncio.get_running_loop().call_soon(lambda: None if self._is_closed else event())


class _RelayEnd:
    def __init__(self, caller: _CallerEnd) -> None:
        self._caller, self.is_closed = caller, False

    def send(self, text: str) -> None:
        if not self.is_closed:
            self._caller.tell(lambda: self._caller.events.heard(text))

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._caller.tell(self._caller.events.closed)
            self._caller.outbox.put_nowait(None)


class _NoShelf:
    """Every phone stores its own tables, and refills a relay that lacks them."""

    async def read(self, name: str) -> str | None:
        return None

    async def write(self, name: str, text: str) -> None: ...

    async def set_aside(self, name: str) -> None: ...

    async def remove(self, name: str) -> None: ...

    async def names(self) -> list[str]:
        return []
