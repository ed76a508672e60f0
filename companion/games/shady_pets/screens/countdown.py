"""The shared countdown: reading it from the table's taps, and drawing what is left."""

import asyncio
import math
from contextlib import suppress
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.reactions import (
    LATE_SECONDS,
    SECONDS,
    Chain,
    latest_chain,
    read_tap,
)
from companion.games.shady_pets.screens.state import Session
from companion.table.fields import Fields
from companion.ui.app import current_app
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    labelled,
    text,
)


def current_chain(session: Session) -> Chain | None:
    connection, taps = session.connection, []
    for signal in connection.signals.recent(connection.clock.now()):
        with suppress(ValueError):
            fields = Fields(signal.body, session.game.players)
            taps.append(read_tap(signal.id, signal.at, fields))
    return latest_chain(taps)


def use_countdown(session: Session, chain: Chain | None) -> int | None:
    """Whole seconds left, redrawn as each one passes. 0 just after the end, then None."""
    app, clock = current_app(), session.connection.clock
    _, set_moment = ft.use_state(0.0)
    alarm = partial(
        app.platform.alarm, sound=app.device.get("sound", False), buzz=app.device.get("buzz", False)
    )

    async def count() -> None:
        alarm(now=False)
        if chain is None:
            return
        was_running = chain.ends_at > clock.now()
        while (left := chain.ends_at - clock.now()) > 0:
            await asyncio.sleep(left % 1 or 1)
            set_moment(clock.now())
        if was_running:
            alarm(now=True)
        while (left := chain.ends_at + LATE_SECONDS - clock.now()) > 0:
            await asyncio.sleep(left)
            set_moment(clock.now())

    ft.use_effect(count, [chain and chain.ends_at, alarm.keywords])
    left = chain.ends_at - clock.now() if chain else -math.inf
    return None if left <= -LATE_SECONDS else min(SECONDS, max(0, math.ceil(left)))


@component
def Countdown(session: Session) -> ft.Control:
    """For a screen with no room for the timer's row. It keeps the alarm going too."""
    left = use_countdown(session, current_chain(session))
    if not left:
        return ft.Container()
    number = text(str(left), 22, bold=True, colour=Look.GOLD.ink, centre=True)
    drawn = ft.Container(number, bgcolor=Look.GOLD.fill, border_radius=10, margin=4, padding=3)
    return labelled(f"{left} seconds left", drawn)


@component
def LargeCountdown(session: Session, size: float) -> ft.Control:
    """A ring that drains, to be read from across the table. It is empty unless a card is timed."""
    left = use_countdown(session, current_chain(session))
    if not left:
        return ft.Container()
    ring = ft.ProgressRing(
        left / SECONDS, stroke_width=size / 9, color=theme.BRAND, bgcolor=theme.LINE
    )
    ring.left = ring.top = ring.right = ring.bottom = size / 18
    number = text(str(left), size / 2, bold=True)
    middle = ft.Container(number, alignment=ft.Alignment(0, 0), width=size, height=size)
    return labelled(f"{left} seconds left", ft.Stack([ring, middle], width=size, height=size))
