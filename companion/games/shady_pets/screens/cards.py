"""The 32 cards as four columns of eight, or four rows on a phone that is on its side."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, NUMBERS, Pet, PetCard
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.rules.sheet import Mark, Sheet
from companion.games.shady_pets.screens.labels import is_translated
from companion.games.shady_pets.wording.cards import card_name, pet_name
from companion.ui.kit.paints import PAINTS
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, steady, use_room
from companion.ui.widgets.controls import CENTRE, art, column, icon, row, tappable, text
from companion.ui.widgets.flet_internals import use_draw_now
from companion.ui.widgets.frame import Stretch, stretched
from companion.ui.widgets.navigator import window
from companion.words import Phrase, commas, language

# Only a look, until a table says what its own box has.
_STAND_INS = {
    Pet.HAMSTER: ("orange", "yellow", "brown", "pink"),
    Pet.REPTILE: ("blue", "purple", "teal", "turquoise"),
}


class Face(Enum):
    """How a card is drawn."""

    OPEN = auto()
    PICKED = auto()
    SEEN = auto()
    HELD = auto()
    FACE_UP = auto()
    SOLVED = auto()
    RULED_OUT = auto()


_SPOKEN = {
    Face.PICKED: Phrase("picked", "follows a card's name"),
    Face.SEEN: Phrase("crossed off", "follows a card's name"),
    Face.HELD: Phrase("crossed off, in my hand", "follows a card's name"),
    Face.FACE_UP: Phrase("face up", "follows a card's name"),
    Face.SOLVED: Phrase("solved", "follows a card's name"),
    Face.RULED_OUT: Phrase("ruled out", "follows a card's name"),
}


class Scribble(NamedTuple):
    """A note in a cell."""

    drawn: str
    spoken: str


class _Taps:
    """A grid's latest handlers, in an object that lasts, so that an unchanged cell stays steady."""

    on_tap: Callable[[PetCard], object]
    on_hold: Callable[[PetCard], object] | None
    foresee: Callable[[PetCard], Face | None]

    def __init__(self) -> None:
        self.ahead: dict[PetCard, Face] = {}
        """The face of a cell that is being drawn ahead of the log."""


_FACES = {
    Mark.SEEN: Face.SEEN,
    Mark.FACE_UP: Face.FACE_UP,
    Mark.SOLVED: Face.SOLVED,
    Mark.RULED_OUT: Face.RULED_OUT,
}


def paint(pet: Pet, options: Options) -> str:
    chosen = options.colours
    return PAINTS[chosen.get(pet) or next(c for c in _STAND_INS[pet] if c not in chosen.values())]


def pet_art(pet: Pet, options: Options, size: float) -> ft.Control:
    return art(f"shady_pets/{pet}", size, paint(pet, options))


def found_pet(pet: Pet, options: Options, size: float) -> ft.Control:
    """Once its holder is open, it has no sunglasses."""
    return art(f"shady_pets/{pet}_found", size, paint(pet, options))


def faces_of(sheet: Sheet) -> dict[PetCard, Face]:
    faces = {card: _FACES[crossing.mark] for card, crossing in sheet.crossings.items()}
    return faces | {card: Face.HELD for card in sheet.hand.cards if faces.get(card) is Face.SEEN}


def under_heads(grid: ft.Control, heads: Sequence[ft.Control] | None = None) -> Stretch:
    """A `CardGrid` in the height that is left, with `heads` or else the pets' names."""
    height = theme.TARGET if heads else 22
    names = (text(pet_name(pet), 14, bold=True, centre=True, lines=1) for pet in Pet)
    heads = heads or [ft.Container(name, alignment=CENTRE, expand=True) for name in names]
    if window().is_sideways:
        return stretched(row(column(*heads, gap=0, width=92), grid, gap=0), len(Pet) * theme.TARGET)
    above = column(row(*heads, gap=0, height=height), grid, gap=0)
    return stretched(above, height + len(NUMBERS) * theme.TARGET)


