"""The 32 cards as four columns of eight, for the sheet and for picking one."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.rules.sheet import Mark, Sheet
from companion.ui import theme
from companion.ui.layout import component, steady, use_draw_now
from companion.ui.paints import PAINTS
from companion.ui.widgets import art, column, icon, row, tappable, text

# Only a look, until a table says what its own box has.
_STAND_INS = {Pet.HAMSTER: "orange", Pet.REPTILE: "blue"}


class Face(Enum):
    """How a card is drawn. The value follows its name for screen readers."""

    OPEN = ""
    PICKED = ", picked"
    SEEN = ", crossed off"
    FACE_UP = ", face up"
    SOLVED = ", solved"
    RULED_OUT = ", ruled out"


_FACES = {
    Mark.SEEN: Face.SEEN,
    Mark.FACE_UP: Face.FACE_UP,
    Mark.SOLVED: Face.SOLVED,
    Mark.RULED_OUT: Face.RULED_OUT,
}


@dataclass(eq=False)
class _Hands:
    """The latest handlers, in one object that lasts, so that an unchanged card isn't redrawn."""

    on_tap: Callable[[PetCard], object]
    on_hold: Callable[[PetCard], object] | None
    faces_now: Callable[[], Mapping[PetCard, Face]] | None = None
    taps: Counter[Pet] = field(default_factory=Counter)


def paint(pet: Pet, options: Options) -> str:
    return PAINTS[options.colours.get(pet) or _STAND_INS[pet]]


def pet_art(pet: Pet, options: Options, size: float) -> ft.Control:
    return art(f"shady_pets/{pet}", size, paint(pet, options))


def faces_of(sheet: Sheet) -> dict[PetCard, Face]:
    return {card: _FACES[crossing.mark] for card, crossing in sheet.crossings.items()}


def pet_names() -> ft.Control:
    names = (text(pet.title(), 14, bold=True, centre=True, expand=True) for pet in Pet)
    return row(*names, gap=0, height=22)


@component
def CardGrid(
    options: Options,
    faces: Mapping[PetCard, Face],
    on_tap: Callable[[PetCard], object],
    on_hold: Callable[[PetCard], object] | None = None,
    faces_now: Callable[[], Mapping[PetCard, Face]] | None = None,
) -> ft.Control:
    """It fills the height that it is given. With `faces_now`, a tapped card is drawn first."""
    hands = ft.use_memo(lambda: _Hands(on_tap, on_hold), [])
    hands.on_tap, hands.on_hold, hands.faces_now = on_tap, on_hold, faces_now
    columns = (
        _Column(
            pet,
            paint(pet, options),
            [faces.get(c, Face.OPEN) for c in CARDS_OF[pet]],
            hands,
            hands.taps[pet],
        )
        for pet in Pet
    )
    return row(*columns, gap=0, expand=True)


@steady
def _Column(pet: Pet, colour: str, faces: list[Face], hands: _Hands, taps: int) -> ft.Control:
    """`taps` has it look again at a card that drew itself, even if that tap was undone since."""
    cells = (
        _Cell(card, colour, face, hands) for card, face in zip(CARDS_OF[pet], faces, strict=True)
    )
    return column(*cells, gap=0, expand=True)


@steady
def _Cell(card: PetCard, colour: str, face: Face, hands: _Hands) -> ft.Control:
    draw_now = use_draw_now()

    def tap() -> None:
        hands.on_tap(card)
        if hands.faces_now:
            hands.taps[card.pet] += 1
            draw_now(card, colour, hands.faces_now().get(card, Face.OPEN), hands)

    fill, ink, sign = {
        Face.OPEN: (theme.faded(colour, 0.3), theme.INK, None),
        Face.PICKED: (theme.BRAND, theme.ON_BRAND, ft.Icons.CHECK_ROUNDED),
        Face.SEEN: (None, theme.SOFT_INK, ft.Icons.CLOSE_ROUNDED),
        Face.FACE_UP: (theme.PANEL, theme.SOFT_INK, ft.Icons.VISIBILITY_OUTLINED),
        Face.SOLVED: (theme.GOLD, theme.ON_GOLD, ft.Icons.STAR_ROUNDED),
        Face.RULED_OUT: (None, theme.SOFT_INK, ft.Icons.REMOVE_ROUNDED),
    }[face]
    is_out = ink == theme.SOFT_INK
    drawn = ft.Container(
        row(
            icon(sign, 26, ink) if sign else art(f"shady_pets/{card.pet}", 26, colour),
            text(str(card.number), 22, bold=not is_out, colour=ink),
            gap=6,
            centre=True,
        ),
        bgcolor=fill,
        border=ft.Border.all(1, theme.LINE) if is_out else None,
        border_radius=10,
        alignment=ft.Alignment(0, 0),
        # Round corners are clipped unless told not to, which slows every frame.
        clip_behavior=ft.ClipBehavior.NONE,
    )
    return tappable(
        f"{card}{face.value}",
        drawn,
        tap,
        on_hold=(lambda: hands.on_hold and hands.on_hold(card)) if hands.on_hold else None,
        expand=True,
        padding=2,
        clip_behavior=ft.ClipBehavior.NONE,
    )
