"""What a game's `screens.SCREENS` must provide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module

import flet as ft

from companion.games import GAMES
from companion.session.session import TableSession
from companion.table.fields import Body
from companion.table.rows import Row
from companion.table.seating import Assist
from companion.ui.app import Screen


@dataclass(frozen=True)
class MenuItem:
    label: str
    icon: ft.IconData
    action: Callable[[], None]


@dataclass(frozen=True)
class GameScreens:
    picture: Callable[[float], ft.Control]
    """The game's art, at a height."""
    assists: Mapping[Assist, str]
    """The levels that it has, each with a line that explains it."""
    first_options: Body
    """What a device offers until it has opened a table for this game."""
    options: Callable[[Body, Callable[[Body], None]], ft.Control]
    """A form for the options, which reports each change."""
    main: Callable[[TableSession], ft.Control]
    """Everything from the deal to the winner: for a seat, a curtain or a display."""
    correct: Callable[[TableSession, Row], Screen | None]
    """The screen that corrects a move, or None if there is nothing in it to change."""
    menu: Callable[[TableSession], Sequence[MenuItem]]
    help: Mapping[str, Mapping[str, str]]
    """The rules: chapters of headings and their texts."""


def screens_of(game: str) -> GameScreens:
    """A game's screens are imported only when it is chosen."""
    screens: GameScreens = import_module(f"{GAMES[game]}.screens").SCREENS
    return screens
