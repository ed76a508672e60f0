"""The players: adding them, their order, and who is on which phone."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.session.session import AnySession
from companion.session.troubles import troubles
from companion.storage.local_state import BY_CODES
from companion.sync.connection import State
from companion.table.log.arrangements import (
    Arrangement,
    Milestone,
    SeatLeft,
    SeatRemoved,
    SeatRenamed,
    SeatsOrdered,
)
from companion.table.log.names import clean_name
from companion.table.reading.seating import Seat
from companion.ui.app import current_app
from companion.ui.going_on import play_next
from companion.ui.screens.assists import assist_form, has_levels
from companion.ui.screens.faces import face, face_form
from companion.ui.screens.join import JoinScreen, small_code, unreachable
from companion.ui.screens.new_table import SettingsScreen
from companion.ui.screens.next_game import NextGameScreen, use_following
from companion.ui.screens.scan import scan_button
from companion.ui.screens.seat_picker import MoveSeatScreen
from companion.ui.screens.standings import tonight
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    Typed,
    button,
    column,
    field,
    hint,
    icon_button,
    kept_typed,
    row,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.frame import foot_bar, frame, notice, page, scrolling, title_bar
from companion.ui.widgets.navigator import opens, window
from companion.words import commas, listed, tr, trc, trn


@component
def LobbyScreen(session: AnySession) -> ft.Control:
    app, view = current_app(), session.view

    def start() -> None:
        session.arrange(Milestone.STARTED)
        if not session.contact.has_server and not session.connection.has_company:
            session.saved[BY_CODES] = True
            app.push(partial(JoinScreen, session))

    invitation = row(
        column(
            small_code(session, size := 150 if window().height < 700 else 240),
            scan_button(app, Look.PLAIN, width=size),
            width=size,
        ),
        column(
            text(tr("Scan to join"), 18, bold=True),
            hint(tr("No phone? Add their name, and others enter their scores.")),
            text(tr("Help: {level}", level=view.seating.assist.label), 14)
            if has_levels(session)
            else None,
            gap=4,
            expand=True,
        ),
        gap=12,
    )
    settings = opens(SettingsScreen, session)
    warnings = [
        *(warning(trouble.words) for trouble in troubles(session)),
        unreachable(session) if session.connection.state is State.ONLINE else None,
    ]
    is_between_games = view.seating.carried and not view.seating.has_started
    other = button(tr("Play something else"), opens(NextGameScreen, session), Look.PLAIN)
    players = _Players(session), other if is_between_games else None
    corner = icon_button(tr("Table settings"), ft.Icons.TUNE_ROUNDED, settings)
    go = _start_button(session, tr("Start the game"), start)
    if window().is_wide and session.contact.has_server:

        def halves(room: float) -> ft.Control:
            # Between games everyone is seated already.
            wins = tonight(session, 2.4)
            size = min(200 if wins else room - 70, window().width / 2 - 48)
            code = column(
                small_code(session, size), text(tr("Scan to join"), 30, bold=True), centre=True
            )
            sides = scrolling(wins, code, side=12), scrolling(*warnings, *players, side=12, ends=8)
            return row(*(side(room) for side in sides), expand=True, down="start")

        top = title_bar(view.title, corner)
        return frame(top, halves, foot_bar(notice(), go), width=window().width - 24)
    no_code = hint(tr("Add everyone's name. The code to scan comes next."))
    return page(
        view.title,
        *warnings,
        tonight(session),
        invitation if session.contact.can_invite else no_code,
        *players,
        corner=corner,
        lead=len(warnings) + 2,
        foot=go,
    )


@component
def RematchScreen(session: AnySession) -> ft.Control:
    app = current_app()
    use_following(session)
    go = _start_button(session, tr("Start the rematch"), lambda: app.run(play_next(app, session)))
    return page(trc("in the next game", "Who plays next?"), _Players(session), foot=go)


def _start_button(session: AnySession, label: str, start: Action) -> ft.Control:
    missing = session.view.rules.players[0] - len(session.view.seating.seats)
    if missing > 0:
        # Translators: more players.
        words = trn("Add {count} more to start", "Add {count} more to start", missing)
        return button(words, None)

    def add_and_start() -> None:
        seating, name = session.view.seating, _new_name(session).text
        is_full = len(seating.seats) >= session.view.rules.players[-1]
        if is_full or not name.strip() or seating.named(name) or _add_player(session):
            _new_name(session).clear()
            start()

    return button(label, add_and_start, Look.MAIN)


def _new_name(session: AnySession) -> Typed:
    return kept_typed(f"new name {session.code}")


def _add_player(session: AnySession) -> bool:
    app, name = current_app(), _new_name(session)
    try:
        session.add_seat(name.text)
    except ValueError as error:
        app.say(str(error), is_warning=True)
        return False
    name.clear()
    app.hush()
    return True


@component
def PlayersScreen(session: AnySession) -> ft.Control:
    words = tr("Scores so far are kept when someone joins or leaves.")
    if session.is_over:
        words = tr("This game is over, so a change is for the next one.")
    return page(tr("Players"), _Players(session), hint(words))


@component
def _Players(session: AnySession) -> ft.Control:
    app, seats = current_app(), session.view.seating.seats
    name, add = _new_name(session), partial(_add_player, session)

    async def add_and_stay() -> None:
        """Enter would close the keyboard, and there is usually another name to come."""
        box = name.box
        add()
        if box and len(session.view.seating.seats) < most:
            await box.focus()  # type: ignore[no-untyped-call]

    adding = row(
        field(tr("Name"), name, on_submit=add_and_stay, expand=True, dense=True),
        button(tr("Add"), add, name=tr("Add player"), width=96),
    )
    advice = hint(tr("Put them in order, going clockwise. Tap one to change or remove them."))
    if not session.seats:
        advice = text(tr("Playing too? Add your name, then tap Sit here."), 15, bold=True)
    most = session.view.rules.players[-1]
    earlier = (table.players for table in app.device.recent if table.code != session.code)
    last = [old for old in next(filter(None, earlier), []) if not session.view.seating.named(old)]

    def add_again() -> None:
        for name in last:
            with suppress(ValueError):
                session.add_seat(name)

    is_new = seats == session.seats[:1] and not session.view.seating.has_started
    can_repeat = is_new and 0 < len(last) <= most - len(seats)
    return column(
        adding if len(seats) < most else None,
        button(tr("Add {players} again", players=listed(last)), add_again) if can_repeat else None,
        column(*(_seat_row(session, seat) for seat in seats), gap=2),
        advice,
    )


def _seat_row(session: AnySession, seat: Seat) -> ft.Control:
    ids = [other.id for other in session.view.seating.seats]
    place = ids.index(seat.id)

    def move_up() -> None:
        ids[place - 1], ids[place] = ids[place], ids[place - 1]
        session.arrange(SeatsOrdered(list(ids)))

    where = _where(session, seat).tag
    if seat.assist and has_levels(session):
        # Translators: {level} is the name of a level of help: By hand, Auto or Coach.
        where = commas([where, tr("with {level}", level=seat.assist.label)])
    scale = 1.4 if window().is_wide else 1
    who = column(
        text(f"{place + 1}. {seat.name}", 16 * scale, bold=True, lines=1),
        text(where, 12 * scale, colour=theme.SOFT_INK),
        gap=0,
        tight=True,
        expand=True,
    )
    # Translators: a narrow button. This phone takes that player's seat.
    label = trc("one phone between players", "Share") if session.seats else tr("Sit here")
    sit = button(
        label,
        partial(session.take_seat, seat),
        Look.SOFT if session.seats else Look.GOLD,
        name=f"{_play_here(seat)}: {label}",
        size=14,
        width=88,
        height=theme.TARGET,
    )
    return row(
        tappable(
            tr("Seat {number}: {detail}", number=place + 1, detail=commas([seat.name, where])),
            row(face(session, seat.name, 34 * scale), who),
            opens(SeatScreen, session, seat.id),
            expand=True,
            height=theme.TARGET * scale,
            bgcolor=theme.PANEL,
            padding=ft.Padding(6, 0, 6, 0),
        ),
        sit if seat.device is None else None,
        icon_button(
            # Translators: up the list of players.
            tr("Move {player} up", player=seat.name),
            ft.Icons.ARROW_UPWARD_ROUNDED,
            move_up if place else None,
        ),
        gap=4,
    )


def _play_here(seat: Seat) -> str:
    # Translators: this phone takes that player's seat.
    return tr("Play {player} on this phone", player=seat.name)


class _Where(NamedTuple):
    tag: str
    sentence: str


def _where(session: AnySession, seat: Seat) -> _Where:
    name = seat.name
    if seat.device is None:
        return _Where(tr("no phone"), tr("{player} has no phone.", player=name))
    if seat.device == session.device.id:
        return _Where(tr("on this phone"), tr("{player} is on this phone.", player=name))
    if session.contact.is_offline(seat):
        return _Where(tr("offline"), tr("{player} is offline.", player=name))
    return _Where(tr("on their phone"), tr("{player} is on their phone.", player=name))


@component
def SeatScreen(session: AnySession, seat_id: str) -> ft.Control:
    app, view = current_app(), session.view
    seat = view.seating.by_id[seat_id]
    name = kept_typed(f"rename {seat.id} {seat.name}", seat.name)

    def change(how: Arrangement) -> None:
        app.back()
        session.arrange(how)

    def remove() -> None:
        change(SeatRemoved(seat.id))
        words = tr("{player} is removed. Add the name again to bring them back.", player=seat.name)
        if session.is_over and not view.is_over:
            words = tr(
                "{player} is removed, which ends the game. Undo brings them back.", player=seat.name
            )
        elif view.seating.has_played(seat) and view.scores:
            words = tr(
                "{player} is removed, and keeps their score. Add the name to undo that.",
                player=seat.name,
            )
        app.say(words)

    def rename() -> None:
        try:
            new = clean_name(name.text, view.seating.names_but(seat))
        except ValueError as error:
            app.say(str(error), is_warning=True)
        else:
            app.drafts.pop(f"rename {seat.id} {seat.name}", None)
            change(SeatRenamed(seat.id, new))

    def move_here() -> None:
        app.close_screens()
        session.take_seat(seat)

    def sit() -> None:
        if session.view.seating.by_id[seat_id].device is None:
            app.back()
            session.take_seat(seat)
        else:
            app.push(partial(MoveSeatScreen, seat.name, move_here))

    is_here = seat.device == session.device.id
    return page(
        seat.name,
        row(
            field(tr("Name"), name, on_submit=rename, expand=True),
            button(tr("Rename"), rename, width=116),
        ),
        face_form(session, seat),
        hint(_where(session, seat).sentence),
        assist_form(session, seat),
        button(tr("Play without a phone"), partial(change, SeatLeft(seat.id)))
        if is_here
        else button(_play_here(seat), sit),
        hint(tr("The game needs this player, unless someone else joins first."))
        if view.needs_every_seat
        else button(tr("Remove from the table"), remove, Look.WARNING),
    )
