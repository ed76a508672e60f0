"""A table of numbers, with a name at the start of each line."""

from collections.abc import Mapping

import flet as ft

from companion.table.game.history_hooks import tidy
from companion.table.log.faces import Face
from companion.ui.screens.faces import draw_face
from companion.ui.widgets import theme
from companion.ui.widgets.controls import labelled, row, text
from companion.words import commas, number


def head(names: list[str], width: float) -> ft.Control:
    cells = (
        text(name, 13, bold=True, colour=theme.SOFT_INK, centre=True, lines=2, expand=True)
        for name in names
    )
    line = row(ft.Container(width=width), *cells, gap=2)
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
    shown = (
        text(str(v), size, bold=bold, centre=True, lines=1, expand=True) for v in values.values()
    )
    name = text(label, 15, bold=bold, lines=2, expand=True)
    first = row(draw_face(face, 28) if face else None, name, gap=6)
    return row(ft.Container(first, width=width), *shown, gap=2)


def rounded(value: float | None) -> str:
    """To one decimal place."""
    return "-" if value is None else number(tidy(round(value, 1)))


def spoken(label: str, values: Mapping[str, object]) -> str:
    return f"{label}: " + commas(f"{name} {value}" for name, value in values.items())


def line(label: str, values: Mapping[str, object], width: float, bold: bool = False) -> ft.Control:
    return labelled(spoken(label, values), cells(label, values, width, bold=bold))
