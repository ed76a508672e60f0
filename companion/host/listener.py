"""Accepts connections for the web server, and keeps idle ones from using up its files."""

import asyncio
import sys

from aiohttp import web

IDLE_SECONDS = 15.0
"""A connection that has asked for nothing in this time is closed."""
_WANTED_FILES = 10_240
"""The most that macOS gives a process. Unasked, it gives 256."""


def make_room() -> int:
    """Raises the limit on open files, and returns how many connections that leaves room for."""
    if sys.platform == "win32":
        return 350  # `select` takes 512 sockets, and connections are accepted 100 at a time.
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY:
        allowed = _WANTED_FILES
    elif allowed < _WANTED_FILES:
        is_capped = ceiling != resource.RLIM_INFINITY and ceiling < _WANTED_FILES
        allowed = ceiling if is_capped else _WANTED_FILES
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
    # A download takes two files, and saving needs some.
    return allowed // 3


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class Listener:
    def __init__(self, app: web.Application, most_connections: int) -> None:
        self._most = most_connections
        self._runner = web.AppRunner(
            app, access_log=None, keepalive_timeout=IDLE_SECONDS, shutdown_timeout=0.25
        )
        self._listening: asyncio.Server | None = None

    async def start(self, address: str, port: int) -> int:
        """Returns the real port, even if 0 was asked for."""
        await self._runner.setup()
        loop = asyncio.get_running_loop()
        self._listening = await loop.create_server(self._accept, address, port)
        return int(self._listening.sockets[0].getsockname()[1])

    async def stop(self) -> None:
        if self._listening is not None:
            self._listening.close()
        await self._runner.cleanup()

    def _accept(self) -> asyncio.Protocol:
        server = self._runner.server
        return server() if server and len(server.connections) < self._most else _TurnAway()
