"""Correcting an exchange: who, with whom, and which pet."""

from collections.abc import Callable
from dataclasses import replace

import flet as ft

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.moves import Grabbed, HadNone, Passed
from companion.games.shady_pets.screens.prompts import WhichCardScreen
from companion.games.shady_pets.screens.state import Session, is_passed, players_for
from companion.games.shady_pets.wording.cards import pet_name
from companion.table.reading.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.players import player_choices
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, choices, column, heading, hint
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import tr, trc


@component
def CorrectExchangeScreen(session: Session, wrong: Row[Passed | HadNone]) -> ft.Control:
    move, set_move = ft.use_state(wrong.move)
    names, pets = players_for(session, wrong), {pet: pet_name(pet) for pet in Pet}

    def save() -> None:
        current_app().close_screens()
        session.enter(move, in_place_of=wrong)

    def ask(title: str, now: str, changed: Callable[[str], Passed | HadNone]) -> ft.Control:
        picks = player_choices(session, names, now, lambda name: set_move(changed(name)), title)
        return column(heading(title), picks)

    parts: list[ft.Control | None]
    if isinstance(move, HadNone):
        parts = [ask(tr("Who?"), move.player, lambda name: replace(move, player=name))]
    else:
        parts = [
            ask(
                trc("who gave or showed a card", "From"),
                move.giver,
                lambda name: replace(move, giver=name),
            ),
            ask(
                trc("who got or saw a card", "To"),
                move.taker,
                lambda name: replace(move, taker=name),
            ),
        ]
    if not isinstance(move, Grabbed):
        about = tr("Which pet?")
        picks = choices(pets, move.pet, lambda pet: set_move(replace(move, pet=pet)), about=about)
        parts.append(column(heading(about), picks))
    if (
        is_passed(wrong)
        and not wrong.is_gap
        and move == wrong.move
        and session.player in (wrong.move.giver, wrong.move.taker)
    ):
        parts.append(button(tr("Say which card it was"), opens(WhichCardScreen, session, wrong)))
    is_possible = isinstance(move, HadNone) or move.giver != move.taker
    return page(
        tr("Add an entry") if wrong.is_gap else tr("Correct an entry"),
        *parts,
        None if is_possible else hint(tr("Pick two different players.")),
        foot=button(tr("Save"), save if is_possible else None, Look.MAIN),
    )
