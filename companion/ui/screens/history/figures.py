"""A table of numbers, with a name at the start of each line."""

from collections.abc import Mapping

import flet as ft

from companion.table.game.history_hooks import tidy
from companion.table.log.faces import Face
from companion.ui.screens.faces import draw_face
from companion.ui.widgets import theme
from companion.ui.widgets.controls import labelled, row, text
from companion.ui.widgets.text_metrics import narrowest
from companion.words import commas, number

_NUMBERS_WIDTH = 196
"""What a small phone leaves beside the names."""


def head(names: list[str], width: float) -> ft.Control:
    cells = [
        text(name, 13, bold=True, colour=theme.SOFT_INK, centre=True, lines=2) for name in names
    ]
    line = _columns(ft.Container(width=width), cells, names)
    return ft.Semantics(exclude_semantics=True, content=line)


def cells(
    label: str,
    values: Mapping[str, object],
    width: float,
    *,
    bold: bool,
    face: Face | None = None,
    size: float = 17,
) -> ft.Control:
    shown = [text(str(v), size, bold=bold, centre=True, lines=1) for v in values.values()]
    name = text(label, 15, bold=bold, lines=2, expand=True)
    first = row(draw_face(face, 28) if face else None, name, gap=6)
    return _columns(ft.Container(first, width=width), shown, [*values])


def _columns(first: ft.Control, cells: list[ft.Text], heads: list[str]) -> ft.Control:
    """They are equal, but for one whose head is a long word."""
    for cell, name in zip(cells, heads, strict=True):
        cell.expand = max(_NUMBERS_WIDTH // len(heads), narrowest(name, 2))
    return row(first, *cells, gap=2)


def rounded(value: float | None) -> str:
    """To one decimal place."""
    return "-" if value is None else number(tidy(round(value, 1)))


def spoken(label: str, values: Mapping[str, object]) -> str:
    return f"{label}: " + commas(f"{name} {value}" for name, value in values.items())


def line(label: str, values: Mapping[str, object], width: float, bold: bool = False) -> ft.Control:
    return labelled(spoken(label, values), cells(label, values, width, bold=bold))
