"""A game's own small picture, for a list in which several games are mixed."""

import flet as ft

from companion.ui.app import current_app
from companion.ui.widgets.controls import art


def game_badge(game: str, size: float) -> ft.Control:
    name, colour = current_app().games.rules(game).history.badge
    return art(name, size, colour)
