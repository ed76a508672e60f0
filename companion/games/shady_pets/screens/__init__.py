"""The screens of Shady Pets."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules.moves import (
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Marked,
    Peeked,
    Showed,
)
from companion.games.shady_pets.rules.options import DEFAULT_TARGET
from companion.games.shady_pets.screens.display import DisplayScreen
from companion.games.shady_pets.screens.guess import GuessScreen
from companion.games.shady_pets.screens.help import HELP
from companion.games.shady_pets.screens.options import OptionsForm, four_pets
from companion.games.shady_pets.screens.pickers import CorrectCardScreen, CorrectPeekScreen
from companion.games.shady_pets.screens.setup import (
    DealerScreen,
    HandScreen,
    hand_row,
    setup_screen,
)
from companion.games.shady_pets.screens.sheet import SheetScreen
from companion.games.shady_pets.screens.tally import EndRoundScreen, EndScreen, ScoresScreen
from companion.games.shady_pets.screens.timer import ChainScreen
from companion.session.session import TableSession
from companion.table.rows import Row
from companion.table.seating import Assist
from companion.ui.app import Screen
from companion.ui.game_screens import GameScreens, MenuItem
from companion.ui.screens.menu import opens


def _main(session: TableSession) -> ft.Control:
    game, mine = session.view.play, session.mine
    if game.winners or game.round.next_value is None:
        return EndScreen(session)
    return setup_screen(session) or (SheetScreen(session, mine) if mine else DisplayScreen(session))


def _correct(session: TableSession, row: Row) -> Screen | None:
    match row.move:
        case Guess():
            return partial(GuessScreen, session, row)
        case Dealt():
            return partial(HandScreen, session, row)
        case Peeked():
            return partial(CorrectPeekScreen, session, row)
        case Exposed() | Marked() | Drew():
            return partial(CorrectCardScreen, session, row)
        case Gave() | Showed() | Grabbed() | HadNone():
            from companion.games.shady_pets.screens.coaching.swap import CorrectSwapScreen

            return partial(CorrectSwapScreen, session, row)
    return None


def _menu(session: TableSession) -> list[MenuItem]:
    app, mine = session.app, session.mine
    dealer = partial(app.push, partial(DealerScreen, session, app.close_screens))
    items = [
        MenuItem("Scores", ft.Icons.EMOJI_EVENTS_ROUNDED, opens(session, ScoresScreen)),
        MenuItem("Timer", ft.Icons.TIMER_OUTLINED, opens(session, ChainScreen)),
        MenuItem("How to deal", ft.Icons.STYLE_ROUNDED, dealer),
    ]
    if mine and (hand := hand_row(mine)):
        change = partial(app.push, partial(HandScreen, session, hand))
        items.append(MenuItem("My hand", ft.Icons.BACK_HAND_ROUNDED, change))
    if not session.is_over and session.view.play.round.next_value:
        items.append(MenuItem("End round", ft.Icons.FLAG_ROUNDED, opens(session, EndRoundScreen)))
    return items


SCREENS = GameScreens(
    picture=four_pets,
    assists={
        Assist.PAPER: "Your sheet has only your own marks.",
        Assist.AUTO: "What everyone has seen is marked for you.",
        Assist.COACH: "Auto, with odds and tips. Entering swaps makes them better.",
    },
    first_options={"play_to": DEFAULT_TARGET},
    options=OptionsForm,
    main=_main,
    correct=_correct,
    menu=_menu,
    help=HELP,
)
