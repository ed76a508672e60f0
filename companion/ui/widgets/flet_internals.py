"""All that the screens use of Flet beyond its public interface. See docs/upgrading.md."""

import asyncio
import dataclasses
import sys
import traceback
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any

import flet as ft
from flet.components.component import Component
from flet.components.hooks.hook import Hook
from flet.components.utils import current_component
from flet.controls import object_patch
from flet.messaging.protocol import Message, MessageAction, RegisterClientResponseBody


def add_keyword(control: object, name: str, value: object) -> bool:
    """Give one more argument to a component that is not drawn yet. False for other controls."""
    if isinstance(control, Component):
        control.kwargs = {**control.kwargs, name: value}
    return isinstance(control, Component)


def is_component(control: object) -> bool:
    return isinstance(control, Component)


def own_keyword(name: str) -> Any:
    """What `add_keyword` gave to the component that is being drawn, if anything."""
    return current_component().kwargs.get(name)


def use_draw_now() -> Callable[[], None]:
    """Draws this component and sends it before returning. Unaided, Flet waits for the handler."""
    component = current_component()
    # A hook follows a component from one drawing of its parent to the next.
    hook: Any = component.use_hook(lambda: Hook(component))
    return lambda: hook.component.update()


def set_themes(page: ft.Page, light: Any, dark: Any) -> None:
    """They are dicts with the fields of `ft.Theme`, which is slow to import."""
    page.theme, page.dark_theme = light, dark


def resend_page(page: ft.Page) -> None:
    """Greet a new client with the page as it stands, so that every screen keeps its state."""
    body = RegisterClientResponseBody(page.session.id, page, error="")
    page.session.connection.send_message(Message(MessageAction.REGISTER_CLIENT, body))


def catch_errors(page: ft.Page, on_error: Callable[[], None]) -> None:
    """Unaided, Flet ends the app for a handler that fails, and stops drawing for a bad control.

    It takes no notice of an async effect that fails, and hears no more taps once a control's
    method has been answered after the control has gone.
    """
    patch, schedule = page.session.patch_control, page.session.schedule_effect
    answer = page.session.handle_invoke_method_results

    def report(message: str) -> None:
        print(message, file=sys.stderr)
        on_error()

    def patch_or_report(*args: Any, **kwargs: Any) -> None:
        try:
            patch(*args, **kwargs)
        except Exception:
            report(traceback.format_exc())

    def check(task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()):
            report("".join(traceback.format_exception(error)))

    def watch(hook: Any, is_cleanup: bool) -> None:
        if task := hook._cleanup_task if is_cleanup else hook._setup_task:
            task.add_done_callback(check)

    def schedule_and_watch(hook: Any, is_cleanup: bool) -> None:
        schedule(hook, is_cleanup)
        # Effects run in order, so one more finds the task that this one has started.
        watcher: Any = SimpleNamespace(setup=lambda: watch(hook, is_cleanup), cancel=lambda: None)
        schedule(watcher, False)

    vars(page.session).update(
        error=report,
        patch_control=patch_or_report,
        schedule_effect=schedule_and_watch,
        # An answer finds its call by the call's id. The control's is only checked for being there.
        handle_invoke_method_results=lambda _, *rest: answer(page._i, *rest),
    )


@cache
def skip_unset_fields() -> None:
    """A control has up to 80 fields, and few are set. Unaided, Flet visits them all, twice."""

    def fields(item: Any) -> Any:
        if not hasattr(item, "_values"):
            return dataclasses.fields(item)
        names = {**item._values, **item._dirty, **dict.fromkeys(item._structural_fields)}
        return map(item.__dataclass_fields__.get, names)

    vars(object_patch)["dataclasses"] = SimpleNamespace(
        fields=fields, is_dataclass=lambda item: hasattr(item, "__dataclass_fields__")
    )
    common = ft.Column, ft.Container, ft.Icon, ft.Image, ft.Row, ft.Semantics, ft.Stack, ft.Text
    for kind in common:
        kind.__init__ = _sparse_init(kind)  # type: ignore[method-assign]


def _sparse_init(kind: Any) -> Callable[..., None]:
    """A field that keeps its value in `_values` reads as its default until it is set."""
    fields = dataclasses.fields(kind)
    known = {field.name for field in fields if field.init}
    in_order = [field.name for field in fields if field.init and not field.kw_only]
    made = {f.name: f.default_factory for f in fields if callable(f.default_factory)}

    def init(self: Any, *args: Any, **given: Any) -> None:
        if unknown := given.keys() - known:
            raise TypeError(f"{kind.__name__} has no field {min(unknown)!r}")
        vars(self).update({name: make() for name, make in made.items()})
        for name, value in (*zip(in_order[: len(args)], args, strict=True), *given.items()):
            setattr(self, name, value)
        self.__post_init__(None)

    return init
