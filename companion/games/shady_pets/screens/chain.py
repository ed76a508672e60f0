"""A chain of reactions: the buttons that add to it, and the chain as it should lie on the pile."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.chain import ActionCard, is_one_card
from companion.games.shady_pets.rules.moves import Player, PlayId, Reacted, Reaction, Timed
from companion.games.shady_pets.screens.countdown import Timer, is_running, timer_signal
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.wording.moves import (
    played_name,
    played_title,
    reaction_name,
    verdict,
)
from companion.sync.connection import State
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Action, Look, button, column, grid, tappable, text


def new_play() -> PlayId:
    return secrets.token_hex(4)


def start_timer(session: Session, move: Timed | Reacted) -> None:
    session.connection.signal(timer_signal(move, "start"))
    session.enter(move)


def whose(session: Session, player: Player | None, card: str) -> str:
    """The words on a button, which are the entry that it makes."""
    if player is None:
        return card
    return f"My {card}" if player == session.player else f"{player}'s {card}"


def unbroken(words: str, card: str) -> str:
    """Where a label takes two lines, the card's name stays on one."""
    return words.replace(card, card.replace(" ", "\N{NO-BREAK SPACE}"))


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
        label, ink = whose(session, by, reaction.label), Look.GOLD.ink

        def tap() -> None:
            is_over = card is not None and card.is_timed and not is_running(session, timer)
            play = card.id if card else new_play()
            start_timer(session, move := Reacted(play, place, reaction, by, is_over))
            then(move)

        if reaction is Reaction.FACIAL and card and card.facial:
            return button(label, None, size=size, key=reaction.value, **box)
        named = played_name(card) if card and (card.player or card.action) else "the last card"
        target = f"to {named}" if card and timer is None else None
        short = card.action.label if card and card.action and box.get("width", 99) < 99 else named
        top = unbroken(label, reaction.label)
        words = column(
            text(top, size, bold=True, colour=ink, centre=True, lines=1 if target else 2),
            text(f"to {short}", size - 2, colour=ink, centre=True, lines=1) if target else None,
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


def end_button(
    session: Session, timer: Timer, then: Action = lambda: None, **box: Any
) -> ft.Control:
    def end() -> None:
        session.connection.signal(timer_signal(timer.move, "end"))
        then()

    return button("End", end, name="End the timer: nobody reacts", key="end", shortcut="E", **box)


def chain_words(session: Session, card: ActionCard, left: int) -> tuple[str, str]:
    """How it stands, and how it came to that."""
    cards = " > ".join(f"{c.reaction.label}{' (late)' * c.is_late}" for c in card.reactions)
    cards = cards or (played_title(card) if card.player or card.action else "")
    if session.connection.state is not State.ONLINE:
        cards = f"Only here: {cards}".rstrip(": ")
    return "Anyone reacting?" if left and not card.reactions else verdict(card), cards


def chain_cards(session: Session, card: ActionCard) -> ft.Control | None:
    """Each reaction in its order. A tap takes one off."""

    def take_off(reacted: Reacted) -> None:
        rows = session.view.counted_of(Reacted)
        if found := [row for row in rows if is_one_card(row.move, reacted)]:
            session.writes.strike(*found)

    def one(reacted: Reacted) -> ft.Control:
        label = reaction_name(reacted) + " (second, so no use)" * (reacted not in card.standing)
        look, tap = Look.WARNING if reacted.is_late else Look.PLAIN, partial(take_off, reacted)
        box: dict[str, Any] = {"size": 13, "height": theme.TARGET, "padding": 4}
        words, name = unbroken(label, reacted.reaction.label), f"Take off {label}"
        return button(words, tap, look, shape=ft.Icons.CLOSE_ROUNDED, name=name, **box)

    count = len(card.reactions)
    return grid([*map(one, card.reactions)], min(count, 3), gap=4) if count else None
