"""Correcting an exchange: who, with whom, and which pet."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import flet as ft

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.moves import (
    Grabbed,
    HadNone,
    Passed,
)
from companion.games.shady_pets.screens.prompts import WhichCardScreen
from companion.games.shady_pets.screens.state import Session, is_passed, players_for
from companion.table.rows import Row
from companion.ui.app import current_app
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    Value,
    button,
    choices,
    column,
    heading,
    hint,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens


@component
def CorrectExchangeScreen(session: Session, wrong: Row[Passed | HadNone]) -> ft.Control:
    move, set_move = ft.use_state(wrong.move)
    names = {name: name for name in players_for(session, wrong)}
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
        and not wrong.is_gap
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
