"""The log: everything entered and by whom, and striking, correcting and settling it."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.session.session import TableSession
from companion.session.troubles import troubles
from companion.table.entry import Entry
from companion.table.rows import Row, Status
from companion.table.seating import SEATING_KINDS
from companion.ui.game_screens import screens_of
from companion.ui.screens.lobby import PlayersScreen
from companion.ui.screens.new_table import SettingsScreen
from companion.ui.widgets import theme
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    grid,
    heading,
    hint,
    panel,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.frame import component, page

PAGE_OF_ROWS = 20


@component
def LogScreen(session: TableSession) -> ft.Control:
    is_private, set_private = ft.use_state(False)
    shown, set_shown = ft.use_state(PAGE_OF_ROWS)
    mine, view = session.mine, session.view
    if is_private and mine:
        rows = [row for row in mine.rows.by_id.values() if row.text][::-1]
    else:
        rows = [*view.rows.by_id.values()][::-1]
        rows.sort(key=_is_settled)
    lines: list[ft.Control] = []
    title = None
    for row in rows[:shown]:
        above, title = title, f"Round {row.first.round}" if _is_settled(row) else "To settle"
        if title != above and (view.round > 1 or view.unsettled):
            lines.append(heading(title))
        lines.append(_line(session, row))
    older = button("Show older", partial(set_shown, shown + PAGE_OF_ROWS), Look.PLAIN)
    return page(
        session.app,
        "Log",
        *(warning(trouble.words) for trouble in troubles(session)),
        hint("Tap an entry to correct it or strike it out." if rows else "Nothing yet."),
        column(*lines, gap=4),
        older if len(rows) > shown else None,
        foot=choices({False: "The table", True: "Only mine"}, is_private, set_private)
        if mine
        else None,
    )


@component
def RowScreen(session: TableSession, id: str) -> ft.Control:
    app, table, row = session.app, session.table, session.row(id)
    if row is None:
        return page(app, "Entry", hint("This entry has been settled."))

    def settle(words: str, write: Callable[[], list[Entry]]) -> Callable[[], None]:
        def run() -> None:
            app.back()
            session.did(f"{words}: {row.text}", write())

        return run

    strike = settle("striking out", partial(table.strike_row, row, session.seat))
    count = settle("counting", partial(table.count_anyway, row, session.seat))
    buttons: list[ft.Control | None]
    if row.status is Status.STRUCK:
        put_back = settle("putting back", partial(table.put_back, row, session.seat))
        buttons = [button("Put it back", put_back, Look.MAIN)]
    elif row.status is Status.CONTESTED:
        keep = "Use this one instead" if row.rival else "Count it"
        either = [button(keep, count, expand=True), button("Strike it out", strike, expand=True)]
        buttons = [grid(either, 2), _correct(session, row)]
    elif row.entry.kind in SEATING_KINDS:
        is_setting = row.entry.kind in ("opened", "settings")
        screen = partial(SettingsScreen if is_setting else PlayersScreen, session)
        label = "Change the settings" if is_setting else "Change the players"
        buttons = [button(label, partial(app.push, screen))]
    else:
        is_repeat = row.status is Status.REPEAT
        can_repeat = is_repeat and not session.view.rules.kinds[row.entry.kind].ends_round
        buttons = [
            button("It really happened twice", count) if can_repeat else None,
            _correct(session, row),
            button("Strike it out", strike, Look.WARNING),
        ]
    rival = row.rival if row.status is Status.CONTESTED else None
    return page(
        app,
        "Entry",
        panel(text(row.text, 18, bold=True), hint(_details(session, row))),
        heading("What stands now") if rival else None,
        panel(text(rival.text, bold=True), hint(_details(session, rival))) if rival else None,
        hint("After a change, all that follows is worked out again."),
        foot=column(*buttons),
    )


def _correct(session: TableSession, row: Row) -> ft.Control | None:
    screens = screens_of(session.view.rules.key)
    screen = None if row.move is None or row.first.replaces else screens.correct(session, row)
    return button("Correct it", partial(session.app.push, screen), Look.MAIN) if screen else None


def _is_settled(row: Row) -> bool:
    return row.status is not Status.CONTESTED


def _line(session: TableSession, row: Row) -> ft.Control:
    look = Look.PLAIN if _is_settled(row) else Look.WARNING
    is_out = not row.counts and _is_settled(row)
    details = _details(session, row)
    words = column(
        text(row.text, 15, bold=row.counts, colour=look.ink, struck=is_out),
        text(details, 13, colour=theme.SOFT_INK if _is_settled(row) else look.ink),
        gap=1,
    )
    return tappable(
        f"{row.text}. {details}",
        words,
        partial(session.app.push, partial(RowScreen, session, row.id)),
        bgcolor=look.fill,
        padding=ft.Padding(12, 6, 12, 6),
    )


def _details(session: TableSession, row: Row) -> str:
    author = session.view.author
    parts = [f"Entered by {author(row.first)}"]
    if row.entry is not row.first:
        parts.append(f"Corrected by {author(row.entry)}")
    if strikes := session.table.strikes_on(row.id, session.seat):
        parts.append(f"Struck out by {author(strikes[0])}")
    elif row.reason:
        parts.append(row.reason.rstrip("."))
    ids = {row.id, row.entry.id, *(strike.id for strike in strikes)}
    if ids & session.connection.waiting:
        parts.append("The table doesn't have it yet")
    if ids & session.stored.unsaved:
        parts.append("Not saved on this phone")
    return ". ".join(parts)
