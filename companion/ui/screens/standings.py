"""Tonight's standings, for between games."""

import flet as ft

from companion.session.session import AnySession
from companion.table.evening import standings
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.controls import art, column, equal_row, labelled, panel, row, text
from companion.words import commas, trn


def tonight(session: AnySession, scale: float = 1, *, least: int = 1) -> ft.Control | None:
    """None until `least` games have been won."""
    games, wins = standings(session.view)
    if games < least:
        return None

    def player(name: str, count: int) -> ft.Control:
        crown = art("crown", 16 * scale) if count else None
        return column(
            face(session, name, 32 * scale),
            text(name, 12 * scale, colour=theme.SOFT_INK, centre=True, lines=1 + (scale > 1)),
            row(crown, text(str(count), 18 * scale, bold=True), gap=2, centre=True),
            gap=0,
            centre=True,
        )

    title = trn("Wins tonight, after {count} game", "Wins tonight, after {count} games", games)
    spoken = commas(f"{name} {count}" for name, count in wins.items())
    players = equal_row(*(player(*pair) for pair in wins.items()), gap=2)
    drawn = panel(text(title, 15 * scale, bold=True, centre=True), players)
    return labelled(f"{title}: {spoken}", drawn)
