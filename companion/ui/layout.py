"""Whole screens: a page that scrolls, and a play screen that does not."""

import traceback
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

import flet as ft
from flet.components.hooks.hook import Hook
from flet.components.utils import current_component

from companion.ui import theme
from companion.ui.app import App
from companion.ui.widgets import Action, column, hint, icon_button, row, text, warning

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")
PLAY_HEIGHT = 560
"""What a small phone's browser leaves. A play screen fits it, and scrolls on anything smaller."""


def component(draw: Callable[Arguments, ft.Control]) -> Callable[Arguments, ft.Control]:
    """Flet's component, which may use hooks. In Flet one that raises stops all drawing."""

    @wraps(draw)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ft.Control:
        try:
            return draw(*args, **kwargs)
        except Exception:
            traceback.print_exc()
            return warning("This can't be shown. Go back, or reload: the game is safe.")

    return ft.component(guarded)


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
    """A title with Back, a body, any notice, and a foot that stays within reach of a thumb."""
    top = row(
        icon_button("Back", ft.Icons.ARROW_BACK_ROUNDED, on_back or app.back),
        ft.Semantics(
            header=True, container=True, expand=True, content=text(title, 20, bold=True, lines=1)
        ),
        corner,
        gap=4,
    )
    if scrolls:
        inner = ft.Container(column(*body, gap=10), padding=ft.Padding(12, 6, 12, 8))
        middle: ft.Control = column(inner, scroll=ft.ScrollMode.AUTO, expand=True)
    else:
        middle = ft.Container(column(*body, gap=0), padding=ft.Padding(4, 0, 4, 0), expand=True)
    below = column(notice(app), foot, gap=6) if foot or app.notice else None
    ending = below and ft.Container(below, padding=ft.Padding(12, 4, 12, 8))
    if scrolls:
        return narrow(app, column(top, middle, ending, gap=0))
    return fitted(app, top, middle, ending)


def notice(app: App) -> ft.Control | None:
    if app.notice is None:
        return None
    return warning(app.notice.text) if app.notice.is_warning else hint(app.notice.text, centre=True)


def narrow(app: App, content: ft.Control, width: float = theme.COLUMN) -> ft.Control:
    side = max(0, (app.width - width) / 2)
    return ft.Container(content, padding=ft.Padding(side, 0, side, 0), expand=True)


def fitted(app: App, *controls: ft.Control | None, width: float = theme.COLUMN) -> ft.Control:
    """A screen in which one control has `expand` and takes what the others leave."""
    if app.height >= PLAY_HEIGHT:
        return narrow(app, column(*controls, gap=0), width)
    *above, foot = controls
    # The foot, with the way onward, stays in view.
    rest = column(*above, gap=0, height=PLAY_HEIGHT - (theme.TARGET if foot else 0))
    scrolling = column(rest, scroll=ft.ScrollMode.AUTO, expand=True)
    return narrow(app, column(scrolling, foot, gap=0), width)


def bar_height(app: App) -> float:
    """The rows of buttons on a play screen grow where there is room."""
    return theme.TARGET + min(16, max(0, (app.height - PLAY_HEIGHT) / 8))
