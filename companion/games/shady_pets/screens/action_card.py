"""The Action Card in play: its countdown, its chain, which card it is, and what to do."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.action_cards import PICKS_A_PLAYER, others
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import Action, Played, Player, PlayId, Reacted
from companion.games.shady_pets.screens.chain import (
    chain_cards,
    end_button,
    how_it_stands,
    reaction_buttons,
)
from companion.games.shady_pets.screens.countdown import Timer, dial, live_timer, use_countdown
from companion.games.shady_pets.screens.exchange import (
    ExchangeScreen,
    action_art,
    coach_line,
    details,
)
from companion.games.shady_pets.screens.labels import is_translated, unbroken, whose
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.screens.timer_settings import TimerSettingsScreen, sound_offer
from companion.games.shady_pets.wording.cards import meaning, with_meaning
from companion.games.shady_pets.wording.moves import instruction, played_title, story
from companion.ui.app import current_app
from companion.ui.kit.players import player_choices
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    Look,
    button,
    column,
    equal_row,
    grid,
    icon_button,
    row,
    spare,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens, window
from companion.words import Phrase, sentences, tr, trc

_VERDICT_SECONDS = 2
"""Before the questions: a finger on its way to No Way must not land on an answer."""
_PICKING = {
    Action.GRAB_BAG: (Phrase("from {other}"), Phrase("{card} from {other}")),
    Action.SHOWTIME: (Phrase("with {other}"), Phrase("{card} with {other}")),
}
"""A button's label, and its name for screen readers."""


class Opener(Enum):
    ASKER = auto()
    TIMER = auto()
    """Nobody asked to see the screen, so it closes once it has nothing to show or ask."""
    THIEF = auto()


@component
def CardScreen(session: Session, play: PlayId, opener: Opener = Opener.ASKER) -> ft.Control:
    app, flow, timer = current_app(), session.game.round.flow, live_timer(session)
    card = flow.cards.get(play) or ActionCard(play)
    timer = timer if timer and timer.card is card else None
    left = use_countdown(session, timer)
    chosen, choose = use_maybe(str)
    is_changing, set_changing = ft.use_state(False)
    is_waiting = timer is not None and (
        session.connection.clock.now() < timer.ends_at + _VERDICT_SECONDS * (not timer.was_ended)
    )
    has_questions = flow.is_unfinished(card) and _enters_it(session, card, opener)

    def close_if_done() -> None:
        if opener is not Opener.ASKER and left is None and not has_questions:
            app.bounces.screen_changed()
            app.close_screens()

    def name_it(move: Played) -> None:
        choose(None)
        set_changing(False)
        session.enter(move)

    ft.use_effect(close_if_done, [left is None, has_questions])
    if has_questions and not (is_waiting or is_changing):
        return ExchangeScreen(session, card, partial(set_changing, True))

    is_named = card.action is not None and not is_changing
    owner = chosen or card.player or (session.player if session.mine else None)
    reactions = reaction_buttons(
        session, card, timer, chosen, lambda _: choose(None), 20, expand=True, height=52
    )
    can_react = timer is not None or flow.answerable is card
    body: list[ft.Control | None]
    if card.steal and not card.user:
        steal = partial(Reacted, play, card.steal.place, card.steal.reaction)
        about = trc("before a row of names", "Stolen by")
        body = [_who(session, about, None, lambda name: session.enter(steal(name)))]
    elif is_named:
        body = [_named(session, card, partial(set_changing, True))]
        about = trc("before a row of names", "Reaction by")
        body += [_who(session, about, chosen, choose)] * can_react
    else:
        who = _who(session, trc("before a row of names", "Played by"), owner, choose)
        body = [who, _tiles(session, play, owner, name_it), sound_offer() if left else None]
    on_end = (lambda: None) if has_questions else app.close_screens
    return page(
        played_title(card, has_meaning=True),
        _head(session, timer, left, on_end) if timer and left is not None else None,
        chain_cards(session, card),
        *body,
        lead=2,
        corner=icon_button(
            tr("Timer settings"), ft.Icons.TUNE_ROUNDED, opens(TimerSettingsScreen, session)
        ),
        foot=row(*reactions) if can_react else button(tr("Done"), app.close_screens, Look.MAIN),
    )


