"""Whom this device is in touch with at a table, live or by codes, and how old its scores are."""

import asyncio
import time
from collections.abc import Callable
from typing import Literal

from companion.session.changes import CAUGHT_UP, Change, Notice
from companion.session.platform import Platform
from companion.storage.local_state import BY_CODES, CURRENT_AT, SITE, Key, LocalState
from companion.sync.clock import SharedClock, steady_clock
from companion.sync.connection import TICK_SECONDS, Connection, State
from companion.sync.links import Link
from companion.table.log.entry import Stamp
from companion.table.reading.differences import differences
from companion.table.reading.seating import Seat
from companion.table.table import AnyTable
from companion.words import sentences, tr

_LEAVING_SECONDS = 1.0
_CURRENT_SECONDS = 20
UNSENT = Key("unsent", list[str]())
"""So that a table reopened with no connection still shows what the others lack."""


class Contact:
    def __init__(
        self,
        table: AnyTable,
        saved: LocalState,
        platform: Platform,
        announce: Callable[[Change | Notice], None],
    ) -> None:
        self._table, self._saved, self._announce = table, saved, announce
        self.site = platform.host_of(saved[SITE])
        clock = SharedClock(steady_clock(), time.time, saved)
        self.connection = Connection(table, platform.dial(self.site), clock)
        self.has_server = self.has_host
        """The host is a computer. A phone that relays is a host too, but only for a while."""
        self.can_invite = self.has_server or bool(platform.camera and platform.new_peer)
        """Whether other phones can join this table live."""
        self._parts_read: set[tuple[Stamp | None, int]] = set()
        self.connection.waiting.update(map(str, saved[UNSENT]))
        self.connection.on_change = self.keep_unsent
        self._ticking = asyncio.get_running_loop().create_task(self._tick())

    @property
    def has_host(self) -> bool:
        return self.connection.state is not State.NO_HOST

    @property
    def is_adrift(self) -> bool:
        """Other phones are at this table, and nothing brings their scores to this one."""
        if self.has_server or self.connection.has_company:
            return False
        devices = {seat.device for seat in self._table.view.seating.seats} - {
            None,
            self._table.device,
        }
        return self.connection.state is not State.JOINING and bool(
            devices or self._saved[CURRENT_AT]
        )

    @property
    def minutes_behind(self) -> int | None:
        since = self._saved[CURRENT_AT]
        return max(0, int(self.connection.clock.now() - since) // 60) if since else None

    def is_offline(self, seat: Seat) -> bool:
        """Whether a seat's phone is known to be out of touch with the host."""
        if seat.device == self._table.device:
            return self.connection.state is State.OFFLINE
        is_known = self.connection.state is State.ONLINE and self.connection.online
        return bool(is_known) and seat.device not in {None, *self.connection.online}

    def absence(self, seat: Seat) -> Literal["left", "offline"] | None:
        """Why a player who has a score is not with the table."""
        if seat not in self._table.view.seating.seats:
            return "left"
        return "offline" if self.is_offline(seat) else None

    def scan(self, link: Link) -> None:
        """Take in another phone's code, and say what came of it."""
        before = self._table.view
        if link.shown:
            self.connection.clock.saw_code(link.shown)
        is_new = bool(self._table.merge(link.entries))
        self._parts_read.add((link.shown, link.part))
        if sum(shown == link.shown for shown, _ in self._parts_read) < link.parts:
            words = tr(
                "That was code {number} of {total}. The scores need them all.",
                number=link.part,
                total=link.parts,
            )
            self._announce(Notice(words, is_warning=True, stays=True))
            return
        if not self.has_server and not self.connection.has_company:
            now = self.connection.clock.now()
            as_of = min(now, link.shown.at) if link.shown else now * is_new
            self._saved[CURRENT_AT] = float(max(self._saved[CURRENT_AT], as_of))
            self._saved[BY_CODES] = True
        if before.order.entries:
            said = differences(before, self._table.view) or tr("The scores are as they were.")
            words = sentences(CAUGHT_UP(), said) if is_new else tr("Nothing new in that code.")
            self._announce(Notice(words))

    async def close(self) -> None:
        # Give the last entries a moment to reach the host. If they don't, they go later.
        deadline = self.connection.clock.local() + _LEAVING_SECONDS
        while self.connection.waiting and self.connection.state is State.ONLINE:
            if self.connection.clock.local() > deadline:
                break
            await asyncio.sleep(0.02)
        self._ticking.cancel()
        self.connection.close()

    def keep_unsent(self) -> None:
        is_online = self.connection.state is State.ONLINE
        self._saved[UNSENT] = [] if is_online else sorted(self.connection.waiting)
        self._announce(Change.LOCAL)

    async def _tick(self) -> None:
        behind = None
        while True:
            self.connection.tick()
            if self.connection.has_company and not self.has_server:
                if (now := self.connection.clock.now()) > self._saved[
                    CURRENT_AT
                ] + _CURRENT_SECONDS:
                    self._saved[CURRENT_AT] = now
            elif behind != self.minutes_behind:
                behind = self.minutes_behind
                self._announce(Change.LOCAL)
            await asyncio.sleep(TICK_SECONDS)
