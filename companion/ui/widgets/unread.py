"""What shows in place of a table when the storage can't be read."""

import flet as ft

from companion.ui.widgets.controls import Action, Look, button, column, text, warning
from companion.ui.widgets.frame import page
from companion.words import tr


def unread_screen(cause: str, try_again: Action, play_anyway: Action) -> ft.Control:
    return page(
        tr("Not opened"),
        warning(tr("This phone can't read its saved games: {cause}.", cause=cause)),
        text(tr("Nothing has been changed. If trying again doesn't help, reload the page.")),
        foot=column(
            button(tr("Play anyway"), play_anyway), button(tr("Try again"), try_again, Look.MAIN)
        ),
    )
