"""Shady Pets on a large display: the countdown, the scores, the holders and the face-up cards."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.screens.actions import foot_lines, latest_line
from companion.games.shady_pets.screens.cards import found_pet, paint, pet_art
from companion.games.shady_pets.screens.chain import chain_words, how_it_stands
from companion.games.shady_pets.screens.countdown import dial, live_timer, use_countdown
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.screens.tally import goal, lost_turns, next_round, round_won
from companion.games.shady_pets.wording.cards import card_name, pets_name
from companion.ui.kit.bars import action_row, wide_action
from companion.ui.kit.board import GAP, board, score_cards
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import CENTRE, Look, column, labelled, row, text
from companion.words import full_stop, listed, sentences, tr


def pets_board(session: Session) -> ft.Control:
    game = session.game

    def cards(width: float, height: float) -> ft.Control:
        above = height * 0.28
        each = (width - 3 * 8) / len(Pet), height - above - GAP
        holders = row(*(_holder(game, pet, *each) for pet in Pet))
        return column(score_cards(session, game.scores, above), holders, gap=GAP)

    if not game.is_round_on:
        actions = action_row(session, wide_action(tr("Next round"), partial(next_round, session)))
        stage = partial(_round_won, session)
        return board(session, goal(game), cards, latest_line(session), actions, over_stage=stage)
    lost = (
        wide_action(tr("{player} lost a turn", player=name), tap, Look.WARNING)
        for name, tap in lost_turns(session).items()
    )
    lines, buttons = foot_lines(session, *lost)
    worth = tr("The next guess is worth {points}", points=game.round.next_value)
    heading = sentences(full_stop(goal(game)), worth)
    return board(session, heading, cards, *lines, buttons, over_stage=partial(_Stage, session))


def spoken_pet(game: Game, pet: Pet) -> str:
    numbers = [str(card.number) for card in CARDS_OF[pet] if card in game.round.face_up]
    solved, pets = game.round.solved.get(pet), pets_name(pet)
    return sentences(
        tr("{pets} face up: {numbers}.", pets=pets, numbers=listed(numbers))
        if numbers
        else tr("{pets} face up: none.", pets=pets),
        tr("The holder had {card}", card=card_name(solved)) if solved else tr("The holder is shut"),
    )


@component
def _Stage(
    session: Session, usual: Callable[[], ft.Control], width: float, height: float
) -> ft.Control:
    timer = live_timer(session)
    left = use_countdown(session, timer, is_heard=False)
    if timer is None or left is None:
        return usual()
    words, cards = how_it_stands(timer.card, left), chain_words(session, timer.card)
    chain = text(cards[0], 22, centre=True, lines=1, shorter=cards[1:])
    said = text(words, 40, bold=True, centre=True, lines=2), chain
    return column(dial(session, timer, left, min(width, height - 150)), *said, centre=True)


def _round_won(session: Session, _usual: object, width: float, height: float) -> ft.Control:
    best = session.game.round.leaders
    size = min(height * 0.45, (width - 24) / len(best) - 8)
    words = text(round_won(session.game), 44, bold=True, centre=True, lines=4)
    drawn = column(row(*(face(session, p, size) for p in best), centre=True), words, centre=True)
    return ft.Container(drawn, bgcolor=theme.TINT, border_radius=24, padding=12)


def _holder(game: Game, pet: Pet, width: float, height: float) -> ft.Control:
    solved, colour = game.round.solved.get(pet), paint(pet, game.options)
    ink, size = theme.ON_GOLD if solved else theme.INK, min(width * 0.66, height * 0.32)
    holder = ft.Container(
        column(
            (found_pet if solved else pet_art)(pet, game.options, size),
            text(str(solved.number) if solved else "?", size * 0.55, bold=True, colour=ink),
            gap=0,
            centre=True,
        ),
        height=height * 0.58,
        bgcolor=theme.GOLD if solved else theme.faded(colour, 0.3),
        border_radius=18,
    )
    side = min((width - 3 * 4) / 4, height * 0.125)
    face_up = [
        ft.Container(
            text(str(card.number), side * 0.72, bold=True),
            width=side,
            height=side * 1.2,
            border=ft.Border.all(3, colour),
            border_radius=8,
            alignment=CENTRE,
        )
        for card in CARDS_OF[pet]
        if card in game.round.face_up
    ]
    words = text(
        tr("Face up") if face_up else tr("None face up"), 18, colour=theme.SOFT_INK, centre=True
    )
    lying = (row(*face_up[at : at + 4], gap=4, centre=True) for at in (0, 4))
    drawn = column(holder, words, *lying, gap=4, width=width, height=height)
    return labelled(spoken_pet(game, pet), drawn)
