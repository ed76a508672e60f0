"""Sizes each text to its box: up to the reader's own text size, or down to keep a long name whole.

Flutter's own scaling would cut words off inside buttons, and Flet has no text that fits itself. So
each component's controls are walked once, handing down the room that Flutter will give them.
"""

from collections import defaultdict
from math import inf
from typing import Any, NamedTuple

import flet as ft
from flet.components.component import Component

from companion.ui.widgets.text_metrics import LINE_HEIGHT, fit, grown, width_of

ROOM = "_room"
"""The keyword by which a component is told its room."""

_SLACK = 6.01
"""A text that only takes the width it needs has no edges to keep away from."""


class Room(NamedTuple):
    width: float
    height: float = inf
    growth: float = 1
    """How much larger than usual the reader would like text."""


def fit_texts(control: Any, room: Room) -> list[ft.Text]:
    """Returns the texts that it sized. Each keeps its usual size in `data`."""
    if isinstance(control, Component):
        control.kwargs = {**control.kwargs, ROOM: room}
        return []
    width = getattr(control, "width", None) or room.width
    height = getattr(control, "height", None) or room.height
    if isinstance(control, ft.Text):
        if control.data is None:
            return []
        wish = control.value, control.data, control.max_lines
        control.size, control.max_lines = fit(*wish, width, height, room.growth)
        return [control]
    if isinstance(control, ft.Row):
        return _fit_row(control, Room(width, height, room.growth))
    if isinstance(control, ft.Column):
        return _fit_column(control, Room(width, height, room.growth))
    if isinstance(control, ft.Stack):
        # A picture, whose parts have their places.
        return [text for part in control.controls for text in fit_texts(part, Room(width, height))]
    if isinstance(control, ft.TextField):
        control.text_size = grown(16, room.growth)
        if control.label_style:
            control.label_style.size = fit(str(control.label), 16, 1, width - 32, inf, room.growth)[
                0
            ]
    if (content := getattr(control, "content", None)) is None:
        return []
    across, down = _edges(control)
    return fit_texts(content, Room(width - across, height - down, room.growth))


def _fit_row(row: ft.Row, room: Room) -> list[ft.Text]:
    if row.wrap:
        return [text for part in row.controls for text in fit_texts(part, room)]
    free = room.width - row.spacing * (len(row.controls) - 1)
    own = [part for part in row.controls if not _stretches(part)]
    stretching = [part for part in row.controls if _stretches(part)]
    wishes = [_width(part, room.growth) for part in own]
    if stretching and sum(wishes) > free * 0.6:
        wishes = [_width(part, 1) for part in own]
    words = sum(wish for part, wish in zip(own, wishes, strict=True) if _is_words(part))
    squeeze = 1 - max(0, sum(wishes) - free) / (words or 1)
    texts = []
    for part, wish in zip(own, wishes, strict=True):
        share = wish * squeeze if squeeze < 1 and _is_words(part) else wish + _SLACK
        texts += fit_texts(part, room._replace(width=share))
    share = (free - sum(wishes)) / max(1, len(stretching))
    alike = [text for part in stretching for text in fit_texts(part, room._replace(width=share))]
    if len(stretching) > 1 and room.growth > 1:
        _grow_evenly(alike)
    return texts + alike


def _grow_evenly(texts: list[ft.Text]) -> None:
    """Buttons side by side look ragged if each grows as far as it can."""
    smallest: dict[float, float] = defaultdict(lambda: inf)
    for text in texts:
        smallest[text.data] = min(smallest[text.data], text.size or 0)
    for text in texts:
        text.size = min(text.size or 0, max(text.data, smallest[text.data]))


def _fit_column(column: ft.Column, room: Room) -> list[ft.Text]:
    parts = column.controls
    lines = sum(part.data or 0 for part in parts if isinstance(part, ft.Text)) * LINE_HEIGHT
    each = inf
    if lines and room.height < inf and not column.scroll:
        others = sum(_height(part) for part in parts if not isinstance(part, ft.Text))
        each = max(1, (room.height - column.spacing * (len(parts) - 1) - others) / lines)
    texts = []
    for part in parts:
        if isinstance(part, ft.Text) and part.data:
            inside = room._replace(height=each * part.data * LINE_HEIGHT + 0.01)
        else:
            inside = room._replace(height=inf if each == inf else _height(part))
        texts += fit_texts(part, inside)
    return texts


def _edges(control: Any) -> tuple[float, float]:
    """What its padding and margin take, across and down."""
    across = down = 0.0
    for edge in (getattr(control, "padding", None), getattr(control, "margin", None)):
        if isinstance(edge, (int, float)):
            across, down = across + 2 * edge, down + 2 * edge
        elif edge is not None:
            across, down = across + edge.left + edge.right, down + edge.top + edge.bottom
    return across, down


def _stretches(control: Any) -> bool:
    """A component in a row is taken to, unless a container gives it a width."""
    return bool(getattr(control, "expand", True))


def _is_words(control: Any) -> bool:
    return not isinstance(control, ft.Icon) and not getattr(control, "width", None)


def _width(control: Any, growth: float) -> float:
    """What it takes when nothing squeezes it."""
    if width := getattr(control, "width", None):
        return float(width)
    if isinstance(control, ft.Text):
        longest = max(map(width_of, control.value.split("\n")))
        return longest * grown(control.data or control.size or 0, growth)
    if isinstance(control, ft.Icon):
        return control.size or 0
    if isinstance(control, (ft.Row, ft.Column)):
        widths = [_width(part, growth) for part in control.controls] or [0]
        is_row = isinstance(control, ft.Row)
        return sum(widths) + control.spacing * (len(widths) - 1) if is_row else max(widths)
    content = getattr(control, "content", None)
    return 0 if content is None else _width(content, growth) + _edges(control)[0]


def _height(control: Any) -> float:
    """Of something with one line of text at most, at its usual size."""
    if height := getattr(control, "height", None):
        return float(height)
    if isinstance(control, (ft.Text, ft.Icon)):
        return (control.size or 0) * (LINE_HEIGHT if isinstance(control, ft.Text) else 1)
    if isinstance(control, (ft.Row, ft.Column)):
        heights = list(map(_height, control.controls)) or [0]
        is_row = isinstance(control, ft.Row)
        return max(heights) if is_row else sum(heights) + control.spacing * (len(heights) - 1)
    content = getattr(control, "content", None)
    return 0 if content is None else _height(content) + _edges(control)[1]
