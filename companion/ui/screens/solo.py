"""A sheet for one player, while the others keep to paper."""

from functools import partial

import flet as ft

from companion.storage.local_state import SKIPS_THE_DEAL
from companion.table.log.arrangements import Assist, Milestone, Opened
from companion.table.log.names import stand_in
from companion.ui.app import App
from companion.ui.screens.badges import game_badge
from companion.ui.screens.new_table import last_options
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import button, grid, heading, panel, row, text
from companion.ui.widgets.frame import page
from companion.words import tr, trn


@component
def SoloScreen(app: App) -> ft.Control:
    def start(game: str, count: int) -> None:
        app.run(_start(app, Opened(game, last_options(app.device, game), Assist.AUTO), count))

    def counts(game: str) -> ft.Control:
        rules = app.games.rules(game)

        def one(count: int) -> ft.Control:
            # Translators: {count} is how many play.
            name = trn("{game} for {count}", "{game} for {count}", count, game=rules.shown_title)
            return button(str(count), partial(start, game, count), name=name, size=20)

        return panel(
            row(game_badge(game, 36), heading(rules.shown_title)),
            grid([*map(one, rules.players)], min(6, len(rules.players)), gap=6),
        )

    return page(
        tr("Just my sheet"),
        text(tr("Find your game, and tap how many play.")),
        *map(counts, app.games),
    )


async def _start(app: App, opened: Opened, count: int) -> None:
    await app.new_table(opened)
    if session := app.session:
        if not session.seats:
            session.take_seat(session.add_seat(stand_in(1)))
            # A stand-in is not this person's name.
            app.device.set("name", "")
        stand_ins = map(stand_in, range(2, count + 2))
        for name in [name for name in stand_ins if name != session.seats[0].name][: count - 1]:
            session.add_seat(name)
        session.saved[SKIPS_THE_DEAL] = True
        session.arrange(Milestone.STARTED)
