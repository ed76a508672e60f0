"""A chain of reactions: the buttons that add to it, and the chain as it should lie on the pile."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.chain import ActionCard, is_one_card
from companion.games.shady_pets.rules.moves import Player, PlayId, Reacted, Reaction, Timed
from companion.games.shady_pets.screens.countdown import Timer, is_running, timer_signal
from companion.games.shady_pets.screens.labels import is_translated, unbroken, whose
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.wording.cards import meaning, with_meaning
from companion.games.shady_pets.wording.moves import (
    played_name,
    played_title,
    reaction_name,
    verdict,
)
from companion.sync.connection import State
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Action, Look, button, column, grid, tappable, text
from companion.words import Phrase, tr, trc


def new_play() -> PlayId:
    return secrets.token_hex(4)


def start_timer(session: Session, move: Timed | Reacted) -> None:
    session.connection.signal(timer_signal(move, "start"))
    session.enter(move)


def reaction_buttons(
    session: Session,
    card: ActionCard | None,
    timer: Timer | None,
    player: Player | None = None,
    then: Callable[[Reacted], object] = lambda move: None,
    size: float = 14,
    **box: Any,
) -> list[ft.Control]:
    """With no `card` they answer one that nobody entered. With no `player` they offer this seat."""
    me, place = session.player if session.mine else None, card.next_place if card else 1

    def one(reaction: Reaction) -> ft.Control:
        # Nobody reacts against themselves, so on that phone it is someone else's.
        by = player or (None if card and card.victim(reaction) == me else me)
        label, ink = whose(session, by, with_meaning(reaction)), Look.GOLD.ink

        def tap() -> None:
            is_over = card is not None and card.is_timed and not is_running(session, timer)
            play = card.id if card else new_play()
            start_timer(session, move := Reacted(play, place, reaction, by, is_over))
            then(move)

        if reaction is Reaction.FACIAL and card and card.facial:
            plain = whose(session, by, reaction.label)
            return button(plain, None, name=label, size=size, key=reaction.value, **box)
        is_narrow = box.get("width", 99) < 99
        target, short = _target(card) if card and not timer else ("", "")
        below = short if is_narrow else target
        top = unbroken(label, reaction.label)
        # Where room is short, what it means matters more than whose it is or what it answers.
        if is_translated() and target and not is_narrow:
            top = with_meaning(reaction)
        elif is_translated():
            top = reaction.label if is_narrow else whose(session, by, reaction.label)
            below = short = meaning(reaction)
        under = text(below, size - 2, colour=ink, centre=True, lines=1, shorter=[short])
        words = column(
            text(top, size, bold=True, colour=ink, centre=True, lines=1 if below else 2),
            under if below else None,
            gap=0,
            tight=True,
        )
        # With a key, a finger on it stays on it when someone else starts the timer.
        name = f"{label} {target}" if target else label
        return tappable(
            name,
            words,
            tap,
            bgcolor=Look.GOLD.fill,
            key=reaction.value,
            shortcut=reaction.label[0],
            **box,
        )

    return [one(reaction) for reaction in Reaction]


def _target(card: ActionCard) -> tuple[str, str]:
    """Which card a reaction would answer: in full, and in short."""
    if not (card.player or card.action):
        # Translators: a reaction button's second line: which card it answers. Very short.
        return (tr("to the last card"),) * 2
    # Translators: a reaction button's second line: which card it answers. Very short.
    target = Phrase("to {card}")
    named = played_name(card)
    short = card.action.label if card.action else named
    return target(card=named), target(card=short)


def end_button(
    session: Session, timer: Timer, then: Action = lambda: None, **box: Any
) -> ft.Control:
    def end() -> None:
        session.connection.signal(timer_signal(timer.move, "end"))
        then()

    # Translators: a narrow button, with room for about 5 letters.
    label = trc("stop the timer", "End")
    name = tr("End the timer: nobody reacts")
    return button(label, end, name=name, key="end", shortcut="E", **box)


def how_it_stands(card: ActionCard, left: int) -> str:
    # Translators: beside the countdown, with room for about 12 letters.
    return tr("Anyone reacting?") if left and not card.reactions else verdict(card)


def chain_words(session: Session, card: ActionCard) -> list[str]:
    """The cards that were played, and then ever shorter ways to say so."""

    def said(has_meaning: bool) -> str:
        plain = (replace(reacted, player=None) for reacted in card.reactions)
        chain = " > ".join(reaction_name(each, has_meaning=has_meaning) for each in plain)
        is_named = card.player or card.action
        return chain or (played_title(card, has_meaning=has_meaning) if is_named else "")

    ways = [said(True), said(False)]
    if card.reactions[1:]:
        ways.append(f"\N{HORIZONTAL ELLIPSIS} > {card.reactions[-1].reaction.label}")
    elif card.action and not card.reactions:
        ways.append(card.action.label)
    if session.connection.state is not State.ONLINE:
        # Translators: this phone is offline, so the others don't see its timer.
        here = tr("Only here")
        return [*(tr("{subject}: {detail}", subject=here, detail=w) for w in ways if w), here]
    return ways


def chain_cards(session: Session, card: ActionCard) -> ft.Control | None:
    """Each reaction in its order. A tap takes one off."""

    def take_off(reacted: Reacted) -> None:
        rows = session.view.counted_of(Reacted)
        if found := [row for row in rows if is_one_card(row.move, reacted)]:
            session.writes.strike(*found)

    def one(reacted: Reacted) -> ft.Control:
        label = reaction_name(reacted, has_meaning=True)
        if reacted not in card.standing:
            # Translators: someone else had already answered the same card.
            label = tr("{card} (second, so no use)", card=label)
        look, tap = Look.WARNING if reacted.is_late else Look.PLAIN, partial(take_off, reacted)
        box: dict[str, Any] = {"size": 13, "height": theme.TARGET, "padding": 4}
        words, name = unbroken(label, reacted.reaction.label), tr("Take off {card}", card=label)
        box["shorter"] = [reaction_name(reacted)] if reacted in card.standing else []
        return button(words, tap, look, shape=ft.Icons.CLOSE_ROUNDED, name=name, **box)

    count = len(card.reactions)
    return grid([*map(one, card.reactions)], min(count, 3), gap=4) if count else None
