"""The shared 10 seconds: its row on the play screen, and the screen that amends a chain."""

from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.reactions import (
    Card,
    Chain,
    Change,
    Fault,
    Played,
    write_tap,
)
from companion.games.shady_pets.screens.countdown import (
    LargeCountdown,
    current_chain,
    use_countdown,
)
from companion.games.shady_pets.screens.state import Session
from companion.sync.connection import State
from companion.ui.app import current_app
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    heading,
    hint,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import bar_height, page
from companion.ui.widgets.navigator import opens


def _send(
    session: Session, what: Card | Change, player: str | None = None, about: str | None = None
) -> None:
    session.connection.signal(write_tap(what, player, about))


def timer_bar(session: Session, scale: float = 1) -> ft.Control:
    padding = ft.Padding(4, 0, 4, 0)
    return ft.Container(_Timer(session, scale), height=bar_height() * scale, padding=padding)


@component
def _Timer(session: Session, scale: float) -> ft.Control:
    chain = current_chain(session)
    left = use_countdown(session, chain)
    start = partial(_send, session, Card.ACTION)
    is_alone = session.connection.state is not State.ONLINE
    is_narrow = use_room().width < 292

    def react(card: Card, is_allowed: bool = True) -> ft.Control:
        send = partial(_send, session, card, session.player) if is_allowed else None
        box: dict[str, Any] = {
            "width": (52 if is_narrow else 62) * scale,
            "height": None,
            "margin": 2,
            "padding": 0,
        }
        # With a key, a finger on it stays on it when someone else starts the timer.
        return button(card.label, send, Look.GOLD, size=14 * scale, key=card.value, **box)

    if chain is None or left is None:
        label = "Start 10 seconds" + "\nthis phone only" * is_alone
        box: dict[str, Any] = {
            "expand": True,
            "height": None,
            "margin": 2,
            "shape": ft.Icons.TIMER_OUTLINED,
        }
        size = (14 if is_alone else 16) * scale
        clock = [button(label, start, Look.GOLD, name=label.replace("\n", ", "), size=size, **box)]
    else:
        clock = _running(session, chain, left, is_alone, is_narrow, scale)
    return row(
        *clock,
        react(Card.NO_WAY),
        react(Card.FACIAL, not (chain and left is not None and chain.has_facial)),
        gap=0,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _running(
    session: Session, chain: Chain, left: int, is_alone: bool, is_narrow: bool, scale: float
) -> list[ft.Control]:
    look, face = (Look.MAIN, Look.MAIN) if left else (Look.ALERT, Look.GOLD)
    words = chain.verdict if left else f"Time! {chain.verdict}"
    if left and len(chain.played) == 1:
        words = "Anyone reacting?"
    cards = " > ".join(_card_words(played) for played in chain.played[-3:])
    cards = ("... > " if len(chain.played) > 3 else "") + cards
    if chain.played[-1].fault is Fault.LATE:
        cards = f"{chain.played[-1].card.label} was late. Allow?"
    if is_alone:
        cards = f"Only here: {cards}"
    number = tappable(
        f"Start 10 seconds again, {left} left",
        column(
            text(str(left), 20 * scale, bold=True, colour=face.ink) if left else None,
            text("restart" if left else "Start", (11 if left else 14) * scale, colour=face.ink),
            gap=0,
            centre=True,
        ),
        partial(_send, session, Card.ACTION),
        bgcolor=face.fill,
        width=46 * scale,
        margin=2,
    )
    ink = theme.INK if left else look.ink
    said = column(
        text(words, 14 * scale, bold=True, colour=ink, lines=2 if is_narrow else 1),
        None if is_narrow else text(cards, 11.5 * scale, colour=ink, lines=1),
        gap=0,
        tight=True,
    )
    story = tappable(
        f"{words}. {cards}",
        said,
        opens(ChainScreen, session),
        bgcolor=theme.TINT if left else look.fill,
        expand=True,
        margin=2,
        padding=ft.Padding(6, 0, 2, 0),
    )
    return [number, story]


def _card_words(played: Played) -> str:
    return f"{played.card.label} ({played.fault.value})" if played.fault else played.card.label


@component
def ChainScreen(session: Session) -> ft.Control:
    app, chain = current_app(), current_chain(session)

    def switch(name: str, label: str) -> ft.Control:
        is_on = app.device.get(name, False)

        def flip() -> None:
            app.device.set(name, not is_on)
            app.platform.alarm(sound=name == "sound", buzz=name == "buzz", now=not is_on)
            app.redraw()

        shape = ft.Icons.CHECK_BOX_ROUNDED if is_on else ft.Icons.CHECK_BOX_OUTLINE_BLANK_ROUNDED
        return button(label, flip, Look.PLAIN, shape=shape, selected=is_on, expand=True)

    played = chain.played[::-1] if chain else []
    return page(
        "The 10 seconds",
        row(LargeCountdown(session, 96), centre=True),
        heading(chain.verdict) if chain else None,
        *(_played_row(session, card) for card in played),
        hint("The timer only advises: the real cards decide. Anyone can tap for anyone."),
        heading("When time is up, on this phone"),
        row(switch("sound", "Sound"), switch("buzz", "Vibrate")),
        foot=timer_bar(session),
    )


def _played_row(session: Session, played: Played) -> ft.Control:
    def change(what: Change, player: str | None = None) -> None:
        _send(session, what, about=played.id, player=player)

    def name(player: str) -> None:
        change(Change.NAME, None if player == played.player else player)

    box: dict[str, Any] = {"size": 14, "height": theme.TARGET}
    let_stand = button("Let it stand", partial(change, Change.LET_STAND), Look.MAIN, **box)
    remove = button("Remove", partial(change, Change.REMOVE), **box)
    label = "The Action Card" if played.card is Card.ACTION else _card_words(played)
    names = {player: player for player in session.game.players}
    return column(
        row(
            text(label, bold=True, expand=True),
            let_stand if played.can_stand else None,
            None if played.card is Card.ACTION else remove,
            gap=4,
        ),
        choices(names, played.player, name, across=6, about=f"{label} by"),
        gap=4,
    )
