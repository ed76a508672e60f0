"""A device's shelf. What fails to save waits in memory and in a spare storage until it can be."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from copy import copy

from companion.storage.database import RETRY_SECONDS, NewerFormat, read_tables
from companion.storage.faults import Cause, Fault, cause_of
from companion.storage.shelf import Shelf

KeepSpare = Callable[[str, str | None], Awaitable[bool]]
"""Puts a text in the spare storage, or takes one out. Returns whether that worked."""
_LISTS = {"entries": "id", "recent": "code", "visits": "code"}
"""What tells two documents apart, in each TinyDB table that is a list."""


class KeepingShelf:
    def __init__(
        self, shelf: Shelf, spares: Mapping[str, str] | None = None, spare: KeepSpare | None = None
    ) -> None:
        """`spares` is what the spare storage held when the app started."""
        self._shelf, self._spare, self._keeps = shelf, spare, True
        self._waiting = {name: text for name, text in (spares or {}).items() if _is_whole(text)}
        self._locks = defaultdict[str, asyncio.Lock](asyncio.Lock)
        self.problems: dict[str, Cause] = {}
        """Why each text that waits could not be saved."""
        self.on_problems: Callable[[], None] = lambda: None
        self.in_memory_only: set[str] = set()
        self.unread: set[str] = set()
        """Whoever writes one of these has not seen what is stored, so it is added to."""
        self.damaged: set[str] = set()
        """Set aside since the app opened, perhaps by a reader that has no screen."""

    @property
    def is_full(self) -> bool:
        return Fault.FULL in self.problems.values()

    def strict(self) -> Shelf:
        """The same shelf, for a writer that gives up on what it can't save."""
        strict = copy(self)
        strict._keeps = False
        return strict

    async def read(self, name: str) -> str | None:
        async with self._locks[name]:
            try:
                text = await self._with_stored(name, self._waiting.get(name))
            except OSError:
                self.unread.add(name)
                if name not in self._waiting:
                    raise
                return self._waiting[name]
            self.unread.discard(name)
            return text

    async def write(self, name: str, text: str) -> None:
        async with self._locks[name]:
            # The spare comes first, so that it is never the older of the two.
            if self._keeps and name in self._waiting:
                await self._keep(name, text)
            try:
                await self._store(name, text)
            except OSError:
                if self._keeps:
                    await self._keep(name, text)
                raise

    async def set_aside(self, name: str) -> None:
        async with self._locks[name]:
            await self._shelf.set_aside(name)
            self.damaged.add(name)
            await self._forget(name)

    async def remove(self, name: str) -> None:
        async with self._locks[name]:
            await self._shelf.remove(name)
            await self._forget(name)

    async def names(self) -> list[str]:
        return list(dict.fromkeys([*await self._shelf.names(), *self._waiting]))

    async def keep_trying(self) -> None:
        """For as long as the app runs."""
        while True:
            for name in list(self._waiting):
                async with self._locks[name]:
                    with suppress(OSError, KeyError):
                        await self._store(name, self._waiting[name])
            await asyncio.sleep(RETRY_SECONDS)

    async def _store(self, name: str, text: str) -> None:
        try:
            if name in self.unread or name in self._waiting:
                text = await self._with_stored(name, text) or ""
            await self._shelf.write(name, text)
        except (OSError, NewerFormat) as error:
            cause = cause_of(error) if isinstance(error, OSError) else Fault.NEWER
            if self._keeps and self.problems.get(name) != cause:
                self.problems[name] = cause
                self.on_problems()
            raise OSError(cause) from None
        await self._forget(name)

    async def _with_stored(self, name: str, text: str | None) -> str | None:
        if not text:
            return await self._shelf.read(name) if text is None else text
        try:
            stored = await self._shelf.read(name)
            return _merged(stored, text) if stored else text
        except ValueError:
            await self._shelf.set_aside(name)
            self.damaged.add(name)
            self.on_problems()
            return text

    async def _keep(self, name: str, text: str) -> None:
        if text != self._waiting.get(name) or name in self.in_memory_only:
            self._waiting[name] = text
            if self._spare and await self._spare(name, text):
                self.in_memory_only.discard(name)
            else:
                self.in_memory_only.add(name)
                self.on_problems()

    async def _forget(self, name: str) -> None:
        self.in_memory_only.discard(name)
        if self.problems.pop(name, None):
            self.on_problems()
        if self._waiting.pop(name, None) is not None and self._spare:
            await self._spare(name, None)


def _is_whole(text: str) -> bool:
    with suppress(ValueError, NewerFormat):
        return not text or bool(read_tables(text))
    return False


def _merged(stored: str, text: str) -> str:
    """The newer text, with whatever only the stored one has."""
    old, new = read_tables(stored), read_tables(text)
    if "device" in old:
        if old["device"].get("1", {}).get("id") == new["device"]["1"]["id"]:
            return text
        # A device that could not be read went on under a new id. Its seats have the old one.
        new["device"] = old["device"]
    for name in _LISTS.keys() & old.keys() & new.keys():
        by_key = {str(d.get(_LISTS[name])): d for d in [*old[name].values(), *new[name].values()]}
        new[name] = {str(number): found for number, found in enumerate(by_key.values(), 1)}
    return json.dumps(old | new, separators=(",", ":"))
