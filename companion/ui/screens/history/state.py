"""What the history screens share: the library, and one job on it at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial

import flet as ft

from companion.history.library import Deleted, Library
from companion.storage.database import NewerFormat
from companion.ui.app import App
from companion.ui.widgets.controls import Action, hint, warning
from companion.ui.widgets.navigator import Screen
from companion.words import tr, trn

PAGE_OF_GAMES = 15


class HistoryState:
    def __init__(self, app: App) -> None:
        self.app = app
        self.library = Library(app.games, app.platform.shelf.strict(), app.device)
        self.library.on_progress = self._progressed
        self.busy: str | None = None
        self.is_loaded = False
        self._wanted_by: Screen | None = None
        self.deleted: list[Deleted] = []
        self.first = 0
        """The first game on the list's page."""

    async def load(self) -> None:
        await self.library.load()
        self.is_loaded = True

    def start(self, job: Callable[[], Awaitable[object]], *, only_reads: bool = False) -> None:
        """A job that only reads is dropped when the player leaves its screen."""
        if self.busy is None:
            self._wanted_by = self.app.stack[-1] if only_reads and self.app.stack else None
            self.app.hush()
            self._show(tr("One moment..."))
            self.app.run(self._work(job))

    def action(self, job: Callable[[], Awaitable[object]]) -> Action:
        return partial(self.start, job)

    def page_with(self, ids: Collection[str]) -> int:
        """Where the list's first page with one of these games starts."""
        wanted = set(ids)
        at = next((at for at, game in enumerate(self.library.games) if game.id in wanted), 0)
        return at - at % PAGE_OF_GAMES

    def progress(self) -> ft.Control | None:
        return hint(self.busy, centre=True) if self.busy else None

    def unreadable(self) -> ft.Control | None:
        count = self.library.unreadable
        words = trn(
            "Left out, as damaged or saved by a newer app: {count} game.",
            "Left out, as damaged or saved by a newer app: {count} games.",
            count,
        )
        return warning(words) if count else None

    async def _work(self, job: Callable[[], Awaitable[object]]) -> None:
        try:
            async with self.app.switching:
                # A link may have opened a table meanwhile, and a table has only one writer.
                if self.app.session is None:
                    await job()
        except OSError as error:
            words = tr("This phone's storage failed: {cause}.", cause=error)
            self.app.say(words, is_warning=True, stays=True)
        except (ValueError, NewerFormat) as error:
            self.app.say(str(error), is_warning=True, stays=True)
        finally:
            self._show(None)

    def _progressed(self, words: str) -> None:
        if self._wanted_by is not None and self._wanted_by not in self.app.stack:
            raise asyncio.CancelledError
        if not self.app.stack:
            # No table can open until the job is done, so the home screen says why.
            self.app.say(words)
        self._show(words)

    def _show(self, words: str | None) -> None:
        self.busy = words
        self.app.redraw()
