"""A holder is opened, and its pet takes off its sunglasses."""

import flet as ft

from companion.games.shady_pets.rules.moves import Guess, Revealed
from companion.games.shady_pets.screens.cards import found_pet
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.wording.cards import card_name
from companion.table.reading.rows import AnyRow
from companion.ui.game_screens import Moment
from companion.ui.kit.moments import MOVE, changing
from companion.ui.widgets.controls import art
from companion.words import tr


def moment(session: Session, row: AnyRow) -> Moment | None:
    guess, game = row.move, session.game
    if not (isinstance(guess, Guess) and isinstance(guess.outcome, Revealed)):
        return None
    card = guess.outcome.card
    value = next((value for made, value in game.round.guesses if made == guess), 0)

    def picture(size: float, is_off: bool) -> ft.Control:
        glasses = art("shady_pets/sunglasses", size)
        glasses.offset = ft.Offset(0.1 * is_off, -0.44 * is_off)
        glasses.rotate = ft.Rotate(0.3 * is_off)
        glasses.animate_offset = glasses.animate_rotation = MOVE
        return changing(size, found_pet(card.pet, game.options, size), glasses)

    name, sign = card_name(card), "+" if guess.is_right else "-"
    headline = (
        tr("It's {card}!", card=name) if guess.is_right else tr("No, it's {card}!", card=name)
    )
    said = headline, guess.player, f"{sign}{value}" if value else "0"
    return Moment(picture, *said, guess.is_right, ends_round=not game.is_round_on)
