"""What a game's `screens.SCREENS` must provide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Generic

import flet as ft

from companion.session.session import TableSession
from companion.table.game.rules import Game, Move
from companion.table.log.arrangements import Assist
from companion.table.log.fields import Body
from companion.table.reading.rows import AnyRow, Row
from companion.table.reading.seat_view import SeatView
from companion.ui.app import current_app
from companion.ui.game_guide import Guide
from companion.ui.widgets.controls import Action, art, hint
from companion.ui.widgets.navigator import Screen
from companion.words import Phrase, tr


@dataclass(frozen=True)
class MenuItem:
    label: str
    icon: ft.IconData
    action: Callable[[], None]
    is_rare: bool = True
    """It is one level down, under More."""


@dataclass(frozen=True)
class Moment:
    picture: Callable[[float, bool], ft.Control]
    """Given its size, and whether to draw it after the event or just before."""
    headline: str
    player: str
    """Whom it happened to."""
    outcome: str
    is_good: bool
    ends_round: bool = False


def _no_options(raw: Body, on_change: Callable[[Body], None]) -> ft.Control:
    return hint(tr("Nothing to set."), centre=True)


@dataclass(frozen=True)
class GameScreens(Generic[Move, Game]):
    main: Callable[[TableSession[Move, Game]], ft.Control]
    """Everything from the deal to the winner: for a seat, a curtain or a display."""
    picture: Callable[[float], ft.Control] = lambda height: art("icon", height)
    assists: Mapping[Assist, Phrase] = field(default_factory=dict)
    """The levels of help that it has, each with a line that explains it."""
    first_options: Body = field(default_factory=dict)
    """What a device offers until it has opened a table for this game."""
    options: Callable[[Body, Callable[[Body], None]], ft.Control | None] = _no_options
    """A form for the options, which reports each change."""
    correct: Callable[[TableSession[Move, Game], Row[Move]], Screen | None] = lambda _, row: None
    """The screen that corrects a move, or None if there is nothing in it to change."""
    menu: Callable[[TableSession[Move, Game]], Sequence[MenuItem]] = lambda session: ()
    moment: Callable[[TableSession[Move, Game], AnyRow], Moment | None] = lambda _, row: None
    """What every screen shows for a moment when a public move has been entered."""
    help: Mapping[Phrase, Mapping[Phrase, Phrase]] = field(default_factory=dict)
    """The rules: chapters of headings and their texts."""
    guide: Guide | None = None
    review: Callable[[SeatView[Move, Game], int, Action | None], ft.Control] | None = None
    """A seat's look back at a finished round, given the round's number and what Back does."""


def screens_of(game: str) -> GameScreens[Any, Any]:
    """A game's screens are imported only when it is chosen."""
    package = current_app().games.packages[game]
    screens: GameScreens[Any, Any] = import_module(f"{package}.screens").SCREENS
    return screens
