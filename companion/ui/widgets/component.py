"""Parts of a screen that have a state of their own."""

import traceback
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Generic, TypeVar, cast

import flet as ft

from companion.ui.widgets.controls import Action, button, column, warning
from companion.ui.widgets.enlarging import enlarge
from companion.ui.widgets.fitting import ROOM, Room, fit_texts
from companion.ui.widgets.flet_internals import own_keyword
from companion.ui.widgets.navigator import Arguments, navigator, window
from companion.words import tr

Value = TypeVar("Value")


def component(draw: Callable[Arguments, ft.Control]) -> Callable[Arguments, ft.Control]:
    """Flet's component, which may use hooks. Its texts are fitted, and its errors are caught."""

    @wraps(draw)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> ft.Control:
        kwargs.pop(ROOM, None)
        try:
            drawn = draw(*args, **kwargs)
            room = use_room()
            (enlarge if room.boost > 1 else fit_texts)(drawn, room)
        except Exception:
            traceback.print_exc()
            return way_out()
        return drawn

    return ft.component(guarded)


def steady(draw: Callable[Arguments, ft.Control]) -> Callable[Arguments, ft.Control]:
    """A component that is not drawn again while its arguments stay equal."""
    remembered: Callable[Arguments, ft.Control] = ft.memo(component(draw))  # type: ignore[no-untyped-call]
    return remembered


def way_out() -> ft.Control:
    words = warning(tr("This can't be shown. Go back, or reload: the game is safe."))
    buttons = button(tr("Back"), navigator().back), button(tr("Home"), navigator().go_home)
    return ft.Container(column(words, *buttons), padding=12)


def use_room() -> Room:
    return own_keyword(ROOM) or Room(window().width, growth=window().growth, boost=window().boost)


def use_maybe(kind: type[Value]) -> tuple[Value | None, Callable[[Value | None], None]]:
    """`ft.use_state` for something that starts as None."""
    return ft.use_state(cast("Value | None", None))


def use_kept(
    name: str, first: Value, *, is_draft: bool = False
) -> tuple[Value, Callable[[Value], None]]:
    """`ft.use_state` for a choice that must still be there on coming back to the screen.

    A draft is there even after its screen was closed.
    """
    kept, redraw = navigator().drafts if is_draft else navigator().kept, use_redraw()

    def keep(value: Value) -> None:
        kept[name] = value
        redraw()

    return kept.get(name, first), keep


@dataclass(eq=False)
class Handlers(Generic[Value]):
    """A grid's latest handlers, in an object that lasts, so that an unchanged cell stays steady."""

    on_tap: Callable[[Value], object]
    on_hold: Callable[[Value], object] | None

    def tap(self, value: Value) -> Action:
        return lambda: self.on_tap(value)

    def hold(self, value: Value) -> Action | None:
        return (lambda: self.on_hold and self.on_hold(value)) if self.on_hold else None


def use_handlers(
    on_tap: Callable[[Value], object], on_hold: Callable[[Value], object] | None
) -> Handlers[Value]:
    handlers = ft.use_memo(lambda: Handlers(on_tap, on_hold), [])
    handlers.on_tap, handlers.on_hold = on_tap, on_hold
    return handlers


def use_task(job: Callable[[], Awaitable[None]], changes: Sequence[object]) -> None:
    """Runs while the component shows. Flet cancels an effect only if it has a cleanup."""
    ft.use_effect(job, changes, cleanup=lambda: None)


def use_redraw() -> Callable[[], None]:
    """Has this component alone drawn again."""
    _, set_count = ft.use_state(0)
    return lambda: set_count(lambda count: count + 1)
