"""Everything that is a tap away from a play screen."""

import asyncio
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.table.seat_view import SeatView
from companion.table.table import MAX_NOTE
from companion.ui.game import MenuItem, screens_of
from companion.ui.layout import component, page
from companion.ui.screens.join import JoinScreen
from companion.ui.screens.lobby import PlayersScreen
from companion.ui.screens.log import LogScreen
from companion.ui.screens.new_table import SettingsScreen
from companion.ui.sitting import Sitting
from companion.ui.troubles import troubles
from companion.ui.widgets import (
    Look,
    button,
    choices,
    column,
    field,
    grid,
    heading,
    hint,
    panel,
    text,
    warning,
)

NOTE_PAUSE_SECONDS = 1.0


def opens(sitting: Sitting, screen: Callable[[Sitting], ft.Control]) -> Callable[[], None]:
    return partial(sitting.app.push, partial(screen, sitting))


@component
def MenuScreen(sitting: Sitting) -> ft.Control:
    app, view = sitting.app, sitting.view
    note = [MenuItem("My note", ft.Icons.EDIT_NOTE_ROUNDED, opens(sitting, NoteScreen))]
    items = [
        MenuItem("Rules", ft.Icons.MENU_BOOK_ROUNDED, opens(sitting, RulesScreen)),
        MenuItem("Join code", ft.Icons.QR_CODE_ROUNDED, opens(sitting, JoinScreen)),
        MenuItem("Log", ft.Icons.HISTORY_ROUNDED, opens(sitting, LogScreen)),
        *(note if sitting.mine else []),
        *screens_of(view.rules.key).menu(sitting),
        MenuItem("Players", ft.Icons.GROUPS_ROUNDED, opens(sitting, PlayersScreen)),
        MenuItem("Settings", ft.Icons.TUNE_ROUNDED, opens(sitting, SettingsScreen)),
        MenuItem("Export", ft.Icons.IOS_SHARE_ROUNDED, opens(sitting, _export)),
        MenuItem("Paper sheet", ft.Icons.PRINT_ROUNDED, opens(sitting, _paper)),
        MenuItem("Home", ft.Icons.HOME_ROUNDED, app.go_home),
    ]
    buttons = [button(i.label, i.action, shape=i.icon, expand=True, height=56) for i in items]
    return page(
        app,
        view.rules.title,
        hint(f"Help for everyone at this table: {view.seating.assist.title()}"),
        *(warning(trouble.words) for trouble in troubles(sitting)),
        grid(buttons, 2),
    )


def _export(sitting: Sitting) -> ft.Control:
    # Imported only when asked for, so that opening a table doesn't pay for it.
    from companion.ui.screens.history.exporting import TableExportScreen

    return TableExportScreen(sitting)


def _paper(sitting: Sitting) -> ft.Control:
    from companion.ui.screens.history.paper import TablePaperScreen

    return TablePaperScreen(sitting)


@component
def RulesScreen(sitting: Sitting) -> ft.Control:
    chapters = screens_of(sitting.view.rules.key).help
    chapter, set_chapter = ft.use_state(next(iter(chapters)))
    topics = (panel(heading(name), text(words, 15)) for name, words in chapters[chapter].items())
    return page(
        sitting.app,
        f"Rules: {chapter}",
        column(*topics, key=chapter),
        foot=choices({name: name for name in chapters}, chapter, set_chapter),
    )


@component
def NoteScreen(sitting: Sitting) -> ft.Control:
    mine = sitting.mine
    return (
        _Note(sitting, mine) if mine else page(sitting.app, "My note", hint("Take a seat first."))
    )


@component
def _Note(sitting: Sitting, mine: SeatView) -> ft.Control:
    words, set_words = ft.use_state(mine.note)
    round = ft.use_memo(lambda: sitting.view.round, [])

    def save() -> None:
        if sitting.view.round == round and words != sitting.table.seat_view(mine.seat).note:
            sitting.table.note(words, mine.seat)

    async def save_after_a_pause() -> None:
        await asyncio.sleep(NOTE_PAUSE_SECONDS)
        save()

    ft.use_effect(save_after_a_pause, [words])
    ft.on_unmounted(save)
    return page(
        sitting.app,
        "My note",
        hint("Only you can see it. It is cleared with your sheet."),
        field("Note", words, set_words, multiline=True, min_lines=4, max_length=MAX_NOTE),
        foot=button("Done", sitting.app.close_screens, Look.MAIN),
    )
