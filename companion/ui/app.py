"""The app on one device: it opens and leaves tables, and listens to the open one."""

import asyncio
import traceback
from collections.abc import Coroutine, Sequence
from typing import TYPE_CHECKING, Any

import flet as ft

from companion.history.play_times import mark_opened
from companion.session.changes import Change, Notice
from companion.session.platform import Platform
from companion.session.session import AnySession, TableSession
from companion.storage.database import NewerFormat
from companion.storage.device import Device, Recent
from companion.storage.local_state import BY_CODES, CURRENT_AT, SITE
from companion.storage.stored_table import StoredTable
from companion.sync.clock import MEETING
from companion.sync.links import REPLY, Link, is_pairing_code, read_link, route
from companion.table.arrangements import Milestone, Opened
from companion.table.entry import Entry, new_table_code, new_writer
from companion.table.log import Log
from companion.table.registry import Registry
from companion.table.rematch import opening_entries, rematch_code
from companion.table.table import AnyTable, Table
from companion.ui.widgets.navigator import Navigator

if TYPE_CHECKING:
    from companion.session.pairing import Pairing

_UNREACHABLE = (
    "The phones can't reach each other. Put both on one Wi-Fi, not a guest one, or on one "
    "phone's hotspot. Or play by codes: they scan this one."
)


class App(Navigator):
    def __init__(self, platform: Platform, device: Device, games: Registry) -> None:
        super().__init__()
        self.platform, self.device, self.games = platform, device, games
        self.session: AnySession | None = None
        self.pairing: Pairing | None = None
        self.switching = asyncio.Lock()
        """Held while a table is opened or left, and while history works on stored tables."""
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

    def go_home(self) -> None:
        async def leave() -> None:
            async with self.switching:
                await self._leave()
            self.close_screens()

        self.run(leave())

    async def new_table(self, opened: Opened) -> None:
        if session := await self._sit_at(new_table_code()):
            session.arrange(opened)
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

    async def open_table(self, link: Link) -> None:
        session = await self._sit_at(link.code, link.site)
        if session is not None and link.entries:
            if self.pairing:
                self.pairing.withdraw()
            session.scan(link)

    async def rematch(self, old: AnySession) -> None:
        """Start a rematch, or follow the others into it, keeping this device's seats."""
        if not old.view.seating.has_rematch:
            old.arrange(Milestone.REMATCH)
        code, names = rematch_code(old.code), [seat.name for seat in old.seats]
        await self.sit_again(code, opening_entries(code, old.view.seating), names, old.site)

    async def sit_again(
        self, code: str, opening: Sequence[Entry], names: list[str], site: str = ""
    ) -> None:
        if session := await self._sit_at(code, site, keeps_clock=True):
            session.catch_up(opening)
            session.watch()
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
        is_linked = await self.pairing.hears_from(session, device)
        if self.session is not session:
            return
        seating = session.view.seating
        if (
            is_linked
            and seating.on_device(device)
            and not any(map(session.is_offline, seating.seats))
        ):
            self.close_screens()
        words = "That phone is live now." if is_linked else _UNREACHABLE
        self.say(words, is_warning=not is_linked, stays=not is_linked)

    async def _sit_at(
        self, code: str, site: str = "", *, keeps_clock: bool = False
    ) -> AnySession | None:
        async with self.switching:
            if self.session is None or self.session.code != code:
                try:
                    stored = await StoredTable.open(self.platform.shelf, code)
                except NewerFormat as error:
                    self.say(str(error), is_warning=True, stays=True)
                    return None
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
                # The table's news shares a line with this device's own notices, and comes first.
                if self.notice and not self.notice.is_warning:
                    self.hush()
        self.redraw()

    def _remember(self, session: AnySession) -> None:
        """Keep the home screen's list up to date."""
        seating, is_over = session.view.seating, session.is_over
        self.platform.keep_awake(seating.has_started and not is_over)
        if seating.rules is not None:
            game, opened_at = seating.rules.key, session.opened_at
            self.device.remember(Recent(session.code, game, seating.names, is_over, opened_at))


def current_app() -> App:
    """That of the page which is being drawn or tapped."""
    app: App = ft.context.page.data
    return app
