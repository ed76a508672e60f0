"""The app in a browser's worker. assets/web/worker.js is the other side of `companion_js`."""

import json
from collections.abc import Callable
from functools import partial

import companion_js
import flet as ft

from companion.browser.camera import BrowserCamera
from companion.browser.peer import BrowserPeers
from companion.browser.shelf import browser_shelf
from companion.browser.socket import BrowserSocket
from companion.games import GAMES
from companion.session.platform import Scores
from companion.sync.sockets import Dial, relay_url
from companion.ui.shell import start
from companion.ui.widgets.flet_internals import resend_page


class Browser:
    def __init__(self) -> None:
        self.shelf = browser_shelf()
        self.build: str = companion_js.build
        self.text_scale = min(2.0, max(1.0, float(companion_js.textScale)))
        self.camera = BrowserCamera(_tell) if companion_js.canScan else None
        self.new_peer = BrowserPeers(_tell) if companion_js.hasWebRtc else None
        companion_js.hearFrom = self._hear_from
        self.can_vibrate = bool(companion_js.canVibrate)
        self.clears_storage = bool(companion_js.clearsStorage)
        self.languages = [str(companion_js.language)]

    async def catalogue(self, code: str) -> bytes | None:
        compiled = await companion_js.catalogue(code)
        return None if compiled is None else bytes(compiled.to_bytes())

    def show_language(self, code: str, *, is_chosen: bool) -> None:
        _tell("language", {"code": code, "isChosen": is_chosen})

    def host_of(self, link_site: str) -> str:
        """A page talks only to where it came from."""
        return str(companion_js.site)

    def dial(self, site: str) -> Dial | None:
        return partial(BrowserSocket, relay_url(site)) if companion_js.hasRelay else None

    def listen(self, on_back: Callable[[], None], on_link: Callable[[str], None]) -> str:
        companion_js.hear = lambda name, value=None: on_link(value) if name == "link" else on_back()
        return str(companion_js.route)

    def watch_touches(self, on_touch: Callable[[float, float, float], None]) -> bool:
        companion_js.touched = on_touch
        return True

    def show_route(self, route: str, can_go_back: bool) -> None:
        _tell("route", {"route": route, "canGoBack": can_go_back})

    def drawn(self) -> None:
        _tell("drawn")

    def alarm(
        self, *, sound: bool, buzz: bool, now: bool, is_tick: bool = False, words: str | None = None
    ) -> None:
        _tell(
            "alarm", {"sound": sound, "buzz": buzz, "now": now, "isTick": is_tick, "words": words}
        )

    async def did_copy(self, text: str) -> bool:
        return bool(await companion_js.ask("didCopy"))

    def keep_scores(self, scores: Scores | None) -> None:
        _tell("scores", scores and scores._asdict())

    def keep_awake(self, is_on: bool) -> None:
        _tell("awake", is_on)

    def _hear_from(self, bridge: str, news: str) -> None:
        if listener := self.camera if bridge == "camera" else self.new_peer:
            listener.hear(news)


def _tell(name: str, value: object = None) -> None:
    companion_js.tell(name, json.dumps(value))


def main() -> None:
    async def open_page(page: ft.Page) -> None:
        companion_js.resend = partial(resend_page, page)
        await start(page, Browser(), GAMES)

    ft.run(open_page)
