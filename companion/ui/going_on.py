"""Takes this device from a finished game to the next one, with its seats."""

import asyncio
from functools import partial

from companion.history.again import table_after
from companion.session.session import AnySession
from companion.storage.local_state import BY_CODES, CURRENT_AT, WATCHING, LocalState
from companion.sync.clock import MEETING
from companion.sync.connection import State
from companion.sync.links import Link
from companion.table.log.arrangements import Milestone, NextGame
from companion.table.rematch import opening_entries
from companion.ui.app import App

FOLLOW_SECONDS = 30 * 60
"""A phone that hears later than this that its table moved on is not taken along."""
_IN_STEP_SECONDS = 2
_RIVAL_SECONDS = 0.5
"""Long enough to hear of another choice made at the same moment, so that all follow the first."""


async def play_next(app: App, old: AnySession, chosen: NextGame | None = None) -> None:
    """Begin a rematch or a chosen game, or follow whoever did."""
    if app.leaving is old or app.session is not old:
        return
    app.leaving = old
    app.redraw()
    try:
        await _in_step(old)
        if not old.view.seating.moved_on:
            old.arrange(chosen or Milestone.REMATCH)
            await _in_step(old)
        if old.connection.state is State.ONLINE and not app.is_looking_back:
            await asyncio.sleep(_RIVAL_SECONDS)
        if app.session is old:
            await _sit_again(app, old)
    finally:
        app.leaving = None
        app.redraw()


async def play_again(app: App, code: str) -> None:
    await app.open_table(Link(code), then=lambda session: app.run(_play_on(app, session)))


def follow(app: App) -> None:
    """Go where the table has just gone, unless a player is busy with another screen."""
    session = app.session
    row = session.view.seating.moved_on if session and not app.is_looking_back else None
    if (
        session
        and row
        and row.first.stamp
        and _is_done(session)
        and not (app.stack and session.seats)
    ):
        is_fresh = session.connection.clock.now() - row.first.stamp.at < FOLLOW_SECONDS
        if is_fresh and not session.view.question:
            app.run(play_next(app, session))


async def _play_on(app: App, session: AnySession) -> None:
    """From a finished game, on through any that the others have played since."""
    if not session.view.order.entries:
        await _in_step(session)
    while _is_done(session) and not session.view.question:
        await play_next(app, session)
        if app.session is None or app.session is session:
            return
        await _in_step(session := app.session)


async def _sit_again(app: App, old: AnySession) -> None:
    game, chosen = old.view.rules.key, old.view.seating.next_game
    code = table_after(app.device, old.code, game, chosen.game if chosen else game)
    names, is_display = [seat.name for seat in old.seats], old.saved[WATCHING]
    if session := await app.sit_at(code, old.contact.site, prepare=partial(_keep_clock, old)):
        if session.view.seating.rules is None:
            session.table.merge(opening_entries(code, old.view))
        session.saved[WATCHING] = is_display
        if old.view.seating.speaker == app.device.id and session.view.seating.speaker is None:
            session.arrange(Milestone.VOICE_ON)
        for seat in filter(None, map(session.view.seating.named, names)):
            if seat.device is None:
                session.take_seat(seat)


def _keep_clock(old: AnySession, saved: LocalState) -> None:
    if not saved[MEETING]:
        saved[MEETING], saved[BY_CODES] = old.saved[MEETING], old.saved[BY_CODES]
        if old.contact.is_adrift:
            saved[CURRENT_AT] = old.connection.clock.now()


def _is_done(session: AnySession) -> bool:
    seating = session.view.seating
    return session.is_over or bool(seating.moved_on and not seating.has_started)


async def _in_step(session: AnySession) -> None:
    """Wait a moment for this device and a host that is in reach to have each other's entries."""
    connection = session.connection
    deadline = connection.clock.local() + _IN_STEP_SECONDS
    while connection.clock.local() < deadline and (
        connection.state is State.JOINING
        or (connection.state is State.ONLINE and connection.waiting)
    ):
        await asyncio.sleep(0.02)
