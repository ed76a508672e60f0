"""Whole screens for a game whose middle scrolls: a step of its setup, and its play screen."""

import flet as ft

from companion.session.session import AnySession
from companion.ui.app import current_app
from companion.ui.kit.bars import action_row, step_words, title, top_bar
from companion.ui.screens.join import small_code
from companion.ui.widgets.controls import Action, column, row, text
from companion.ui.widgets.frame import Part, frame, page, scrolling, split_frame
from companion.ui.widgets.navigator import window
from companion.words import tr


def step_screen(
    session: AnySession,
    heading: str,
    *body: Part,
    foot: ft.Control,
    on_back: Action | None = None,
    can_hide: bool = True,
) -> ft.Control:
    """A step of the setup or, when it is opened again later, a page. `foot` is a wide action."""
    if current_app().stack:
        return page(heading, *body, foot=row(foot, height=52), on_back=on_back)
    current_app().step_back = on_back
    top = top_bar(session, title(heading), can_hide=can_hide)
    ending = step_words("") if current_app().notice else None, action_row(session, foot)
    return split_frame(top, scrolling(*body, gap=10, side=12), *ending)


def table_screen(session: AnySession, top: ft.Control, body: Part, *foot: Part) -> ft.Control:
    """What everyone may see. A device with no seat adds the join code, beside it if it fits."""
    if session.seats or session.is_over:
        return split_frame(top, scrolling(body), *foot)
    words = text(tr("Scan to join"), 18, bold=True)
    if not (window().is_wide or window().is_sideways):
        joining = row(small_code(session, 132), words, gap=12, centre=True)
        return frame(top, scrolling(body, joining), *foot)
    size = 260 if window().is_wide else 132
    beside = column(small_code(session, size), words, centre=True, width=size + 30)

    def both(room: float) -> ft.Control:
        return row(scrolling(body)(room), beside, expand=True, down="start")

    return frame(top, both, *foot, width=1100)
