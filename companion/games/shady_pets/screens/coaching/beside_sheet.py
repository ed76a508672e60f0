"""Where the coach goes on the play screen. Nothing of it covers, shrinks or moves the sheet."""

import flet as ft

from companion.games.shady_pets.screens.coaching.advice import CoachButton, button_width
from companion.games.shady_pets.screens.state import Mine, Session
from companion.ui.widgets import theme
from companion.ui.widgets.controls import row
from companion.ui.widgets.navigator import window

ROOM_FOR_A_LINE = 80


def with_coach(
    session: Session, mine: Mine, scores: ft.Control, lines: list[ft.Control]
) -> tuple[ft.Control, list[ft.Control]]:
    """The middle of the top bar, and the news and the timer, with the coach beside them."""
    if window().spare_height >= ROOM_FOR_A_LINE:
        return scores, [ft.Container(CoachButton(session, mine, True), height=theme.TARGET), *lines]
    coach = ft.Container(CoachButton(session, mine, False), width=button_width())
    top = row(scores, coach, gap=0, expand=True, height=theme.TARGET)
    return top, lines
