"""One table's database: its entries, and what only this device needs to remember about it."""

import hashlib
from collections.abc import Iterable
from typing import Any

from tinydb.table import Document

from companion.storage.database import Database, Tables
from companion.storage.local_state import LocalState
from companion.storage.shelf import Shelf
from companion.table.log.entry import Entry, read_entry
from companion.table.log.fields import Fields, check_plain

PREFIX = "table-"


def stored_name(code: str) -> str:
    """Safe on any file system, and a listing of names gives no table's code away."""
    return PREFIX + hashlib.sha256(code.encode()).hexdigest()[:32]


class StoredTable:
    def __init__(self, database: Database, entries: list[Entry]) -> None:
        self.database = database
        self.entries = entries
        """As they were when it was opened."""
        self.local: dict[str, Any] = dict(next(iter(database.tiny.table("local")), {}))
        """Plain JSON. Change it, then call `save_local`."""
        self.local["flags"] = self.local.get("flags") or {}
        self.flags = LocalState(self.local["flags"], self.save_local)
        self._unsaved: set[str] = set()

    @classmethod
    async def open(cls, shelf: Shelf, code: str) -> "StoredTable":
        return await cls.open_named(shelf, stored_name(code))

    @classmethod
    async def open_named(cls, shelf: Shelf, name: str) -> "StoredTable":
        entries: list[Entry] = []

        def check(tables: Tables) -> None:
            for local in tables.get("local", {}).values():
                _check_local(Fields(local))
            entries.extend([read_entry(raw) for raw in tables.get("entries", {}).values()])

        database = Database(shelf, name)
        await database.load(check)
        return cls(database, entries)

    @property
    def unsaved(self) -> set[str]:
        """The ids of the entries that could not be saved."""
        return self._unsaved if self.database.problem else set()

    def add(self, entries: Iterable[Entry]) -> None:
        if self.database.is_saved:
            self._unsaved.clear()
        documents = [entry.to_dict() for entry in entries]
        self._unsaved.update(document["id"] for document in documents)
        self.database.tiny.table("entries").insert_multiple(documents)

    def save_local(self) -> None:
        self.database.tiny.table("local").upsert(Document(self.local, doc_id=1))


def _check_local(local: Fields) -> None:
    check_plain(local.raw, 8)
    local.inner("flags")
    undo = local.inner("undo")  # Formats 1 and 2 kept a list of acts for each seat.
    lists = [*map(undo.items, undo.raw), local.items("acts") if local.has("acts") else []]
    for act in (Fields(act) for acts in lists for act in acts):
        act.texts("ids"), act.number("until")
        for name in act.raw.keys() & {"deed", "about"}:
            act.text(name)
