"""Whole screens: a page that scrolls, and a play screen that does not."""

import traceback
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

import flet as ft
from flet.components.hooks.hook import Hook
from flet.components.utils import current_component

from companion.ui.app import App
from companion.ui.widgets import theme
from companion.ui.widgets.controls import (
    Action,
    button,
    column,
    hint,
    icon_button,
    row,
    text,
    warning,
)
from companion.ui.widgets.fitting import ROOM, Room, fit_texts
from companion.ui.widgets.window import PLAY_HEIGHT

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")
SIDEWAYS_WIDTH, SIDEWAYS_HEIGHT = 760, 296
PANE = 320
"""As wide as the narrowest phone, which every screen fits."""


def component(draw: Callable[Arguments, ft.Control]) -> Callable[Arguments, ft.Control]:
    """Flet's component, which may use hooks. In Flet one that raises stops all drawing."""

    @wraps(draw)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ft.Control:
        room = cast("Room", kwargs.pop(ROOM))
        try:
            drawn = draw(*args, **kwargs)
            fit_texts(drawn, room)
        except Exception:
            traceback.print_exc()
            return _apology(args)
        return drawn

    return ft.component(guarded)


def _apology(args: tuple[object, ...]) -> ft.Control:
    owners = (getattr(arg, "app", arg) for arg in args)
    app = next((owner for owner in owners if isinstance(owner, App)), None)
    words = warning("This can't be shown. Go back, or reload: the game is safe.")
    return column(words, button("Back", app.back) if app else None)


def use_room() -> Room:
    room: Room = current_component().kwargs[ROOM]
    return room


def steady(draw: Callable[Arguments, ft.Control]) -> Callable[Arguments, ft.Control]:
    """A component that is not drawn again while its arguments stay equal."""
    remembered: Callable[Arguments, ft.Control] = ft.memo(component(draw))  # type: ignore[no-untyped-call]
    return remembered


def use_draw_now() -> Callable[..., None]:
    """Draws this component with other arguments at once, ahead of the rest of the screen."""
    owner = current_component()
    # Each redraw makes a new component, and hands it the hooks of the old one.
    hook = owner.use_hook(lambda: Hook(owner))

    def draw_now(*args: object) -> None:
        if latest := hook.component:
            latest.args = args
            latest.update()  # type: ignore[no-untyped-call]

    return draw_now


def use_maybe(kind: type[Value]) -> tuple[Value | None, Callable[[Value | None], None]]:
    """`ft.use_state` for something that starts as None."""
    return ft.use_state(cast("Value | None", None))


def page(
    app: App,
    title: str,
    *body: ft.Control | None,
    foot: ft.Control | None = None,
    corner: ft.Control | None = None,
    on_back: Action | None = None,
    scrolls: bool = True,
) -> ft.Control:
    """A title with Back, a body, any notice, and a foot that stays within reach of a thumb.

    Without `scrolls`, the body shows any notice, and one of its controls takes the height left.
    """
    top = row(
        icon_button("Back", ft.Icons.ARROW_BACK_ROUNDED, on_back or app.back),
        ft.Semantics(
            header=True, container=True, expand=True, content=text(title, 20, bold=True, lines=1)
        ),
        corner or ft.Container(width=4),
        gap=4,
    )
    if scrolls:
        middle = scrolling(*body, gap=10, side=12, ends=6)
    else:
        middle = column(*body, gap=0, expand=True)
    said = notice(app) if scrolls else None
    below = column(said, foot, gap=6) if foot or said else None
    ending = below and ft.Container(below, padding=ft.Padding(12, 4, 12, 8))
    if not scrolls:
        return fitted(app, top, middle, ending or ft.Container(height=4))
    if foot and has_two_panes(app):
        return fitted(app, top, two_panes(middle, ending))
    return narrow(app, column(top, middle, ending, gap=0))


def notice(app: App) -> ft.Control | None:
    if app.notice is None:
        return None
    return warning(app.notice.text) if app.notice.is_warning else hint(app.notice.text, centre=True)


def narrow(app: App, content: ft.Control, width: float = theme.COLUMN) -> ft.Control:
    inner = ft.Container(content, width=min(width, app.window.width))
    return ft.Container(inner, alignment=ft.Alignment(0, -1), expand=True)


def fitted(app: App, *controls: ft.Control | None, width: float = theme.COLUMN) -> ft.Control:
    """A screen in which one control has `expand` and takes what the others leave."""
    wide = max(width, SIDEWAYS_WIDTH) if app.window.is_sideways else width
    return narrow(app, column(*controls, gap=0), wide)


def has_two_panes(app: App) -> bool:
    return app.window.is_sideways and app.window.width >= 2 * PANE


def two_panes(middle: ft.Control, *foot: ft.Control | None) -> ft.Control:
    """On a phone's side, the foot goes under the right thumb and leaves the middle its height."""
    beside = column(*foot, gap=0, width=PANE, alignment=ft.MainAxisAlignment.END)
    stretch = ft.CrossAxisAlignment.STRETCH
    return row(middle, beside, gap=0, expand=True, vertical_alignment=stretch)


def with_foot(
    app: App, top: ft.Control | None, middle: ft.Control, *foot: ft.Control | None
) -> ft.Control:
    """A screen whose foot is under its middle or, if there are two panes, beside it."""
    if has_two_panes(app):
        return fitted(app, top, two_panes(middle, *foot))
    return fitted(app, top, middle, *foot)


def scrolling(
    *body: ft.Control | None, gap: float = 6, side: float = 6, ends: float = 2
) -> ft.Control:
    """Takes the height that the rest of a screen leaves. A thin bar shows if there is more."""
    inner = ft.Container(column(*body, gap=gap), padding=ft.Padding(side, ends, side, ends))
    bar = ft.Scrollbar(thumb_visibility=True, thickness=3, radius=2, interactive=False)
    return column(inner, scroll=bar, expand=True)


def stretched(content: ft.Control, least: float, room: float, side: float = 4) -> ft.Control:
    """Fills the `room` that is left, but scrolls sooner than be squeezed under `least`."""
    if room >= least:
        return ft.Container(content, padding=ft.Padding(side, 0, side, 0), expand=True)
    return scrolling(ft.Container(content, height=least), side=side)


def spare_height(app: App) -> float:
    """Beyond the least that a play screen needs. On a very small phone it is negative."""
    return app.window.height - (SIDEWAYS_HEIGHT if app.window.is_sideways else PLAY_HEIGHT)


def bar_height(app: App) -> float:
    """The rows of buttons on a play screen grow where there is room."""
    return theme.TARGET + min(16, max(0, (spare_height(app) - 12) / 8))
