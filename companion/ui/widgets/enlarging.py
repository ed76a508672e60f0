"""Very large text: every word grows, and the boxes around it grow or go on to another line.

As in `fitting`, each component's controls are walked once. Here heights are handed back up.
"""

from math import ceil
from typing import Any

import flet as ft

from companion.ui.widgets.fitting import ROOM, Room, cut_name, edges, fit_texts, parts, size_of
from companion.ui.widgets.flet_internals import add_keyword, is_component
from companion.ui.widgets.text_metrics import LINE_HEIGHT, lines_needed, widest_word, width_of

FIXED = "fixed"
"""As a container's `data`: its height is shared out among what it holds, so it must stay."""
_SLACK = 4
_LEAST_OF_A_NAME = 2.6
"""In the text's size: a name is cut short sooner than push its neighbours on to another line."""


def enlarge(control: Any, room: Room, *, is_bounded: bool = False) -> float | None:
    """Returns the height that it needs, or None if that is up to a component inside."""
    if add_keyword(control, ROOM, room):
        return None
    margin, padding = edges(control, "margin"), edges(control, "padding")
    own = getattr(control, "width", None)
    inside = room._replace(width=min(own or room.width, room.width - margin[0]) - padding[0])
    is_fixed = control.data == FIXED
    height: float | None
    if isinstance(control, ft.Text):
        return _enlarge_text(control, inside)
    if isinstance(control, ft.Stack) or not parts(control):
        fit_texts(control, room)  # A picture's parts have their places.
        return size_of(control)[1]
    if isinstance(control, ft.Row):
        height = _enlarge_row(control, inside)
    elif isinstance(control, ft.Column):
        height = _enlarge_column(control, inside, is_bounded)
    else:
        height = _tallest([enlarge(part, inside, is_bounded=is_fixed) for part in parts(control)])
    least = getattr(control, "height", None)
    if is_fixed or (height is None and not least):
        return least
    if height is None:
        control.height = None
        return None
    height += padding[1]
    if least or getattr(control, "vertical_alignment", None) is ft.CrossAxisAlignment.STRETCH:
        height = control.height = max(least or 0, height + _SLACK)
    return height + margin[1]


def _enlarge_text(text: ft.Text, room: Room) -> float:
    text.size = size = (text.size or 14) * room.boost
    if text.value in room.names and text.max_lines:
        cut_name(text, room, text.max_lines)
    else:
        text.max_lines, text.overflow = None, ft.TextOverflow.VISIBLE
        # A word that is a hair too long sticks out sooner than break.
        text.no_wrap = " " not in text.value and width_of(text.value) * size < room.width * 1.15
    lines = lines_needed(text.value, room.width / size)
    broken = ceil(width_of(text.value) * size / max(room.width, size)) + text.value.count(" ")
    return min(lines or broken, text.max_lines or 1000) * size * LINE_HEIGHT


def _enlarge_column(column: ft.Column, room: Room, is_bounded: bool) -> float | None:
    heights = []
    for part in column.controls:
        if not (is_bounded or is_component(part)):
            part.expand = None
        heights.append(enlarge(part, room))
    known = [height for height in heights if height is not None]
    return sum(known) + column.spacing * (len(known) - 1) if known == heights else None


def _enlarge_row(row: ft.Row, room: Room) -> float | None:
    if row.wrap:
        for part in row.controls:
            enlarge(part, room)
        return None
    lines: list[list[ft.Control]] = [[]]
    for part in row.controls:
        if (
            lines[-1]
            and sum(_least(p, room) + row.spacing for p in [*lines[-1], part]) > room.width
        ):
            lines.append([])
        lines[-1].append(part)
    if len(lines) > 1:
        # Lines of about one length look meant.
        each = ceil(len(row.controls) / len(lines))
        if all(getattr(part, "expand", None) for part in row.controls):
            each = min(each, *map(len, lines[:-1]))
            lines = [row.controls[at : at + each] for at in range(0, len(row.controls), each)]
        looks: dict[str, Any] = {"spacing": row.spacing, "alignment": row.alignment}
        rows = [ft.Row(line, vertical_alignment=row.vertical_alignment, **looks) for line in lines]
        row.controls = [ft.Column([*rows], spacing=row.spacing, expand=True)]
        row.vertical_alignment = ft.CrossAxisAlignment.START
        return enlarge(row.controls[0], room)
    height = _tallest(_share(row, room))
    if height is None and row.vertical_alignment is ft.CrossAxisAlignment.STRETCH:
        row.vertical_alignment = ft.CrossAxisAlignment.START
    return height


def _share(row: ft.Row, room: Room) -> list[float | None]:
    """Each part gets what its longest word needs, and those with words share the rest."""
    needs = [_least(part, room) for part in row.controls]
    free = room.width - row.spacing * (len(needs) - 1)
    growing = [at for at, part in enumerate(row.controls) if _can_grow(part)]
    spare = max(0, free - sum(needs)) / (len(growing) or 1)
    equal = spare + sum(needs[at] for at in growing) / (len(growing) or 1)
    is_equal = all(needs[at] <= equal for at in growing)
    heights = []
    for at, part in enumerate(row.controls):
        width = needs[at] if at not in growing else equal if is_equal else needs[at] + spare
        if not is_component(part) and getattr(part, "expand", None):
            part.expand = max(1, round(width))
        elif not is_component(part) and _texts(part) and hasattr(part, "width"):
            whole = size_of(part)[0] * room.boost + _SLACK
            part.width = width = min(width, whole) if at in growing else width
        heights.append(enlarge(part, room._replace(width=width)))
    return heights


def _least(control: Any, room: Room) -> float:
    """The width in which none of its words is broken."""
    if is_component(control):
        return room.width / 5
    sizes = [_least(part, room) for part in parts(control)] or [size_of(control)[0]]
    width = max(sizes)
    if isinstance(control, ft.Text):
        word = widest_word(control.value)
        word = min(word, _LEAST_OF_A_NAME) if control.value in room.names else word
        width = word * (control.size or 14) * room.boost + _SLACK
    elif isinstance(control, ft.Row) and not control.wrap:
        width = sum(sizes) + control.spacing * (len(sizes) - 1)
    elif isinstance(control, ft.Stack):
        return size_of(control)[0]
    width += edges(control, "padding")[0] + edges(control, "margin")[0]
    return min(room.width, max(width, getattr(control, "width", None) or 0))


def _can_grow(part: Any) -> bool:
    is_loose = bool(_texts(part)) and not getattr(part, "width", None)
    return is_component(part) or bool(getattr(part, "expand", None)) or is_loose


def _texts(control: Any) -> bool:
    is_picture = isinstance(control, ft.Stack)
    return isinstance(control, ft.Text) or (not is_picture and any(map(_texts, parts(control))))


def _tallest(heights: list[float | None]) -> float | None:
    known = [height for height in heights if height is not None]
    return max(known, default=0) if known == heights else None
