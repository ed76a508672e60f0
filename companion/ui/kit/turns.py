"""Whose turn it is: showing it, choosing who starts, and putting it right with one tap."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.table.game.turns import GoesFirst, TurnGiven, turns_of
from companion.ui.app import current_app
from companion.ui.game_screens import MenuItem, screens_of
from companion.ui.kit.players import player_choices
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    CENTRE,
    Action,
    Look,
    button,
    column,
    hint,
    icon,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens, window

_BUTTONS_BESIDE = 3
"""Where these leave too little room for a button each, the strip is one button."""
_MISSES = ft.Icons.PAUSE_CIRCLE_ROUNDED


def turn_now(session: AnySession) -> str | None:
    """Whose turn to show. None if the table doesn't follow turns."""
    turns = turns_of(session.game)
    if turns is None or turns.now is None or session.is_over:
        return None
    return screens_of(session.view.rules.key).still_playing(session) or turns.now


def turn_words(session: AnySession) -> str | None:
    turns, now = turns_of(session.game), turn_now(session)
    if turns is None or now is None:
        return None
    if turns.may_go_on not in (None, now):
        return f"{turns.may_go_on} may go on, or {now}'s turn"
    return f"{now}'s turn"


def turn_bar(session: AnySession) -> ft.Control | None:
    """Everyone in the order of play, with the turn in gold. A tap on a name moves it there."""
    turns, now = turns_of(session.game), turn_now(session)
    if turns is None or now is None:
        return None

    def chip(player: str) -> ft.Control:
        look = Look.GOLD if player == now else Look.BARE
        ink = look.ink if player == now else theme.SOFT_INK
        name = f"{player}'s" if player == now else player
        below = text("turn", 12, bold=True, colour=ink, lines=1) if player == now else None
        said = column(
            text(name, 14, bold=True, colour=ink, lines=1),
            row(face(session, player, 18), below, gap=2, centre=True),
            gap=0,
            centre=True,
        )
        return tappable(
            _spoken(session, player),
            said,
            opens(TurnsScreen, session) if player == now else partial(_give, session, player),
            bgcolor=look.fill,
            border=None if player == now else ft.Border.all(1, theme.LINE),
            padding=ft.Padding(2, 0, 2, 0),
            expand=True,
            margin=2,
        )

    chips = row(*map(chip, turns.in_order()), gap=0, down="stretch")
    return ft.Container(chips, height=theme.TARGET, padding=ft.Padding(4, 0, 4, 0))


def beside_the_turn(session: AnySession, line: ft.Control) -> ft.Control:
    """For a screen with no room for `turn_bar`. A tap passes the turn on."""
    turns, now = turns_of(session.game), turn_now(session)
    if turns is None or now is None:
        return line
    following, ink = turns.other_than(now) or now, Look.GOLD.ink
    words = text(f"{now}'s turn", 14, bold=True, colour=ink, lines=2, expand=True)
    marker = tappable(
        f"{turn_words(session)}. Give the turn to {following}",
        row(face(session, now, 24), words, icon(ft.Icons.SKIP_NEXT_ROUNDED, 20, ink), gap=2),
        partial(_give, session, following),
        bgcolor=Look.GOLD.fill,
        width=132,
        height=theme.TARGET,
        margin=ft.Margin(6, 2, 0, 2),
        padding=ft.Padding(4, 0, 2, 0),
    )
    return row(marker, ft.Container(line, expand=True), gap=0, height=theme.TARGET)


def with_turns(
    session: AnySession, chips: Mapping[str, ft.Control], spoken: str, on_tap: Action
) -> ft.Control | None:
    """A strip of players' chips with the turn ringed, or None if turns are not followed."""
    turns, now = turns_of(session.game), turn_now(session)
    if turns is None or now is None:
        return None

    def drawn(player: str) -> ft.Control:
        sign = ft.Icons.PLAY_ARROW_ROUNDED if player == now else None
        sign = sign or (_MISSES if player in turns.lost else None)
        badge = ft.Container(
            icon(sign, 14, Look.GOLD.ink if player == now else theme.ALERT) if sign else None,
            bgcolor=Look.GOLD.fill if player == now else None,
            border_radius=7,
            left=0,
            bottom=0,
            alignment=CENTRE,
        )
        ring = ft.Border.all(3, theme.GOLD) if player == now else None
        layers: list[ft.Control] = [
            ft.Container(row(chips[player], gap=0), left=0, right=0, top=0, bottom=0),
            ft.Container(border=ring, border_radius=10, left=0, right=0, top=0, bottom=0),
            badge,
        ]
        return ft.Stack(layers, height=theme.TARGET - 4, expand=True)

    def marked(player: str) -> ft.Control:
        name = _spoken(session, player)
        is_playing = player != now and player in turns.in_order()
        return tappable(
            f"{spoken}. {name}" if player == now else name,
            row(drawn(player)),
            partial(_give, session, player) if is_playing else on_tap,
            expand=True,
            height=theme.TARGET,
            padding=ft.Padding(1, 2, 1, 2),
        )

    if window().width < theme.TARGET * (len(chips) + _BUTTONS_BESIDE):
        name, strip = f"{spoken}. {turn_words(session)}", row(*map(drawn, chips), gap=1)
        return tappable(name, strip, opens(TurnsScreen, session), expand=True, height=theme.TARGET)
    return row(*map(marked, chips), gap=0, expand=True)


def first_picker(session: AnySession) -> ft.Control:
    """For the dealer's last step."""
    turns = turns_of(session.game)
    chosen = turns.first if turns and turns.now else None
    words = "Tap a name, and every screen shows the turn."
    return column(
        hint(words, centre=True),
        _names(session, chosen, lambda player: session.enter(GoesFirst(player)), "First:"),
        _stop(session) if chosen else hint("Or pick nobody, and don't follow turns.", centre=True),
    )


def turns_item(session: AnySession) -> MenuItem:
    return MenuItem("Turns", ft.Icons.ROTATE_RIGHT_ROUNDED, opens(TurnsScreen, session))


@component
def TurnsScreen(session: AnySession) -> ft.Control:
    def give(player: str) -> None:
        current_app().close_screens()
        _give(session, player)

    now = turn_now(session)
    return page(
        "Whose turn is it?",
        _names(session, now, give, "Give the turn to"),
        hint("It moves on by itself as you enter what happens. It never stops you entering."),
        foot=_stop(session) if now else None,
    )


def _names(
    session: AnySession, chosen: str | None, on_choose: Callable[[str], object], about: str
) -> ft.Control:
    turns = turns_of(session.game)
    names = [name for name in turns.players if name not in turns.out] if turns else []
    across = 2 if len(names) == 4 else 3
    return player_choices(
        session, names, chosen, lambda name: name == chosen or on_choose(name), about, across
    )


def _stop(session: AnySession) -> ft.Control:
    stop = partial(session.enter, TurnGiven(None))
    return button("Don't follow turns", stop, Look.PLAIN, size=14, height=theme.TARGET)


def _give(session: AnySession, player: str) -> None:
    session.enter(TurnGiven(player))


def _spoken(session: AnySession, player: str) -> str:
    turns = turns_of(session.game)
    if player == turn_now(session):
        return turn_words(session) or ""
    return (
        f"Give the turn to {player}{', who misses a turn' * bool(turns and player in turns.lost)}"
    )
