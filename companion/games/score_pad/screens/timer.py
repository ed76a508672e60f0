"""The table's timer, at any length."""

from functools import partial

import flet as ft

from companion.games.score_pad.rules.moves import LONGEST_TIMER, Timed, as_clock
from companion.games.score_pad.screens.state import Session
from companion.ui.app import current_app
from companion.ui.kit.countdown import (
    LATE_ALARM_SECONDS,
    Span,
    alarm_switches,
    ring,
    use_seconds_left,
)
from companion.ui.widgets.component import component, use_redraw
from companion.ui.widgets.controls import (
    Look,
    action,
    button,
    column,
    equal_row,
    field,
    hint,
    row,
    text,
    use_typed,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import tr

_LENGTHS = (30, 60, 120, 300)
_ENDING_SECONDS = 10


def _span(session: Session) -> Span | None:
    latest = next(reversed(session.view.counted_of(Timed)), None)
    if not (latest and latest.move.seconds and latest.first.stamp):
        return None
    now, seconds = session.connection.clock.now(), latest.move.seconds
    # An entry's time is in whole seconds, so a signal tells the very moment.
    signals = (
        s.at for s in session.connection.signals.recent(now) if s.body == {"timer": latest.id}
    )
    began = next(signals, latest.first.stamp.at)
    # One that begins in the future comes from a faulty clock.
    is_live = began - LATE_ALARM_SECONDS < now < began + seconds + _ENDING_SECONDS
    return Span(seconds, began + seconds, began + seconds + _ENDING_SECONDS) if is_live else None


def _start(session: Session, seconds: int) -> None:
    session.enter(Timed(seconds))
    session.connection.signal({"timer": session.view.counted_of(Timed)[-1].id})
    current_app().back()


def _time_left(seconds: int) -> str:
    # Translators: the time is up. Very short.
    return as_clock(seconds) if seconds else tr("Time!")


@component
def TimeLeft(session: Session, is_offered: bool = False) -> ft.Control:
    """The way to the timer, which keeps its alarm going too."""
    left = use_seconds_left(session, _span(session))
    if left is None and not is_offered:
        return ft.Container()
    label = tr("Timer") if left is None else _time_left(left)
    look = Look.SOFT if left is None else Look.GOLD if left else Look.ALERT
    name = label if left is None else tr("Timer: {time}", time=label)
    tap = opens(TimerScreen, session)
    return row(
        action(label, ft.Icons.TIMER_OUTLINED, tap if is_offered else None, look, name=name)
        if is_offered
        else text(label, 22, bold=True, centre=True, lines=1, expand=True),
        down="stretch" if is_offered else None,
    )


@component
def Dial(session: Session, size: float, is_heard: bool) -> ft.Control:
    span = _span(session)
    left = use_seconds_left(session, span, is_heard=is_heard)
    if span is None or left is None:
        return ft.Container()
    return row(ring(left, span.seconds, size, _time_left(left)), centre=True)


@component
def TimerScreen(session: Session) -> ft.Control:
    timed = (row.move.seconds for row in reversed(session.view.counted_of(Timed)))
    last, redraw = next(filter(None, timed), 60), use_redraw()
    minutes, seconds = use_typed(str(last // 60)), use_typed(str(last % 60))
    parts = [part.text.strip() or "0" for part in (minutes, seconds)]
    is_readable = all(part.isdecimal() and len(part) < 6 for part in parts)
    length = 60 * int(parts[0]) + int(parts[1]) if is_readable else 0

    def start(length: int, look: Look) -> ft.Control:
        # Translators: start a timer of this length, such as 1:00.
        name, tap = tr("Start {time}", time=as_clock(length)), partial(_start, session, length)
        return button(name if look is Look.MAIN else as_clock(length), tap, look, name=name)

    numbers, is_allowed = ft.KeyboardType.NUMBER, 0 < length <= LONGEST_TIMER
    stop = button(tr("Stop the timer"), partial(_start, session, 0)) if _span(session) else None
    return page(
        tr("Timer"),
        Dial(session, 120, True),
        equal_row(*(start(length, Look.SOFT) for length in _LENGTHS), gap=4),
        equal_row(
            field(tr("Minutes"), minutes, redraw, keyboard_type=numbers),
            field(tr("Seconds"), seconds, redraw, keyboard_type=numbers),
        ),
        alarm_switches(),
        foot=column(
            stop,
            start(length, Look.MAIN)
            if is_allowed
            else hint(tr("Type whole minutes and seconds, up to a day in all."), centre=True),
        ),
    )
