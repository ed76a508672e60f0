"""Text, buttons and pictures, in the app's look. Each control has a name for screen readers."""

import time
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Any, Literal, TypeVar

import flet as ft

from companion.settings import read_text
from companion.ui.widgets import theme
from companion.ui.widgets.direction import in_order
from companion.ui.widgets.fitting import BY_NEED, SPARE
from companion.ui.widgets.navigator import navigator, window
from companion.ui.widgets.text_metrics import LINE_HEIGHT, grown

Value = TypeVar("Value")
Action = Callable[[], object]
CENTRE, TOP_LEFT = ft.Alignment(0, 0), ft.Alignment(-1, -1)


class Look(Enum):
    """A background and the ink on it."""

    MAIN = (theme.BRAND, theme.ON_BRAND)
    SOFT = (theme.TINT, theme.ON_TINT)
    PLAIN = (theme.PANEL, theme.INK)
    BARE = (None, theme.INK)
    GOLD = (theme.GOLD, theme.ON_GOLD)
    WARNING = (theme.WARNING, theme.ON_WARNING)
    ALERT = (theme.ALERT, theme.ON_ALERT)

    def __init__(self, fill: str | None, ink: str) -> None:
        self.fill, self.ink = fill, ink


def text(
    words: str,
    size: float = 16,
    *,
    bold: bool = False,
    colour: str = theme.INK,
    centre: bool = False,
    lines: int | None = None,
    expand: bool = False,
    loose: bool = False,
    struck: bool = False,
    shorter: Sequence[str] = (),
) -> ft.Text:
    """`size` is the usual one. `fitting` makes it larger or smaller to suit its box.

    In a row, `expand` takes all the room that is left, and `loose` as much of it as it needs.
    Where the words would be cut, the first of the `shorter` ones that fits is shown.
    """
    shown = in_order(words)
    return ft.Text(
        shown,
        semantics_label=None if shown == words else words,
        size=size,
        color=colour,
        weight=ft.FontWeight.W_800 if bold else ft.FontWeight.W_600,
        text_align=ft.TextAlign.CENTER if centre else ft.TextAlign.START,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS if lines else ft.TextOverflow.CLIP,
        expand=expand or loose or None,
        expand_loose=loose,
        style=_style(struck),
        data=shorter,
    )


@cache
def _style(is_struck: bool) -> ft.TextStyle:
    line = ft.TextDecoration.LINE_THROUGH if is_struck else None
    return ft.TextStyle(height=LINE_HEIGHT, letter_spacing=0, decoration=line)


def spare(control: ft.Control) -> ft.Control:
    """It gives its room to the words beside it, or to a second line of a text over or under it."""
    if isinstance(control, ft.Text):
        control = ft.Container(control)  # A text has its own use for `data`.
    control.data = SPARE
    return control


def hint(words: str, *, centre: bool = False) -> ft.Text:
    return text(words, 14, colour=theme.SOFT_INK, centre=centre)


def heading(words: str) -> ft.Control:
    return ft.Semantics(header=True, container=True, content=text(words, 18, bold=True))


def icon(shape: ft.IconData, size: float = 22, colour: str = theme.INK) -> ft.Icon:
    return ft.Icon(shape, size=size, color=colour)


@cache
def _svg(name: str, colour: str) -> str:
    return read_text(f"assets/art/{name}.svg").replace("currentColor", colour)


def art(name: str, size: float, colour: str = "#000") -> ft.Image:
    """An SVG under assets/art, with `colour` for its currentColor."""
    return ft.Image(_svg(name, colour), width=size, height=size, exclude_from_semantics=True)


def row(
    *controls: ft.Control | None,
    gap: float = 8,
    centre: bool = False,
    down: Literal["start", "end", "stretch"] | None = None,
    **more: Any,
) -> ft.Row:
    """Like `column`, it leaves out a None, so that a control can be conditional.

    Its controls sit half way down it, unless `down` says otherwise.
    """
    alignment = ft.MainAxisAlignment.CENTER if centre else ft.MainAxisAlignment.START
    if down:
        more["vertical_alignment"] = ft.CrossAxisAlignment(down)
    return ft.Row([c for c in controls if c is not None], spacing=gap, alignment=alignment, **more)


def equal_row(*controls: ft.Control | None, gap: float = 8) -> ft.Row:
    """Its controls share its width equally. A component needs a container around it."""
    shared = row(*controls, gap=gap)
    for control in shared.controls:
        control.expand = True
    return shared


def button_row(*buttons: ft.Control | None, **more: Any) -> ft.Row:
    """Each has a width or `expand`. One with a long label takes room from the others."""
    return row(*buttons, data=BY_NEED, **more)


