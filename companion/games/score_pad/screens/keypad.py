"""Entering a score, and then the rest of its round."""

import flet as ft

from companion.games.score_pad.rules.moves import Scored, Side
from companion.games.score_pad.rules.points import add_up
from companion.games.score_pad.screens.state import Session, faces
from companion.games.score_pad.screens.timer import TimeLeft
from companion.games.score_pad.wording import name_of
from companion.ui.app import SCORING, current_app
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_redraw
from companion.ui.widgets.controls import (
    Action,
    Look,
    button,
    column,
    field,
    grid,
    icon,
    row,
    tappable,
    text,
    use_typed,
)
from companion.ui.widgets.frame import foot_bar, notice, scrolling, split_frame, title_bar
from companion.ui.widgets.navigator import window
from companion.words import number, tr, trc

_RUB_OUT = "\b"


@component
def KeypadScreen(session: Session, round: int, first: Side) -> ft.Control:
    app, game = current_app(), session.game
    app.kept[SCORING] = True
    passed, set_passed = ft.use_state([first])
    side, typed, redraw = passed[-1], use_typed(), use_redraw()
    # A number that arrives while this one is typed is not being corrected: the two may clash.
    was = ft.use_memo(lambda: game.points(round, side), [side])
    name, now = name_of(game, side), game.points(round, side)

    def go_on() -> None:
        sides, waiting = session.game.sides, session.game.waiting(round)
        at = sides.index(side) if side in sides else 0
        rest = [s for s in [*sides[at:], *sides[:at]] if s in waiting and s not in passed]
        if rest and was is None and not session.is_over:
            set_passed([*passed, rest[0]])
            typed.clear()
        else:
            app.back()

    def save() -> None:
        points, _ = _read(typed.text)
        if points is not None:
            cell = session.game.cells.get((round, side))
            wrong = session.view.row_of(cell) if cell and cell.points == was else None
            session.enter(Scored(round, side, points), in_place_of=wrong)
            go_on()

    def empty() -> None:
        if wrong := session.view.row_of(session.game.cells.get((round, side))):
            session.writes.strike(wrong)
        app.back()

    def key(label: str, sign: str = "", shape: ft.IconData | None = None) -> ft.Control:
        def press() -> None:
            typed.put(typed.text[:-1] if sign == _RUB_OUT else typed.text + (sign or label))

        drawn = icon(shape, 26, Look.SOFT.ink) if shape else text(label, 26, bold=True)
        look = Look.SOFT if shape else Look.PLAIN
        return tappable(label, drawn, press, repeats=True, bgcolor=look.fill, height=height)

    room = window().height - (130 if window().has_two_panes else 290)
    height = min(72, max(theme.TARGET, room / 4))
    # Translators: on a small key. Go on to the next player, or rub out this player's score.
    aside: tuple[str, Action] = (tr("Skip"), go_on) if was is None else (tr("Empty it"), empty)
    half = number(0.5).removeprefix("0")
    keys = [
        *(*map(key, "123"), key(trc("key", "Delete"), _RUB_OUT, ft.Icons.BACKSPACE_ROUNDED)),
        *(*map(key, "456"), key(trc("key", "Plus"), "+", ft.Icons.ADD_ROUNDED)),
        *(*map(key, "789"), key(trc("key", "Minus"), "-", ft.Icons.REMOVE_ROUNDED)),
        *(*map(key, ("00", "0", half)), button(*aside, height=height, padding=2)),
    ]
    points, fault = _read(typed.text)
    if now != was and now is not None:
        words = tr("Someone has just entered {points} here.", points=now)
    elif was is not None:
        words = tr("Was {points}. The total is {total}.", points=was, total=game.total(side))
    else:
        words = tr("The total so far is {total}.", total=game.total(side))
    box = field(trc("noun", "Score"), typed, redraw, on_submit=save, autofocus=window().is_wide)
    if typed.box:
        typed.box.text_style, typed.box.dense = ft.TextStyle(28, weight=ft.FontWeight.W_800), True
    who = column(
        row(faces(session, side, 44), text(name, 24, bold=True, lines=1, expand=True), height=44),
        ft.Container(box, key=str(side)),
        text(fault or words, 14, colour=theme.ALERT if fault else theme.SOFT_INK, lines=2),
        gap=6,
    )
    label = (
        tr("Type the score for {players}", players=name)
        if points is None
        else tr("Save {points} for {players}", points=points, players=name)
    )
    done = button(label, None if points is None else save, Look.MAIN, size=18, height=52)
    return split_frame(
        title_bar(
            tr("Round {round}", round=round), ft.Container(TimeLeft(session), width=80, height=44)
        ),
        # Among the keys, a notice would have them made anew, and a tap on its way would be lost.
        scrolling(who, notice(), side=12),
        foot_bar(grid(keys, 4, gap=4), done),
    )


def _read(typed: str) -> tuple[float | None, str]:
    """The score, or what is wrong with it. A sum that ends in a sign is only unfinished."""
    try:
        return add_up(typed), ""
    except ValueError as error:
        is_unfinished = not typed.strip() or typed.strip().endswith(("+", "-"))
        return None, "" if is_unfinished else str(error)
