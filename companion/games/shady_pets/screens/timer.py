"""The timer's row on the play screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules import moves
from companion.games.shady_pets.rules.reactions import Chain
from companion.games.shady_pets.screens.action_card import CardScreen, Opener
from companion.games.shady_pets.screens.chain import (
    ChainScreen,
    chain_words,
    end_button,
    reaction_buttons,
)
from companion.games.shady_pets.screens.countdown import VERDICTS, use_countdown
from companion.games.shady_pets.screens.exchange import action_art
from companion.games.shady_pets.screens.state import NAMES_CARDS, Session, is_coached
from companion.games.shady_pets.screens.timing import (
    card_to_steal,
    live_chain,
    number_in_play,
    start,
)
from companion.sync.connection import State
from companion.ui.kit.turns import turn_words
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import Action, Look, button, column, icon, row, tappable, text
from companion.ui.widgets.frame import bar_height
from companion.ui.widgets.navigator import opens

_NICKNAMES = {
    moves.Action.AMBUSH: "Ambush",
    moves.Action.EXPOSE: "Expose",
    moves.Action.GRAB_BAG: "Grab",
    moves.Action.SHOWTIME: "Show",
    moves.Action.SNEAK_PEEK: "Peek",
    moves.Action.WILD_ASS: "Wild",
}
"""The two that only draw cards leave nothing to enter, so a plain start does for them."""
_CARDS_WIDTH = theme.TARGET * (len(_NICKNAMES) + 1)


def timer_bar(session: Session, scale: float = 1) -> ft.Control:
    padding = ft.Padding(4, 0, 4, 0)
    return ft.Container(_Timer(session, scale), height=bar_height() * scale, padding=padding)


@component
def _Timer(session: Session, scale: float) -> ft.Control:
    chain = live_chain(session)
    left = use_countdown(session, chain)
    width = use_room().width
    # Two prompts beside the timer leave room for its words or its pictures, but not both.
    is_narrow, is_tight = width < 320, width < 250
    side = (48 if is_narrow else 54) * scale
    box: dict[str, Any] = {"height": None, "margin": 2, "padding": 0}

    def begin(action: moves.Action | None = None) -> None:
        opens(CardScreen, session, start(session, action), Opener.TIMER)()

    def stole() -> None:
        card = card_to_steal(session)
        if card and session.mine:
            opens(CardScreen, session, card.number, Opener.THIEF)()

    label = f"Start {session.game.options.seconds} seconds"
    label += ", this phone only" * (session.connection.state is not State.ONLINE)
    if left is None and offers_cards(session) and width >= _CARDS_WIDTH:
        return _my_cards(session, label, begin)
    if chain is None or left is None:
        clock = [_start(session, label, begin, scale, is_tight)]
    elif left:
        end = end_button(session, chain, size=14 * scale, width=theme.TARGET * scale, **box)
        clock = [_story(session, chain, left, scale, is_tight), end]
    else:
        # A finger on its way to End when the time runs out must not start a card.
        again = button("Start", begin, Look.GOLD, name=label, size=14 * scale, width=side, **box)
        clock = [again, _story(session, chain, left, scale, is_tight)]
    reactions = reaction_buttons(session, chain, stole, size=14 * scale, width=side, **box)
    return row(*clock, *reactions, gap=0, down="stretch")


def offers_cards(session: Session) -> bool:
    """On my own turn I have no card to react to, and may like to name mine as I time it."""
    is_my_turn = session.mine is not None and session.game.turns.now == session.player
    return is_my_turn and (session.saved[NAMES_CARDS] or is_coached(session))


def _my_cards(
    session: Session, label: str, begin: Callable[[moves.Action | None], None]
) -> ft.Control:
    ink, me, other = Look.GOLD.ink, session.player, session.game.turns.may_go_on
    turn = f"{me}'s turn" if other in (None, me) else f"{other} or {me}"

    def tile(action: moves.Action) -> ft.Control:
        name = text(_NICKNAMES[action], 10, bold=True, lines=1)
        picture = column(action_art(action, 26), name, gap=0, centre=True)
        tap, spoken = partial(begin, action), f"{action.label}: {label.lower()}"
        # A border would leave too little room for "Ambush".
        fill, margin = theme.faded(theme.GOLD, 0.4), ft.Margin(1, 2, 1, 2)
        return tappable(spoken, picture, tap, bgcolor=fill, margin=margin, width=theme.TARGET)

    lines = (turn, "Start") if use_room().width >= _CARDS_WIDTH + 32 else ("Start",)
    words = (text(line, 13, bold=True, colour=ink, lines=1) for line in lines)
    plain = tappable(
        f"{label}. {turn_words(session)}",
        column(*words, gap=0, centre=True),
        partial(begin, None),
        bgcolor=Look.GOLD.fill,
        expand=True,
        margin=2,
        key="start",
    )
    return row(plain, *map(tile, _NICKNAMES), gap=0, down="stretch")


def _start(
    session: Session, label: str, on_tap: Action, scale: float, is_tight: bool
) -> ft.Control:
    """It says whose turn it is, since that is whose card it will time."""
    turn, ink = turn_words(session), Look.GOLD.ink
    words = column(
        text(turn, 15 * scale, bold=True, colour=ink, lines=1) if turn else None,
        text(label, (13 if turn else 16) * scale, bold=True, colour=ink, lines=1 if turn else 2),
        gap=0,
        tight=True,
        expand=True,
    )
    inside = row(None if is_tight else icon(ft.Icons.TIMER_OUTLINED, 24 * scale, ink), words, gap=6)
    box: dict[str, Any] = {"margin": 2, "padding": ft.Padding(10, 0, 4, 0), "key": "start"}
    name = f"{label}. {turn}" if turn else label
    return tappable(name, inside, on_tap, bgcolor=Look.GOLD.fill, expand=True, **box)


def _story(session: Session, chain: Chain, left: int, scale: float, is_tight: bool) -> ft.Control:
    """A bar that drains behind the seconds, and then the verdict."""
    look, (words, cards) = VERDICTS[chain.outcome], chain_words(session, chain, left)
    ink, share = theme.INK if left else look.ink, left / session.game.options.seconds
    said = column(
        text(words, 14 * scale, bold=True, colour=ink, lines=1),
        text(cards, 11.5 * scale, colour=ink, lines=1),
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
    card = opens(CardScreen, session, chain.number or number_in_play(session))
    return tappable(
        f"{left} seconds left. {words}. {cards}" if left else f"Time! {words}. {cards}",
        inside,
        opens(ChainScreen, session) if chain.is_late else card,
        bgcolor=None if left else look.fill,
        gradient=draining if left else None,
        expand=True,
        margin=2,
        padding=ft.Padding(4, 0, 2, 0),
    )
