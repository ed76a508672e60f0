"""This device at one table: whose sheet is showing, and what it tells its screens."""

import time
from collections.abc import Callable, Sequence
from typing import Any, Generic

from companion.history.past_game import PastGame
from companion.history.play_times import game_id, keep_code, times_of
from companion.session.changes import Change, Notice, news, play_resumes
from companion.session.contact import Contact
from companion.session.curtain import Curtain
from companion.session.platform import Platform
from companion.session.writes import Writes
from companion.storage.device import Device
from companion.storage.local_state import WATCHING, LocalState
from companion.storage.stored_table import StoredTable
from companion.table.game.rules import Game, Move
from companion.table.log.arrangements import Arrangement, Assist, Opened, SeatTaken
from companion.table.log.entry import Entry
from companion.table.reading.rows import Row
from companion.table.reading.seat_view import SeatView
from companion.table.reading.seating import Seat
from companion.table.reading.view import TableView
from companion.table.table import Table
from companion.words import tr


class TableSession(Generic[Move, Game]):
    def __init__(
        self, table: Table[Move, Game], stored: StoredTable, device: Device, platform: Platform
    ) -> None:
        self.code, self.stored, self.device, self.platform = table.code, stored, device, platform
        self.opened_at = time.time()
        self.listeners: list[Callable[[Change | Notice], None]] = []
        self.saved = stored.flags
        self.drafts = LocalState({}, self._announce)
        """What is half entered, so that it outlasts a look at another screen."""
        self.table = table
        self.contact = Contact(table, self.saved, platform, self._announce)
        self.connection = self.contact.connection
        self.writes = Writes(table, stored, lambda: self.seat, self._announce)
        self.enter = self.writes.enter
        self._curtain = Curtain(self.saved, self.seats)
        self._seen = self.view
        self._problem = stored.database.problem

        self.saved.listeners.append(self._announce)
        stored.database.on_saved = self._on_saved
        table.listeners.append(self._on_entries)
        keep_code(table, stored)

    @property
    def view(self) -> TableView[Move, Game]:
        return self.table.view

    @property
    def game(self) -> Game:
        """As the whole table knows it."""
        return self.view.play

    @property
    def is_over(self) -> bool:
        return self.view.is_over

    @property
    def seats(self) -> list[Seat]:
        """The seats on this device: none for a display, several for a shared phone."""
        return self.view.seating.on_device(self.device.id)

    @property
    def seat(self) -> Seat | None:
        """Whose secrets are showing. None on a display, and while the curtain is down."""
        return self._curtain.showing(self.seats)

    @property
    def player(self) -> str | None:
        return self.seat.name if self.seat else None

    @property
    def assist(self) -> Assist:
        """That of the seat which is showing, or else the table's."""
        return (self.seat and self.seat.assist) or self.view.seating.assist

    @property
    def mine(self) -> SeatView[Move, Game] | None:
        """None too for a seat that is waiting for the next deal."""
        seat = self.seat
        is_dealt_in = seat and self.view.is_playable and seat.name in self.game.players
        return self.table.seat_view(seat) if seat and is_dealt_in else None

    @property
    def next_seat(self) -> Seat | None:
        """Who the curtain says to pass the phone to."""
        return self._curtain.next_seat(self.seats)

    def seat_id(self, player: str) -> str:
        """What to keep about a player under, since a name can change."""
        seats = [*self.view.seating.seats, *self.view.seating.by_id.values()]
        return next(seat.id for seat in seats if seat.name == player)

    def row(self, id: str) -> Row[Move | None] | None:
        """A public row, or a private one of the seat that is showing."""
        return self.table.rows_around(id, self.seat).by_id.get(id)

    def as_past_game(self) -> PastGame:
        return PastGame(game_id(self.code), self.table, times_of(self.stored))

    def hide(self) -> None:
        self._curtain.pass_on()
        self._announce(Change.ACTED, Change.SCENE)

    def show(self, seat: Seat) -> None:
        self._curtain.show(seat, self.seats)
        self._announce(Change.ACTED)

    def watch(self) -> None:
        self.saved[WATCHING] = True

    def arrange(self, change: Arrangement) -> None:
        if isinstance(change, Opened) and not self.contact.has_host:
            self.connection.clock.lead()
        self.writes.arrange(change)

    def add_seat(self, name: str) -> Seat:
        return self.table.add_seat(name, self.seat)

    def take_seat(self, seat: Seat) -> None:
        is_moving = seat.device not in (None, self.device.id)
        self.table.arrange(SeatTaken(seat.id), seat)
        self.saved[WATCHING] = False
        if len(self.seats) == 1:
            self.device.set("name", seat.name)
            self.show(seat)
        else:
            self._curtain.hide()
            self._announce(Change.ACTED)
        if is_moving and not self.as_past_game().secrets_of(self.view.seating.by_id[seat.id]):
            words = tr("Your marks stayed on your old phone. Enter your hand again.")
            self._announce(Notice(words, is_warning=True, stays=True))

    async def close(self) -> None:
        await self.contact.close()
        await self.stored.database.close()

    def _announce(self, *changes: Change | Notice) -> None:
        for change in changes or [Change.LOCAL]:
            for listener in self.listeners:
                listener(change)

    def _on_entries(self, entries: Sequence[Entry]) -> None:
        self.stored.add(entries)
        if self.view is not self._seen:
            before, self._seen = self._seen, self.view
            self._mind_the_curtain(before)
            self._announce(Change.PUBLIC, *news(before, self.view, self.device.id, entries))
        self.contact.keep_unsent()

    def _mind_the_curtain(self, before: TableView[Move, Game]) -> None:
        was_showing = self._curtain.showing(before.seating.on_device(self.device.id))
        self._curtain.follow(self.seats)
        # While the scores were up, a shared phone may have changed hands.
        is_handed_on = len(self.seats) > 1 and play_resumes(before, self.view)
        if was_showing and (is_handed_on or self.seat is None):
            self.hide()

    def _on_saved(self) -> None:
        if self._problem != self.stored.database.problem:
            self._problem = self.stored.database.problem
            self._announce()


AnySession = TableSession[Any, Any]
