"""From one game to the next, at the same table."""

import flet as ft

from companion.session.session import AnySession
from companion.table.log.arrangements import NextGame, Opened
from companion.ui.app import current_app
from companion.ui.going_on import play_next
from companion.ui.screens.new_table import GameChooser
from companion.ui.widgets.component import component
from companion.words import tr


@component
def NextGameScreen(session: AnySession) -> ft.Control:
    app, view = current_app(), session.view
    use_following(session)

    def go(opened: Opened) -> None:
        app.run(play_next(app, session, NextGame(opened.game, opened.options, opened.assist)))

    players, played = len(view.seating.seats), view.rules.key
    roomy = (game for game in app.games if players <= app.games.rules(game).players[-1])
    other = next((game for game in roomy if game != played), played)
    return GameChooser(
        tr("What's next?"), other, tr("Take everyone there"), go, players, view.seating.assist
    )


def use_following(session: AnySession) -> None:
    """If someone else decides first, there is nothing left to choose."""
    app, is_decided = current_app(), bool(session.view.seating.moved_on)
    ft.use_effect(lambda: app.run(play_next(app, session)) if is_decided else None, [is_decided])
