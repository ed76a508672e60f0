"""Everything that is a tap away from a play screen."""

import asyncio
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.session.session import TableSession
from companion.session.troubles import troubles
from companion.table.seat_view import SeatView
from companion.table.table import MAX_NOTE
from companion.ui.game_screens import MenuItem, screens_of
from companion.ui.screens.join import JoinScreen
from companion.ui.screens.lobby import PlayersScreen
from companion.ui.screens.log import LogScreen
from companion.ui.screens.new_table import SettingsScreen
from companion.ui.widgets.controls import (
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
from companion.ui.widgets.frame import component, page

NOTE_PAUSE_SECONDS = 1.0


def opens(
    session: TableSession, screen: Callable[[TableSession], ft.Control]
) -> Callable[[], None]:
    return partial(session.app.push, partial(screen, session))


@component
def MenuScreen(session: TableSession) -> ft.Control:
    app, view = session.app, session.view
    note = [MenuItem("My note", ft.Icons.EDIT_NOTE_ROUNDED, opens(session, NoteScreen))]
    items = [
        MenuItem("Rules", ft.Icons.MENU_BOOK_ROUNDED, opens(session, RulesScreen)),
        MenuItem("Join code", ft.Icons.QR_CODE_ROUNDED, opens(session, JoinScreen)),
        MenuItem("Log", ft.Icons.HISTORY_ROUNDED, opens(session, LogScreen)),
        *(note if session.mine else []),
        *screens_of(view.rules.key).menu(session),
        MenuItem("Players", ft.Icons.GROUPS_ROUNDED, opens(session, PlayersScreen)),
        MenuItem("Settings", ft.Icons.TUNE_ROUNDED, opens(session, SettingsScreen)),
        MenuItem("Export", ft.Icons.IOS_SHARE_ROUNDED, opens(session, _export)),
        MenuItem("Paper sheet", ft.Icons.PRINT_ROUNDED, opens(session, _paper)),
        MenuItem("Home", ft.Icons.HOME_ROUNDED, app.go_home),
    ]
    buttons = [button(i.label, i.action, shape=i.icon, expand=True, height=56) for i in items]
    return page(
        app,
        view.rules.title,
        hint(f"Help for everyone at this table: {view.seating.assist.title()}"),
        *(warning(trouble.words) for trouble in troubles(session)),
        grid(buttons, 2),
    )


def _export(session: TableSession) -> ft.Control:
    # Imported only when asked for, so that opening a table doesn't pay for it.
    from companion.ui.screens.history.exporting import TableExportScreen

    return TableExportScreen(session)


def _paper(session: TableSession) -> ft.Control:
    from companion.ui.screens.history.paper import TablePaperScreen

    return TablePaperScreen(session)


@component
def RulesScreen(session: TableSession) -> ft.Control:
    chapters = screens_of(session.view.rules.key).help
    chapter, set_chapter = ft.use_state(next(iter(chapters)))
    topics = (panel(heading(name), text(words, 15)) for name, words in chapters[chapter].items())
    return page(
        session.app,
        f"Rules: {chapter}",
        column(*topics, key=chapter),
        foot=choices({name: name for name in chapters}, chapter, set_chapter),
    )


@component
def NoteScreen(session: TableSession) -> ft.Control:
    mine = session.mine
    return (
        _Note(session, mine) if mine else page(session.app, "My note", hint("Take a seat first."))
    )


@component
def _Note(session: TableSession, mine: SeatView) -> ft.Control:
    words, set_words = ft.use_state(mine.note)
    round = ft.use_memo(lambda: session.view.round, [])

    def save() -> None:
        if session.view.round == round and words != session.table.seat_view(mine.seat).note:
            session.table.note(words, mine.seat)

    async def save_after_a_pause() -> None:
        await asyncio.sleep(NOTE_PAUSE_SECONDS)
        save()

    ft.use_effect(save_after_a_pause, [words])
    ft.on_unmounted(save)
    return page(
        session.app,
        "My note",
        hint("Only you can see it. It is cleared with your sheet."),
        field("Note", words, set_words, multiline=True, min_lines=4, max_length=MAX_NOTE),
        foot=button("Done", session.app.close_screens, Look.MAIN),
    )
