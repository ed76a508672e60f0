"""A picture of the table at one step of the deal."""

import flet as ft

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH, Deal
from companion.games.shady_pets.rules.scoring import Game
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.screens.deal_steps import Stage
from companion.ui import theme
from companion.ui.widgets import CENTRE, Look, column, icon, labelled, row, text

WIDTH, HEIGHT = 296, 300
_SEAT_WIDTH, _SEAT_HEIGHT = 76, 50
# Clockwise, as fractions of the picture's width and height.
_PLACES: dict[int, list[tuple[float, float]]] = {
    2: [(0.5, 1), (0.5, 0)],
    3: [(0.5, 1), (0, 0.08), (1, 0.08)],
    4: [(0, 0.92), (0, 0.08), (1, 0.08), (1, 0.92)],
    5: [(0.5, 1), (0, 0.75), (0, 0.08), (1, 0.08), (1, 0.75)],
}


def deal_picture(game: Game, deal: Deal, stage: Stage) -> ft.Control:
    """What this step adds is in gold."""
    top = ft.Container(
        _middle(game, deal, stage),
        left=20,
        right=20,
        top=28,
        bottom=28,
        bgcolor=theme.PANEL,
        border=ft.Border.all(3, theme.LINE),
        border_radius=120,
    )
    seats = []
    for name, (x, y) in zip(game.players, _PLACES[len(game.players)], strict=True):
        seats.append(
            ft.Container(
                _seat(name, deal, stage),
                left=(WIDTH - _SEAT_WIDTH) * x,
                top=(HEIGHT - _SEAT_HEIGHT) * y,
                width=_SEAT_WIDTH,
                height=_SEAT_HEIGHT,
                bgcolor=theme.TINT,
                border_radius=12,
            )
        )
    drawing = ft.Stack([top, *seats], width=WIDTH, height=HEIGHT)
    return labelled("The table after this step", column(drawing, centre=True))


def _card(content: str | ft.IconData, is_new: bool, width: float = 26) -> ft.Control:
    look = Look.GOLD if is_new else Look.MAIN
    if isinstance(content, str):
        inside: ft.Control = text(content, 14, bold=True, colour=look.ink)
    else:
        inside = icon(content, 16, look.ink)
    return ft.Container(
        inside, width=width, height=26, bgcolor=look.fill, border_radius=5, alignment=CENTRE
    )


def _seat(name: str, deal: Deal, stage: Stage) -> ft.Control:
    pets = _card(str(deal.each), stage is Stage.DEALT) if stage >= Stage.DEALT else None
    more = (
        _card(f"+{ACTION_CARDS_EACH}", stage is Stage.ACTIONS) if stage >= Stage.ACTIONS else None
    )
    cards = row(pets, more, gap=3, centre=True) if pets else None
    return column(text(name, 13, bold=True, lines=1), cards, gap=1, centre=True)


def _middle(game: Game, deal: Deal, stage: Stage) -> ft.Control:
    def group(label: str, *cards: ft.Control) -> ft.Control:
        return column(row(*cards, gap=4, centre=True), text(label, 12), gap=1, centre=True)

    is_sorting = stage is Stage.SORTED
    holders = (
        column(
            pet_art(pet, game.options, 30),
            _card("8" if is_sorting else "?", stage <= Stage.HIDDEN),
            gap=1,
            centre=True,
        )
        for pet in Pet
    )
    eyes = (_card(ft.Icons.VISIBILITY, stage is Stage.FACE_UP, 22) for _ in range(deal.face_up))
    pile = _card(ft.Icons.LAYERS_ROUNDED, stage is Stage.ACTIONS, 40)
    mixed = f" with {deal.in_draw_pile} pets mixed in" if deal.in_draw_pile else ""
    return column(
        group("Pet Cards" if is_sorting else "Mystery Pets", *holders),
        group(f"{deal.face_up} face up", *eyes)
        if stage >= Stage.FACE_UP and deal.face_up
        else None,
        group(f"Draw Pile{mixed}", pile) if stage >= Stage.ACTIONS else None,
        gap=5,
        centre=True,
    )
