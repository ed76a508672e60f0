"""A table that this device has left. It still sends what it owes there, and takes what is new."""

import time
from dataclasses import replace

from companion.history.again import remember
from companion.history.past_game import PastGame
from companion.history.play_times import game_id, mark_opened, times_of, write_times
from companion.session.contact import UNSENT
from companion.storage.device import Device, Visit
from companion.storage.local_state import LocalState
from companion.storage.shelf import Shelf
from companion.storage.stored_table import StoredTable
from companion.sync.clock import SharedClock, steady_clock
from companion.sync.connection import Connection, State
from companion.sync.sockets import Dial
from companion.table.table import AnyTable

_TONIGHT_SECONDS = 12 * 3600
_PING_EVERY = 3.0
_SURE_TICKS = 8
"""Longer than a relay lists a phone that has gone."""


class LeftTable:
    """It keeps no database open, so History may work on the stored table meanwhile."""

    def __init__(self, table: AnyTable, visit: Visit, saved: LocalState, host: Dial | None) -> None:
        self.table, self.visit, self.host = table, visit, host
        self._owes = bool(saved[UNSENT])
        # Whether the clock was changed matters only to unsent entries. The others' times stand.
        met = saved if self._owes else LocalState({}, lambda: None)
        self.connection = Connection(table, None, SharedClock(steady_clock(), time.time, met))
        self.connection.ping_every = _PING_EVERY
        self._dial: Dial | None = None
        self.stored = table.copy()
        """The table as it was last saved."""
        self._ticks_in_step = 0

    @property
    def is_paid(self) -> bool:
        """All have had its entries, and the time to notice that they have."""
        return self._ticks_in_step > 2 * _SURE_TICKS and not self.has_news

    @property
    def has_news(self) -> bool:
        has_grown = len(self.table.log.public) > len(self.stored.log.public)
        return has_grown or (self._owes and self._is_in_step)

    def tick(self, link: Dial | None) -> None:
        if (dial := self.host or link) != self._dial:
            self._dial = dial
            self.connection.dial_through(dial)
        self.connection.tick()
        # A host keeps the entries for whoever comes later. A phone's relay does not.
        is_with_all = self.host or phones_at(self.table) <= self.connection.online
        is_counting = (self._is_in_step and is_with_all) or self._ticks_in_step > _SURE_TICKS
        self._ticks_in_step = self._ticks_in_step + 1 if is_counting else 0

    async def save(self, shelf: Shelf, device: Device) -> None:
        """Only while nothing else has the stored table open."""
        code, log = self.table.code, self.table.log
        stored = await StoredTable.open(shelf, code)
        if stored.database.is_unread:
            return
        await mark_opened(shelf, code)
        self.table.merge(stored.entries)
        known = {entry.id for entry in stored.entries}
        stored.add(entry for entry in log.public.values() if entry.id not in known)
        self.stored = self.table.copy()
        if self._is_in_step:
            stored.flags[UNSENT], self._owes = [], False
        write_times(stored, replace(times_of(stored), code=code))
        await stored.database.close()
        if self.table.view.seating.rules is not None:
            opened_at = next((t.opened_at for t in device.recent if t.code == code), self.visit.at)
            remember(device, PastGame(game_id(code), self.table, times_of(stored)), opened_at)

    @property
    def _is_in_step(self) -> bool:
        return self.connection.state is State.ONLINE and not self.connection.waiting


def is_tonight(visit: Visit) -> bool:
    return time.time() - visit.at < _TONIGHT_SECONDS


def phones_at(table: AnyTable) -> set[str]:
    """The other devices that have a seat there."""
    return {seat.device for seat in table.view.seating.seats if seat.device} - {table.device}
