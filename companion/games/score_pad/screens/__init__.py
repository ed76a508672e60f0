"""The screens of the Score Pad."""

from functools import partial

import flet as ft

from companion.games.score_pad.rules.game import Game
from companion.games.score_pad.rules.moves import Move, Scored
from companion.games.score_pad.screens.keypad import KeypadScreen
from companion.games.score_pad.screens.options import OptionsForm, TeamsScreen
from companion.games.score_pad.screens.play import pick_starter, play_screen
from companion.games.score_pad.screens.state import Session
from companion.table.reading.rows import Row, holds
from companion.ui.game_screens import GameScreens, MenuItem
from companion.ui.widgets.navigator import Screen, opens
from companion.words import tr


def _correct(session: Session, row: Row[Move]) -> Screen | None:
    if holds(row, Scored) and row.event.counts:
        return partial(KeypadScreen, session, row.move.round, row.move.side)
    return None


def _menu(session: Session) -> list[MenuItem]:
    pick = partial(pick_starter, session)
    starts = MenuItem(tr("Who starts?"), ft.Icons.CASINO_ROUNDED, pick, False)
    teams = MenuItem(tr("Teams"), ft.Icons.DIVERSITY_3_ROUNDED, opens(TeamsScreen, session), False)
    return [] if session.is_over else [starts, teams] if session.game.options.teams else [starts]


SCREENS = GameScreens[Move, Game](
    main=play_screen, options=OptionsForm, correct=_correct, menu=_menu
)
