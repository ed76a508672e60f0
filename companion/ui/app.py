"""The app on one device: it opens and leaves tables, and listens to the open one."""

import asyncio
import time
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.history.again import remember
from companion.history.play_times import mark_opened
from companion.session.changes import Change, Notice
from companion.session.left_table import LeftTable
from companion.session.platform import Platform
from companion.session.scores import public_scores
from companion.session.session import AnySession, TableSession
from companion.storage.database import NewerFormat
from companion.storage.device import Device, Visit
from companion.storage.local_state import SITE, LocalState
from companion.storage.stored_table import StoredTable
from companion.sync.links import Link, route
from companion.table.game.registry import Registry
from companion.table.log.arrangements import Opened
from companion.table.log.entry import new_table_code, new_writer
from companion.table.log.log import Log
from companion.table.table import AnyTable, Table
from companion.ui.widgets.controls import Action
from companion.ui.widgets.navigator import Navigator
from companion.ui.widgets.unread import unread_screen

if TYPE_CHECKING:
    from companion.session.pairing.pairing import Pairing


SCORING = "is scoring"
"""Kept by a screen on which a score is being entered."""


class _Unread(Exception):
    """The table may well be saved here, so it must not open as an empty one."""


class App(Navigator):
    def __init__(self, platform: Platform, device: Device, games: Registry) -> None:
        super().__init__()
        self.platform, self.device, self.games = platform, device, games
        self.session: AnySession | None = None
        self.pairing: Pairing | None = None
        self.left: dict[str, LeftTable] = {}
        """The tables that are kept in step besides the open one."""
        self.switching = asyncio.Lock()
        """Held while a table is opened or left, and while history works on stored tables."""
        self.leaving: AnySession | None = None
        """The table from which this device is on its way to the next game."""
        self.is_looking_back = False
        """The open table had moved on before it was opened."""
        self.on_news: Callable[[], None] = lambda: None
        """Another screen is showing, or the open table has new entries."""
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

    async def close(self) -> None:
        async with self.switching:
            for task in self._tasks:
                task.cancel()
            for left in self.left.values():
                left.connection.close()
            if self.session is not None:
                await self.session.close()
            await self.device.database.close()

    def moved(self) -> None:
        here = route(self.session.code) if self.session else ""
        self.platform.show_route(here, bool(self.session or self.stack))
        super().moved()
        self.on_news()

    def go_home(self) -> None:
        async def leave() -> None:
            async with self.switching:
                await self._leave()
            self.close_screens()

        self.run(leave())

    async def new_table(self, opened: Opened) -> None:
        if session := await self.sit_at(new_table_code()):
            session.arrange(opened)
            with suppress(ValueError):  # Nobody has sat at this device yet.
                session.take_seat(session.add_seat(self.device.get("name", "")))
            session.watch()

    async def open_table(
        self,
        link: Link,
        *,
        must_read: bool = True,
        then: Callable[[AnySession], None] = lambda session: None,
    ) -> None:
        """If it can't be read, the player may try again, so `then` may be called much later."""

        def again(must_read: bool) -> Action:
            return lambda: self.run(self.open_table(link, must_read=must_read, then=then))

        try:
            session = await self.sit_at(link.code, link.site, must_read=must_read)
        except _Unread as error:
            self.stack.clear()
            ways = again(must_read=True), again(must_read=False)
            self.push(partial(unread_screen, str(error), *ways))
            self.platform.show_route(route(link.code), True)
            return
        if session is not None:
            if link.entries:
                if self.pairing:
                    self.pairing.withdraw()
                session.contact.scan(link)
            then(session)

    async def sit_at(
        self,
        code: str,
        site: str = "",
        *,
        must_read: bool = False,
        prepare: Callable[[LocalState], None] = lambda saved: None,
    ) -> AnySession | None:
        """`prepare` gets what this device has saved about the table, before it is opened."""
        async with self.switching:
            if self.session is None or self.session.code != code:
                try:
                    if self.device.database.name in self.platform.shelf.unread and not self.session:
                        await self.device.database.close()
                        self.device = await Device.open(self.platform.shelf)
                    stored = await StoredTable.open(self.platform.shelf, code)
                    stored.database.was_damaged = (
                        stored.database.name in self.platform.shelf.damaged
                    )
                    self.platform.shelf.damaged.discard(stored.database.name)
                except NewerFormat as error:
                    self.say(str(error), is_warning=True, stays=True)
                    return None
                for database in (stored.database, self.device.database):
                    if must_read and database.is_unread:
                        raise _Unread(database.problem)
                prepare(stored.flags)
                await self._leave()
                if site and self.platform.host_of(site) != self.platform.host_of(""):
                    stored.flags[SITE] = site
                log = Log(new_writer(self.device.id), stored.entries)
                table: AnyTable = Table(code, log, self.games.rules)
                if left := self.left.pop(code, None):
                    left.connection.close()
                    if left.has_news:
                        stored.add(table.merge(left.table.log.public.values()))
                self.session = TableSession(table, stored, self.device, self.platform)
                self.session.listeners.append(self._hear)
                if self.pairing:
                    self.pairing.links.carry(self.session.connection)
                self.is_looking_back = bool(table.view.seating.moved_on)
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
            # A phone that sleeps holds up those that are linked through it.
            self.platform.keep_awake(bool(self.pairing and self.pairing.links.dial))
            self.platform.keep_scores(None)

    def _hear(self, change: Change | Notice) -> None:
        match change:
            case Notice(text, is_warning, stays):
                self.say(text, is_warning=is_warning, stays=stays)
            case Change.ACTED:
                self.hush()
            case Change.SCENE:
                self.close_screens()
            case Change.ENDED if not self.kept.get(SCORING):
                self.close_screens()
            case Change.PUBLIC if self.session:
                self._remember(self.session)
                self.on_news()
                # The table's news shares a line with this device's own notices, and comes first.
                if self.notice and not self.notice.outlasts_news:
                    self.hush()
        self.redraw()

    def _remember(self, session: AnySession) -> None:
        """Keep the home screen's list and the opening screen's scores up to date."""
        seating = session.view.seating
        self.platform.keep_awake(True)
        self.platform.keep_scores(public_scores(session))
        if seating.rules is not None:
            remember(self.device, session.as_past_game(), session.opened_at)
            self.device.visit(Visit(session.code, session.saved[SITE], time.time()))


def current_app() -> App:
    """That of the page which is being drawn or tapped."""
    app: App = ft.context.page.data
    return app
