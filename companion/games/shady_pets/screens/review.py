"""A seat's review of a round, with its sheet as it stood at each step."""

from functools import partial

import flet as ft

from companion.games.shady_pets.coach.review import Step
from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.screens.cards import found_pet, paint, pet_art
from companion.games.shady_pets.screens.state import Mine
from companion.games.shady_pets.wording.cards import pets_name
from companion.games.shady_pets.wording.review import review
from companion.games.shady_pets.wording.tips import odds_words
from companion.ui.kit.review import ReviewScreen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action, column, filled, icon, labelled, row, text
from companion.ui.widgets.navigator import window
from companion.words import language, listed, tr, trc


@component
def RoundReview(mine: Mine, number: int, on_back: Action | None) -> ft.Control:
    game, name = mine.play, mine.seat.name
    round, code = game.rounds[number - 1], language().code
    found = ft.use_memo(lambda: review(round, name), [mine, number, code])
    return ReviewScreen(
        tr("My round {round}", round=number), found, partial(_sheet, game.options), on_back
    )


def _sheet(options: Options, step: Step, before: Step | None) -> ft.Control:
    sheet, is_sideways = step.sheet, window().is_sideways

    def cell(card: PetCard) -> ft.Control:
        is_open = card in sheet.candidates(card.pet)
        is_new = before is not None and not is_open and card in before.sheet.candidates(card.pet)
        fill: str | None = theme.faded(paint(card.pet, options), 0.3) if is_open else None
        ink, sign = (theme.INK, None) if is_open else (theme.SOFT_INK, ft.Icons.CLOSE_ROUNDED)
        if sheet.solved.get(card.pet) == card:
            fill, ink, sign = theme.GOLD, theme.ON_GOLD, ft.Icons.STAR_ROUNDED
        number = text(str(card.number), 17, bold=is_open, colour=ink)
        return filled(
            row(icon(sign, 16, ink) if sign else None, number, gap=0, centre=True),
            fill,
            8,
            border=ft.Border.all(2, theme.BRAND if is_new else ft.Colors.TRANSPARENT),
            expand=is_sideways,
        )

    def one(pet: Pet) -> ft.Control:
        odds, is_solved = step.odds(pet), pet in sheet.solved
        state = odds_words(None if is_solved else odds) if is_solved or odds else "?"
        picture = (found_pet if is_solved else pet_art)(pet, options, 26)
        words = text(state, 14, bold=True, lines=1, loose=True)
        head = row(picture, words, gap=2, centre=True, width=88 if is_sideways else None)
        left = listed([str(card.number) for card in sheet.candidates(pet)])
        drawn = (row if is_sideways else column)(head, *map(cell, CARDS_OF[pet]), gap=2)
        name = tr(
            "{pets}: {state}. Left: {cards}",
            pets=pets_name(pet),
            state=state,
            cards=left or trc("of cards that are left", "none"),
        )
        return labelled(name, drawn, expand=not is_sideways)

    return (column if is_sideways else row)(*map(one, Pet), gap=4)