def _enters_it(session: Session, card: ActionCard, opener: Opener) -> bool:
    """Unless this phone asked to, it leaves a card's questions to the phone of its user."""
    if opener is Opener.THIEF:
        return card.user == session.player
    seat = session.view.seating.named(card.user or "")
    return opener is Opener.ASKER or seat is None or seat.device in (None, session.device.id)


def _head(session: Session, timer: Timer, left: int, on_end: Callable[[], None]) -> ft.Control:
    words = how_it_stands(timer.card, left)
    said = text(
        words if left else sentences(tr("Time!"), words), 20, bold=True, lines=2, expand=True
    )
    end = end_button(session, timer, on_end, width=64) if left else None
    return row(dial(session, timer, left, 72), said, end, gap=12, height=72)


def _who(
    session: Session, about: str, chosen: Player | None, on_choose: Callable[[str], None]
) -> ft.Control:
    width = 68 if is_translated() else 52
    label = ft.Container(text(about, 12, colour=theme.SOFT_INK, lines=2), width=width)
    names = player_choices(session, session.game.players, chosen, on_choose, about, 6)
    return row(label, ft.Container(names, expand=True), gap=2)


def _tiles(
    session: Session, play: PlayId, owner: Player | None, on_pick: Callable[[Played], None]
) -> ft.Control:
    """A card that picks a player has those players beside it, so that one tap can say both."""
    players = session.game.players
    rivals = others(players, owner) if owner in players and owner and len(players) > 2 else []
    height = 48 if is_translated() else theme.TARGET

    def tile(action: Action, **box: Any) -> ft.Control:
        pick = partial(on_pick, Played(play, owner, action))
        name = whose(session, owner, with_meaning(action))
        art = action_art(action, 22 if window().is_sideways else 30)
        box = {"height": height, "padding": ft.Padding(2, 0, 2, 0), **box}
        if not is_translated():
            label = unbroken(name, action.label)
            return button(label, pick, Look.PLAIN, picture=art, name=name, size=14, **box)
        # The meaning takes the room of whose it is, which the row above says.
        words = column(
            ft.Container(text(action.label, 13, bold=True, centre=True, lines=1), height=16),
            text(meaning(action), 12, centre=True, lines=2),
            gap=0,
            tight=True,
            centre=True,
            expand=True,
        )
        return tappable(
            name,
            row(spare(action_art(action, 22)), words, gap=2),
            pick,
            bgcolor=Look.PLAIN.fill,
            **box,
        )

    def picking(action: Action) -> ft.Control:
        (label, name), card = _PICKING[action], whose(session, owner, with_meaning(action))
        picks = (
            button(
                label(other=rival) if len(rivals) * max(map(len, rivals)) < 16 else rival,
                partial(on_pick, Played(play, owner, action, other=rival)),
                Look.PLAIN,
                name=name(card=card, other=rival),
                picture=face(session, rival, 22),
                is_stacked=True,
                size=13,
                height=height,
                padding=2,
            )
            for rival in rivals
        )
        beside = ft.Container(equal_row(*picks, gap=2), expand=True)
        return row(tile(action, width=112), beside, gap=2)

    plain = [tile(action) for action in Action if not (rivals and action in PICKS_A_PLAYER)]
    return column(grid(plain, 3, 4), *map(picking, PICKS_A_PLAYER if rivals else ()), gap=4)


def _named(session: Session, card: ActionCard, on_change: Callable[[], None]) -> ft.Control:
    players = session.game.players
    words = instruction(card, players) or story(card, players)
    change = tappable(
        tr("Change the card"),
        column(
            action_art(card.action, 44),
            text(trc("verb", "Change"), 12, lines=1),
            gap=0,
            centre=True,
        ),
        on_change,
        bgcolor=theme.PANEL,
        width=64,
        height=64,
    )
    return column(
        row(change, text(words, 19, bold=True, lines=3, expand=True)),
        *(details(session, card) if card.user else []),
        coach_line(session),
        gap=6,
    )
