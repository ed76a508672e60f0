"""What the whole table may see: on a device with no seat, and while a sheet is hidden."""

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet
from companion.games.shady_pets.rules.scoring import Game
from companion.games.shady_pets.screens.actions import foot_lines
from companion.games.shady_pets.screens.cards import paint, pet_art
from companion.games.shady_pets.screens.tally import ScoresScreen, goal
from companion.session.session import TableSession
from companion.table.names import listed
from companion.ui.kit.bars import curtain, score_list, score_strip, title, top_bar
from companion.ui.screens.join import small_code
from companion.ui.screens.menu import opens
from companion.ui.widgets import theme
from companion.ui.widgets.controls import CENTRE, column, icon, labelled, row, text
from companion.ui.widgets.frame import component, fitted, stretched


@component
def DisplayScreen(session: TableSession) -> ft.Control:
    app = session.app
    game: Game = session.view.play
    window = app.window
    scale = min(1.6, window.height / 440) if window.is_wide else 1.0
    lines, actions = foot_lines(session, scale=scale)
    if session.seats:
        top = score_strip(session, game.scores, opens(session, ScoresScreen))
    else:
        top = title(goal(game))
    width = 1100 if window.is_wide else theme.COLUMN
    return fitted(
        app, top_bar(session, top), *_middle(session, scale), *lines, actions, width=width
    )


def _middle(session: TableSession, scale: float) -> list[ft.Control]:
    """The pets, with the curtain or else with the scores and the join code."""
    game: Game = session.view.play
    window = session.app.window
    size = 0.8 if window.height < 500 else max(scale, min(1.3, window.height / 600))
    titles = row(text("Face up", 14 * scale, expand=True), text("Mystery Pet", 14 * scale))
    pets = column(titles, *(_pet_row(game, pet, size) for pet in Pet), gap=4 * size, tight=True)
    pets_height = 176 * size + 17 * scale * window.growth
    room = window.height - (132 if window.is_sideways else 176)
    scores = score_list(session, game.scores, 20 * min(size, scale))
    other: ft.Control
    if session.seats:
        other = curtain(session)
    elif window.is_wide:
        code = small_code(session, min(260, window.height - 260 - 28 * scale * len(game.players)))
        other = column(scores, code, centre=True)
    else:
        other = row(ft.Container(scores, expand=True), small_code(session, 132), gap=16)
    if window.is_sideways or window.is_wide:
        halves = (ft.Container(half, expand=True) for half in (other, pets))
        return [stretched(row(*halves, gap=32 * scale), pets_height, room, side=12)]
    if session.seats:
        # The way back to the sheet never scrolls out of sight.
        middle = stretched(column(pets, centre=True), pets_height, room - 150, side=12)
        return [middle, ft.Container(other, padding=ft.Padding(12, 4, 12, 8))]
    both = column(other, pets, gap=0, alignment=ft.MainAxisAlignment.SPACE_AROUND)
    return [stretched(both, pets_height + 132 * window.growth + 20 * (size >= 1), room, side=12)]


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
        row(
            pet_art(pet, game.options, 40 * scale),
            row(*cards, gap=3, wrap=True, run_spacing=3, expand=True),
            holder,
        ),
    )
