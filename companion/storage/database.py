"""A TinyDB database that changes in memory at once, and is saved to a shelf straight after."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from tinydb import TinyDB
from tinydb.storages import Storage

from companion.storage.faults import Cause, cause_of
from companion.storage.shelf import Shelf
from companion.table.log.fields import Fields, parse_json
from companion.words import tr

FORMAT = 3
"""Older formats read as they are."""
RETRY_SECONDS = 5

Tables = dict[str, dict[str, Any]]


class NewerFormat(Exception):
    """A newer version of the app saved this. It is left as it is."""


class _Memory(Storage):
    def __init__(self, tables: Tables, on_write: Callable[[], None]) -> None:
        self.tables = tables
        self._on_write = on_write

    def read(self) -> Tables:
        return self.tables

    def write(self, data: Tables) -> None:
        self.tables = data
        self._on_write()


class Database:
    def __init__(self, shelf: Shelf, name: str) -> None:
        self._shelf, self.name = shelf, name
        self.tiny = TinyDB(_new_tables(), self._changed, storage=_Memory)
        self.is_new = True
        self.was_damaged = False
        self.is_unread = False
        """Something may be there unread, which only a `KeepingShelf` adds to."""
        self.problem: Cause | None = None
        """Why the latest changes are not saved."""
        self.on_saved: Callable[[], None] = lambda: None
        """Called after each try at saving, even a failed one."""
        self._is_dirty = self._is_closed = False
        self._saving: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None

    async def load(self, check: Callable[[Tables], None]) -> None:
        """`check` raises ValueError for damaged contents. Only NewerFormat comes out of here."""
        try:
            try:
                text = await self._shelf.read(self.name)
                if text is not None:
                    tables = read_tables(text)
                    check(tables)
                    self.tiny = TinyDB(tables, self._changed, storage=_Memory)
                    self.is_new = False
            except ValueError:
                await self._shelf.set_aside(self.name)
                self.was_damaged = True
        except OSError as error:
            self.is_unread, self.problem = True, cause_of(error)

    @property
    def is_saved(self) -> bool:
        return not self._is_dirty and self._saving is None

    async def flush(self) -> None:
        """Wait until every change so far is saved, or `problem` says why not."""
        if self._is_dirty:
            self._changed()
        if self._saving is not None:
            await asyncio.shield(self._saving)

    async def close(self) -> None:
        """It saves nothing after this, since the next to open it may have saved more."""
        await self.flush()
        self._is_closed = True
        if self._retry is not None:
            self._retry.cancel()

    def _changed(self) -> None:
        self._is_dirty = True
        if self._saving is None and not self._is_closed:
            self._saving = asyncio.get_running_loop().create_task(self._save())

    async def _save(self) -> None:
        if self._retry is not None:
            self._retry.cancel()
        try:
            while self._is_dirty:
                self._is_dirty = False
                text = json.dumps(self.tiny.storage.read(), separators=(",", ":"))
                await self._shelf.write(self.name, text)
                self.problem = None
                self.on_saved()
        except OSError as error:
            self._is_dirty, self.problem = True, cause_of(error)
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self._changed)
        finally:
            self._saving = None
        if self.problem:
            self.on_saved()


def _new_tables() -> Tables:
    return {"format": {"1": {"version": FORMAT}}}


def read_tables(text: str) -> Tables:
    tables = Fields(parse_json(text))
    if tables.inner("format").inner("1").whole("version", 1, 10**9) > FORMAT:
        raise NewerFormat(tr("A newer version of the app saved this. Reload the app to open it."))
    for name in tables.raw:
        for number, document in Fields(tables.raw[name]).raw.items():
            int(number)
            Fields(document)
    return {**tables.raw, **_new_tables()}
