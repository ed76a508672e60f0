"""A sheet to print, for whoever has no phone."""

from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.history.paper import paper_sheet
from companion.session.session import AnySession
from companion.table.game.rules import AnyRules
from companion.table.log.fields import Fields
from companion.ui.app import App, current_app
from companion.ui.screens.history.files import use_saver
from companion.ui.screens.new_table import last_options
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, choices, heading, hint
from companion.ui.widgets.frame import page
from companion.words import Phrase, sentences, tr

_HOW = Phrase(
    "Save the sheet, open it, and print it. Someone with a phone enters that player's scores."
)


@component
def PaperScreen(app: App) -> ft.Control:
    titles = {
        rules.key: rules.shown_title
        for rules in map(app.games.rules, app.games)
        if rules.history.paper
    }
    game, set_game = ft.use_state(next(iter(titles)))
    wanted, set_count = ft.use_state(4)
    rules = app.games.rules(game)
    count = min(rules.players, key=lambda count: abs(count - wanted))
    options = rules.read_options(Fields(last_options(app.device, game)))
    return page(
        tr("Paper sheet"),
        hint(_HOW()),
        choices(titles, game, set_game, across=3),
        heading(tr("How many players?")),
        choices({n: str(n) for n in rules.players}, count, set_count, about=tr("Players:")),
        foot=_SaveButton(app, rules, [""] * count, options),
    )


@component
def TablePaperScreen(session: AnySession) -> ft.Control:
    view = session.view
    return page(
        tr("Paper sheet"),
        hint(sentences(tr("It has this table's names and settings."), _HOW())),
        foot=_SaveButton(current_app(), view.rules, view.seating.names, view.seating.options),
    )


@component
def _SaveButton(app: App, rules: AnyRules, players: Sequence[str], options: Any) -> ft.Control:
    save = use_saver(app)

    def save_sheet() -> None:
        try:
            save(f"{rules.key}-sheet.html", paper_sheet(rules, players, options).encode())
        except ValueError as error:
            app.say(str(error), is_warning=True)

    return button(tr("Save the sheet"), save_sheet, Look.MAIN, shape=ft.Icons.PRINT_ROUNDED)
