"""Keeps the tables that this device has left in step, and tonight's wins true to them."""

import asyncio
from dataclasses import replace
from itertools import permutations

from companion.session.left_table import LeftTable, is_tonight, phones_at
from companion.session.troubles import DAMAGED
from companion.storage.database import NewerFormat
from companion.storage.device import Visit
from companion.storage.local_state import LocalState
from companion.storage.stored_table import StoredTable, stored_name
from companion.sync.connection import State
from companion.table.log.entry import new_writer
from companion.table.log.log import Log
from companion.table.reading.differences import differences
from companion.table.rematch import carry_again, code_after
from companion.table.table import AnyTable, Table
from companion.ui.app import App
from companion.words import sentences, tr

_START_SECONDS = 3
"""Opening the app has the phone to itself."""
_TICK_SECONDS = 1


async def catch_up(app: App) -> None:
    await asyncio.sleep(_START_SECONDS)
    carried: dict[str, int] = {}
    while True:
        _tick(app)
        if not app.switching.locked():
            async with app.switching:
                await _choose(app)
                if (sizes := {t.code: len(t.log.public) for t in _tonight(app)}) != carried:
                    _carry_wins(app)
                    carried = sizes
                await _save(app)
        await asyncio.sleep(_TICK_SECONDS)


def _tonight(app: App) -> list[AnyTable]:
    tables = [left.table for left in app.left.values() if is_tonight(left.visit)]
    return [*tables, app.session.table] if app.session else tables


def _tick(app: App) -> None:
    link = app.pairing.links.dial if app.pairing else None
    company = {phone for table in _tonight(app) for phone in phones_at(table)} if link else set()
    # Browsers queue their tries to reach a host, and the open table's must not wait.
    is_trying = app.session and app.session.connection.state is State.OFFLINE
    for left in app.left.values():
        if left.connection.state is State.ONLINE or not is_trying:
            # Another group's phones are told nothing of an older game.
            is_theirs = link and (is_tonight(left.visit) or company & phones_at(left.table))
            left.tick(link if is_theirs else None)


async def _choose(app: App) -> None:
    """Let go of the tables that are done with, and take up one more."""
    for code, left in app.left.items():
        if left.is_paid and not is_tonight(left.visit):
            app.device.end_visit(code)
    visits = app.device.visits
    wanted = visits | _missed(app, visits)
    for code in app.left.keys() - wanted.keys():
        app.left.pop(code).connection.close()
    link, unread = app.pairing and app.pairing.links.dial, app.platform.shelf.unread
    for code in sorted(wanted, key=lambda code: stored_name(code) in unread):
        visit, is_open = wanted[code], app.session and app.session.code == code
        host = app.platform.dial(app.platform.host_of(visit.site))
        if code not in app.left and not is_open and (host or link or is_tonight(visit)):
            if stored := await _read(app, code):
                log = Log(new_writer(app.device.id), stored.entries)
                saved = LocalState(stored.local["flags"], lambda: None)
                app.left[code] = LeftTable(Table(code, log, app.games.rules), visit, saved, host)
            return


def _missed(app: App, visits: dict[str, Visit]) -> dict[str, Visit]:
    """Games played without this device. It keeps those that led to a table which it came to."""
    missed: dict[str, Visit] = {}
    for visit in filter(is_tonight, visits.values()) if app.session else ():
        between, code = {}, _after(app, visit.code)
        while code and code not in visits and code not in app.device.deleted:
            between[code], code = replace(visit, code=code), _after(app, code)
        for game in between.values() if code in visits else ():
            app.device.visit(game)
        missed |= between
    return missed


def _after(app: App, code: str) -> str | None:
    return code_after(app.left[code].table) if code in app.left else None


async def _read(app: App, code: str) -> StoredTable | None:
    try:
        stored = await StoredTable.open(app.platform.shelf, code)
    except NewerFormat:
        app.device.end_visit(code)
        return None
    if stored.database.was_damaged:
        app.say(DAMAGED(), is_warning=True, stays=True)
    return None if stored.database.is_unread else stored


def _carry_wins(app: App) -> None:
    for old, new in permutations(_tonight(app), 2):
        new.merge(carry_again(old, new))


async def _save(app: App) -> None:
    visits = app.device.visits
    for left in [left for code, left in app.left.items() if left.has_news and code in visits]:
        before = left.stored.view
        await left.save(app.platform.shelf, app.device)
        now = left.stored.view
        # A result that stood must not change unannounced.
        if now.question and not before.question:
            app.say(tr("An earlier game has a question. Open it from History."), is_warning=True)
        elif before.winners and before.winners != now.winners:
            words = sentences(tr("An earlier game has changed."), differences(before, now))
            app.say(words, is_warning=True)
        if not app.session:
            app.redraw()
