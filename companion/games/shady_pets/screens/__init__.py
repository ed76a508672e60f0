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
from companion.table.rows import Row
from companion.table.seating import Assist
from companion.ui.app import Screen
from companion.ui.game import GameScreens, MenuItem
from companion.ui.screens.menu import opens
from companion.ui.sitting import Sitting


def _main(sitting: Sitting) -> ft.Control:
    game, mine = sitting.view.play, sitting.mine
    if game.winners or game.round.next_value is None:
        return EndScreen(sitting)
    return setup_screen(sitting) or (SheetScreen(sitting, mine) if mine else DisplayScreen(sitting))


def _correct(sitting: Sitting, row: Row) -> Screen | None:
    match row.move:
        case Guess():
            return partial(GuessScreen, sitting, row)
        case Dealt():
            return partial(HandScreen, sitting, row)
        case Peeked():
            return partial(CorrectPeekScreen, sitting, row)
        case Exposed() | Marked() | Drew():
            return partial(CorrectCardScreen, sitting, row)
        case Gave() | Showed() | Grabbed() | HadNone():
            from companion.games.shady_pets.screens.coaching.swap import CorrectSwapScreen

            return partial(CorrectSwapScreen, sitting, row)
    return None


def _menu(sitting: Sitting) -> list[MenuItem]:
    app, mine = sitting.app, sitting.mine
    dealer = partial(app.push, partial(DealerScreen, sitting, app.close_screens))
    items = [
        MenuItem("Scores", ft.Icons.EMOJI_EVENTS_ROUNDED, opens(sitting, ScoresScreen)),
        MenuItem("Timer", ft.Icons.TIMER_OUTLINED, opens(sitting, ChainScreen)),
        MenuItem("How to deal", ft.Icons.STYLE_ROUNDED, dealer),
    ]
    if mine and (hand := hand_row(mine)):
        change = partial(app.push, partial(HandScreen, sitting, hand))
        items.append(MenuItem("My hand", ft.Icons.BACK_HAND_ROUNDED, change))
    if not sitting.is_over and sitting.view.play.round.next_value:
        items.append(MenuItem("End round", ft.Icons.FLAG_ROUNDED, opens(sitting, EndRoundScreen)))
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
