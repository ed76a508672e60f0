"""What someone sees after scanning a table's code."""

from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.sync.connection import State
from companion.table.reading.seating import Seat
from companion.ui.app import current_app
from companion.ui.game_screens import screens_of
from companion.ui.screens.faces import draw_face
from companion.ui.screens.languages import language_bar, model_made
from companion.ui.screens.scan import scan_button
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    art,
    button,
    field,
    grid,
    heading,
    hint,
    kept_typed,
    row,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import tr


@component
def WaitingScreen(session: AnySession) -> ft.Control:
    connection = session.connection
    unreadable = [row.why for row in session.view.rows.by_id.values() if not row.counts]
    words = {
        State.JOINING: tr("Looking for the table..."),
        State.ONLINE: tr(
            "The host doesn't have this table yet. It appears when a phone that has "
            "it is open. Or check the code, and scan again."
        ),
        State.OFFLINE: tr(
            "Can't reach the host. Still trying... Is it running, and on this phone's "
            "Wi-Fi? In Safari, turn off iCloud Private Relay, or try another browser."
        ),
        State.NO_HOST: tr("This phone doesn't have the table yet. Scan the code on one that does."),
    }[connection.state if session.contact.has_server else State.NO_HOST]
    problem = connection.problem or next(iter(unreadable), None)
    said = warning(problem) if problem else text(words, centre=True)
    scan = scan_button(current_app(), Look.MAIN)
    return page(tr("Joining"), row(art("icon", 96), centre=True), said, foot=scan)


@component
def SeatPicker(session: AnySession) -> ft.Control:
    app, view = current_app(), session.view
    seats, known_as = view.seating.seats, app.device.get("name", "")
    name = kept_typed(f"own name {session.code}", "" if view.seating.named(known_as) else known_as)
    has_room = len(seats) < view.rules.players[-1]

    def sit(seat: Seat) -> None:
        app.hush()
        app.close_screens()
        session.take_seat(seat)

    def join() -> None:
        listed = view.seating.named(name.text)
        try:
            sit(listed if listed and listed.device is None else session.add_seat(name.text))
        except ValueError as error:
            app.say(str(error), is_warning=True)

    def watch() -> None:
        app.hush()
        app.close_screens()
        session.watch()

    def seat_button(seat: Seat) -> ft.Control:
        take, picture = partial(sit, seat), draw_face(seat.face, 32)
        if seat.device is None:
            return button(tr("I'm {player}", player=seat.name), take, Look.MAIN, picture=picture)
        ask = opens(MoveSeatScreen, seat.name, take)
        # Translators: it moves that player's seat from another phone to this one.
        label = tr("Move {player} here", player=seat.name)
        return button(label, ask, Look.PLAIN, picture=picture, size=14)

    free = sum(seat.device is None for seat in seats)
    new_name = row(
        field(tr("Your name"), name, on_submit=join, expand=True),
        button(tr("Join"), join, Look.SOFT if free else Look.MAIN, width=100),
    )
    no_room = row(hint(tr("Tap your name.") if free else tr("The table is full.")), height=48)
    # Others are joining at the same time, so nothing that they do moves what is here.
    return page(
        view.title,
        language_bar(app),
        screens_of(view.rules.key).picture(48),
        heading(tr("Who are you?")),
        new_name if has_room else no_room,
        grid([*map(seat_button, seats)], 2),
        hint(tr("Changed phones? Move your seat here.")) if free < len(seats) else None,
        text(made, 12, colour=theme.SOFT_INK) if (made := model_made()) else None,
        foot=button(tr("Just show the table"), watch, Look.PLAIN, shape=ft.Icons.TV_ROUNDED),
    )


@component
def MoveSeatScreen(name: str, move: Action) -> ft.Control:
    """A tap of its own, because it takes a sheet away from someone who may be playing."""
    words = tr(
        "{player} is playing on another phone. The seat will leave that phone for this one.",
        player=name,
    )
    return page(
        tr("Are you {player}?", player=name),
        text(words),
        hint(tr("Everyone will see that it moved. The marks stay on the old phone.")),
        foot=button(tr("Yes, move my seat"), move, Look.MAIN),
    )
