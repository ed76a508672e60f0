"""The screens of Scare Tactix."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import GhostChanged, GhostJoined, Move, Scared
from companion.games.scare_tactix.screens.guide import GUIDE
from companion.games.scare_tactix.screens.help import HELP, ReferenceScreen
from companion.games.scare_tactix.screens.moments import moment
from companion.games.scare_tactix.screens.pictures import ghosts_and_human
from companion.games.scare_tactix.screens.race import RaceScreen
from companion.games.scare_tactix.screens.scare import ScareScreen
from companion.games.scare_tactix.screens.setup import DealerScreen, setup_screen
from companion.games.scare_tactix.screens.state import Session
from companion.games.scare_tactix.screens.team import CorrectChangeScreen, CorrectGhostScreen
from companion.table.reading.rows import Row, holds
from companion.ui.app import current_app
from companion.ui.game_screens import GameScreens, MenuItem
from companion.ui.kit.guide import introduction, turn_page
from companion.ui.widgets.controls import hint
from companion.ui.widgets.navigator import Screen, opens
from companion.words import Phrase, tr

_NO_OPTIONS = Phrase(
    "Two players race to 60, three to 48, and more to 36. It takes 15 to 30 minutes."
)


def _main(session: Session) -> ft.Control:
    step = introduction(session) or setup_screen(session) or turn_page(session)
    return step or RaceScreen(session)


def _correct(session: Session, row: Row[Move]) -> Screen | None:
    if holds(row, Scared):
        return partial(ScareScreen, session, row.move.player, row)
    if holds(row, GhostJoined):
        return partial(CorrectGhostScreen, session, row)
    if holds(row, GhostChanged):
        return partial(CorrectChangeScreen, session, row)
    return None


def _menu(session: Session) -> list[MenuItem]:
    app = current_app()
    dealer = opens(DealerScreen, session, app.close_screens)
    reference = opens(ReferenceScreen, session)
    return [
        MenuItem(tr("The 4 actions"), ft.Icons.HELP_OUTLINE_ROUNDED, reference, False),
        MenuItem(tr("How to deal"), ft.Icons.STYLE_ROUNDED, dealer),
    ]


SCREENS = GameScreens[Move, Game](
    picture=ghosts_and_human,
    options=lambda raw, on_change: hint(_NO_OPTIONS(), centre=True),
    main=_main,
    correct=_correct,
    menu=_menu,
    moment=moment,
    help=HELP,
    guide=GUIDE,
)
