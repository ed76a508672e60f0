"""This device at one table: whose sheet is showing, and what its taps do."""

import asyncio
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from companion.storage.stored_table import StoredTable
from companion.sync.clock import steady_clock
from companion.sync.connection import TICK_SECONDS, Connection, State
from companion.table.entry import Entry
from companion.table.fields import Body
from companion.table.rows import Row, Status
from companion.table.seat_view import SeatView
from companion.table.seating import Seat
from companion.table.table import Table
from companion.table.undo import Undo
from companion.table.view import TableView

if TYPE_CHECKING:
    from companion.ui.app import App

_LEAVING_SECONDS = 1.0


class TableSession:
    def __init__(self, app: "App", table: Table, stored: StoredTable, link_site: str) -> None:
        self.app, self.table, self.stored, self.opened_at = app, table, stored, time.time()
        if link_site and app.platform.host_of(link_site) != app.platform.host_of(""):
            self.set_flag("site", link_site)
        self.site = app.platform.host_of(str(self.flag("site") or ""))
        self.connection = Connection(table, app.platform.dial(self.site), steady_clock())
        self.connection.on_change = self._keep_unsent
        if isinstance(unsent := self.flag("unsent"), list):
            self.connection.waiting.update(map(str, unsent))
        self.drafts: dict[object, Any] = {}
        """What is half entered, so that it outlasts a look at another screen."""
        self._showing: Seat | None = None
        self._last_shown: Seat | None = None
        self._undos: dict[str, Undo] = {}
        self._place, self._was_over = self._where(), self.is_over
        self._problem = stored.database.problem
        stored.database.on_saved = self._saved
        table.listeners.append(self._changed)
        self._ticking = asyncio.get_running_loop().create_task(self._tick())

    @property
    def view(self) -> TableView:
        return self.table.view

    @property
    def is_over(self) -> bool:
        return bool(self.view.play and self.view.play.winners)

    @property
    def has_host(self) -> bool:
        return self.connection.state is not State.NO_HOST

    @property
    def seats(self) -> list[Seat]:
        """The seats on this device: none for a display, several for a shared phone."""
        return self.view.seating.on_device(self.table.device)

    @property
    def seat(self) -> Seat | None:
        """Whose secrets are showing. None on a display, and while the curtain is down."""
        seats = self.seats
        if len(seats) == 1:
            return None if self.flag("hidden") else seats[0]
        return next((s for s in seats if self._showing and s.id == self._showing.id), None)

    @property
    def mine(self) -> SeatView | None:
        seat = self.seat
        return self.table.seat_view(seat) if seat and self.view.play else None

    @property
    def next_seat(self) -> Seat | None:
        """Who the curtain says to pass the phone to."""
        seats = self.seats
        ids = [seat.id for seat in seats]
        last = self._last_shown.id if self._last_shown else None
        return seats[(ids.index(last) + 1) % len(ids) if last in ids else 0] if seats else None

    def hide(self) -> None:
        self._last_shown, self._showing = self.seat, None
        self.set_flag("hidden", True)
        self.app.hush()
        self.app.close_screens()

    def show(self, seat: Seat) -> None:
        self._showing = seat
        self.set_flag("hidden", False)
        self.app.hush()

    def take_seat(self, seat: Seat) -> None:
        is_moving = seat.device not in (None, self.table.device)
        self.table.arrange({"kind": "seat_taken", "seat": seat.id}, seat)
        self._showing = None
        self.set_flag("hidden", False)
        self.set_flag("watching", False)
        if len(self.seats) == 1:
            self.app.device.set("name", seat.name)
        if is_moving and not any(e.by == seat.id for e in self.table.log.private.values()):
            words = "Your marks stayed on your old phone. Enter your hand again."
            self.app.say(words, is_warning=True, stays=True)

    def watch(self) -> None:
        """Be the table's display, until this device takes a seat."""
        self.set_flag("watching", True)

    def is_offline(self, seat: Seat) -> bool:
        """Whether a seat's phone is known to be out of touch with the host."""
        if seat.device == self.table.device:
            return self.connection.state is State.OFFLINE
        is_known = self.connection.state is State.ONLINE and self.connection.online
        return bool(is_known) and seat.device not in {None, *self.connection.online}

    def flag(self, name: str) -> Any:
        """Something that this device remembers about this table, such as a skipped step."""
        return self.stored.local.get("flags", {}).get(name)

    def set_flag(self, name: str, value: Any) -> None:
        if self.flag(name) != value:
            self.stored.local.setdefault("flags", {})[name] = value
            self.stored.save_local()
        self.app.redraw()

    @property
    def undo(self) -> Undo:
        seat = self.seat
        key = seat.id if seat else "table"
        if key not in self._undos:
            done = self.stored.local.setdefault("undo", {}).setdefault(key, [])
            self._undos[key] = Undo(self.table, seat, done)
        return self._undos[key]

    def enter(self, *moves: Body, striking: Sequence[Row] = ()) -> None:
        """Enter moves, as a record has them, so that one Undo takes them all back."""
        struck = [entry for row in striking for entry in self.table.strike_row(row, self.seat)]
        written = [entry for move in moves for entry in self.table.enter(move, self.seat)]
        row = self.row(written[0].id)
        self.did(row.text if row else "that", struck + written)
        if row and row.status is Status.REPEAT:
            self.app.say("That was entered already. It counts once.")
        elif row and not row.counts:
            self.app.say(f"{row.reason}, so it is not counted.", is_warning=True)

    def correct(self, row: Row, move: Body) -> None:
        self.did(f"your change to: {row.text}", self.table.correct(row, move, self.seat))

    def strike(self, row: Row) -> None:
        self.did(f"striking out: {row.text}", self.table.strike_row(row, self.seat))

    def did(self, text: str, entries: Sequence[Entry]) -> None:
        """Make entries that were just written one step of Undo."""
        self.undo.did(text, entries)
        self.stored.save_local()
        self.app.hush()

    def take_back(self) -> None:
        self._report("Took back", self.undo.undo())

    def redo(self) -> None:
        self._report("Put back", self.undo.redo())

    def row(self, id: str) -> Row | None:
        """A public row, or a private one of the seat that is showing."""
        mine = self.mine if id in self.table.log.private else None
        return (mine or self.view).rows.by_id.get(id)

    async def close(self) -> None:
        await self.stored.database.close()
        # Give the last entries a moment to reach the host. If they don't, they go next time.
        deadline = self.connection.clock.local() + _LEAVING_SECONDS
        while self.connection.waiting and self.connection.state is State.ONLINE:
            if self.connection.clock.local() > deadline:
                break
            await asyncio.sleep(0.02)
        self._ticking.cancel()
        self.connection.close()

    def _report(self, verb: str, text: str | None) -> None:
        if text is not None:
            self.stored.save_local()
            self.app.say(f"{verb}: {text}")

    def _where(self) -> tuple[int, list[str], bool]:
        return self.view.round, [seat.id for seat in self.seats], self.view.play is not None

    def _changed(self, entries: Sequence[Entry]) -> None:
        self.stored.add(entries)
        if any(not entry.is_private for entry in entries):
            self.app.remember(self)
            (round, seats, had_game), self._place = self._place, self._where()
            # What was being entered belongs to a round or game that is over, or a lost seat.
            lost = [self.view.seating.by_id.get(id) for id in seats if id not in self._place[1]]
            is_won, self._was_over = self.is_over and not self._was_over, self.is_over
            if round != self.view.round or lost or is_won or (had_game and self.view.play is None):
                self.app.close_screens()
            for seat in lost:
                if seat and seat.device not in (None, self.table.device):
                    self.app.say(f"{seat.name}'s seat is on another phone now.", is_warning=True)
            # The table's news shares a line with this device's own notices, and comes first.
            if self.app.notice and not self.app.notice.is_warning:
                self.app.hush()
            if round < self.view.round and entries[-1].device != self.table.device:
                ended_by = self.view.author(self.view.rounds[-2][-1].entry)
                self.app.say(f"Round {self.view.round} was begun by {ended_by}.")
        self._keep_unsent()

    def _keep_unsent(self) -> None:
        """So that a table reopened with no connection still shows what the others lack."""
        is_online = self.connection.state is State.ONLINE
        self.set_flag("unsent", None if is_online else sorted(self.connection.waiting) or None)

    def _saved(self) -> None:
        if self._problem != self.stored.database.problem:
            self._problem = self.stored.database.problem
            self.app.redraw()

    async def _tick(self) -> None:
        while self.has_host:
            self.connection.tick()
            await asyncio.sleep(TICK_SECONDS)
