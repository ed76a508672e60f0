"""Sizes names and labels to their boxes: up for large text, or down to keep a long one whole.

Flutter's own scaling would cut words off inside buttons, and Flet has no text that fits itself. So
each component's controls are walked once, handing down the room that Flutter will give them.
"""

from math import ceil, inf
from operator import le
from typing import Any, NamedTuple

import flet as ft

from companion.ui.widgets.direction import in_order
from companion.ui.widgets.flet_internals import add_keyword, is_component
from companion.ui.widgets.shortening import shortened
from companion.ui.widgets.text_metrics import (
    EDGE,
    LINE_HEIGHT,
    fit,
    lines_needed,
    narrowest,
    width_of,
)
from companion.ui.widgets.theme import TARGET

ROOM = "_room"
"""The keyword by which a component is told its room."""
SPARE = "spare"
"""As `data`: it leaves its row or column sooner than have the words beside it cut."""
BY_NEED = "by need"
"""As a row's `data`: a button whose words would be cut takes width from the others."""


class Room(NamedTuple):
    width: float
    height: float = inf
    growth: float = 1
    """How much larger than usual the reader would like text."""
    names: tuple[str, ...] = ()
    """The players at the table, who must still be told apart when their names are cut."""
    boost: float = 1
    """If more than 1, all text is this much larger whatever its box: see `enlarging`."""


def fit_texts(control: Any, room: Room) -> None:
    if add_keyword(control, ROOM, room):
        return
    margin, padding = edges(control, "margin"), edges(control, "padding")
    width = (getattr(control, "width", None) or room.width - margin[0]) - padding[0]
    height = (getattr(control, "height", None) or room.height - margin[1]) - padding[1]
    # A stack is a picture, whose parts have their places.
    inside = Room(width, height, 1 if isinstance(control, ft.Stack) else room.growth, room.names)
    if isinstance(control, ft.Text):
        if control.data:
            _choose_words(control, inside)
        wish = control.value, control.size or 14, control.max_lines
        control.size, control.max_lines = fit(*wish, width, height, inside.growth)
        if most := wish[2]:
            cut_name(control, inside, int(max(1, min(most, height / control.size / LINE_HEIGHT))))
    elif isinstance(control, ft.Row) and not control.wrap:
        _fit_row(control, inside)
    elif isinstance(control, ft.Column):
        _fit_column(control, inside)
    else:
        for part in parts(control):
            fit_texts(part, inside)


def size_of(control: Any) -> tuple[float, float]:
    """What it takes when nothing squeezes it, before its texts are fitted."""
    sizes = [size_of(part) for part in parts(control)] or [(0, 0)]
    widths, heights = zip(*sizes, strict=True)
    gaps = getattr(control, "spacing", 0) * (len(sizes) - 1)
    width = sum(widths) + gaps if isinstance(control, ft.Row) else max(widths)
    height = sum(heights) + gaps if isinstance(control, ft.Column) else max(heights)
    if isinstance(control, ft.Text):
        lines, size = control.value.split("\n"), control.size or 14
        width, height = max(map(width_of, lines)) * size, len(lines) * size * LINE_HEIGHT
    elif isinstance(control, ft.Icon):
        width = height = control.size or 0
    margin, padding = edges(control, "margin"), edges(control, "padding")
    return (
        (getattr(control, "width", None) or width + padding[0]) + margin[0],
        (getattr(control, "height", None) or height + padding[1]) + margin[1],
    )


def cut_name(text: ft.Text, room: Room, most: int) -> None:
    """Flutter would cut the end off, which may be all that tells two names apart."""
    words, size = text.value, text.size or 14
    name = max((name for name in room.names if name in words), key=len, default="")

    def fits(part: str) -> bool:
        return (lines_needed(words.replace(name, part), room.width / size) or inf) <= most

    if name and not fits(name) and fits(cut := shortened(name, room.names, fits)):
        text.value, text.max_lines = words.replace(name, in_order(cut)), most
        text.semantics_label = text.semantics_label or words


def _choose_words(text: ft.Text, room: Room) -> None:
    """Its `data` has shorter ways to say it."""
    for words in text.data:
        if _least_width(text, room) <= room.width:
            return
        text.semantics_label = text.semantics_label or text.value
        text.value = in_order(words)


