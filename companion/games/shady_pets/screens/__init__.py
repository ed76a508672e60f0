"""The screens of Shady Pets."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import (
    Dealt,
    Drew,
    Exposed,
    Guess,
    HadNone,
    Marked,
    Move,
    Peeked,
)
from companion.games.shady_pets.rules.options import DEFAULT_TARGET
from companion.games.shady_pets.screens.action_card import CardScreen
from companion.games.shady_pets.screens.board import pets_board
from companion.games.shady_pets.screens.chain import new_play
from companion.games.shady_pets.screens.correct_exchange import CorrectExchangeScreen
from companion.games.shady_pets.screens.display import DisplayScreen
from companion.games.shady_pets.screens.guess import GuessScreen
from companion.games.shady_pets.screens.guide import GUIDE
from companion.games.shady_pets.screens.help import HELP
from companion.games.shady_pets.screens.moments import moment
from companion.games.shady_pets.screens.options import OptionsForm, four_pets
from companion.games.shady_pets.screens.pencil import MyHandScreen
from companion.games.shady_pets.screens.pickers import CorrectCardScreen, CorrectPeekScreen
from companion.games.shady_pets.screens.setup import DealerScreen, HandScreen, setup_screen
from companion.games.shady_pets.screens.sheet import SheetScreen
from companion.games.shady_pets.screens.state import SET_UP, Mine, Session, is_passed
from companion.games.shady_pets.screens.tally import EndRoundScreen, EndScreen, ScoresScreen
from companion.games.shady_pets.screens.timer_settings import TimerSettingsScreen
from companion.table.log.arrangements import Assist
from companion.table.reading.rows import Row, holds
from companion.ui.app import current_app
from companion.ui.game_screens import GameScreens, MenuItem
from companion.ui.kit.board import is_board
from companion.ui.kit.guide import introduction, turn_page
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action
from companion.ui.widgets.navigator import Screen, opens
from companion.words import Phrase, tr


def _main(session: Session) -> ft.Control:
    if session.is_over or not session.game.is_round_on:
        is_between_rounds = is_board(session) and not session.is_over
        return pets_board(session) if is_between_rounds else EndScreen(session)
    return introduction(session) or setup_screen(session) or turn_page(session) or _Playing(session)


@component
def _Playing(session: Session) -> ft.Control:
    mine, round = session.mine, session.view.round

    def end_the_setup() -> None:
        # Someone else's correction must not bring a step back over the sheet.
        if mine or not session.seats:
            session.saved[SET_UP] = round

    ft.use_effect(end_the_setup, [round])
    return SheetScreen(session, mine) if mine else DisplayScreen(session)


def _correct(session: Session, row: Row[Move]) -> Screen | None:
    if holds(row, Guess):
        return partial(GuessScreen, session, row)
    if holds(row, Dealt):
        return partial(HandScreen, session, row)
    if holds(row, Peeked):
        return partial(CorrectPeekScreen, session, row)
    if holds(row, Exposed) or holds(row, Marked) or holds(row, Drew):
        return partial(CorrectCardScreen, session, row)
    if is_passed(row) or holds(row, HadNone):
        return partial(CorrectExchangeScreen, session, row)
    return None


def _menu(session: Session) -> list[MenuItem]:
    app, mine = current_app(), session.mine
    dealer = opens(DealerScreen, session, app.close_screens)
    items = [
        MenuItem(tr("Scores"), ft.Icons.EMOJI_EVENTS_ROUNDED, opens(ScoresScreen, session)),
        MenuItem(tr("Timer"), ft.Icons.TIMER_OUTLINED, opens(TimerSettingsScreen, session)),
        MenuItem(tr("How to deal"), ft.Icons.STYLE_ROUNDED, dealer),
    ]
    if session.game.is_round_on and not session.is_over:
        if mine:
            hand = opens(MyHandScreen, session)
            items.append(MenuItem(tr("My hand"), ft.Icons.BACK_HAND_ROUNDED, hand, is_rare=False))
        flow = session.game.round.flow
        play = flow.card.id if flow.card and flow.is_unfinished(flow.card) else new_play()
        card = opens(CardScreen, session, play)
        items.append(MenuItem(tr("Action Card"), ft.Icons.BOLT_ROUNDED, card))
        items.append(
            MenuItem(tr("End round"), ft.Icons.FLAG_ROUNDED, opens(EndRoundScreen, session))
        )
    return items


def _review(mine: Mine, round: int, on_back: Action | None) -> ft.Control:
    from companion.games.shady_pets.screens.review import RoundReview

    return RoundReview(mine, round, on_back)


SCREENS = GameScreens[Move, Game](
    picture=four_pets,
    assists={
        Assist.PAPER: Phrase("Your sheet has only your own marks."),
        Assist.AUTO: Phrase("What everyone has seen is marked for you."),
        Assist.COACH: Phrase("Auto, with odds and tips. Naming Action Cards makes them better."),
    },
    first_options={"play_to": DEFAULT_TARGET},
    options=OptionsForm,
    main=_main,
    correct=_correct,
    menu=_menu,
    moment=moment,
    help=HELP,
    guide=GUIDE,
    review=_review,
)
