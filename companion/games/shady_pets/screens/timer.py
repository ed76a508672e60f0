"""The timer's row on the play screen."""

from typing import Any

import flet as ft

from companion.games.shady_pets.rules.moves import Reacted, Reaction, Timed
from companion.games.shady_pets.screens.action_card import CardScreen, Opener
from companion.games.shady_pets.screens.chain import (
    chain_words,
    end_button,
    how_it_stands,
    new_play,
    reaction_buttons,
    start_timer,
)
from companion.games.shady_pets.screens.countdown import (
    VERDICTS,
    Timer,
    live_timer,
    seconds_left,
    use_countdown,
)
from companion.games.shady_pets.screens.state import Session
from companion.sync.connection import State
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import Look, button, column, icon, row, spare, tappable, text
from companion.ui.widgets.frame import bar_height
from companion.ui.widgets.navigator import opens
from companion.ui.widgets.text_metrics import narrowest
from companion.words import commas, full_stop, sentences, tr, trc, trn


def timer_bar(session: Session, scale: float = 1) -> ft.Control:
    padding = ft.Padding(4, 0, 4, 0)
    return ft.Container(_Timer(session, scale), height=bar_height() * scale, padding=padding)


@component
def _Timer(session: Session, scale: float) -> ft.Control:
    timer, flow = live_timer(session), session.game.round.flow
    left, width = use_countdown(session, timer), use_room().width
    card = timer.card if timer else flow.answerable
    # Two prompts beside the timer leave room for its words or its pictures, but not both.
    is_narrow, is_tight = width < 320, width < 250
    side = max(52 * scale, width / 6)
    box: dict[str, Any] = {"height": None, "margin": 2, "padding": 0, "size": 14 * scale}

    def begin() -> None:
        start_timer(session, move := Timed(new_play()))
        opens(CardScreen, session, move.play, Opener.TIMER)()

    def after(move: Reacted) -> None:
        now = session.game.round.flow
        is_mine = move.reaction is Reaction.FACIAL and move.player is not None
        if is_mine and move.play in now.cards and now.is_unfinished(now.cards[move.play]):
            opens(CardScreen, session, move.play, Opener.THIEF)()

    seconds = session.game.options.seconds
    # Translators: a button that starts the timer.
    label = words = trn("Start {count} second", "Start {count} seconds", seconds)
    if session.connection.state is not State.ONLINE:
        label = commas([words, tr("this phone only")])
    if timer is None or left is None:
        # The reactions have to say which card they would answer.
        shape = None if is_narrow else ft.Icons.TIMER_OUTLINED
        side = width / 3 if card else side * 1.5
        start = words if card or is_narrow else label
        clock = [
            button(
                start,
                begin,
                Look.GOLD,
                shape=shape,
                name=label,
                expand=True,
                key="start",
                shortcut="S",
                **box,
            )
        ]
    elif left:
        end = end_button(session, timer, width=theme.TARGET * scale, **box)
        clock = [_story(session, timer, left, scale, is_tight), end]
    else:
        # Translators: a narrow button, with room for about 5 letters.
        start = trc("start the timer", "Start")
        again = button(
            start,
            begin,
            Look.GOLD,
            name=label,
            shortcut="S",
            width=max(theme.TARGET, narrowest(start) + 4) * scale,
            **box,
        )
        # A finger on its way to End when the time runs out must not start a card.
        clock = [again, _story(session, timer, left, scale, is_tight)]
    reactions = reaction_buttons(session, card, timer, None, after, width=side, **box)
    return row(*clock, *reactions, gap=0, down="stretch")


def _story(session: Session, timer: Timer, left: int, scale: float, is_tight: bool) -> ft.Control:
    """A bar that drains behind the seconds, and then the verdict."""
    look = VERDICTS[timer.card.outcome]
    words, (cards, *shorter) = how_it_stands(timer.card, left), chain_words(session, timer.card)
    ink, share = theme.INK if left else look.ink, left / session.game.options.seconds
    said = column(
        text(words, 14 * scale, bold=True, colour=ink, lines=1),
        spare(text(cards, 12 * scale, colour=ink, lines=1, shorter=shorter)),
        gap=0,
        tight=True,
        expand=True,
    )
    number = ft.Container(text(str(left), 28 * scale, bold=True, centre=True), width=36 * scale)
    inside = row(number if left else icon(look.shape, 24 * scale, ink), said, gap=4)
    if is_tight:
        verdict = text(words, 13 * scale, bold=True, colour=ink, centre=True, lines=2, expand=True)
        inside = row(number if left else verdict, centre=True)
    full = theme.faded(theme.BRAND, 0.45)
    draining = ft.LinearGradient([full, full, theme.PANEL, theme.PANEL], stops=[0, share, share, 1])
    clock = full_stop(seconds_left(left)) if left else tr("Time!")
    return tappable(
        sentences(clock, full_stop(words), cards),
        inside,
        opens(CardScreen, session, timer.card.id),
        bgcolor=None if left else look.fill,
        gradient=draining if left else None,
        expand=True,
        margin=2,
        padding=ft.Padding(4, 0, 2, 0),
    )