def _least_width(control: Any, room: Room, more_lines: int = 0) -> float:
    """In which its words are whole. A long name may be cut, so it counts as short."""
    if isinstance(control, ft.Text):
        words = control.value
        for name in room.names:
            if len(name) > 4 and name in words:
                words = words.replace(name, f"{name[:3]}\N{HORIZONTAL ELLIPSIS}")
        return narrowest(words, (control.max_lines or 1000) + more_lines, control.size or 14)
    if not (inside := parts(control)):
        return size_of(control)[0]
    widths = [_least_width(part, room, more_lines) for part in inside]
    width = max(widths)
    if isinstance(control, ft.Row):
        width = sum(widths) + control.spacing * (len(widths) - 1)
    return width + edges(control, "padding")[0] + edges(control, "margin")[0]


def _share_by_need(row: ft.Row, room: Room) -> None:
    free = room.width - row.spacing * (len(row.controls) - 1)
    buttons: list[Any] = row.controls
    own = [button.width or 0 for button in buttons]
    usual = [width or (free - sum(own)) / own.count(0) for width in own]

    def need(button: Any, more_lines: int = 0) -> float:
        if any(map(is_component, parts(button))):
            return float(button.width)
        return max(TARGET, _least_width(button, room, more_lines))

    needs = [*map(need, buttons)]
    if all(map(le, needs, usual)):
        return
    # While there is too little for all, the labels that gain most by it go on to a second line.
    folded = [need(button, 1) for button in buttons]
    for at in sorted(range(len(needs)), key=lambda at: folded[at] - needs[at]):
        if sum(needs) > free:
            needs[at] = folded[at]
    if sum(needs) > free:
        usual, needs = needs, [min(TARGET, free / len(needs))] * len(needs)
    wishes = [max(0, width - least) for width, least in zip(usual, needs, strict=True)]
    share = (free - sum(needs)) / (sum(wishes) or 1)
    for button, least, wish in zip(buttons, needs, wishes, strict=True):
        if button.width:
            button.width = least + wish * share
        else:
            button.expand = ceil(100 * (least + wish * share))


def _fit_row(row: ft.Row, room: Room) -> None:
    """Words take what they need, and the parts that stretch share the rest."""
    if row.data == BY_NEED:
        _share_by_need(row, room)
    elif any(part.data == SPARE for part in row.controls) and _least_width(row, room) > room.width:
        row.controls = [part for part in row.controls if part.data != SPARE]
    # A component is taken to stretch, unless a container gives it a width.
    stretching = [part for part in row.controls if getattr(part, "expand", True)]
    own = [(p, size_of(p)[0]) for p in row.controls if not getattr(p, "expand", True)]
    words = sum(width for part, width in own if _is_words(part))
    free = room.width - row.spacing * (len(row.controls) - 1) - sum(w for _, w in own) + words
    share = free / (words or 1)
    scale = min(share, max(1, min(room.growth, share / 2 if stretching else share)))
    for part, width in own:
        fit_texts(part, room._replace(width=width * scale + EDGE * (scale >= 1)))
    shares = [getattr(part, "expand", 1) for part in stretching]
    for part, share in zip(stretching, shares, strict=True):
        fit_texts(part, room._replace(width=(free - words * scale) * share / sum(shares) + 0.05))


def _fit_column(column: ft.Column, room: Room) -> None:
    """In a box of fixed height, its texts share what the other parts leave."""
    if any(part.data == SPARE for part in column.controls):
        _give_a_line(column, room)
    is_boxed = room.height < inf and not column.scroll
    words = sum(size_of(p)[1] for p in column.controls if is_boxed and isinstance(p, ft.Text))
    taken = sum(size_of(part)[1] + column.spacing for part in column.controls) if words else 0
    spare = room.height - taken + column.spacing
    for part in column.controls:
        height = size_of(part)[1] if words else inf
        if words and isinstance(part, ft.Text):
            height += spare * height / words + 0.01
        fit_texts(part, room._replace(height=height))


def _give_a_line(column: ft.Column, room: Room) -> None:
    """Its text takes the place of its spare part, if a second line makes it whole."""
    (text,) = (part for part in column.controls if part.data != SPARE)
    assert isinstance(text, ft.Text)
    if _least_width(text, room) > room.width + 0.5 >= _least_width(text, room, 1):
        column.controls, text.max_lines = [text], 2


def parts(control: Any) -> list[Any]:
    content = getattr(control, "content", None)
    return getattr(control, "controls", None) or ([] if content is None else [content])


def edges(control: Any, name: str) -> tuple[float, float]:
    """What its padding or margin takes, across and down."""
    edge = getattr(control, name, None) or 0
    if isinstance(edge, (int, float)):
        return 2 * edge, 2 * edge
    return edge.left + edge.right, edge.top + edge.bottom


def _is_words(control: Any) -> bool:
    return not isinstance(control, ft.Icon) and not getattr(control, "width", None)
