"""A table's entries on one device. Merging two logs is set union."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from companion.table.log.entry import FORMAT, MAX_AFTER, Entry, Stamp, read_entry
from companion.table.log.fields import Body, to_json
from companion.table.log.order import Order

_WILD_JUMP = 10_000


class Since(NamedTuple):
    """The log as it stood when someone began to enter a move."""

    order: Order
    stamp: Stamp | None


class Log:
    def __init__(self, writer: str, entries: Iterable[Entry] = ()) -> None:
        self.writer = writer
        self.stamp: Callable[[], Stamp | None] = lambda: None
        """Gives the time for each public entry that is written here."""
        self.public: dict[str, Entry] = {}
        self.private: dict[str, Entry] = {}
        self._order: Order | None = None
        self.merge(entries)

    @property
    def order(self) -> Order:
        """The public entries in order. It is the same object until they change."""
        if self._order is None:
            self._order = Order(self.public.values())
        return self._order

    def get(self, id: str) -> Entry | None:
        return self.public.get(id) or self.private.get(id)

    def merge(self, entries: Iterable[Entry]) -> list[Entry]:
        """Take in entries from anywhere, and return those that were new."""
        new = []
        for entry in entries:
            known = self.get(entry.id)
            # Only a faulty writer gives one id to two entries. Every device keeps the same one.
            if known is None or (known != entry and _text(entry) < _text(known)):
                (self.private if entry.is_private else self.public)[entry.id] = entry
                new.append(entry)
                if not entry.is_private:
                    is_one_more = known is None and len(new) == 1
                    self._order = self._order.grown(entry) if self._order and is_one_more else None
        return new

    def write(
        self,
        body: Body,
        *,
        round: int = 1,
        by: str | None = None,
        private: bool = False,
        replaces: str | None = None,
        since: Since | None = None,
    ) -> Entry:
        """Add an entry of our own. With `since`, it claims nothing about what came meanwhile."""
        peers = (self.private if private else self.public).values()
        count = 1 + sum(entry.writer == self.writer for entry in peers)
        stamp = None if private else self.stamp()
        if private:
            after = [entry.id for entry in self.order.entries[-1:]]
        else:
            after = (since or self).order.heads[:MAX_AFTER]
        if stamp and since and since.stamp:
            waited = abs(stamp.at - since.stamp.at)
            stamp = Stamp(since.stamp.at, None if stamp.doubt is None else stamp.doubt + waited)
        entry = Entry(
            id=f"{self.writer}.{'p' * private}{count}",
            clock=_next_clock(peers),
            after=tuple(after),
            round=round,
            by=by,
            body=body,
            replaces=replaces,
            stamp=stamp,
            format=FORMAT if stamp else None,
        )
        # What we could not read back must not be stored or sent.
        self.merge([read_entry(entry.to_dict())])
        return entry


def _next_clock(entries: Iterable[Entry]) -> int:
    """A faulty entry with a huge clock must not use up the numbers that are left."""
    latest = 0
    for clock in sorted(entry.clock for entry in entries):
        if clock - latest <= _WILD_JUMP:
            latest = clock
    return latest + 1


def _text(entry: Entry) -> str:
    return to_json(entry.to_dict())
