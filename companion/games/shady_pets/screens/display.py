"""What the whole table may see: on a device with no seat, and while a sheet is hidden."""

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.screens.actions import foot_lines
from companion.games.shady_pets.screens.board import pets_board, spoken_pet
from companion.games.shady_pets.screens.cards import found_pet, paint, pet_art
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.screens.tally import goal, scores_bar
from companion.ui.kit.bars import curtain, score_list, title, top_bar
from companion.ui.kit.board import is_board
from companion.ui.screens.join import small_code
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import column, filled, icon, labelled, row, text
from companion.ui.widgets.fitting import size_of
from companion.ui.widgets.frame import Part, frame, stretched
from companion.ui.widgets.navigator import window
from companion.words import tr


@component
def DisplayScreen(session: Session) -> ft.Control:
    if is_board(session):
        return pets_board(session)
    game, is_wide = session.game, window().is_wide
    scale = min(1.6, window().height / 440) if is_wide else 1.0
    lines, actions = foot_lines(session, scale=scale)
    top = scores_bar(session) if session.seats else title(goal(game))
    width = 1100 if is_wide else theme.COLUMN
    return frame(top_bar(session, top), *_middle(session, scale), *lines, actions, width=width)


def _middle(session: Session, scale: float) -> list[Part]:
    """The pets, with the curtain or else with the scores and the join code."""
    game, shape = session.game, window()
    size = 0.8 if shape.height < 500 else max(scale, min(1.3, shape.height / 600))
    titles = row(text(tr("Face up"), 14 * scale, expand=True), text(tr("Mystery Pet"), 14 * scale))
    pets = column(titles, *(_pet_row(game, pet, size) for pet in Pet), gap=4 * size, tight=True)
    pets_height = size_of(pets)[1] + 17 * scale * (shape.growth - 1)
    scores = score_list(session, game.scores, 20 * min(size, scale))

    def other(room: float) -> ft.Control:
        if session.seats:
            return curtain(session)
        return row(ft.Container(scores, expand=True), small_code(session, 132), gap=16)

    def both(room: float) -> ft.Control:
        if shape.is_sideways or shape.is_wide:
            halves = (ft.Container(half, expand=True) for half in (other(room), pets))
            return stretched(row(*halves, gap=32 * scale), pets_height, side=12)(room)
        stack = column(other(room), pets, gap=0, alignment=ft.MainAxisAlignment.SPACE_AROUND)
        return stretched(stack, pets_height + 132 * shape.growth + 20 * (size >= 1), side=12)(room)

    if session.seats and not (shape.is_sideways or shape.is_wide):
        # The way back to the sheet never scrolls out of sight.
        below = ft.Container(curtain(session), padding=ft.Padding(12, 4, 12, 8))
        return [stretched(column(pets, centre=True), pets_height, side=12), below]
    return [both]


def _pet_row(game: Game, pet: Pet, scale: float) -> ft.Control:
    face_up = [card for card in CARDS_OF[pet] if card in game.round.face_up]
    solved = game.round.solved.get(pet)

    def chip(content: ft.Control, fill: str, width: float) -> ft.Control:
        return filled(content, fill, 8, centre=True, width=width * scale, height=38 * scale)

    tint = theme.faded(paint(pet, game.options), 0.3)
    cards = (chip(text(str(card.number), 20 * scale, bold=True), tint, 28) for card in face_up)
    holder = chip(text("?", 20 * scale, bold=True, colour=theme.SOFT_INK), theme.PANEL, 54)
    if solved:
        star = icon(ft.Icons.STAR_ROUNDED, 20 * scale, theme.ON_GOLD)
        number = text(str(solved.number), 20 * scale, bold=True, colour=theme.ON_GOLD)
        holder = chip(row(star, number, gap=0, centre=True), theme.GOLD, 54)
    return labelled(
        spoken_pet(game, pet),
        row(
            (found_pet if solved else pet_art)(pet, game.options, 40 * scale),
            row(*cards, gap=3, wrap=True, run_spacing=3, expand=True),
            holder,
        ),
    )
