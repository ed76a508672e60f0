"""A chain of reactions: its buttons and words, and the screen that amends it."""

from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.reactions import LENGTHS, Card, Chain, Change, Fault, Laid
from companion.games.shady_pets.screens.countdown import dial, use_countdown
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.screens.timing import current_chain, react, rename, send
from companion.sync.connection import State
from companion.table.log.arrangements import SettingsChanged
from companion.ui.app import current_app
from companion.ui.kit.players import player_choices
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    button,
    checkbox,
    choices,
    column,
    heading,
    hint,
    row,
    text,
)
from companion.ui.widgets.frame import page


def reaction_buttons(
    session: Session, chain: Chain | None, after_facial: Action = lambda: None, **box: Any
) -> list[ft.Control]:
    def one(card: Card, tap: Action | None) -> ft.Control:
        # With a key, a finger on it stays on it when someone else starts the timer.
        return button(card.label, tap, Look.GOLD, key=card.value, **box)

    def steal() -> None:
        react(session, Card.FACIAL)
        after_facial()

    no_way = one(Card.NO_WAY, partial(react, session, Card.NO_WAY))
    return [no_way, one(Card.FACIAL, None if chain and chain.has_facial else steal)]


def end_button(
    session: Session, chain: Chain, then: Action = lambda: None, **box: Any
) -> ft.Control:
    def end() -> None:
        send(session, Change.END, about=chain.standing[-1].id)
        then()

    return button("End", end, name="End the timer: nobody reacts", key="end", **box)


def overrule_button(session: Session, chain: Chain) -> ft.Control | None:
    """For a last card that was not counted."""
    last = chain.played[-1]
    if not last.can_stand:
        return None
    is_late = last.fault is Fault.LATE
    label = f"Allow the late {last.card.label}" if is_late else "That was a second No Way"
    return button(label, partial(send, session, Change.LET_STAND, about=last.id), size=15)


def chain_words(session: Session, chain: Chain, left: int) -> tuple[str, str]:
    """How it stands, and how it came to that."""
    first, last = chain.played[0], chain.played[-1]
    card = session.game.round.flow.cards.get(chain.number or 0)
    name = card.action.label if card and card.action else "card"
    cards = " > ".join(map(_card_words, chain.played[1:][-2:]))
    if last is first:
        cards = f"{first.player}'s {name}" if first.player else ""
    elif chain.is_late:
        cards = f"{last.card.label} was late. Allow?"
    elif last.fault is Fault.SAME_CARD:
        cards = "No Way, tapped twice"
    if session.connection.state is not State.ONLINE:
        cards = f"Only here: {cards}".rstrip(": ")
    return "Anyone reacting?" if left and last is first else chain.verdict, cards


def _card_words(laid: Laid) -> str:
    return f"{laid.card.label} ({laid.fault.value})" if laid.fault else laid.card.label


def set_alarm(name: str, is_on: bool) -> None:
    """`name` is "sound" or "buzz". Turning one on gives a taste of it."""
    app = current_app()
    app.device.set(name, is_on)
    app.device.set("sound offered", True)
    app.platform.alarm(sound=name == "sound", buzz=name == "buzz", now=is_on)
    app.redraw()


@component
def ChainScreen(session: Session) -> ft.Control:
    app, chain, seconds = current_app(), current_chain(session), session.game.options.seconds
    left = use_countdown(session, chain)

    def switch(name: str, label: str) -> ft.Control:
        is_on = app.device.get(name, False)
        return checkbox(label, is_on, partial(set_alarm, name, not is_on))

    def set_length(length: int) -> None:
        if length != seconds:
            options = {**session.view.seating.raw_options, "seconds": length}
            session.arrange(SettingsChanged(options))

    amending: list[ft.Control] = []
    if chain is not None:
        verdict = text(chain.verdict, 20, bold=True, expand=True)
        amending = [row(dial(session, chain, left or 0, 56), verdict)]
        amending += (_laid_row(session, chain, laid) for laid in reversed(chain.played))
    return page(
        f"The {seconds} seconds",
        *amending,
        hint("The timer only advises: the real cards decide. Anyone can tap for anyone."),
        heading("Seconds, for the whole table"),
        choices({length: str(length) for length in LENGTHS}, seconds, set_length, about="Seconds:"),
        heading("On this phone"),
        row(
            switch("sound", "Sound"),
            switch("buzz", "Vibrate") if current_app().platform.can_vibrate else None,
        ),
        foot=row(*reaction_buttons(session, chain, expand=True)) if left else None,
    )


def _laid_row(session: Session, chain: Chain, laid: Laid) -> ft.Control:
    def change(label: str, what: Change, look: Look = Look.SOFT) -> ft.Control:
        tap = partial(send, session, what, about=laid.id)
        return button(label, tap, look, size=14, height=theme.TARGET, expand=True, padding=2)

    def name(player: str) -> None:
        is_cleared = player == laid.player and laid.card is not Card.ACTION
        rename(session, chain, laid.id, None if is_cleared else player)

    label = "The Action Card" if laid.card is Card.ACTION else _card_words(laid)
    changes = row(
        change("Let it stand", Change.LET_STAND, Look.MAIN) if laid.can_stand else None,
        change("For a new card", Change.NEW_CARD) if laid.fault is Fault.LATE else None,
        change("Remove", Change.REMOVE),
        gap=4,
    )
    return column(
        text(label, bold=True),
        None if laid.card is Card.ACTION else changes,
        player_choices(session, session.game.players, laid.player, name, f"{label} by", 6),
        gap=4,
    )
