"""The app on one device: it opens and leaves tables, and listens to the open one."""

import asyncio
import traceback
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.history.again import remember, table_after
from companion.history.play_times import mark_opened
from companion.session.changes import Change, Notice
from companion.session.platform import Platform
from companion.session.scores import public_scores
from companion.session.session import AnySession, TableSession
from companion.storage.database import NewerFormat
from companion.storage.device import Device
from companion.storage.local_state import BY_CODES, CURRENT_AT, SITE, WATCHING
from companion.storage.stored_table import StoredTable
from companion.sync.clock import MEETING
from companion.sync.connection import State
from companion.sync.links import REPLY, Link, is_pairing_code, read_link, route
from companion.table.arrangements import Milestone, NextGame, Opened
from companion.table.entry import new_table_code, new_writer
from companion.table.log import Log
from companion.table.registry import Registry
from companion.table.rematch import opening_entries
from companion.table.table import AnyTable, Table
from companion.ui.widgets.controls import Action
from companion.ui.widgets.navigator import Navigator
from companion.ui.widgets.unread import unread_screen

if TYPE_CHECKING:
    from companion.session.pairing import Pairing

_LINKING_SECONDS = 10
_UNREACHABLE = (
    "The phones can't reach each other. Put both on one Wi-Fi, not a guest one, or on one "
    "phone's hotspot. Or play by codes: they scan this one."
)
FOLLOW_SECONDS = 30 * 60
"""A phone that hears later than this that its table moved on is not taken along."""
_IN_STEP_SECONDS = 2
_RIVAL_SECONDS = 0.5
"""Long enough to hear of another choice made at the same moment, so that all follow the first."""


class _Unread(Exception):
    """The table may well be saved here, so it must not open as an empty one."""


