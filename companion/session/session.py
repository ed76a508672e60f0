"""This device at one table: whose sheet is showing, and the one door for its writes."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal

from companion.history.past_game import PastGame
from companion.history.play_times import game_id, keep_times, times_of
from companion.session.changes import Change, Notice, news, play_resumes
from companion.session.curtain import Curtain
from companion.session.platform import Platform
from companion.storage.device import Device
from companion.storage.local_state import BY_CODES, CURRENT_AT, SITE, WATCHING, Key, LocalState
from companion.storage.stored_table import StoredTable
from companion.sync.clock import SharedClock, steady_clock
from companion.sync.connection import TICK_SECONDS, Connection, State
from companion.sync.links import Link
from companion.table.game.rules import Game, Move
from companion.table.log.arrangements import (
    Arrangement,
    Assist,
    Opened,
    SeatRemoved,
    SeatTaken,
    SettingsChanged,
)
from companion.table.log.entry import Entry
from companion.table.reading.differences import differences
from companion.table.reading.rows import AnyRow, Row, Status
from companion.table.reading.rulings import Ruling, Verdict
from companion.table.reading.seat_view import SeatView
from companion.table.reading.seating import Seat
from companion.table.reading.view import TableView
from companion.table.slips import slips
from companion.table.table import Table
from companion.table.trials import consequences, would_count, would_repeat
from companion.table.undo import Undo

_LEAVING_SECONDS = 1.0
_CURRENT_SECONDS = 20
_PARTS_READ = Key("parts read", frozenset[int]())
_UNSENT = Key("unsent", list[str]())
"""So that a table reopened with no connection still shows what the others lack."""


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
        self.site = platform.host_of(self.saved[SITE])
        clock = SharedClock(steady_clock(), time.time, self.saved)
        self.connection = Connection(table, platform.dial(self.site), clock)
        self.has_server = self.has_host
        """The host is a computer. A phone that relays is a host too, but only for a while."""
        self.connection.waiting.update(map(str, self.saved[_UNSENT]))
        self._table = table
        self._curtain = Curtain(self.saved, self.seats)
        self._undos: dict[str, Undo] = {}
        self._seen = self.view
        self._problem = stored.database.problem

        self.connection.on_change = self._keep_unsent
        self.saved.listeners.append(self._announce)
        stored.database.on_saved = self._on_saved
        table.listeners.append(self._on_entries)
        keep_times(table, stored, time.time)
        self._ticking = asyncio.get_running_loop().create_task(self._tick())

    @property
    def view(self) -> TableView[Move, Game]:
        return self._table.view

    @property
    def game(self) -> Game:
        """As the whole table knows it."""
        return self.view.play

    @property
    def is_over(self) -> bool:
        return bool(self.view.winners)

    @property
    def has_host(self) -> bool:
        return self.connection.state is not State.NO_HOST

    @property
    def can_invite(self) -> bool:
        """Whether other phones can join this table live."""
        return self.has_server or bool(self.platform.camera and self.platform.new_peer)

    @property
    def is_adrift(self) -> bool:
        """Other phones are at this table, and nothing brings their scores to this one."""
        if self.has_server or self.connection.has_company:
            return False
        devices = {seat.device for seat in self.view.seating.seats} - {None, self.device.id}
        return self.connection.state is not State.JOINING and bool(
            devices or self.saved[CURRENT_AT]
        )

    @property
    def minutes_behind(self) -> int | None:
        since = self.saved[CURRENT_AT]
        return max(0, int(self.connection.clock.now() - since) // 60) if since else None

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
        return self._table.seat_view(seat) if seat and is_dealt_in else None

    @property
    def next_seat(self) -> Seat | None:
        """Who the curtain says to pass the phone to."""
        return self._curtain.next_seat(self.seats)

    @property
    def undo(self) -> Undo:
        seat = self.seat
        key = seat.id if seat else "table"
        if key not in self._undos:
            done = self.stored.local.setdefault("undo", {}).setdefault(key, [])
            self._undos[key] = Undo(self._table, seat, done)
        return self._undos[key]

    def seat_id(self, player: str) -> str:
        """What to keep about a player under, since a name can change."""
        seats = [*self.view.seating.seats, *self.view.seating.by_id.values()]
        return next(seat.id for seat in seats if seat.name == player)

    def is_offline(self, seat: Seat) -> bool:
        """Whether a seat's phone is known to be out of touch with the host."""
        if seat.device == self.device.id:
            return self.connection.state is State.OFFLINE
        is_known = self.connection.state is State.ONLINE and self.connection.online
        return bool(is_known) and seat.device not in {None, *self.connection.online}

    def absence(self, seat: Seat) -> Literal["left", "offline"] | None:
        """Why a player who has a score is not with the table."""
        if seat not in self.view.seating.seats:
            return "left"
        return "offline" if self.is_offline(seat) else None

    def row(self, id: str) -> Row[Move | None] | None:
        """A public row, or a private one of the seat that is showing."""
        return self._table.rows_around(id, self.seat).by_id.get(id)

    def own_rows(self) -> list[Row[Move | None]]:
        """The private rows of the seat that is showing, from every round."""
        whole = self._table.seat_view(self.seat, whole=True) if self.seat and self.mine else None
        return [row for row in whole.rows.by_id.values() if row.text] if whole else []

    def strikes_on(self, row: AnyRow) -> list[Entry]:
        return self._table.strikes_on(row.id, self.seat)

    def would_repeat(self, move: Move) -> AnyRow | None:
        return would_repeat(self._table, move, self.seat)

    def would_count(self, row: AnyRow) -> bool:
        return would_count(self._table, row, self.seat)

    def consequences(self, change: Arrangement) -> str:
        return consequences(self._table, change)

    def as_past_game(self) -> PastGame:
        return PastGame(game_id(self.code), self._table, times_of(self.stored))

    def hide(self) -> None:
        self._curtain.pass_on()
        self._announce(Change.ACTED, Change.SCENE)

    def show(self, seat: Seat) -> None:
        self._curtain.show(seat, self.seats)
        self._announce(Change.ACTED)

    def watch(self) -> None:
        self.saved[WATCHING] = True

    def arrange(self, change: Arrangement) -> None:
        if isinstance(change, Opened) and not self.has_host:
            self.connection.clock.lead()
        entry = self._table.arrange(change, self.seat)
        if isinstance(change, SettingsChanged):
            self._did("the table's new settings", [entry])
        elif isinstance(change, SeatRemoved):
            self._did(f"removing {self.view.seating.by_id[change.seat].name}", [entry])

    def add_seat(self, name: str) -> Seat:
        return self._table.add_seat(name, self.seat)

    def take_seat(self, seat: Seat) -> None:
        is_moving = seat.device not in (None, self.device.id)
        self._table.arrange(SeatTaken(seat.id), seat)
        self.saved[WATCHING] = False
        if len(self.seats) == 1:
            self.device.set("name", seat.name)
            self.show(seat)
        else:
            self._curtain.hide()
            self._announce(Change.ACTED)
        if is_moving and not self.as_past_game().secrets_of(self.view.seating.by_id[seat.id]):
            words = "Your marks stayed on your old phone. Enter your hand again."
            self._announce(Notice(words, is_warning=True, stays=True))

    def enter(self, *moves: Move, in_place_of: AnyRow | None = None, again: bool = False) -> None:
        """One Undo takes them all back. A correction is one move. `again` is never a repeat."""
        if in_place_of and in_place_of.is_gap:
            self._insert(in_place_of, *moves)
        elif in_place_of:
            self._correct(in_place_of, *moves)
        else:
            self._add(moves, again)

    def move_before(self, row: AnyRow, other: AnyRow) -> None:
        moved = self._table.rule(Ruling(Verdict.MOVED, row.id, other.id), self.seat)
        self._did(f"moving: {row.text}", [moved])

    def answer(self, *rulings: Ruling) -> None:
        before = self.view
        self._did("your answer", [self._table.rule(ruling, self.seat) for ruling in rulings])
        self._announce(
            Notice(differences(before, self.view) or "Thanks. The scores stay as they were.")
        )

    def add_secret(self, row: AnyRow, move: Move) -> None:
        """`move` is the row's own, with what this seat knows of it."""
        self._did(f"your card for: {row.text}", self._table.correct(row, move, self.seat))

    def strike(self, row: AnyRow) -> None:
        self._did(f"striking out: {row.text}", self._strike(row))

    def clear(self, move: Move, name: object) -> None:
        """Take a private move off this round's sheet, however often it was entered."""
        rows = [row for row in self.mine.moves if row.move == move] if self.mine else []
        self._did(f"clearing {name}", self._strike(*rows))

    def put_back(self, row: AnyRow) -> None:
        self._did(f"putting back: {row.text}", self._table.put_back(row, self.seat))

    def count_anyway(self, row: AnyRow) -> None:
        self._did(f"counting: {row.text}", self._table.count_anyway(row, self.seat))

    def note(self, text: str, by: Seat) -> None:
        if text != self._table.seat_view(by).note:
            self._table.note(text, by)

    def take_back(self) -> None:
        self._report("Took back", self.undo.undo())

    def redo(self) -> None:
        self._report("Put back", self.undo.redo())

    def catch_up(self, entries: Sequence[Entry]) -> bool:
        """Take in entries that came with no host. Returns whether any was new."""
        return bool(self._table.merge(entries))

    def scan(self, link: Link) -> None:
        """Take in another phone's code, and say what came of it."""
        before, read = self.view, _PARTS_READ.of(link.shown)
        if link.shown:
            self.connection.clock.saw_code(link.shown)
        is_new = self.catch_up(link.entries)
        self.drafts[read] = self.drafts[read] | {link.part}
        if len(self.drafts[read]) < link.parts:
            words = f"That was code {link.part} of {link.parts}. The scores need them all."
            self._announce(Notice(words, is_warning=True, stays=True))
            return
        if not self.has_server and not self.connection.has_company:
            now = self.connection.clock.now()
            as_of = min(now, link.shown.at) if link.shown else now * is_new
            self.saved[CURRENT_AT] = float(max(self.saved[CURRENT_AT], as_of))
            self.saved[BY_CODES] = True
        if before.order.entries:
            said = differences(before, self.view) or "The scores are as they were."
            self._announce(Notice(f"Caught up. {said}" if is_new else "Nothing new in that code."))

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

    def _add(self, moves: Sequence[Move], again: bool) -> None:
        mistakes = slips(self._table, moves[0], self.seat)
        struck = self._strike(*mistakes)
        written = [
            entry for move in moves for entry in self._table.enter(move, self.seat, again=again)
        ]
        row = self.row(written[0].id)
        self._did(row.text if row else "that", struck + written, *mistakes.values())
        if row and row.status is Status.REPEAT:
            if not self.view.question:
                self._announce(Notice("That was entered already. It counts once."))
        else:
            self._warn_unless_counted(written[0].id)

    def _correct(self, row: AnyRow, move: Move) -> None:
        mistakes = slips(self._table, move, self.seat, in_place_of=row)
        written = self._strike(*mistakes) + self._table.correct(row, move, self.seat)
        self._did(f"your change to: {row.text}", written, *mistakes.values())
        self._warn_unless_counted(row.id)

    def _insert(self, gap: AnyRow, move: Move) -> None:
        written = self._table.enter(move, self.seat, again=True)
        written.append(self._table.rule(Ruling(Verdict.MOVED, written[0].id, gap.id), self.seat))
        self._did(f"adding: {self.view.rows.by_id[written[0].id].text}", written)
        self._warn_unless_counted(written[0].id)

    def _warn_unless_counted(self, id: str) -> None:
        if (row := self.row(id)) and not row.counts:
            self._announce(Notice(f"{row.why}, so it is not counted.", is_warning=True))

    def _strike(self, *rows: AnyRow) -> list[Entry]:
        return [entry for row in rows for entry in self._table.strike_row(row, self.seat)]

    def _did(self, text: str, entries: Sequence[Entry], *slips: str) -> None:
        """Make entries that were just written one step of Undo."""
        self.undo.did(text, entries)
        self.stored.save_local()
        self._announce(Change.ACTED)
        for slip in slips:
            self._announce(Notice(f"{slip}, so that is struck out. A slip? Undo.", is_warning=True))

    def _report(self, verb: str, text: str | None) -> None:
        if text is not None:
            self.stored.save_local()
            self._announce(Notice(f"{verb}: {text}"))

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
        self._keep_unsent()

    def _mind_the_curtain(self, before: TableView[Move, Game]) -> None:
        was_showing = self._curtain.showing(before.seating.on_device(self.device.id))
        self._curtain.follow(self.seats)
        # While the scores were up, a shared phone may have changed hands.
        is_handed_on = len(self.seats) > 1 and play_resumes(before, self.view)
        if was_showing and (is_handed_on or self.seat is None):
            self.hide()

    def _keep_unsent(self) -> None:
        is_online = self.connection.state is State.ONLINE
        self.saved[_UNSENT] = [] if is_online else sorted(self.connection.waiting)
        self._announce()

    def _on_saved(self) -> None:
        if self._problem != self.stored.database.problem:
            self._problem = self.stored.database.problem
            self._announce()

    async def _tick(self) -> None:
        behind = None
        while True:
            self.connection.tick()
            if self.connection.has_company and not self.has_server:
                if (now := self.connection.clock.now()) > self.saved[CURRENT_AT] + _CURRENT_SECONDS:
                    self.saved[CURRENT_AT] = now
            elif behind != self.minutes_behind:
                behind = self.minutes_behind
                self._announce()
            await asyncio.sleep(TICK_SECONDS)


AnySession = TableSession[Any, Any]
