"""The first screen."""

import re
import time
from functools import partial

import flet as ft

from companion.history.again import to_play_again
from companion.session.troubles import storage_troubles
from companion.settings import SETTINGS
from companion.storage.device import Recent
from companion.sync.links import Link
from companion.ui.app import App
from companion.ui.going_on import play_again
from companion.ui.screens.badges import game_badge
from companion.ui.screens.languages import language_bar, model_made
from companion.ui.screens.new_table import NewTableScreen
from companion.ui.screens.scan import PasteScreen, scan_button
from companion.ui.screens.solo import SoloScreen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    art,
    button,
    column,
    equal_row,
    filled,
    hint,
    icon,
    row,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.fitting import size_of
from companion.ui.widgets.frame import notice, scrolling, split_frame
from companion.ui.widgets.navigator import opens, window
from companion.words import commas, date_words, listed, number, sentences, tr


@component
def HomeScreen(app: App) -> ft.Control:
    recent = [table for table in app.device.recent if table.game in app.games]
    unfinished = [table for table in recent if not table.is_over]
    last = to_play_again(app.device, recent)
    shelf = app.platform.shelf
    is_bare = not (unfinished or last)
    picture = min(180, max(96, window().height / 4.5)) if is_bare else 72
    owning_up = sentences(tr("Unofficial. You need the real cards."), model_made())
    small_print = [
        hint(tr("To join a table, point your camera at its code."), centre=True),
        text(owning_up, 12, colour=theme.SOFT_INK, centre=True),
    ]
    body = column(
        column(
            art("icon", picture),
            text(SETTINGS.name, 28, bold=True, centre=True),
            hint(tr("Deal, keep score and time the table."), centre=True),
            centre=True,
        ),
        *(warning(trouble.words) for trouble in storage_troubles(shelf, app.device.database)),
        button(tr("Save a backup and make room"), partial(_make_room, app))
        if shelf.is_full
        else None,
        notice(),
        *(_unfinished(app, table) for table in unfinished),
        _again(app, last, Look.SOFT if unfinished else Look.MAIN) if last else None,
        *(() if is_bare else small_print),
        gap=10,
    )
    foot = column(
        button(
            tr("New table"),
            opens(NewTableScreen, app),
            Look.MAIN if is_bare else Look.SOFT,
            shape=ft.Icons.ADD_ROUNDED,
            size=18,
            height=56,
        ),
        equal_row(scan_button(app), button(tr("Just my sheet"), opens(SoloScreen, app)), gap=6),
        equal_row(
            _small(tr("History"), partial(_open_history, app)),
            _small(tr("Paste a link"), opens(PasteScreen, app)),
            _small(tr("Paper sheet"), partial(_open_paper, app)),
            gap=6,
        ),
        *(small_print if is_bare else ()),
    )

    def middle(room: float) -> ft.Control:
        bar = language_bar(app, side=6)
        left = room - size_of(bar)[1] - size_of(body)[1] * window().growth
        above = max(0, left / 2 - 16) if is_bare else 0
        placed = ft.Container(body, padding=ft.Padding(10, above, 10, 0))
        return scrolling(bar, placed, gap=0, side=6)(room)

    return split_frame(None, middle, ft.Container(foot, padding=ft.Padding(16, 8, 16, 12)))


def _small(label: str, on_tap: Action) -> ft.Control:
    return button(label, on_tap, Look.PLAIN, size=15, padding=2)


# History is imported only when it is asked for, so that opening the app doesn't pay for it.


def _open_history(app: App) -> None:
    from companion.ui.screens.history.listing import open_history

    open_history(app)


def _make_room(app: App) -> None:
    from companion.ui.screens.history.making_room import make_room

    make_room(app)


def _open_paper(app: App) -> None:
    from companion.ui.screens.history.paper import PaperScreen

    app.push(partial(PaperScreen, app))


def _unfinished(app: App, table: Recent) -> ft.Control:
    def carry_on() -> None:
        app.run(app.open_table(Link(table.code)))

    title = tr("Carry on with {game}", game=table.name or app.games.rules(table.game).shown_title)
    return _card(title, table, ft.Icons.PLAY_ARROW_ROUNDED, Look.MAIN, carry_on)


def _again(app: App, table: Recent, look: Look) -> ft.Control:
    def play() -> None:
        app.run(play_again(app, table.code))

    game = table.next_game if table.next_game in app.games else table.game
    title = tr("Play {game} again", game=table.name or app.games.rules(game).shown_title)
    return _card(title, table, ft.Icons.REPLAY_ROUNDED, look, play)


def _card(game: str, table: Recent, shape: ft.IconData, look: Look, on_tap: Action) -> ft.Control:
    scores = (re.sub(r"\d+\.5$", lambda half: number(float(half[0])), s) for s in table.scores)
    players = commas(scores) or listed(table.players) or tr("No players yet")
    when, ink = _when(table.began or table.opened_at), look.ink
    words = column(
        text(game, 16, bold=True, colour=ink, lines=1),
        text(players, 14, colour=ink, lines=2),
        text(when, 12, colour=ink, lines=1),
        gap=2,
        expand=True,
        tight=True,
    )
    badge = filled(game_badge(table.game, 36), theme.PAGE, 12, padding=4)
    return tappable(
        f"{game}: {players}. {when}",
        row(badge, words, icon(shape, 26, ink)),
        on_tap,
        bgcolor=look.fill,
        padding=12,
    )


def _when(seconds: float) -> str:
    if not seconds:
        return tr("No date")
    then = time.localtime(seconds)
    is_today = then[:3] == time.localtime(time.time())[:3]
    return commas([tr("Today") if is_today else date_words(seconds), time.strftime("%H:%M", then)])
