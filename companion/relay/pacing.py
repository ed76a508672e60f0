"""Spaces out the host's saves. Each rewrites a whole table, and holds up relaying while it does."""

import asyncio

GAP_SECONDS = 0.1


class Pacer:
    """On a quiet host a save starts at once. On a busy one it waits, and takes more with it."""

    def __init__(self) -> None:
        self.is_hurried = False
        self._queue = asyncio.Lock()
        self._free_at = 0.0

    async def turn(self) -> None:
        async with self._queue:
            now = asyncio.get_running_loop().time
            if self._free_at > now() and not self.is_hurried:
                await asyncio.sleep(self._free_at - now())
            self._free_at = now() + GAP_SECONDS
