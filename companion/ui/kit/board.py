"""The table's display on a laptop or a television, to be read from two metres away."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.table.reading.lineup import begins_play
from companion.table.reading.seating import Seat
from companion.ui.kit.bars import spoken_scores, top_bar
from companion.ui.screens.badges import game_badge
from companion.ui.screens.faces import ON_PAINT, away_sign, colour_of, face
from companion.ui.screens.join import small_code
from companion.ui.widgets import theme
from companion.ui.widgets.controls import CENTRE, column, labelled, row, text
from companion.ui.widgets.frame import Part, frame
from companion.ui.widgets.navigator import window
from companion.words import tr

Area = Callable[[float, float], ft.Control]
"""Draws a part of the board, given its width and height."""
GAP = 16


def is_board(session: AnySession) -> bool:
    return window().is_wide and not session.seats


def board(
    session: AnySession,
    heading: str,
    cards: Area,
    *foot: Part,
    over_stage: Callable[[Callable[[], ft.Control], float, float], ft.Control] | None = None,
) -> ft.Control:
    """Who played last, beside the game's `cards`. `over_stage` may show something in its place."""
    width = window().width - 2 * GAP
    narrow = round(width * 0.33)

    def body(room: float) -> ft.Control:
        height = room - 8
        usual = partial(_stage, session, narrow, height)
        stage = over_stage(usual, narrow, height) if over_stage else usual()
        wide = width - narrow - GAP
        left = ft.Container(stage, width=narrow, height=height)
        right = ft.Container(cards(wide, height), width=wide, height=height)
        return row(left, right, gap=GAP, expand=True)

    title = ft.Container(text(heading, 28, bold=True, lines=1), expand=True)
    return frame(top_bar(session, title), body, *foot, width=width)


def score_cards(session: AnySession, scores: Mapping[str, int], height: float) -> ft.Control:
    seats = session.view.seats_in_game

    def card(seat: Seat) -> ft.Control:
        name, size = seat.name, height * 0.3
        who = text(name, size * 0.5, bold=True, colour=ON_PAINT, centre=True, lines=2)
        picture = away_sign(session, seat, size * 0.8, ON_PAINT) or face(session, name, size * 0.8)
        points = text(str(scores[name]), height * 0.5, bold=True, colour=ON_PAINT, lines=1)
        return ft.Container(
            column(who, row(picture, points, gap=4, centre=True), gap=0, centre=True),
            bgcolor=colour_of(session, name),
            border_radius=18,
            padding=ft.Padding(6, 0, 6, 0),
            height=height,
            expand=True,
        )

    return labelled(spoken_scores(session, scores), row(*map(card, seats)))


def _stage(session: AnySession, width: float, height: float) -> ft.Control:
    size = min(220, height * 0.42) if _is_waiting(session) else 76
    joining = row(
        small_code(session, size if session.contact.has_server else 160),
        text(tr("Scan to join"), 26 if size > 76 else 16, colour=theme.SOFT_INK, expand=True),
        gap=12,
        height=size,
    )
    return column(_last(session, width, height - size - 8), joining)


def _last(session: AnySession, width: float, height: float) -> ft.Control:
    rules, size = session.view.rules, min(width, height) * 0.52
    player = rules.last_player(session.game)
    picture = face(session, player, size) if player else game_badge(rules.key, size)
    said = tr("{player} played last", player=player) if player else rules.shown_title
    words = text(said, 40, bold=True, centre=True, lines=2)
    return ft.Container(column(picture, words, centre=True), height=height, alignment=CENTRE)


def _is_waiting(session: AnySession) -> bool:
    """Whether a player may still be about to scan. Once play has begun, they have no phone."""
    view = session.view
    has_begun = view.round > 1 or any(begins_play(row, view.rules) for row in view.counted())
    return not has_begun and any(seat.device is None for seat in view.seating.seats)
