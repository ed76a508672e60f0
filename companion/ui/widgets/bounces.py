"""A finger that bounces makes one tap, whatever has been drawn under it in between."""

import time
from math import dist, inf
from typing import NamedTuple

SECONDS = 0.5
REACH = 24
"""In pixels: about half a button, so that a quick tap on the next card is no bounce."""
_STALE_SECONDS = 3
"""No tap comes this long after its touch, so it is a keyboard's or a screen reader's."""


class Touch(NamedTuple):
    x: float
    y: float
    at: float
    """In seconds, by the screen's own clock: a slow phone may tell of it much later."""


class Bounces:
    """Touches in one place, soon after the first of them, are good for one tap between them."""

    def __init__(self) -> None:
        self.hears_every_touch = False
        """If the platform doesn't tell of them, each button tells of its own."""
        self._first = Touch(0, 0, -inf)
        self._touches = self._taps = 0
        self._heard_at = self._changed_at = -inf
        self._is_repeating = False

    def touch(self, x: float, y: float, at: float) -> None:
        first = self._first
        if not 0 <= at - first.at < SECONDS or dist((x, y), (first.x, first.y)) > REACH:
            self._first, self._touches, self._taps = Touch(x, y, at), 0, 0
        self._touches += 1
        self._heard_at = time.monotonic()

    def screen_changed(self) -> None:
        """By itself, so a finger that is already on its way was meant for something else."""
        self._changed_at = time.monotonic()

    def allows_tap(self, *, repeats: bool = False) -> bool:
        """Ask once for each tap. A button that `repeats` is meant to be tapped again and again."""
        self._taps += 1
        is_fresh = time.monotonic() - self._heard_at < _STALE_SECONDS
        if is_fresh and 0 <= self._heard_at - self._changed_at < SECONDS:
            return False
        if is_fresh and 1 < self._taps <= self._touches:
            return repeats and self._is_repeating
        self._is_repeating = repeats
        return True
