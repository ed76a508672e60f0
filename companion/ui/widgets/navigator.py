"""What is showing on one device: the stack of screens, a passing notice, and the window."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, ParamSpec

import flet as ft

from companion.ui.widgets.bounces import Bounces
from companion.ui.widgets.window import Window

NOTICE_SECONDS = 7
HEAD_START_SECONDS = 0.05

Arguments = ParamSpec("Arguments")
Screen = Callable[[], ft.Control]
"""It is called again on every redraw."""


class Said(NamedTuple):
    """Words for this device alone."""

    text: str
    is_warning: bool
    outlasts_news: bool


class Navigator:
    def __init__(self) -> None:
        self.stack: list[Screen] = []
        """The screens over the home screen or the table. Back takes the top one away."""
        self.notice: Said | None = None
        self.window = Window()
        self.bounces = Bounces()
        self.keys: dict[str, Callable[[], object]] = {}
        """What the keys do on the screen that is showing."""
        self.has_failed = False
        self.drafts: dict[str, Any] = {}
        """What was typed or chosen and not yet used. It outlives its screen."""
        self.step_back: Callable[[], object] | None = None
        """Set by a screen that has an earlier step of its own."""
        self.on_redraw: Callable[[], None] = lambda: None
        self._fading: asyncio.TimerHandle | None = None
        self._is_held = False
        self._kept: dict[Screen | None, dict[str, Any]] = {}

    @property
    def kept(self) -> dict[str, Any]:
        """What the screen on top wants to find again after a look at one over it."""
        return self._kept.setdefault(self.stack[-1] if self.stack else None, {})

    def redraw(self) -> None:
        if not self._is_held:
            self.on_redraw()

    def hold_redraw(self) -> None:
        """For a tap whose own part redraws itself: the whole screen would delay that frame."""

        def release() -> None:
            self._is_held = False
            self.redraw()

        self._is_held = True
        asyncio.get_running_loop().call_later(HEAD_START_SECONDS, release)

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.notice = None
        self.moved()

    def back(self) -> None:
        if self.stack:
            self.stack.pop()
            self.moved()
        else:
            self.go_home()

    def system_back(self) -> None:
        """The device's own Back does what the screen's would."""
        if self.step_back and not self.has_failed:
            self.step_back()
            self.moved()
        else:
            self.back()

    def press(self, key: str) -> None:
        if key == "Escape" and self.stack:
            self.system_back()
        elif action := self.keys.get(key):
            action()

    def close_screens(self) -> None:
        self.stack.clear()
        self._kept.clear()
        self.moved()

    def go_home(self) -> None:
        self.close_screens()

    def moved(self) -> None:
        self.has_failed, self.step_back = False, None
        self._kept = {s: kept for s, kept in self._kept.items() if s is None or s in self.stack}
        self.redraw()

    def fail(self) -> None:
        """Show the way out in place of the screen, until the player takes it."""
        if not self.has_failed:
            self.has_failed = True
            self.redraw()

    def say(
        self,
        text: str,
        *,
        is_warning: bool = False,
        stays: bool = False,
        outlasts_news: bool = False,
    ) -> None:
        self.hush()
        self.notice = Said(text, is_warning, is_warning or outlasts_news)
        if not stays:
            self._fading = asyncio.get_running_loop().call_later(NOTICE_SECONDS, self.hush)

    def hush(self) -> None:
        if self._fading is not None:
            self._fading.cancel()
        self.notice = None
        self.redraw()

    def is_second_tap(self, warning: str) -> bool:
        """For a likely slip: the first tap warns, and another counts while that warning shows."""
        is_warned = self.notice is not None and self.notice.text == warning
        if is_warned:
            self.hush()
        else:
            self.say(warning, is_warning=True)
        return is_warned


def navigator() -> Navigator:
    """That of the page which is being drawn or tapped."""
    found: Navigator = ft.context.page.data
    return found


def window() -> Window:
    return navigator().window


def opens(
    screen: Callable[Arguments, ft.Control], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Callable[[], None]:
    """A tap's action: show a screen over this one."""
    return partial(navigator().push, partial(screen, *args, **kwargs))
