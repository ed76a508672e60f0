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
from companion.table.fields import Body
from companion.table.rows import Row
from companion.ui.layout import component, page, use_maybe
from companion.ui.sitting import Sitting
from companion.ui.widgets import (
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
def SwapScreen(sitting: Sitting) -> ft.Control:
    app, names = sitting.app, sitting.view.seating.names
    me = sitting.seat.name if sitting.seat else None
    player, set_player = ft.use_state(me)
    if player is None or player not in names:
        return _who(sitting, "Who is it about?", names, set_player, "About")

    def goes(label: str, screen: Callable[..., ft.Control], *more: object) -> ft.Control:
        open_screen = partial(app.push, partial(screen, sitting, player, *more))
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
def _ExchangeScreen(sitting: Sitting, player: str, exchange: Exchange) -> ft.Control:
    mine = sitting.mine
    me = mine.seat.name if mine else None
    others = [name for name in sitting.view.seating.names if name != player]
    other, set_other = ft.use_state(others[0] if len(others) == 1 else None)
    is_skipped, set_skipped = ft.use_state(False)

    def choose(name: str) -> None:
        if exchange.is_grab and me not in (player, name):
            _enter(sitting, *exchange.moves(player, name, None, None))
        else:
            set_other(name)

    if other is None:
        return _who(sitting, _WITH_WHOM[exchange], others, choose, "With")
    # Where both showed, the card to ask for is the one that is new to me.
    pair = (other, player) if exchange is Exchange.BOTH_SHOWED and other == me else (player, other)

    def finish(pet: Pet | None, card: str | None = None) -> None:
        _enter(sitting, *exchange.moves(*pair, pet, card))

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
            sitting,
            mine,
            f"Your card for {partner}." if is_from_me else f"The card from {partner}.",
            pick,
            is_from_me=is_from_me,
            is_grab=exchange.is_grab,
            on_back=partial(set_other, None) if len(others) > 1 else None,
        )
    if exchange.is_grab:
        return _who(sitting, _WITH_WHOM[exchange], others, choose, "With")
    return _which_pet(sitting, "Which pet?", finish)


@component
def _WildAssScreen(sitting: Sitting, player: str) -> ft.Control:
    pet, set_pet = use_maybe(Pet)
    empty, set_empty = ft.use_state(frozenset[str]())
    if pet is None:
        return _which_pet(sitting, "For which pet?", set_pet)
    gave = {name: name not in empty for name in sitting.view.seating.names if name != player}

    def answer(name: str) -> ft.Control:
        def choose(did: bool) -> None:
            set_empty(lambda now: now - {name} if did else now | {name})

        both = choices({True: "Gave one", False: "Had none"}, gave[name], choose, about=name)
        return row(text(name, bold=True, lines=2, expand=True), ft.Container(both, width=190))

    done = button("Done", lambda: _enter(sitting, *wild_ass(player, pet, gave)), Look.MAIN)
    back = partial(set_pet, None)
    return page(sitting.app, f"Who had a {pet}?", *map(answer, gave), foot=done, on_back=back)


@component
def _HadNoneScreen(sitting: Sitting, player: str) -> ft.Control:
    return _which_pet(sitting, "None of which pet?", lambda p: _enter(sitting, had_none(player, p)))


@component
def _PeekedScreen(sitting: Sitting, player: str) -> ft.Control:
    def pick(pet: Pet) -> None:
        _enter(sitting, {"kind": "peeked", "player": player, "pet": pet.value})

    return _which_pet(sitting, "At which pet?", pick)


@component
def _DrewScreen(sitting: Sitting, player: str) -> ft.Control:
    def pick(card: str | None) -> None:
        sitting.app.close_screens()
        if card:
            sitting.enter({"kind": "drew", "player": player, "card": card})

    mine = sitting.mine
    if mine is None:
        return page(sitting.app, "Which card?")
    return card_picker(sitting, mine, "The card that you drew.", pick)


@component
def CorrectSwapScreen(sitting: Sitting, wrong: Row) -> ft.Control:
    app = sitting.app
    public = {name: value for name, value in wrong.body.items() if name != "card"}
    move, set_move = ft.use_state(public)
    names = {name: name for name in sitting.view.seating.names}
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
        sitting.correct(wrong, move)

    parts = [
        column(heading(title), choices(labels, move[name], partial(change, name), about=title))
        for name, (title, labels) in questions.items()
        if name in move
    ]
    knows = sitting.seat and move == public and sitting.seat.name in map(move.get, ("from", "to"))
    which = partial(app.push, partial(WhichCardScreen, sitting, wrong))
    is_possible = "from" not in move or move["from"] != move["to"]
    return page(
        app,
        "Correct it",
        *parts,
        button("Say which card it was", which) if knows else None,
        None if is_possible else hint("Pick two different players."),
        foot=button("Save", save if is_possible else None, Look.MAIN),
    )


def _enter(sitting: Sitting, *moves: Body) -> None:
    sitting.app.close_screens()
    enter_once(sitting, moves)


def _who(
    sitting: Sitting, title: str, names: list[str], on_pick: Callable[[str], object], about: str
) -> ft.Control:
    picks = (button(n, partial(on_pick, n), name=f"{about} {n}", height=60, size=20) for n in names)
    return page(sitting.app, title, *picks)


def _which_pet(sitting: Sitting, title: str, on_pick: Callable[[Pet], object]) -> ft.Control:
    def choice(pet: Pet) -> ft.Control:
        picture = pet_art(pet, sitting.view.seating.options, 64)
        content = column(picture, text(pet.title(), 18, bold=True), gap=2, centre=True)
        tap = partial(on_pick, pet)
        return tappable(f"A {pet}", content, tap, bgcolor=Look.PLAIN.fill, height=130, expand=True)

    return page(sitting.app, title, grid([choice(pet) for pet in Pet], 2))
