"""Safari clears what a site has saved, so History asks for a backup."""

import flet as ft

from companion.ui.screens.history.state import HistoryState, games
from companion.ui.widgets.controls import hint, warning

_BACKED_UP = "backed_up"
"""The time of the latest play in this device's last backup."""
_CLEARS = "This browser may clear your games after 7 days without a visit."


def backup_prompt(history: HistoryState) -> ft.Control | None:
    if not history.app.platform.clears_storage:
        return None
    since = history.app.device.get(_BACKED_UP, 0)
    count = sum(time > since for time in _times(history))
    if not count:
        return hint(_CLEARS)
    return warning(f"{_CLEARS} Tap Export all to back up {games(count)}.")


def note_backup(history: HistoryState) -> None:
    history.app.device.set(_BACKED_UP, max(_times(history), default=0))


def _times(history: HistoryState) -> list[int]:
    return [game.times.latest or 0 for game in history.library.games]
