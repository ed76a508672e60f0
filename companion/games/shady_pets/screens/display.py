"""What the whole table may see: on a device with no seat, and while a sheet is hidden."""

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet
from companion.games.shady_pets.rules.scoring import Game
from companion.games.shady_pets.screens.actions import (
    face_up_action,
    guess_action,
    latest_line,
    swap_action,
)
from companion.games.shady_pets.screens.cards import paint, pet_art
from companion.games.shady_pets.screens.tally import ScoresScreen, goal
from companion.games.shady_pets.screens.timer import TimerRow
from companion.table.names import listed
from companion.ui import theme
from companion.ui.frames import is_wide
from companion.ui.layout import component, fitted
from companion.ui.play import action_row, curtain, score_list, score_strip, title, top_bar
from companion.ui.screens.join import small_code
from companion.ui.screens.menu import opens
from companion.ui.sitting import Sitting
from companion.ui.widgets import CENTRE, column, icon, labelled, row, text


@component
def DisplayScreen(sitting: Sitting) -> ft.Control:
    app = sitting.app
    game: Game = sitting.view.play
    has_room = is_wide(app)
    scale = 1.6 if has_room else 1.0
    titles = row(text("Face up", 14 * scale, expand=True), text("Mystery Pet", 14 * scale))
    pets = column(titles, *(_pet_row(game, pet, scale) for pet in Pet), gap=4 * scale)
    body: ft.Control
    if sitting.seats:
        top = score_strip(sitting, game.scores, opens(sitting, ScoresScreen))
        body = column(pets, curtain(sitting), alignment=ft.MainAxisAlignment.SPACE_AROUND)
    else:
        top = title(goal(game))
        scores = ft.Container(score_list(sitting, game.scores, 20 * scale), expand=True)
        code = small_code(sitting, 260 if has_room else 132)
        if has_room:
            pets.expand, pets.tight = True, True
            body = row(ft.Container(column(scores, code, centre=True), width=320), pets, gap=48)
        else:
            even = ft.MainAxisAlignment.SPACE_AROUND
            body = column(row(scores, code, gap=16), pets, alignment=even)
    return fitted(
        app,
        top_bar(sitting, top),
        ft.Container(body, padding=ft.Padding(12, 0, 12, 0), expand=True),
        latest_line(sitting),
        TimerRow(sitting, scale),
        action_row(sitting, guess_action(sitting), face_up_action(sitting), swap_action(sitting)),
        width=1100 if has_room else theme.COLUMN,
    )


def _pet_row(game: Game, pet: Pet, scale: float) -> ft.Control:
    face_up = [card for card in CARDS_OF[pet] if card in game.round.face_up]
    solved = game.round.solved.get(pet)

    def chip(content: ft.Control, fill: str, width: float) -> ft.Control:
        return ft.Container(
            content,
            bgcolor=fill,
            border_radius=8,
            width=width * scale,
            height=38 * scale,
            alignment=CENTRE,
        )

    tint = theme.faded(paint(pet, game.options), 0.3)
    cards = (chip(text(str(card.number), 20 * scale, bold=True), tint, 28) for card in face_up)
    holder = chip(text("?", 20 * scale, bold=True, colour=theme.SOFT_INK), theme.PANEL, 54)
    if solved:
        star = icon(ft.Icons.STAR_ROUNDED, 20 * scale, theme.ON_GOLD)
        number = text(str(solved.number), 20 * scale, bold=True, colour=theme.ON_GOLD)
        holder = chip(row(star, number, gap=0, centre=True), theme.GOLD, 54)
    numbers = listed([str(card.number) for card in face_up]) or "none"
    return labelled(
        f"{pet.title()}s face up: {numbers}. The holder {f'had {solved}' if solved else 'is shut'}",
        row(pet_art(pet, game.options, 40 * scale), row(*cards, gap=3, expand=True), holder),
    )
