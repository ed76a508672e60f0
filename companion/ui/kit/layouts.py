"""Whole screens for a game whose middle scrolls: a step of its setup, and its play screen."""

import flet as ft

from companion.session.session import TableSession
from companion.ui.kit.bars import action_row, title, top_bar
from companion.ui.kit.dealer import step_words
from companion.ui.screens.join import small_code
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Action, column, row, text
from companion.ui.widgets.frame import fitted, page, scrolling, with_foot


def display_scale(session: TableSession, height: float) -> float:
    """How much larger a wide display draws what takes this height on a phone."""
    if session.seats or not session.app.window.is_wide:
        return 1
    return max(1, min(1.6, (session.app.window.height - 170) / height))


def step_screen(
    session: TableSession,
    heading: str,
    *body: ft.Control | None,
    foot: ft.Control,
    on_back: Action | None = None,
    can_hide: bool = True,
) -> ft.Control:
    """A step of the setup or, when it is opened again later, a page. `foot` is a wide action."""
    app = session.app
    if app.stack:
        return page(app, heading, *body, foot=row(foot, height=52), on_back=on_back)
    top = top_bar(session, title(heading), can_hide=can_hide)
    middle = scrolling(*body, gap=10, side=12)
    ending = step_words(session, "", None) if app.notice else None, action_row(session, foot)
    return with_foot(app, top, middle, *ending)


def table_screen(
    session: TableSession, top: ft.Control, body: ft.Control, *foot: ft.Control | None
) -> ft.Control:
    """What everyone may see. A device with no seat adds the join code, beside it if it fits."""
    app = session.app
    if session.seats or session.is_over:
        return with_foot(app, top, scrolling(body), *foot)
    words = text("Scan to join", 18, bold=True)
    if not (app.window.is_wide or app.window.is_sideways):
        joining = row(small_code(session, 132), words, gap=12, centre=True)
        return fitted(app, top, scrolling(body, joining), *foot, width=theme.COLUMN)
    size = 260 if app.window.is_wide else 132
    beside = column(small_code(session, size), words, centre=True, width=size + 30)
    both = row(scrolling(body), beside, expand=True, vertical_alignment=ft.CrossAxisAlignment.START)
    return fitted(app, top, both, *foot, width=1100)
