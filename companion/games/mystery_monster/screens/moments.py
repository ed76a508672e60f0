"""Someone is out: their monster is unmasked, or they guessed wrongly."""

import flet as ft

from companion.games.mystery_monster.rules.moves import Guess
from companion.games.mystery_monster.screens.cards import card_art
from companion.games.mystery_monster.screens.sides import PURPLE
from companion.games.mystery_monster.screens.state import Session
from companion.games.mystery_monster.wording.names import card_name
from companion.table.reading.rows import AnyRow
from companion.ui.game_screens import Moment
from companion.ui.kit.moments import MOVE, changing
from companion.ui.widgets.controls import art
from companion.words import tr, trc


def moment(session: Session, row: AnyRow) -> Moment | None:
    guess = row.move
    if not isinstance(guess, Guess):
        return None

    def picture(size: float, is_after: bool) -> ft.Control:
        named = card_art(session.game.deck, guess.card, size)
        mystery = art("mystery_monster/mystery", size, PURPLE)
        shows_card = is_after == guess.is_right
        named.scale, mystery.scale = float(shows_card), float(not shows_card)
        named.animate_scale = mystery.animate_scale = MOVE
        return changing(size, mystery, named)

    name = card_name(guess.card)
    headline = tr("{card}!", card=name) if guess.is_right else tr("Not {card}!", card=name)
    out = trc("a player who has lost", "Out")
    return Moment(picture, headline, guess.loser, out, guess.is_right)