def column(
    *controls: ft.Control | None, gap: float = 8, centre: bool = False, **more: Any
) -> ft.Column:
    """Its controls fill its width, or with `centre` sit in the middle both ways."""
    across = ft.CrossAxisAlignment.CENTER if centre else ft.CrossAxisAlignment.STRETCH
    if centre:
        more.setdefault("alignment", ft.MainAxisAlignment.CENTER)
    return ft.Column(
        [control for control in controls if control is not None],
        spacing=gap,
        horizontal_alignment=across,
        **more,
    )


def filled(
    content: ft.Control | None, fill: str | None, radius: float, centre: bool = False, **more: Any
) -> ft.Container:
    """A box with round corners. With `centre` it grows to its room, unless it is given a size."""
    alignment = CENTRE if centre else None
    return ft.Container(content, bgcolor=fill, border_radius=radius, alignment=alignment, **more)


def panel(*controls: ft.Control | None, look: Look = Look.PLAIN) -> ft.Container:
    return filled(column(*controls), look.fill, 14, padding=12)


def warning(words: str) -> ft.Control:
    return announced(panel(text(words, 14, colour=Look.WARNING.ink), look=Look.WARNING))


def zoomed(picture: ft.Control, width: float, height: float, zoom: float) -> ft.Control:
    """Something that is drawn for one size, at another."""
    scale = ft.Scale(zoom, alignment=TOP_LEFT)
    placed = ft.Container(picture, left=0, top=0, width=width, height=height, scale=scale)
    size: dict[str, Any] = {"width": width * zoom, "height": height * zoom}
    return ft.Stack([placed], clip_behavior=ft.ClipBehavior.NONE, **size)


def labelled(name: str, content: ft.Control, *, expand: bool = False) -> ft.Control:
    """Read out as `name`, in place of whatever is inside."""
    return ft.Semantics(
        label=name, container=True, exclude_semantics=True, content=content, expand=expand or None
    )


def announced(content: ft.Control) -> ft.Semantics:
    """Read out whenever it appears or changes."""
    return ft.Semantics(live_region=True, container=True, content=content)


def tappable(
    name: str,
    content: ft.Control,
    on_tap: Action | None,
    *,
    on_hold: Action | None = None,
    selected: bool | None = None,
    expand: bool = False,
    repeats: bool = False,
    shortcut: str | None = None,
    **box: Any,
) -> ft.Control:
    """Anything as a button called `name`. `box` goes to its container.

    Two quick touches in one place are one tap, unless it `repeats`. `shortcut` is its key.
    """
    bounces = navigator().bounces
    if shortcut and on_tap:
        navigator().keys[shortcut] = on_tap

    def tap() -> None:
        if on_tap and bounces.allows_tap(repeats=repeats):
            on_tap()

    # A container that can be tapped is a button already, and takes the name of what it holds.
    named = ft.Semantics(label=name, selected=selected, exclude_semantics=True, content=content)
    if on_tap is None:
        named.button = named.container = named.disabled = True
    box = {"alignment": CENTRE, "border_radius": 12, **box}
    inside: ft.Control = named
    if "margin" in box:
        # The margin is only a look: a tap on it counts, so the target keeps its full size.
        own = ("width", "height", "action", "key")
        outer: dict[str, Any] = {name: box.pop(name, None) for name in own}
        inside, box = ft.Container(named, **box), {"border_radius": 12, **outer}
    return ft.Container(
        inside,
        ink=on_tap is not None,
        on_click=tap if on_tap else None,
        on_tap_down=_touched if on_tap and not bounces.hears_every_touch else None,
        on_long_press=(lambda: on_hold()) if on_hold else None,
        expand=expand or None,
        **box,
    )


def _touched(event: ft.TapEvent[ft.Container]) -> None:
    if place := event.global_position:
        navigator().bounces.touch(place.x, place.y, time.monotonic())


def button(
    label: str,
    on_tap: Action | None,
    look: Look = Look.SOFT,
    *,
    shape: ft.IconData | None = None,
    picture: ft.Control | None = None,
    is_stacked: bool = False,
    name: str | None = None,
    size: float = 16,
    lines: int = 2,
    shorter: Sequence[str] = (),
    **more: Any,
) -> ft.Control:
    """With no `on_tap` it is greyed out. `name` is for screen readers, if `label` won't do."""
    fill, ink = (look.fill, look.ink) if on_tap else (theme.PANEL, theme.SOFT_INK)
    words = text(label, size, bold=True, colour=ink, centre=True, lines=lines, shorter=shorter)
    content: ft.Control = words
    if picture and is_stacked:
        words.max_lines = 1
        content = column(spare(picture), words, gap=0, centre=True)
    elif before := picture or (None if shape is None else icon(shape, size + 4, ink)):
        words.expand = words.expand_loose = True
        content = row(before, words, gap=6 if size > 14 else 2, centre=True)
    box = {"height": 48, "padding": ft.Padding(8, 0, 8, 0), **more}
    return tappable(name or label, content, on_tap, bgcolor=fill, **box)