@component
def CardGrid(
    options: Options,
    faces: Mapping[PetCard, Face],
    on_tap: Callable[[PetCard], object],
    on_hold: Callable[[PetCard], object] | None = None,
    notes: Mapping[PetCard, Scribble] | None = None,
    foresee: Callable[[PetCard], Face | None] = lambda card: None,
    only: Pet | None = None,
) -> ft.Control:
    """It fills the height that it is given, with every card or with `only` one pet's.

    `foresee` gives the face that a tap will leave, which is drawn before `on_tap` does its work.
    """
    # With new handlers every steady cell is drawn again, as a new language needs.
    handlers, is_sideways = ft.use_memo(_Taps, [language().code]), window().is_sideways
    handlers.on_tap, handlers.on_hold, handlers.foresee = on_tap, on_hold, foresee

    if only:
        colour = paint(only, options)
        cells = [
            _Cell(c, colour, faces.get(c, Face.OPEN), None, handlers, True) for c in CARDS_OF[only]
        ]
        across = 4 if is_sideways else 2
        lines = (cells[at : at + across] for at in range(0, len(cells), across))
        return column(*(row(*line, gap=0, expand=True) for line in lines), gap=0, expand=True)

    def one(pet: Pet) -> ft.Control:
        shown = [
            (faces.get(card, Face.OPEN), notes.get(card) if notes else None)
            for card in CARDS_OF[pet]
        ]
        return _Column(pet, paint(pet, options), shown, handlers, is_sideways)

    return (column if is_sideways else row)(*map(one, Pet), gap=0, expand=True)


@steady
def _Column(
    pet: Pet,
    colour: str,
    faces: list[tuple[Face, Scribble | None]],
    handlers: _Taps,
    is_sideways: bool,
) -> ft.Control:
    cards = zip(CARDS_OF[pet], faces, strict=True)
    cells = (_Cell(card, colour, face, note, handlers) for card, (face, note) in cards)
    return (row if is_sideways else column)(*cells, gap=0, expand=True)


@steady
def _Cell(
    card: PetCard,
    colour: str,
    face: Face,
    note: Scribble | None,
    handlers: _Taps,
    is_large: bool = False,
) -> ft.Control:
    draw_now, face = use_draw_now(), handlers.ahead.pop(card, face)

    def tap() -> None:
        if coming := handlers.foresee(card):
            handlers.ahead[card] = coming
            draw_now()
        handlers.on_tap(card)

    def hold() -> None:
        if handlers.on_hold:
            handlers.on_hold(card)

    # A card that is out has no outline: 25 of them make each frame a third slower to draw.
    fill, ink, sign = {
        Face.OPEN: (theme.faded(colour, 0.3), theme.INK, None),
        Face.PICKED: (theme.BRAND, theme.ON_BRAND, ft.Icons.CHECK_ROUNDED),
        Face.SEEN: (None, theme.SOFT_INK, ft.Icons.CLOSE_ROUNDED),
        Face.HELD: (None, theme.SOFT_INK, ft.Icons.BACK_HAND_ROUNDED),
        Face.FACE_UP: (theme.PANEL, theme.SOFT_INK, ft.Icons.VISIBILITY_OUTLINED),
        Face.SOLVED: (theme.GOLD, theme.ON_GOLD, ft.Icons.STAR_ROUNDED),
        Face.RULED_OUT: (None, theme.SOFT_INK, ft.Icons.REMOVE_ROUNDED),
    }[face]
    is_wide = use_room().width >= 96
    scale = 1.6 if is_large else 1.25 if is_wide else 1
    is_out, is_held = ink == theme.SOFT_INK, face is Face.HELD
    size = (18 if note else 26) * scale
    drawn = ft.Container(
        row(
            icon(sign, size * (0.8 if is_held else 1), theme.BRAND if is_held else ink)
            if sign
            else art(f"shady_pets/{card.pet}", size, colour),
            text(str(card.number), 22 * scale, bold=not is_out, colour=ink),
            _written(note.drawn, scale) if note else None,
            gap=2 if note else 6,
            centre=True,
        ),
        bgcolor=fill,
        border_radius=10,
        alignment=CENTRE,
        # Round corners are clipped unless told not to, which slows every frame.
        clip_behavior=ft.ClipBehavior.NONE,
    )
    state = _SPOKEN[face]() if face in _SPOKEN else None
    return tappable(
        commas([card_name(card), state, note.spoken if note else None]),
        drawn,
        tap,
        on_hold=hold if handlers.on_hold else None,
        expand=True,
        padding=2,
        clip_behavior=ft.ClipBehavior.NONE,
    )


def _written(note: str, scale: float) -> ft.Control:
    if note == "?":
        return text(note, 20 * scale, bold=True, colour=theme.BRAND)
    lines = (text(line, 12 * scale, lines=1) for line in note.split("\n"))
    width, gap = (45, 0) if is_translated() else (41, 3)
    return column(*lines, gap=0, tight=True, width=width * scale, margin=ft.Margin(gap, 0, 0, 0))
