"""What the whole table may see: every monster's sides, who is out, and the winner."""

from functools import partial
from math import ceil

import flet as ft

from companion.games.mystery_monster.rules.cards import Side
from companion.games.mystery_monster.rules.moves import Guess
from companion.games.mystery_monster.screens.actions import (
    EMPTY_PILE,
    face_up_action,
    table_actions,
)
from companion.games.mystery_monster.screens.cards import card_art
from companion.games.mystery_monster.screens.sides import MIDDLE, mat
from companion.games.mystery_monster.screens.state import Session
from companion.games.mystery_monster.wording.names import card_name
from companion.ui.kit.bars import action_row, curtain, news_line, title, top_bar
from companion.ui.kit.board import board, is_board
from companion.ui.kit.layouts import table_screen
from companion.ui.kit.result import ResultScreen
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import column, hint, icon, row, text
from companion.ui.widgets.frame import page, scrolling
from companion.words import Phrase, sentences, tr, trn

_CHIP_WIDTH = 112


@component
def DisplayScreen(session: Session) -> ft.Control:
    """For a device with no seat, a hidden tracker, a player who is out, and the end."""
    game = session.game
    if session.is_over:
        outs = list(reversed(game.out.values()))
        return ResultScreen(session, lambda: column(*(_out_line(session, g, 1.15) for g in outs)))
    is_hidden = bool(session.seats) and session.seat is None
    own = tr("You are out") if session.mine else tr("You play next game")
    # Translators: players who are not out yet.
    still_in = trn("{count} still in", "{count} still in", len(game.alive))
    heading = own if session.seat else still_in
    actions = action_row(session, *table_actions(session), face_up_action(session))
    if is_board(session):
        return board(session, heading, partial(_mats, session), news_line(session), actions)
    return table_screen(
        session,
        top_bar(session, title(heading)),
        _whole_table(session),
        ft.Container(curtain(session), padding=6) if is_hidden else None,
        news_line(session),
        actions,
    )


@component
def TableScreen(session: Session) -> ft.Control:
    return page(tr("The table"), _whole_table(session))


def _mats(session: Session, width: float, height: float) -> ft.Control:
    """As large as fits, since nobody is there to scroll."""
    game = session.game
    piles = [max(len(game.beside(name, side)) for side in Side) for name in game.alive]

    def fits(scale: float) -> bool:
        across = max(1, (width / scale - MIDDLE) // (2 * _CHIP_WIDTH))
        mats = sum(max(48, 18 + 24 * ceil(pile / across)) * scale + 18 for pile in piles)
        return mats + len(game.gone) * (34 * scale + 6) + 20 <= height

    scale = next(filter(fits, (tenths / 10 for tenths in range(24, 8, -1))), 0.8)
    return scrolling(_whole_table(session, scale), side=0, ends=0)(height)


def _whole_table(session: Session, scale: float = 1) -> ft.Control:
    game = session.game
    own = [seat.name for seat in session.seats] if len(session.seats) == 1 else []
    is_victim_next = game.options.victim_plays_next
    turns = tr("The victim plays next.") if is_victim_next else tr("Turns go clockwise.")
    # Translators: cards in the draw pile.
    pile = trn("About {count} to draw.", "About {count} to draw.", game.draw_pile)
    leavers = (tr("{player} left the table, and is out.", player=player) for player in game.left)
    return column(
        *(mat(session, name, is_across=name not in own, scale=scale) for name in game.alive),
        *(_out_line(session, guess, scale) for guess in game.out.values()),
        *(text(said, 14 * scale) for said in leavers),
        hint(sentences(turns, pile if game.draw_pile else EMPTY_PILE()), centre=True),
        gap=6,
    )


def _out_line(session: Session, guess: Guess, scale: float) -> ft.Control:
    if guess.is_right:
        picture: ft.Control = card_art(session.game.deck, guess.card, 32 * scale)
        why = Phrase("{other} is out. {player} found their {card}.")
    else:
        picture = icon(ft.Icons.CLOSE_ROUNDED, 32 * scale, theme.SOFT_INK)
        why = Phrase("{player} is out. They guessed that {other} was {card}.")
    said = why(player=guess.player, other=guess.victim, card=card_name(guess.card))
    return row(
        face(session, guess.loser, 26 * scale),
        picture,
        text(said, 14 * scale, expand=True),
    )
