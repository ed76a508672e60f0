"""Safari clears what a site has saved, so History asks for a backup."""

import flet as ft

from companion.ui.screens.history.state import HistoryState
from companion.ui.widgets.controls import hint, warning
from companion.words import sentences, tr, trn

_BACKED_UP = "backed_up"
"""The time of the latest play in this device's last backup."""


def backup_prompt(history: HistoryState) -> ft.Control | None:
    if not history.app.platform.clears_storage:
        return None
    since = history.app.device.get(_BACKED_UP, 0)
    count = sum(time > since for time in _times(history))
    clears = tr("This browser may clear your games after 7 days without a visit.")
    if not count:
        return hint(clears)
    back_up = trn(
        "Tap Export all to back up {count} game.", "Tap Export all to back up {count} games.", count
    )
    return warning(sentences(clears, back_up))


def note_backup(history: HistoryState) -> None:
    history.app.device.set(_BACKED_UP, max(_times(history), default=0))


def _times(history: HistoryState) -> list[int]:
    return [game.times.latest or 0 for game in history.library.games]
