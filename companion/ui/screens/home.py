"""The first screen."""

from functools import partial

import flet as ft

from companion.games import GAMES, find_rules
from companion.settings import SETTINGS
from companion.storage.device import Recent
from companion.sync.links import Link
from companion.table.names import listed
from companion.ui import theme
from companion.ui.app import App
from companion.ui.layout import component, narrow, notice
from companion.ui.screens.join import PasteScreen
from companion.ui.screens.new_table import NewTableScreen
from companion.ui.troubles import storage_troubles
from companion.ui.widgets import Look, art, button, column, hint, icon, row, tappable, text, warning


@component
def HomeScreen(app: App) -> ft.Control:
    unfinished = [table for table in app.device.recent if not table.is_over and table.game in GAMES]
    body = column(
        column(
            art("icon", 72 if unfinished else 120),
            text(SETTINGS.name, 28, bold=True, centre=True),
            hint("Deal, keep score and time the table. No paper.", centre=True),
            centre=True,
        ),
        *(warning(trouble.words) for trouble in storage_troubles(app)),
        notice(app),
        *(_unfinished(app, table) for table in unfinished),
        gap=10,
    )
    foot = column(
        button(
            "New table",
            partial(app.push, partial(NewTableScreen, app)),
            Look.SOFT if unfinished else Look.MAIN,
            shape=ft.Icons.ADD_ROUNDED,
            size=18,
            height=56,
        ),
        button("Paste a link", partial(app.push, partial(PasteScreen, app)), Look.PLAIN),
        hint("To join a table, point your camera at its code.", centre=True),
        text("Unofficial. You need the real cards.", 12, colour=theme.SOFT_INK, centre=True),
    )
    top = 16 if unfinished else app.height / 8
    scrolling = column(
        ft.Container(body, padding=ft.Padding(16, top, 16, 8)),
        scroll=ft.ScrollMode.AUTO,
        expand=True,
    )
    return narrow(app, column(scrolling, ft.Container(foot, padding=ft.Padding(16, 0, 16, 12))))


def _unfinished(app: App, table: Recent) -> ft.Control:
    game, ink = f"Carry on with {find_rules(table.game).title}", Look.MAIN.ink
    players = listed(table.players) or "No players yet"
    words = column(
        text(game, 16, bold=True, colour=ink, lines=1),
        text(players, 14, colour=ink, lines=1),
        gap=2,
        expand=True,
        tight=True,
    )
    return tappable(
        f"{game}: {players}",
        row(words, icon(ft.Icons.PLAY_ARROW_ROUNDED, 30, ink)),
        lambda: app.run(app.open_table(Link(table.code))),
        bgcolor=Look.MAIN.fill,
        padding=12,
    )
