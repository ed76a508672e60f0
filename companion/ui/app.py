"""The app's state on one device: the open table, and the screens stacked over it."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from typing import Any

from companion.games import find_rules
from companion.history.play_times import keep_times, mark_opened
from companion.session.session import TableSession
from companion.storage.database import NewerFormat
from companion.storage.device import Device, Recent
from companion.storage.stored_table import StoredTable
from companion.sync.links import Link, read_link, route
from companion.table.entry import Entry, new_table_code, new_writer
from companion.table.fields import Body
from companion.table.log import Log
from companion.table.rejoin import merge_scanned
from companion.table.rematch import opening_entries, rematch_code
from companion.table.seating import Assist
from companion.table.table import Table
from companion.ui.platform import Platform
from companion.ui.widgets.window import Window

NOTICE_SECONDS = 7
HEAD_START_SECONDS = 0.05

Screen = Callable[[], Any]
"""Returns a Flet control. It is called again on every redraw."""


@dataclass(frozen=True)
class Notice:
    """Words for this device alone, shown in passing."""

    text: str
    is_warning: bool = False


class App:
    def __init__(self, platform: Platform, device: Device) -> None:
        self.platform, self.device = platform, device
        self.session: TableSession | None = None
        self.stack: list[Screen] = []
        """The screens over the home screen or the table. Back takes the top one away."""
        self.notice: Notice | None = None
        self.window = Window()
        self.redraw: Callable[[], None] = lambda: None
        self._fading: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self.switching = asyncio.Lock()
        """Held while a table is opened or left, and while history works on stored tables."""

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.notice = None
        self._moved()

    def back(self) -> None:
        if self.stack:
            self.stack.pop()
            self._moved()
        else:
            self.go_home()

    def close_screens(self) -> None:
        self.stack.clear()
        self._moved()

    def say(self, text: str, *, is_warning: bool = False, stays: bool = False) -> None:
        self.hush()
        self.notice = Notice(text, is_warning)
        if not stays:
            self._fading = asyncio.get_running_loop().call_later(NOTICE_SECONDS, self.hush)

    def hush(self) -> None:
        if self._fading is not None:
            self._fading.cancel()
        self.notice = None
        self.redraw()

    def redraw_after(self, change: Callable[[], object]) -> None:
        """For a change that draws itself: the whole screen would compete with its frame."""
        redraw, self.redraw = self.redraw, lambda: None
        try:
            change()
        finally:
            self.redraw = redraw
            asyncio.get_running_loop().call_later(HEAD_START_SECONDS, redraw)

    def run(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.get_running_loop().create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def go_home(self) -> None:
        async def leave() -> None:
            async with self.switching:
                await self._leave()
            self.close_screens()

        self.run(leave())

    async def new_table(self, game: str, options: Body, assist: Assist) -> None:
        session = await self._sit_at(new_table_code())
        if session is not None:
            body = {"kind": "opened", "game": game, "options": options, "assist": assist.value}
            session.table.arrange(body)
            session.watch()

    async def open_link(self, text: str) -> None:
        try:
            link = read_link(text)
        except ValueError as error:
            self._moved()
            self.say(str(error), is_warning=True, stays=self.session is None)
        else:
            await self.open_table(link)

    async def open_table(self, link: Link) -> None:
        session = await self._sit_at(link.code, link.site)
        if session is not None and link.entries:
            was_known = bool(session.table.log.public)
            new = merge_scanned(session.table, link.entries)
            if was_known:
                self.say("Caught up with that phone." if new else "Nothing new in that code.")

    async def rematch(self, old: TableSession) -> None:
        """Start a rematch, or follow the others into it, keeping this device's seats."""
        if not old.view.seating.has_rematch:
            old.table.arrange({"kind": "rematch"}, old.seat)
        code = rematch_code(old.table.code)
        names = [seat.name for seat in old.seats]
        await self.sit_again(code, opening_entries(code, old.view.seating), names, old.site)

    async def sit_again(
        self, code: str, opening: Iterable[Entry], names: list[str], site: str = ""
    ) -> None:
        session = await self._sit_at(code, site)
        if session is not None:
            session.table.merge(opening)
            session.watch()
            for seat in filter(None, map(session.view.seating.named, names)):
                if seat.device is None:
                    session.take_seat(seat)

    def remember(self, session: TableSession) -> None:
        """Keep the home screen's list up to date."""
        seating, is_over = session.view.seating, session.is_over
        self.platform.keep_awake(seating.has_started and not is_over)
        if seating.rules is not None:
            code, game = session.table.code, seating.rules.key
            self.device.remember(Recent(code, game, seating.names, is_over, session.opened_at))

    async def _sit_at(self, code: str, site: str = "") -> TableSession | None:
        async with self.switching:
            if self.session is None or self.session.table.code != code:
                try:
                    stored = await StoredTable.open(self.platform.shelf, code)
                except NewerFormat as error:
                    self.say(str(error), is_warning=True, stays=True)
                    return None
                await self._leave()
                table = Table(code, Log(new_writer(self.device.id), stored.entries), find_rules)
                self.session = TableSession(self, table, stored, site)
                self.remember(self.session)
                keep_times(table, stored)
                self.run(mark_opened(self.platform.shelf, code))
            self.close_screens()
            return self.session

    async def _leave(self) -> None:
        if self.session is not None:
            await self.session.close()
            self.session, self.notice = None, None
            self.platform.keep_awake(False)

    def _moved(self) -> None:
        here = route(self.session.table.code) if self.session else ""
        self.platform.show_route(here, bool(self.session or self.stack))
        self.redraw()