def checkbox(label: str, is_on: bool, on_tap: Action, **more: Any) -> ft.Control:
    shape = ft.Icons.CHECK_BOX_ROUNDED if is_on else ft.Icons.CHECK_BOX_OUTLINE_BLANK_ROUNDED
    look = Look.MAIN if is_on else Look.PLAIN
    return button(label, on_tap, look, shape=shape, selected=is_on, expand=True, **more)


def icon_button(name: str, shape: ft.IconData, on_tap: Action | None, **more: Any) -> ft.Control:
    picture = icon(shape, 24, theme.INK if on_tap else theme.LINE)
    return tappable(name, picture, on_tap, width=theme.TARGET, height=theme.TARGET, **more)


def action(
    label: str, shape: ft.IconData, on_tap: Action | None, look: Look = Look.SOFT, **more: Any
) -> ft.Control:
    """A button for the row of actions at the foot of a play screen."""
    fill, ink = (look.fill, look.ink) if on_tap else (theme.PANEL, theme.SOFT_INK)
    words = text(label, 13, bold=True, colour=ink, centre=True, lines=1)
    content = column(spare(icon(shape, 19, ink)), words, gap=0, centre=True)
    box = {"expand": "width" not in more, "margin": 2, **more}
    return tappable(box.pop("name", label), content, on_tap, bgcolor=fill, **box)


def choices(
    labels: Mapping[Value, str],
    chosen: Value | None,
    on_choose: Callable[[Value], object],
    *,
    across: int | None = None,
    about: str | Callable[[str], str] = "",
    pictures: Mapping[Value, ft.Control] | None = None,
) -> ft.Control:
    """Pick one. For screen readers, `about` is a heading for each label, or makes it a name."""
    if across is None:
        is_long = any(len(word) > 8 for label in labels.values() for word in label.split())
        across = (2 if len(labels) == 4 else 3) if is_long else 6
    across = min(across, len(labels))

    def choice(value: Value) -> ft.Control:
        return button(
            labels[value],
            lambda: on_choose(value),
            Look.MAIN if value == chosen else Look.PLAIN,
            name=about(labels[value]) if callable(about) else f"{about} {labels[value]}".strip(),
            picture=pictures.get(value) if pictures else None,
            is_stacked=across > 3,
            selected=value == chosen,
            size=16 if across < 4 else 13 if pictures else 14,
            height=theme.TARGET,
            padding=ft.Padding(3, 2, 3, 2),
        )

    return grid([choice(value) for value in labels], across, gap=4)


def grid(controls: Sequence[ft.Control], across: int, gap: float = 8) -> ft.Control:
    """Cells of one width, however few the last row has."""
    padded = [*controls, *(ft.Container() for _ in range(-len(controls) % across))]
    rows = (equal_row(*padded[at : at + across], gap=gap) for at in range(0, len(padded), across))
    return column(*rows, gap=gap)


class Typed:
    """What a field holds. Typing runs ahead of drawing, so a copy in a state would lose letters."""

    def __init__(self, first: str) -> None:
        self._first = first
        self.box: ft.TextField | None = None

    @property
    def text(self) -> str:
        return self.box.value if self.box else self._first

    def clear(self) -> None:
        self.put("")

    def put(self, text: str) -> None:
        self._first, self.box = text, None
        navigator().redraw()


def use_typed(first: str = "") -> Typed:
    return ft.use_memo(lambda: Typed(first), [])


def kept_typed(name: str, first: str = "") -> Typed:
    """It is still there when its screen is opened again."""
    typed: Typed = navigator().drafts.setdefault(name, Typed(first))
    return typed


def field(label: str, typed: Typed, on_change: Action | None = None, **more: Any) -> ft.Control:
    size = grown(16, window().growth)
    typed.box = ft.TextField(
        label=label,
        value=typed.text,
        on_change=(lambda: on_change()) if on_change else None,
        border=ft.OutlineInputBorder(border_radius=12, side=ft.BorderSide(1, "outline")),
        text_style=ft.TextStyle(size=size, weight=ft.FontWeight.W_600),
        label_style=ft.TextStyle(size=size, weight=ft.FontWeight.W_600),
        **more,
    )
    return typed.box