class App(Navigator):
    def __init__(self, platform: Platform, device: Device, games: Registry) -> None:
        super().__init__()
        self.platform, self.device, self.games = platform, device, games
        self.session: AnySession | None = None
        self.pairing: Pairing | None = None
        self.switching = asyncio.Lock()
        """Held while a table is opened or left, and while history works on stored tables."""
        self.leaving: AnySession | None = None
        """The table from which this device is on its way to the next game."""
        self._is_looking_back = False
        """The open table had moved on before it was opened."""
        self._tasks: set[asyncio.Task[None]] = set()

    def run(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.get_running_loop().create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            traceback.print_exception(error)
            self.fail()

    def moved(self) -> None:
        here = route(self.session.code) if self.session else ""
        self.platform.show_route(here, bool(self.session or self.stack))
        super().moved()
        self._follow()

    def go_home(self) -> None:
        async def leave() -> None:
            async with self.switching:
                await self._leave()
            self.close_screens()

        self.run(leave())

    async def new_table(self, opened: Opened) -> None:
        if session := await self._sit_at(new_table_code()):
            session.arrange(opened)
            with suppress(ValueError):  # Nobody has sat at this device yet.
                session.take_seat(session.add_seat(self.device.get("name", "")))
            session.watch()

    async def open_link(self, text: str) -> None:
        try:
            if is_pairing_code(text):
                await (self._take_reply if REPLY[1:] in text else self._take_invitation)(text)
                return
            link = read_link(text)
        except ValueError as error:
            self.moved()
            self.say(str(error), is_warning=True, stays=self.session is None)
        else:
            self.hush()
            await self.open_table(link)

    async def open_table(self, link: Link, *, must_read: bool = True) -> None:
        try:
            session = await self._sit_at(link.code, link.site, must_read=must_read)
        except _Unread as error:
            self._offer_again(link, str(error))
            return
        if session is not None and link.entries:
            if self.pairing:
                self.pairing.withdraw()
            session.scan(link)

    async def play_next(self, old: AnySession, chosen: NextGame | None = None) -> None:
        """Begin a rematch or a chosen game, or follow whoever did, keeping this device's seats."""
        if self.leaving is old or self.session is not old:
            return
        self.leaving = old
        self.redraw()
        try:
            await _in_step(old)
            if not old.view.seating.moved_on:
                old.arrange(chosen or Milestone.REMATCH)
                await _in_step(old)
            if old.connection.state is State.ONLINE and not self._is_looking_back:
                await asyncio.sleep(_RIVAL_SECONDS)
            if self.session is old:
                await self._sit_again(old)
        finally:
            self.leaving = None
            self.redraw()

    def _offer_again(self, link: Link, cause: str) -> None:
        def again(must_read: bool) -> Action:
            return lambda: self.run(self.open_table(link, must_read=must_read))

        self.stack.clear()
        self.push(partial(unread_screen, cause, again(must_read=True), again(must_read=False)))
        self.platform.show_route(route(link.code), True)

    async def play_again(self, code: str) -> None:
        """From a finished game, on through any that the others have played since."""
        session = await self._sit_at(code)
        if session and not session.view.order.entries:
            await _in_step(session)
        while session and _is_done(session) and not session.view.question:
            await self.play_next(session)
            if self.session is session:
                return
            if session := self.session:
                await _in_step(session)

    async def _sit_again(self, old: AnySession) -> None:
        game, chosen = old.view.rules.key, old.view.seating.next_game
        code = table_after(self.device, old.code, game, chosen.game if chosen else game)
        names, is_display = [seat.name for seat in old.seats], old.saved[WATCHING]
        if session := await self._sit_at(code, old.site, keeps_clock=True):
            if session.view.seating.rules is None:
                session.catch_up(opening_entries(code, old.view))
            session.saved[WATCHING] = is_display
            for seat in filter(None, map(session.view.seating.named, names)):
                if seat.device is None:
                    session.take_seat(seat)

    def pairing_at(self, session: AnySession) -> "Pairing":
        # Imported only when asked for, so that opening the app doesn't pay for it.
        from companion.session.pairing import Pairing

        if self.platform.new_peer is None:
            raise OSError("this browser can't link to another")
        self.pairing = self.pairing or Pairing(self.platform.new_peer, session, self.redraw)
        return self.pairing

    async def _take_invitation(self, text: str) -> None:
        from companion.sync.pairing_codes import read_invitation

        async def answer(session: AnySession) -> None:
            try:
                await self.pairing_at(session).answer(session, inviter)
            except OSError as error:
                words = f"Can't play live: {error}. Ask them to tap 'No Wi-Fi?', and scan again."
                self.say(words, is_warning=True, stays=True)

        link, inviter = read_invitation(text)
        self.hush()
        if (session := await self._sit_at(link.code, link.site)) and not session.has_server:
            self.run(answer(session))

    async def _take_reply(self, text: str) -> None:
        if not (session := self.session) or not self.pairing:
            raise ValueError("That is a reply. Only the phone that they scanned can use it.")
        device = self.pairing.accept(session, text)
        if self.stack:
            self.back()
        self.say("Linking the phones...", stays=True)
        hears = partial(self.pairing.hears_from, session, device)
        if not await hears(_LINKING_SECONDS):
            if self.session is session:
                session.saved[BY_CODES] = True
                self.say(_UNREACHABLE, is_warning=True, stays=True)
            # A slow phone may get through yet.
            if not await hears(6 * _LINKING_SECONDS):
                return
        if self.session is session:
            seating, session.saved[BY_CODES] = session.view.seating, False
            if seating.on_device(device) and not any(map(session.is_offline, seating.seats)):
                self.close_screens()
            self.say("That phone is live now.")

    def _follow(self) -> None:
        """Go where the table has just gone, unless the player is busy with another screen."""
        session = self.session
        row = session.view.seating.moved_on if session and not self._is_looking_back else None
        if session and row and row.first.stamp and _is_done(session) and not self.stack:
            is_fresh = session.connection.clock.now() - row.first.stamp.at < FOLLOW_SECONDS
            if is_fresh and not session.view.question:
                self.run(self.play_next(session))

    async def _sit_at(
        self, code: str, site: str = "", *, keeps_clock: bool = False, must_read: bool = False
    ) -> AnySession | None:
        async with self.switching:
            if self.session is None or self.session.code != code:
                try:
                    if self.device.database.is_unread and self.session is None:
                        await self.device.database.close()
                        self.device = await Device.open(self.platform.shelf)
                    stored = await StoredTable.open(self.platform.shelf, code)
                except NewerFormat as error:
                    self.say(str(error), is_warning=True, stays=True)
                    return None
                for database in (stored.database, self.device.database):
                    if must_read and database.is_unread:
                        raise _Unread(database.problem)
                if keeps_clock and self.session and not stored.flags[MEETING]:
                    stored.flags[MEETING] = self.session.saved[MEETING]
                    stored.flags[BY_CODES] = self.session.saved[BY_CODES]
                    if self.session.is_adrift:
                        stored.flags[CURRENT_AT] = self.session.connection.clock.now()
                await self._leave()
                if site and self.platform.host_of(site) != self.platform.host_of(""):
                    stored.flags[SITE] = site
                log = Log(new_writer(self.device.id), stored.entries)
                table: AnyTable = Table(code, log, self.games.rules)
                self.session = TableSession(table, stored, self.device, self.platform)
                self.session.listeners.append(self._hear)
                if self.pairing:
                    self.pairing.links.carry(self.session.connection)
                self._is_looking_back = bool(table.view.seating.moved_on)
                self._remember(self.session)
                self.run(mark_opened(self.platform.shelf, code))
            self.close_screens()
            return self.session

    async def _leave(self) -> None:
        if self.session is not None:
            if self.pairing:
                self.pairing.withdraw()
            await self.session.close()
            self.session, self.notice = None, None
            self.platform.keep_awake(False)
            self.platform.keep_scores(None)

    def _hear(self, change: Change | Notice) -> None:
        match change:
            case Notice(text, is_warning, stays):
                self.say(text, is_warning=is_warning, stays=stays)
            case Change.ACTED:
                self.hush()
            case Change.SCENE:
                self.close_screens()
            case Change.PUBLIC if self.session:
                self._remember(self.session)
                self._follow()
                # The table's news shares a line with this device's own notices, and comes first.
                if self.notice and not self.notice.is_warning:
                    self.hush()
        self.redraw()

    def _remember(self, session: AnySession) -> None:
        """Keep the home screen's list and the opening screen's scores up to date."""
        seating, is_over = session.view.seating, session.is_over
        self.platform.keep_awake(seating.has_started and not is_over)
        self.platform.keep_scores(public_scores(session))
        if seating.rules is not None:
            remember(self.device, session.as_past_game(), session.opened_at)


def _is_done(session: AnySession) -> bool:
    seating = session.view.seating
    return session.is_over or bool(seating.moved_on and not seating.has_started)


async def _in_step(session: AnySession) -> None:
    """Wait a moment for this device and a host that is in reach to have each other's entries."""
    connection = session.connection
    deadline = connection.clock.local() + _IN_STEP_SECONDS
    while connection.clock.local() < deadline and (
        connection.state is State.JOINING
        or (connection.state is State.ONLINE and connection.waiting)
    ):
        await asyncio.sleep(0.02)


def current_app() -> App:
    """That of the page which is being drawn or tapped."""
    app: App = ft.context.page.data
    return app
