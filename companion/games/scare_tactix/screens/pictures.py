"""Ghosts and humans, drawn."""

import flet as ft

from companion.games.scare_tactix.rules.team import Ghost
from companion.ui.widgets import theme
from companion.ui.widgets.controls import art, icon, row, text
from companion.words import tr

GHOST, SABOTAGED, HUMAN = "#7657C9", "#77717F", "#F0923B"


def ghosts_and_human(size: float) -> ft.Control:
    ghosts = (art("scare_tactix/ghost", size, colour) for colour in ("#4A9BE0", GHOST))
    return row(*ghosts, human(size), centre=True)


def human(size: float) -> ft.Control:
    return art("scare_tactix/human", size, HUMAN)


def ghost_picture(ghost: Ghost, size: float) -> ft.Control:
    """A ghost with its Fear Power on it and, if that was lowered, an arrow down."""
    power = text(str(ghost.power), size * 0.5, bold=True, colour="#FFFFFF", centre=True)
    drawn = ft.Stack(
        [
            art("scare_tactix/blank_ghost", size, SABOTAGED if ghost.is_sabotaged else GHOST),
            ft.Container(power, left=0, right=0, top=size * 0.3),
        ],
        width=size,
        height=size,
    )
    if not ghost.is_sabotaged:
        return drawn
    arrow = icon(ft.Icons.ARROW_DOWNWARD_ROUNDED, max(14, size * 0.4), theme.ALERT)
    return row(drawn, arrow, gap=0, tight=True)


def ghost_words(ghost: Ghost) -> str:
    if ghost.is_sabotaged:
        return tr("Fear Power {power}, down from {was}", power=ghost.power, was=ghost.printed)
    return tr("Fear Power {power}", power=ghost.power)
