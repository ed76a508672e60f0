"""The setup dealer: a game's steps, one at a time, each with a picture of the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import cos, sin, tau

import flet as ft

from companion.session.session import AnySession
from companion.storage.local_state import SKIPS_THE_DEAL, Key
from companion.table.game.turns import Turn
from companion.ui.app import current_app
from companion.ui.kit.bars import action_row, step_words, title, top_bar, wide_action
from companion.ui.kit.board import is_board
from companion.ui.kit.following import Progress, progresses, tell
from companion.ui.kit.guide import offer, stop_offering
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    column,
    filled,
    icon,
    labelled,
    row,
    text,
    zoomed,
)
from companion.ui.widgets.frame import frame, page, scrolling, split_frame
from companion.ui.widgets.navigator import window
from companion.words import tr, trn

WIDTH, HEIGHT = 296, 300
_SEAT_WIDTH, _SEAT_HEIGHT = 76, 50
# Clockwise, as fractions of the picture's width and height. More players sit in a ring.
_PLACES: dict[int, list[tuple[float, float]]] = {
    2: [(0.5, 1), (0.5, 0)],
    3: [(0.5, 1), (0, 0.08), (1, 0.08)],
    4: [(0, 0.92), (0, 0.08), (1, 0.08), (1, 0.92)],
    5: [(0.5, 1), (0, 0.75), (0, 0.08), (1, 0.08), (1, 0.75)],
    6: [(0.5, 1), (0, 0.78), (0, 0.22), (0.5, 0), (1, 0.22), (1, 0.78)],
}
_WORDS_HEIGHT = 128
_STEP = Key("deal step", 0)


@dataclass(frozen=True)
class DealStep:
    title: str
    words: str
    picture: Callable[[], ft.Control]
    """A `table_picture`."""


@component
def Dealer(session: AnySession, steps: Sequence[DealStep], on_done: Action) -> ft.Control:
    app = current_app()
    draft = _STEP.of((session.view.round, bool(app.stack)))
    at = min(session.drafts[draft], len(steps) - 1)
    is_last = at == len(steps) - 1

    def go_to(step: int) -> None:
        stop_offering(session)
        session.drafts[draft] = step
        # A display that only follows says nothing, or it would hold the others at this step.
        if not (app.stack or is_dealt or (heard and heard.step == step)):
            tell(session, Progress(step, session.saved[SKIPS_THE_DEAL]))

    def finish() -> None:
        go_to(len(steps))
        session.drafts[draft] = 0
        on_done()

    def skip() -> None:
        session.saved[SKIPS_THE_DEAL] = True
        finish()

    is_following = not (session.seats or app.stack)
    heard = max(progresses(session), default=None) if is_following else None
    is_dealt = is_following and not all(isinstance(r.move, Turn) for r in session.view.counted())
    # A player who turns no page is listening to whoever does, and goes on when they are ready.
    is_dealt |= not (at or app.stack) and Progress(len(steps)) in progresses(session)

    def follow() -> None:
        if heard and heard.skips:
            skip()
        elif is_dealt or (heard and heard.step >= len(steps)):
            app.bounces.screen_changed()
            finish()
        elif heard:
            go_to(heard.step)

    ft.use_effect(follow, [heard, is_dealt])
    picture, words = partial(_picture, steps[at]), _words(at + 1, steps[at])
    other = (tr("Previous"), partial(go_to, at - 1)) if at else (tr("Skip the steps"), skip)
    previous = other[1] if at else None
    buttons = [
        wide_action(*other, Look.PLAIN),
        wide_action(
            tr("Ready") if is_last else tr("Next"), finish if is_last else partial(go_to, at + 1)
        ),
    ]
    # Translators: a one-line title. The cards are dealt for {count} players.
    heading = trn(
        "Deal for {count}: step {number} of {total}",
        "Deal for {count}: step {number} of {total}",
        len(session.game.players),
        number=at + 1,
        total=len(steps),
    )
    if app.stack:
        foot = row(*buttons, gap=0, height=52)
        if window().has_two_panes:
            return page(heading, picture, foot=column(words, foot), on_back=previous)
        return page(heading, picture, words, foot=foot, on_back=previous)
    app.step_back = previous
    top = top_bar(session, title(heading), can_hide=False)
    ending = step_words("") if app.notice else None, offer(session), action_row(session, *buttons)
    if is_board(session):
        return frame(top, partial(_across, at + 1, steps[at]), *ending, width=window().width - 32)
    if window().has_two_panes:
        beside = scrolling(words, side=12, ends=12)
        return split_frame(top, scrolling(picture, side=12), beside, *ending)
    return frame(top, scrolling(picture, words, side=12), *ending)


def _across(number: int, step: DealStep, room: float) -> ft.Control:
    """On a large display."""
    half = window().width / 2 - 32
    zoom = min(half / WIDTH, (room - 16) / HEIGHT)
    picture = zoomed(step.picture(), WIDTH, HEIGHT, zoom)
    halves = (
        column(part, centre=True, width=half) for part in (picture, _words(number, step, 2.2))
    )
    return row(*halves, gap=32, expand=True)


def _words(number: int, step: DealStep, scale: float = 1) -> ft.Control:
    name = text(f"{number}. {step.title}", 21 * scale, bold=True, centre=True)
    return column(name, text(step.words, 16 * scale, centre=True), gap=6 * scale)


def _picture(step: DealStep, room: float) -> ft.Control:
    """A drawing takes what the words leave, so that neither needs scrolling to."""
    room -= (
        0 if window().is_sideways or window().boost > 1 else _WORDS_HEIGHT * window().growth ** 1.2
    )
    zoom = max(0.6, min(room / HEIGHT, (window().width - 24) / WIDTH, 1.5))
    return column(zoomed(step.picture(), WIDTH, HEIGHT, zoom), centre=True)


def _places(count: int) -> list[tuple[float, float]]:
    angles = (tau * at / count for at in range(count))
    return _PLACES.get(count) or [((1 - sin(a)) / 2, (1 + cos(a)) / 2) for a in angles]


def table_picture(
    players: Sequence[str], cards_each: Callable[[], Sequence[ft.Control]], middle: ft.Control
) -> ft.Control:
    top = ft.Container(
        middle,
        left=20,
        right=20,
        top=28,
        bottom=28,
        bgcolor=theme.PANEL,
        border=ft.Border.all(3, theme.LINE),
        border_radius=120,
    )
    seats, session = [], current_app().session
    for name, (x, y) in zip(players, _places(len(players)), strict=True):
        cards = cards_each()
        held = row(*cards, gap=3, centre=True) if cards else None
        said = text(name, 13, bold=True, lines=1, loose=True)
        who = row(face(session, name, 18) if session else None, said, gap=2, centre=True)
        seats.append(
            ft.Container(
                column(who, held, gap=1, centre=True),
                left=(WIDTH - _SEAT_WIDTH) * x,
                top=(HEIGHT - _SEAT_HEIGHT) * y,
                width=_SEAT_WIDTH,
                height=_SEAT_HEIGHT,
                bgcolor=theme.TINT,
                border_radius=12,
                padding=ft.Padding(3, 0, 3, 0),
            )
        )
    drawing = ft.Stack([top, *seats], width=WIDTH, height=HEIGHT)
    return labelled(tr("The table after this step"), drawing)


def little_card(content: str | ft.IconData, is_new: bool, width: float = 26) -> ft.Control:
    """What a step adds is in gold."""
    look = Look.GOLD if is_new else Look.MAIN
    if isinstance(content, str):
        inside: ft.Control = text(content, 14, bold=True, colour=look.ink)
    else:
        inside = icon(content, 16, look.ink)
    return filled(inside, look.fill, 5, centre=True, width=width, height=26)


def card_group(label: str, *cards: ft.Control) -> ft.Control:
    return column(row(*cards, gap=4, centre=True), text(label, 12), gap=1, centre=True)
