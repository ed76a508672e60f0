"""What the app needs from its surroundings, from Flet's own services and the disk."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import flet as ft

from companion.games import GAMES
from companion.native.socket import NativeSocket
from companion.native.sound import Tone
from companion.session.platform import Scores
from companion.settings import home
from companion.storage.file_shelf import FileShelf
from companion.storage.keeping_shelf import KeepingShelf
from companion.sync.sockets import Dial, relay_url
from companion.ui.app import App
from companion.ui.shell import start
from companion.ui.widgets.controls import hint
from companion.words import tr

APP_LINK = "table-companion://app/"
"""Stands for the site where there is none. pyproject.toml registers it for store builds."""
_ANSWER_SECONDS = 2


class NativeApp:
    """One device. Only its newest page runs, so that its files have one writer."""

    def __init__(self, folder: Path, site: str = APP_LINK) -> None:
        """`site` is the host for new tables. A table joined by link uses that link's."""
        self.shelf, self.site, self.build = KeepingShelf(FileShelf(folder)), site, None
        self.text_scale, self.camera, self.new_peer = 1.0, None, None
        self.can_vibrate = self.clears_storage = False
        self.page: ft.Page | None = None
        self._app: App | None = None
        self._route = ""
        self.languages: list[str] = []

    async def open_page(self, page: ft.Page) -> None:
        await self.close()
        if self.page is not None:
            self.page.render(ft.component(lambda: hint(tr("The app is open in another tab now."))))
        self.page = page
        self._wakelock, self._haptics = ft.Wakelock(), ft.HapticFeedback()
        self._clipboard = ft.Clipboard()
        self._tones: tuple[Tone, Tone] | None = None
        self.can_vibrate = bool(page.platform and page.platform.is_mobile())
        # Flet raises TypeError where a device leaves out any of its many details.
        with suppress(RuntimeError, TimeoutError, TypeError):
            if device := await asyncio.wait_for(page.get_device_info(), _ANSWER_SECONDS):
                self.languages = [locale.language_code or "" for locale in device.locales]
        self._app = await start(page, self, GAMES)

    async def close(self) -> None:
        app, self._app = self._app, None
        if app is not None:
            app.on_redraw = lambda: None
            await app.close()

    async def catalogue(self, code: str) -> bytes | None:
        return (home() / f"assets/languages/{code}.mo").read_bytes()

    def show_language(self, code: str, *, is_chosen: bool) -> None:
        """All that a window shows is Flutter's."""

    def host_of(self, link_site: str) -> str:
        return link_site if link_site.startswith(("http://", "https://")) else self.site

    def dial(self, site: str) -> Dial | None:
        return None if site == APP_LINK else partial(NativeSocket, relay_url(site))

    def listen(self, on_back: Callable[[], None], on_link: Callable[[str], None]) -> str:
        page = self._showing()
        view = page.views[0]

        async def back() -> None:
            await view.confirm_pop(not self._can_go_back)
            on_back()

        self._can_go_back = False
        view.can_pop, view.on_confirm_pop = False, back
        page.on_route_change = lambda event: on_link(event.route) if "/t/" in event.route else None
        return page.route if "/t/" in page.route else self._route

    def watch_touches(self, on_touch: Callable[[float, float, float], None]) -> bool:
        return False

    def show_route(self, route: str, can_go_back: bool) -> None:
        self._route, self._can_go_back = route, can_go_back

    def drawn(self) -> None:
        """Flet takes its own splash screen away."""

    def alarm(
        self, *, sound: bool, buzz: bool, now: bool, is_tick: bool = False, words: str | None = None
    ) -> None:
        if sound:
            tick, bell = self._tones = self._tones or (Tone(1320, 0.1, 0.2), Tone(660, 0.8, 0.4))
            if now:
                self._showing().run_task(tick.play if is_tick else bell.play)
        if now and buzz and not is_tick:
            self._showing().run_task(self._haptics.vibrate)

    async def did_copy(self, text: str) -> bool:
        """The button doesn't say how it went, so this copies once more."""
        try:
            await self._clipboard.set(text)
        except (RuntimeError, TimeoutError):
            return False
        return True

    def keep_scores(self, scores: Scores | None) -> None:
        """There is no page of our own to show them on."""

    def keep_awake(self, is_on: bool) -> None:
        if not self._showing().web:
            self._showing().run_task(self._wakelock.enable if is_on else self._wakelock.disable)

    def _showing(self) -> ft.Page:
        if self.page is None:
            raise RuntimeError("the app has no page yet")
        return self.page
