"""How much the app helps each seat. Everyone can see it, and anyone can change it."""

import flet as ft

from companion.session.session import AnySession
from companion.table.log.arrangements import Assist, AssistChosen
from companion.table.reading.seating import Seat
from companion.ui.game_screens import screens_of
from companion.ui.screens.faces import player_heading
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import choices, column, hint
from companion.ui.widgets.frame import page
from companion.words import commas, tr


def has_levels(session: AnySession) -> bool:
    return len(screens_of(session.view.rules.key).assists) > 1


def assist_words(session: AnySession) -> str:
    seating = session.view.seating
    own = [
        # Translators: {level} is the name of a level of help: By hand, Auto or Coach.
        tr("{player} has {level}", player=seat.name, level=seat.assist.label)
        for seat in seating.seats
        if seat.assist
    ]
    if not own:
        return tr("Help for everyone at this table: {level}", level=seating.assist.label)
    # Translators: {list} is like "Ann has Coach, Bo has Auto".
    return tr("Help: {list}. The table has {level}.", list=commas(own), level=seating.assist.label)


def assist_form(session: AnySession, seat: Seat, *, explains: bool = True) -> ft.Control | None:
    if not has_levels(session):
        return None
    seating, levels = session.view.seating, screens_of(session.view.rules.key).assists
    now = seat.assist or seating.assist

    def choose(level: Assist) -> None:
        # The table's own level is no choice, so the seat follows if the table changes.
        if level is not now:
            session.arrange(AssistChosen(seat.id, None if level is seating.assist else level))

    labels = {level: level.label for level in levels}
    title = tr("Help for {player}", player=seat.name)
    return column(
        player_heading(session, seat.name, title),
        choices(labels, now, choose, about=f"{title}:"),
        hint(str(levels.get(now, ""))) if explains else None,
        gap=4,
    )


@component
def AssistsScreen(session: AnySession) -> ft.Control:
    seats = sorted(session.view.seating.seats, key=lambda seat: seat not in session.seats)
    return page(
        tr("Who gets help?"), *(assist_form(session, s, explains=s is seats[0]) for s in seats)
    )
