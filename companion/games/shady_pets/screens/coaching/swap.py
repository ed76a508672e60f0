"""Entering an exchange: what happened, with whom, and which card or pet. And correcting one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.games.shady_pets.coach.exchanges import Exchange, wild_ass
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.moves import (
    Drew,
    Grabbed,
    HadNone,
    Move,
    Passed,
    Peeked,
    Taken,
)
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.screens.coaching.prompts import (
    WhichCardScreen,
    card_picker,
)
from companion.games.shady_pets.screens.pickers import FaceUpScreen, PeekScreen
from companion.games.shady_pets.screens.state import Session, is_passed
from companion.table.rows import Row
from companion.ui.app import current_app
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    Look,
    Value,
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
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens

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
def SwapScreen(session: Session) -> ft.Control:
    names = session.game.players
    me = session.player
    player, set_player = ft.use_state(me)
    if player is None or player not in names:
        return _who(session, "Who is it about?", names, set_player, "About")

    def goes(label: str, screen: Callable[..., ft.Control], *more: object) -> ft.Control:
        open_screen = opens(screen, session, player, *more)
        return button(label, open_screen, size=15, expand=True, padding=2)

    def swap(exchange: Exchange) -> ft.Control:
        return goes(exchange.value, _ExchangeScreen, exchange)

    def group(title: str, *buttons: ft.Control | None) -> ft.Control:
        return column(hint(title), row(*buttons, gap=4), gap=2)

    can_draw = player == me and session.game.deal.in_draw_pile
    return page(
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
def _ExchangeScreen(session: Session, player: str, exchange: Exchange) -> ft.Control:
    mine = session.mine
    me = mine.seat.name if mine else None
    others = [name for name in session.game.players if name != player]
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

    def finish(pet: Pet | None, card: Taken = None) -> None:
        _enter(session, *exchange.moves(*pair, pet, card))

    def pick(card: Taken) -> None:
        if exchange.is_grab:
            finish(None, card)
        elif isinstance(card, PetCard):
            finish(card.pet, card)
        else:
            set_skipped(True)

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
def _WildAssScreen(session: Session, player: str) -> ft.Control:
    pet, set_pet = use_maybe(Pet)
    empty, set_empty = ft.use_state(frozenset[str]())
    if pet is None:
        return _which_pet(session, "For which pet?", set_pet)
    gave = {name: name not in empty for name in session.game.players if name != player}

    def answer(name: str) -> ft.Control:
        def choose(did: bool) -> None:
            set_empty(lambda now: now - {name} if did else now | {name})

        both = choices({True: "Gave one", False: "Had none"}, gave[name], choose, about=name)
        return row(text(name, bold=True, lines=2, expand=True), ft.Container(both, width=190))

    done = button("Done", lambda: _enter(session, *wild_ass(player, pet, gave)), Look.MAIN)
    back = partial(set_pet, None)
    return page(f"Who had a {pet}?", *map(answer, gave), foot=done, on_back=back)


@component
def _HadNoneScreen(session: Session, player: str) -> ft.Control:
    return _which_pet(session, "None of which pet?", lambda p: _enter(session, HadNone(player, p)))


@component
def _PeekedScreen(session: Session, player: str) -> ft.Control:
    def pick(pet: Pet) -> None:
        _enter(session, Peeked(player, pet, None))

    return _which_pet(session, "At which pet?", pick)


@component
def _DrewScreen(session: Session, player: str) -> ft.Control:
    def pick(card: Taken) -> None:
        current_app().close_screens()
        if isinstance(card, PetCard):
            session.enter(Drew(player, card))

    mine = session.mine
    if mine is None:
        return page("Which card?")
    return card_picker(session, mine, "The card that you drew.", pick)


@component
def CorrectSwapScreen(session: Session, wrong: Row[Passed | HadNone]) -> ft.Control:
    move, set_move = ft.use_state(wrong.move)
    names = {name: name for name in session.game.players}
    pets = {pet: pet.title() for pet in Pet}

    def save() -> None:
        current_app().close_screens()
        session.enter(move, in_place_of=wrong)

    def ask(
        title: str,
        labels: Mapping[Value, str],
        now: Value,
        changed: Callable[[Value], Passed | HadNone],
    ) -> ft.Control:
        picks = choices(labels, now, lambda value: set_move(changed(value)), about=title)
        return column(heading(title), picks)

    parts: list[ft.Control | None]
    if isinstance(move, HadNone):
        parts = [ask("Who?", names, move.player, lambda name: replace(move, player=name))]
    else:
        parts = [
            ask("From", names, move.giver, lambda name: replace(move, giver=name)),
            ask("To", names, move.taker, lambda name: replace(move, taker=name)),
        ]
    if not isinstance(move, Grabbed):
        parts.append(ask("Which pet?", pets, move.pet, lambda pet: replace(move, pet=pet)))
    if (
        is_passed(wrong)
        and move == wrong.move
        and session.player in (wrong.move.giver, wrong.move.taker)
    ):
        parts.append(button("Say which card it was", opens(WhichCardScreen, session, wrong)))
    is_possible = isinstance(move, HadNone) or move.giver != move.taker
    return page(
        "Correct it",
        *parts,
        None if is_possible else hint("Pick two different players."),
        foot=button("Save", save if is_possible else None, Look.MAIN),
    )


def _enter(session: Session, *moves: Move) -> None:
    current_app().close_screens()
    session.enter(*moves)


def _who(
    session: Session,
    title: str,
    names: Sequence[str],
    on_pick: Callable[[str], object],
    about: str,
) -> ft.Control:
    picks = (button(n, partial(on_pick, n), name=f"{about} {n}", height=60, size=20) for n in names)
    return page(title, *picks)


def _which_pet(session: Session, title: str, on_pick: Callable[[Pet], object]) -> ft.Control:
    def choice(pet: Pet) -> ft.Control:
        picture = pet_art(pet, session.game.options, 64)
        content = column(picture, text(pet.title(), 18, bold=True), gap=2, centre=True)
        tap = partial(on_pick, pet)
        return tappable(f"A {pet}", content, tap, bgcolor=Look.PLAIN.fill, height=130, expand=True)

    return page(title, grid([choice(pet) for pet in Pet], 2))
