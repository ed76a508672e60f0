"""The screens of Scare Tactix."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.moves import GhostChanged, GhostJoined, Scared
from companion.games.scare_tactix.screens.help import HELP, ReferenceScreen
from companion.games.scare_tactix.screens.pictures import ghosts_and_human
from companion.games.scare_tactix.screens.race import RaceScreen
from companion.games.scare_tactix.screens.scare import ScareScreen
from companion.games.scare_tactix.screens.setup import DealerScreen, setup_screen
from companion.games.scare_tactix.screens.team import CorrectGhostScreen
from companion.session.session import TableSession
from companion.table.rows import Row
from companion.table.seating import Assist
from companion.ui.app import Screen
from companion.ui.game_screens import GameScreens, MenuItem
from companion.ui.screens.menu import opens
from companion.ui.widgets.controls import hint

_NO_OPTIONS = "Nothing to set. Two players race to 60, three to 48, and more to 36."


def _correct(session: TableSession, row: Row) -> Screen | None:
    match row.move:
        case Scared(player):
            return partial(ScareScreen, session, player, row)
        case GhostJoined() | GhostChanged():
            return partial(CorrectGhostScreen, session, row)
    return None


def _menu(session: TableSession) -> list[MenuItem]:
    app = session.app
    dealer = partial(app.push, partial(DealerScreen, session, app.close_screens))
    return [
        MenuItem("The 4 actions", ft.Icons.HELP_OUTLINE_ROUNDED, opens(session, ReferenceScreen)),
        MenuItem("How to deal", ft.Icons.STYLE_ROUNDED, dealer),
    ]


SCREENS = GameScreens(
    picture=ghosts_and_human,
    assists={Assist.AUTO: "Scores and teams are added up for you."},
    first_options={},
    options=lambda raw, on_change: hint(_NO_OPTIONS, centre=True),
    main=lambda session: setup_screen(session) or RaceScreen(session),
    correct=_correct,
    menu=_menu,
    help=HELP,
)
