"""The screens of Mystery Monster."""

from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.box import EXAMPLE
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Drew, Exposed, Guess, Monster, Move, Placed
from companion.games.mystery_monster.screens.display import DisplayScreen, TableScreen
from companion.games.mystery_monster.screens.guess import GuessScreen
from companion.games.mystery_monster.screens.guide import GUIDE
from companion.games.mystery_monster.screens.moments import moment
from companion.games.mystery_monster.screens.monster import HandScreen, PickMonsterScreen
from companion.games.mystery_monster.screens.options import OptionsForm, three_monsters
from companion.games.mystery_monster.screens.place import FaceUpScreen, PlaceScreen
from companion.games.mystery_monster.screens.setup import DealerScreen, setup_screen
from companion.games.mystery_monster.screens.state import Mine, Session
from companion.games.mystery_monster.screens.tracker import TrackerScreen
from companion.games.mystery_monster.wording.help import HELP
from companion.table.log.arrangements import Assist
from companion.table.reading.rows import Row, holds
from companion.ui.app import current_app
from companion.ui.game_screens import GameScreens, MenuItem
from companion.ui.kit.guide import introduction, turn_page
from companion.ui.widgets.controls import Action
from companion.ui.widgets.navigator import Screen, opens
from companion.words import Phrase, tr


def _main(session: Session) -> ft.Control:
    game, mine = session.game, session.mine
    if not session.is_over and (
        step := introduction(session) or setup_screen(session) or turn_page(session)
    ):
        return step
    if mine and mine.seat.name in game.alive and not session.is_over:
        return TrackerScreen(session, mine)
    return DisplayScreen(session)


def _correct(session: Session, row: Row[Move]) -> Screen | None:
    if holds(row, Placed):
        return partial(PlaceScreen, session, row)
    if holds(row, Guess):
        return partial(GuessScreen, session, row)
    if holds(row, Exposed) or holds(row, Drew):
        return partial(FaceUpScreen, session, row)
    return partial(PickMonsterScreen, session) if holds(row, Monster) else None


def _menu(session: Session) -> list[MenuItem]:
    app = current_app()
    dealer = opens(DealerScreen, session, app.close_screens)
    items = [
        MenuItem(tr("The table"), ft.Icons.TABLE_BAR_ROUNDED, opens(TableScreen, session)),
        MenuItem(tr("How to deal"), ft.Icons.STYLE_ROUNDED, dealer),
    ]
    if not session.is_over:
        face_up = opens(FaceUpScreen, session)
        items.append(MenuItem(tr("Face up"), ft.Icons.VISIBILITY_OUTLINED, face_up, False))
    if session.mine and not session.is_over:
        items.append(
            MenuItem(tr("My first hand"), ft.Icons.BACK_HAND_ROUNDED, opens(HandScreen, session))
        )
    return items


def _review(mine: Mine, round: int, on_back: Action | None) -> ft.Control:
    from companion.games.mystery_monster.screens.review import GameReview

    return GameReview(mine, on_back)


SCREENS = GameScreens[Move, Game](
    picture=three_monsters,
    assists={
        Assist.PAPER: Phrase("You mark each player's grid by hand."),
        Assist.AUTO: Phrase("Each card that is placed crosses monsters off for you."),
        Assist.COACH: Phrase("You also get the odds, the risk of a guess, and tips."),
    },
    first_options={"box": EXAMPLE.to_options()},
    options=OptionsForm,
    main=_main,
    correct=_correct,
    menu=_menu,
    moment=moment,
    help=HELP,
    guide=GUIDE,
    review=_review,
)
