"""The Action Card that is being played: its countdown, which card it is, and what to do."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.action_cards import instruction
from companion.games.shady_pets.rules.moves import Action, Played
from companion.games.shady_pets.rules.reactions import Chain
from companion.games.shady_pets.screens.chain import (
    ChainScreen,
    chain_words,
    end_button,
    overrule_button,
    reaction_buttons,
    set_alarm,
)
from companion.games.shady_pets.screens.countdown import dial, use_countdown
from companion.games.shady_pets.screens.exchange import (
    ExchangeScreen,
    action_art,
    coach_line,
    details,
    said,
)
from companion.games.shady_pets.screens.state import NAMES_CARDS, Session
from companion.games.shady_pets.screens.timing import card_of, chain_of, rename, tell
from companion.session.acting import has_own_phone
from companion.ui.app import current_app
from companion.ui.kit.players import player_choices
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    Look,
    button,
    column,
    grid,
    hint,
    icon_button,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens

_VERDICT_SECONDS = 2
"""Before the questions: a finger on its way to No Way must not land on an answer."""


class Opener(Enum):
    """Unless someone asked to see it, the screen closes once it has nothing to show or ask."""

    ASKER = auto()
    TIMER = auto()
    """The phone that started the timer, which also enters the verdict."""
    THIEF = auto()


@component
def CardScreen(session: Session, number: int, opener: Opener = Opener.ASKER) -> ft.Control:
    is_timed = opener is not Opener.ASKER
    app, flow, chain = current_app(), session.game.round.flow, chain_of(session, number)
    began_with = ft.use_memo(lambda: chain and chain.played[0].id, [])
    if is_timed and chain and chain.played[0].id != began_with:
        chain = None  # Someone else has started the next card.
    left = use_countdown(session, chain)
    player, set_player = use_maybe(str)
    card = card_of(session, number, player)
    is_waiting = chain is not None and (
        chain.lacks_a_thief
        or session.connection.clock.now() < chain.ends_at + _VERDICT_SECONDS * (not chain.was_ended)
    )
    is_unfinished = card is not None and flow.is_unfinished(card)
    is_foiled = opener is Opener.THIEF and card is not None and card.user != session.player
    is_theirs = is_foiled or (is_timed and card is not None and has_own_phone(session, card.user))
    has_questions = is_unfinished and not is_theirs

    def follow() -> None:
        is_due = opener is Opener.TIMER and not left
        if is_due and card and card.number in flow.cards:
            tell(session, card)
        if is_timed and left is None and not has_questions:
            app.bounces.screen_changed()
            app.close_screens()

    def leave_if_done() -> None:
        if not has_questions:
            if card and (card.action or card.number in flow.cards):
                tell(session, card)
            app.close_screens()

    ft.use_effect(follow, [bool(left), left is None, has_questions])
    if card and has_questions and not is_waiting:
        return ExchangeScreen(session, card)

    def choose_player(name: str) -> None:
        set_player(name)
        if chain is not None:
            rename(session, chain, chain.played[0].id, name)
        elif card and number in flow.cards:
            tell(session, replace(card, player=name))

    def name_it(action: Action | None) -> None:
        if card is None:
            app.say("First tap who played it.", is_warning=True)
        else:
            session.saved[NAMES_CARDS] |= is_timed
            tell(session, Played(number, card.player, action, card.thief, card.is_blocked))

    is_named, is_spoiled = bool(card and card.action), chain and chain.spoiler
    change = partial(name_it, None)
    which = _named(session, card, change) if card and is_named else _tiles(name_it)
    foot: ft.Control = button("Done", app.close_screens, Look.MAIN)
    if chain and left is not None:
        reactions = row(*reaction_buttons(session, chain, expand=True, height=56, size=20))
        foot = column(overrule_button(session, chain), reactions, gap=6)
    return page(
        f"{card.player}'s card" if card else "An Action Card",
        _head(session, chain, left, leave_if_done) if chain and left is not None else None,
        _who(session, chain, card, choose_player) if is_spoiled or not is_named else None,
        None if chain and chain.lacks_a_thief else which,
        _sound_offer()
        if left and not (is_named or app.device.get("sound offered", False))
        else None,
        corner=icon_button("Timer settings", ft.Icons.TUNE_ROUNDED, opens(ChainScreen, session)),
        foot=foot,
    )


def _head(session: Session, chain: Chain, left: int, on_end: Callable[[], None]) -> ft.Control:
    words, cards = chain_words(session, chain, left)
    end = end_button(session, chain, on_end, height=theme.TARGET) if left else None
    beside = column(
        end,
        text(words if left else f"Time! {words}", 20, bold=True, lines=1 if left else 2),
        text(cards, 14, colour=theme.SOFT_INK, lines=1),
        gap=4,
        tight=True,
        expand=True,
    )
    return row(dial(session, chain, left, 112), beside, gap=14, height=112)


def _who(
    session: Session, chain: Chain | None, card: Played | None, on_choose: Callable[[str], None]
) -> ft.Control:
    """Who played it, or else who stole or blocked it. A tap puts that right."""
    about, chosen, choose = "Played by", card.player if card else None, on_choose
    if chain and chain.spoiler:
        about, chosen = f"{chain.outcome.value.title()} by", chain.spoiler.player
        choose = partial(rename, session, chain, chain.spoiler.id)
    label = ft.Container(text(about, 12, colour=theme.SOFT_INK, lines=2), width=46)
    names = player_choices(session, session.game.players, chosen, choose, about, 6)
    chips = ft.Container(names, expand=True)
    return row(label, chips, gap=2)


def _tiles(on_pick: Callable[[Action], None]) -> ft.Control:
    def tile(action: Action) -> ft.Control:
        name = text(action.label, 13, bold=True, lines=1)
        picture = column(action_art(action, 48), name, gap=2, centre=True)
        pick = partial(on_pick, action)
        return tappable(action.label, picture, pick, bgcolor=theme.PANEL, height=76)

    return column(
        hint("Which card is it? If you like, tap it."), grid([*map(tile, Action)], 4, 4), gap=4
    )


def _named(session: Session, card: Played, on_change: Callable[[], None]) -> ft.Control:
    label = card.action.label if card.action else ""
    words = f"{label} is blocked" if card.is_blocked else instruction(card, session.game.players)
    change = tappable(
        f"Not {label}: pick another card, or change it",
        column(action_art(card.action, 44), text("change", 11), gap=0, centre=True),
        on_change,
        bgcolor=theme.PANEL,
        width=64,
        height=64,
    )
    return column(
        row(change, text(said(words), 19, bold=True, lines=3, expand=True)),
        *([] if card.is_blocked else details(session, card)),
        # The coach reads the log, which hears of a block or a steal only when the time is up.
        coach_line(session) if card == session.game.round.flow.cards.get(card.number) else None,
        gap=6,
    )


def _sound_offer() -> ft.Control:
    def answer(label: str, is_on: bool, look: Look) -> ft.Control:
        tap = partial(set_alarm, "sound", is_on)
        return button(label, tap, look, name=f"Sound: {label}", width=64, height=theme.TARGET)

    ask = text("Hear it tick?", 15, bold=True, expand=True)
    return row(ask, answer("Yes", True, Look.SOFT), answer("No", False, Look.PLAIN), gap=4)
