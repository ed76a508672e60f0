"""A countdown by the table's clock: its seconds, its ring, and its sound."""

import asyncio
import math
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.session.session import AnySession
from companion.storage.local_state import Key
from companion.table.log.arrangements import Milestone
from companion.ui.app import current_app
from companion.ui.widgets import theme
from companion.ui.widgets.component import use_redraw, use_task
from companion.ui.widgets.controls import CENTRE, checkbox, labelled, row, text
from companion.words import Phrase, tr, trn

LATE_ALARM_SECONDS = 2
"""A phone that slept through the end doesn't ring when it wakes."""
_NAP_SECONDS = 0.1
"""A sleeping phone's timers stop, so this is how long it may show an old number once it wakes."""
_TICKING_SECONDS = 30
"""Minutes of ticking would drive a table mad."""
_COUNTED = {
    3: Phrase("Three", "spoken countdown"),
    2: Phrase("Two", "spoken countdown"),
    1: Phrase("One", "spoken countdown"),
}
_GO, _TIME = Phrase("Go!", "spoken as a timer starts"), Phrase("Time!", "spoken as a timer ends")
_SAID = Key("said", ("", 0))
"""So that another screen with the same countdown doesn't say it again."""


class Span(NamedTuple):
    seconds: int
    """Its whole length."""
    ends_at: float
    shown_until: float
    opening: str | Phrase = _GO
    closing: str | Phrase = _TIME
    """What the table's voice says at each end. It must be public."""


def tick_gap(left: float) -> float:
    """The ticks speed up."""
    return 1 if left > 5 else 0.5 if left > 2 else 0.25


def use_seconds_left(
    session: AnySession, span: Span | None, *, is_heard: bool = True
) -> int | None:
    """Whole seconds left, redrawn as each passes. 0 while its end shows, then None.

    One part of a screen `is_heard`: it ticks, rings, and has the whole screen follow the end.
    """
    app, clock, redraw = current_app(), session.connection.clock, use_redraw()
    sound, buzz = (is_heard and app.device.get(name, False) for name in ("sound", "buzz"))
    speaks = is_heard and is_speaker(session)
    alarm = partial(app.platform.alarm, sound=sound or speaks, buzz=buzz)

    def say_once(words: str | Phrase, due: float, *, is_tick: bool = False) -> None:
        said = str(words), round(due)
        if abs(clock.now() - due) < LATE_ALARM_SECONDS and session.drafts[_SAID] != said:
            session.drafts[_SAID] = said
            alarm(now=True, is_tick=is_tick, words=str(words))

    async def count() -> None:
        if is_heard:
            alarm(now=False, words="" if speaks else None)
        if span and speaks and clock.now() < span.ends_at:
            say_once(span.opening, span.ends_at - span.seconds, is_tick=True)
        elif span and speaks:
            say_once(span.closing, span.ends_at)
        # The clock is read afresh each time, since it jumps when a phone wakes.
        while span and clock.now() < span.shown_until:
            began = clock.now()
            was = span.ends_at - began
            gap = tick_gap(was) if sound and was > 0 else 1
            due = began + was % gap
            while began <= (now := clock.now()) <= due:
                await asyncio.sleep(min(due - now + 0.001, _NAP_SECONDS))
            left = span.ends_at - clock.now()
            if speaks and was > 0 >= left:
                say_once(span.closing, span.ends_at)
            elif speaks and math.ceil(was) > math.ceil(left) and math.ceil(left) in _COUNTED:
                alarm(now=True, is_tick=True, words=_COUNTED[math.ceil(left)]())
            elif sound and 0 < left < _TICKING_SECONDS:
                alarm(now=True, is_tick=True)
            elif is_heard and was > 0 >= left > -LATE_ALARM_SECONDS:
                alarm(now=True)
            if is_heard and (was > 0 >= left or clock.now() >= span.shown_until):
                app.redraw()
            elif math.ceil(left) != math.ceil(was):
                redraw()

    use_task(count, [span, sound, buzz, speaks])
    if span is None or clock.now() >= span.shown_until:
        return None
    return min(span.seconds, max(0, math.ceil(span.ends_at - clock.now())))


def ring(left: int, seconds: int, size: float, words: str = "") -> ft.Control:
    """It drains around the seconds that are left, or around `words` for them."""
    drawn = ft.ProgressRing(
        left / seconds, stroke_width=size / 9, color=theme.BRAND, bgcolor=theme.LINE
    )
    drawn.left = drawn.top = drawn.right = drawn.bottom = size / 18
    number = text(words or str(left), size / max(2, len(words) * 0.85), bold=True)
    middle = ft.Container(number, alignment=CENTRE, width=size, height=size)
    spoken = trn("{count} second left", "{count} seconds left", left)
    return labelled(spoken, ft.Stack([drawn, middle], width=size, height=size))


def is_speaker(session: AnySession) -> bool:
    return session.view.seating.speaker == session.device.id


def voice_switch(session: AnySession) -> ft.Control:
    """One device speaks for the table: the last that was asked to."""
    is_on = is_speaker(session)

    def flip() -> None:
        session.arrange(Milestone.VOICE_OFF if is_on else Milestone.VOICE_ON)
        if not is_on:
            # Translators: it is spoken, as a taste of the voice.
            current_app().platform.alarm(sound=True, buzz=False, now=True, words=tr("Ready!"))

    is_elsewhere = session.view.seating.speaker is not None and not is_on
    # Translators: the phone reads the countdown aloud.
    label = tr("Speak here, not on the other phone") if is_elsewhere else tr("Speak for the table")
    return row(checkbox(label, is_on, flip))


def alarm_switches() -> ft.Control:
    app = current_app()

    def switch(name: str, label: str) -> ft.Control:
        is_on = app.device.get(name, False)
        return checkbox(label, is_on, partial(set_alarm, name, not is_on))

    buzz = switch("buzz", tr("Vibrate")) if app.platform.can_vibrate else None
    return row(switch("sound", tr("Sound")), buzz)


def set_alarm(name: str, is_on: bool) -> None:
    """`name` is "sound" or "buzz". Turning one on gives a taste of it."""
    app = current_app()
    app.device.set(name, is_on)
    app.device.set("sound offered", True)
    app.platform.alarm(sound=name == "sound", buzz=name == "buzz", now=is_on)
    app.redraw()
