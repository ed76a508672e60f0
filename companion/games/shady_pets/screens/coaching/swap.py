"""Entering an exchange: what happened, with whom, and which card or pet. And correcting one."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.shady_pets.coach.exchanges import Exchange, had_none, wild_ass
from companion.games.shady_pets.rules.cards import Pet, read_card
from companion.games.shady_pets.rules.deal import DEALS
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.screens.coaching.prompts import (
    WhichCardScreen,
    card_picker,
    enter_once,
)
from companion.games.shady_pets.screens.pickers import FaceUpScreen, PeekScreen
from companion.session.session import TableSession
from companion.table.fields import Body
from companion.table.rows import Row
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    grid,
    heading,
    hint,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import component, page, use_maybe

_WITH_WHOM = {
    Exchange.GOT: "Who gave it?",
    Exchange.GAVE: "Who got it?",
    Exchange.BOTH_SHOWED: "With whom?",
    Exchange.ONLY_SAW: "Who showed it?",
    Exchange.ONLY_SHOWED: "Who saw it?",
    Exchange.GRABBED: "From whom?",
    Exchange.WAS_GRABBED: "Who grabbed it?",
}


@component
def SwapScreen(session: TableSession) -> ft.Control:
    app, names = session.app, session.view.seating.names
    me = session.seat.name if session.seat else None
    player, set_player = ft.use_state(me)
    if player is None or player not in names:
        return _who(session, "Who is it about?", names, set_player, "About")

    def goes(label: str, screen: Callable[..., ft.Control], *more: object) -> ft.Control:
        open_screen = partial(app.push, partial(screen, session, player, *more))
        return button(label, open_screen, size=15, expand=True, padding=2)

    def swap(exchange: Exchange) -> ft.Control:
        return goes(exchange.value, _ExchangeScreen, exchange)

    def group(title: str, *buttons: ft.Control | None) -> ft.Control:
        return column(hint(title), row(*buttons, gap=4), gap=2)

    can_draw = player == me and DEALS[len(names)].in_draw_pile
    return page(
        app,
        "What did you do?" if player == me else f"What did {player} do?",
        choices({name: name for name in names}, player, set_player, across=6, about="About"),
        group(
            "Ambush or Wild Ass",
            swap(Exchange.GOT),
            swap(Exchange.GAVE),
            goes("Asked everyone", _WildAssScreen) if len(names) > 2 else None,
        ),
        group(
            "Showtime",
            swap(Exchange.BOTH_SHOWED),
            swap(Exchange.ONLY_SAW),
            swap(Exchange.ONLY_SHOWED),
        ),
        group("Grab Bag", swap(Exchange.GRABBED), swap(Exchange.WAS_GRABBED)),
        group(
            "Something else",
            goes("Had none", _HadNoneScreen),
            goes("Turned one up", FaceUpScreen),
            goes("Peeked", PeekScreen if player == me else _PeekedScreen),
        ),
        row(goes("Drew a Pet Card", _DrewScreen)) if can_draw else None,
    )


@component
def _ExchangeScreen(session: TableSession, player: str, exchange: Exchange) -> ft.Control:
    mine = session.mine
    me = mine.seat.name if mine else None
    others = [name for name in session.view.seating.names if name != player]
    other, set_other = ft.use_state(others[0] if len(others) == 1 else None)
    is_skipped, set_skipped = ft.use_state(False)

    def choose(name: str) -> None:
        if exchange.is_grab and me not in (player, name):
            _enter(session, *exchange.moves(player, name, None, None))
        else:
            set_other(name)

    if other is None:
        return _who(session, _WITH_WHOM[exchange], others, choose, "With")
    # Where both showed, the card to ask for is the one that is new to me.
    pair = (other, player) if exchange is Exchange.BOTH_SHOWED and other == me else (player, other)

    def finish(pet: Pet | None, card: str | None = None) -> None:
        _enter(session, *exchange.moves(*pair, pet, card))

    def pick(card: str | None) -> None:
        if exchange.is_grab:
            finish(None, card)
        elif card is None:
            set_skipped(True)
        else:
            finish(read_card(card).pet, card)

    if mine and me in pair and not is_skipped:
        is_from_me = exchange.is_outward == (pair[0] == me)
        partner = other if player == me else player
        return card_picker(
            session,
            mine,
            f"Your card for {partner}." if is_from_me else f"The card from {partner}.",
            pick,
            is_from_me=is_from_me,
            is_grab=exchange.is_grab,
            on_back=partial(set_other, None) if len(others) > 1 else None,
        )
    if exchange.is_grab:
        return _who(session, _WITH_WHOM[exchange], others, choose, "With")
    return _which_pet(session, "Which pet?", finish)


@component
def _WildAssScreen(session: TableSession, player: str) -> ft.Control:
    pet, set_pet = use_maybe(Pet)
    empty, set_empty = ft.use_state(frozenset[str]())
    if pet is None:
        return _which_pet(session, "For which pet?", set_pet)
    gave = {name: name not in empty for name in session.view.seating.names if name != player}

    def answer(name: str) -> ft.Control:
        def choose(did: bool) -> None:
            set_empty(lambda now: now - {name} if did else now | {name})

        both = choices({True: "Gave one", False: "Had none"}, gave[name], choose, about=name)
        return row(text(name, bold=True, lines=2, expand=True), ft.Container(both, width=190))

    done = button("Done", lambda: _enter(session, *wild_ass(player, pet, gave)), Look.MAIN)
    back = partial(set_pet, None)
    return page(session.app, f"Who had a {pet}?", *map(answer, gave), foot=done, on_back=back)


@component
def _HadNoneScreen(session: TableSession, player: str) -> ft.Control:
    return _which_pet(session, "None of which pet?", lambda p: _enter(session, had_none(player, p)))


@component
def _PeekedScreen(session: TableSession, player: str) -> ft.Control:
    def pick(pet: Pet) -> None:
        _enter(session, {"kind": "peeked", "player": player, "pet": pet.value})

    return _which_pet(session, "At which pet?", pick)


@component
def _DrewScreen(session: TableSession, player: str) -> ft.Control:
    def pick(card: str | None) -> None:
        session.app.close_screens()
        if card:
            session.enter({"kind": "drew", "player": player, "card": card})

    mine = session.mine
    if mine is None:
        return page(session.app, "Which card?")
    return card_picker(session, mine, "The card that you drew.", pick)


@component
def CorrectSwapScreen(session: TableSession, wrong: Row) -> ft.Control:
    app = session.app
    public = {name: value for name, value in wrong.body.items() if name != "card"}
    move, set_move = ft.use_state(public)
    names = {name: name for name in session.view.seating.names}
    questions = {
        "player": ("Who?", names),
        "from": ("From", names),
        "to": ("To", names),
        "pet": ("Which pet?", {pet.value: pet.title() for pet in Pet}),
    }

    def change(name: str, value: str) -> None:
        set_move({**move, name: value})

    def save() -> None:
        app.close_screens()
        session.correct(wrong, move)

    parts = [
        column(heading(title), choices(labels, move[name], partial(change, name), about=title))
        for name, (title, labels) in questions.items()
        if name in move
    ]
    knows = session.seat and move == public and session.seat.name in map(move.get, ("from", "to"))
    which = partial(app.push, partial(WhichCardScreen, session, wrong))
    is_possible = "from" not in move or move["from"] != move["to"]
    return page(
        app,
        "Correct it",
        *parts,
        button("Say which card it was", which) if knows else None,
        None if is_possible else hint("Pick two different players."),
        foot=button("Save", save if is_possible else None, Look.MAIN),
    )


def _enter(session: TableSession, *moves: Body) -> None:
    session.app.close_screens()
    enter_once(session, moves)


def _who(
    session: TableSession,
    title: str,
    names: list[str],
    on_pick: Callable[[str], object],
    about: str,
) -> ft.Control:
    picks = (button(n, partial(on_pick, n), name=f"{about} {n}", height=60, size=20) for n in names)
    return page(session.app, title, *picks)


def _which_pet(session: TableSession, title: str, on_pick: Callable[[Pet], object]) -> ft.Control:
    def choice(pet: Pet) -> ft.Control:
        picture = pet_art(pet, session.view.seating.options, 64)
        content = column(picture, text(pet.title(), 18, bold=True), gap=2, centre=True)
        tap = partial(on_pick, pet)
        return tappable(f"A {pet}", content, tap, bgcolor=Look.PLAIN.fill, height=130, expand=True)

    return page(session.app, title, grid([choice(pet) for pet in Pet], 2))
