"""The parts that every game's play screen is made of."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.history.highlights import verdict
from companion.session.session import AnySession
from companion.session.troubles import scores_age, troubles
from companion.table.log.arrangements import Milestone
from companion.table.log.entry import Entry
from companion.table.reading.seating import Seat
from companion.ui.app import current_app
from companion.ui.going_on import play_next
from companion.ui.kit.turn_bar import turn_bar, way_back
from companion.ui.screens.faces import away_sign, face
from companion.ui.screens.join import catch_up
from companion.ui.screens.log import LogScreen
from companion.ui.screens.menu import MenuScreen
from companion.ui.screens.next_game import NextGameScreen
from companion.ui.screens.question import QuestionScreen
from companion.ui.widgets import theme
from companion.ui.widgets.controls import (
    Action,
    Look,
    action,
    announced,
    button,
    button_row,
    column,
    filled,
    grid,
    icon,
    icon_button,
    labelled,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import bar_height, news_height
from companion.ui.widgets.navigator import opens, window
from companion.words import Phrase, commas, full_stop, sentences, statements, tr

_BUTTONS_BESIDE = 3
"""Where these leave too little room for a button each, the strip of scores is one button."""
_ABSENCES = {"left": Phrase("left", "a player who went away"), "offline": Phrase("offline")}


def top_bar(session: AnySession, middle: ft.Control, *, can_hide: bool = True) -> ft.Control:
    """`middle` must have `expand` set."""
    # Translators: a sheet is a player's secret notes, on their phone.
    hide = icon_button(tr("Hide my sheet"), ft.Icons.VISIBILITY_OFF_ROUNDED, session.hide)
    is_secret = can_hide and session.seat is not None
    menu = icon_button(tr("Menu"), ft.Icons.MENU_ROUNDED, opens(MenuScreen, session))
    parts = way_back(session), middle, hide if is_secret else None, menu
    bar = row(*parts, gap=0, height=theme.TARGET)
    return column(turns, bar, gap=0) if (turns := turn_bar(session)) else bar


def title(words: str) -> ft.Control:
    """For the middle of a top bar."""
    said = text(words, 20, bold=True, lines=1)
    return ft.Container(said, padding=ft.Padding(12, 0, 0, 0), expand=True)


def score_strip(
    session: AnySession,
    scores: Mapping[str, int],
    on_tap: Action,
    lost_turns: Mapping[str, Action] | None = None,
) -> ft.Control:
    """Everyone's score in one row, for the middle of a top bar. A tap clears a lost turn."""
    lost, seats = lost_turns or {}, session.view.seats_in_game

    def chip(seat: Seat) -> ft.Control:
        look = (
            Look.WARNING if seat.name in lost else Look.SOFT if seat is session.seat else Look.BARE
        )
        sign = icon(ft.Icons.PAUSE_CIRCLE_ROUNDED, 20, look.ink) if seat.name in lost else None
        points = row(
            sign or away_sign(session, seat, 15) or face(session, seat.name, 20),
            text(str(scores[seat.name]), 18, bold=True, lines=1),
            gap=2,
            centre=True,
        )
        said = column(
            text(seat.name, 12, colour=theme.SOFT_INK, lines=1), points, gap=0, centre=True
        )
        return ft.Container(said, bgcolor=look.fill, border_radius=10, expand=True)

    def strip(name: str, some: Sequence[Seat], tap: Action) -> ft.Control:
        padding = ft.Padding(2, 3, 0, 3)
        return tappable(name, row(*map(chip, some), gap=2), tap, expand=True, padding=padding)

    def missing(player: str) -> str:
        return tr("{player} lost a turn", player=player)

    spoken = spoken_scores(session, scores)
    if not lost or window().width < theme.TARGET * (len(seats) + _BUTTONS_BESIDE):
        return strip(statements(spoken, *map(missing, lost)), seats, on_tap)
    # Translators: the turn that was lost.
    advice = tr("Tap when it has gone by.")
    buttons = (
        strip(sentences(full_stop(missing(s.name)), advice, spoken), [s], lost[s.name])
        if s.name in lost
        else strip(spoken, [s], on_tap)
        for s in seats
    )
    return row(*buttons, gap=0, expand=True)


def score_list(session: AnySession, scores: Mapping[str, int], size: float) -> ft.Control:
    """Everyone's score, large enough to read across a table."""
    lines = []
    for seat in session.view.seats_in_game:
        away = away_sign(session, seat, size * 0.8)
        points = text(str(scores[seat.name]), size * 1.1, bold=True)
        name = text(seat.name, size, lines=1, expand=True)
        lines.append(row(face(session, seat.name, size * 1.3), name, away, points))
    return labelled(spoken_scores(session, scores), column(*lines, gap=size / 6, tight=True))


def spoken_scores(session: AnySession, scores: Mapping[str, int]) -> str:
    def one(seat: Seat) -> str:
        score, why = f"{seat.name} {scores[seat.name]}", session.contact.absence(seat)
        return f"{score} ({_ABSENCES[why]})" if why else score

    return tr("Scores: {list}", list=commas(map(one, session.view.seats_in_game)))


def news_line(session: AnySession, follows: str = "", in_short: str = "") -> ft.Control:
    """This device's notice if it has one, or else the latest public entry and who made it."""
    app, view = current_app(), session.view
    look, shorter = Look.BARE, list[str]()
    if app.notice:
        words, look = app.notice.text, Look.WARNING if app.notice.is_warning else Look.PLAIN
    elif view.question:
        words, look = view.question.words, Look.WARNING
    elif view.latest:
        news = full_stop(view.news(view.latest))
        shorter = [sentences(news, follows), news, in_short or news]
        words = _news(shorter[0], session, view.latest)
    else:
        words = ""
    tag = None
    on_tap: Action = opens(QuestionScreen if view.question else LogScreen, session)
    if found := troubles(session):
        tag_look = Look.PLAIN if found[0].is_quiet else Look.ALERT
        if found[0].needs_catching_up:
            tag_look, on_tap = Look.MAIN, catch_up(session)
            if not app.notice:
                shorter = [scores_age(session)]
                words = sentences(*shorter, words)
        said = text(found[0].tag, 12, bold=True, colour=tag_look.ink)
        tag = ft.Container(said, bgcolor=tag_look.fill, border_radius=8, padding=5)
    is_roomy = news_height() == theme.TARGET
    size = 15 if is_roomy else 12.5
    line = tappable(
        statements(found[0].tag, words) if found else words,
        row(tag, text(words, size, colour=look.ink, lines=2, expand=True, shorter=shorter)),
        on_tap,
        height=news_height(),
        bgcolor=look.fill,
        border_radius=8,
        margin=ft.Margin(4, 0, 4, 0),
        padding=ft.Padding(4, 0, 4, 0),
    )
    return ft.Semantics(live_region=True, content=line)


def _news(words: str, session: AnySession, entry: Entry) -> str:
    """Whoever enters their own move is named once."""
    author, names = session.view.author(entry), session.view.seating.names
    # Chinese has no space after a name.
    leading = (
        name for name in names if re.match(f"{re.escape(name)}( |'s |[\u4e00-\u9fff])", words)
    )
    if author == max(leading, key=len, default=None):
        return words
    by = tr("Entered by {player}", player="{}").replace(" ", "\N{NO-BREAK SPACE}")
    return f"{words} ({by.format(author)})"


def step_words(usual: str, doubt: str | None = None, height: float = 52) -> ft.Control:
    """The line under a step of the setup: a doubt, or else a notice, or else the usual words."""
    notice = current_app().notice
    is_warning = doubt is not None or (notice is not None and notice.is_warning)
    look = Look.WARNING if is_warning else Look.BARE
    words = doubt or (notice.text if notice else usual)
    said = text(words, 14, colour=look.ink, centre=True, lines=2)
    return announced(
        filled(said, look.fill, 10, centre=True, height=height - 8, margin=4, padding=4)
    )


def action_row(
    session: AnySession, *actions: ft.Control | None, on_undo: Action | None = None
) -> ft.Control:
    """The game's actions, then Undo, which stays in one place when Redo appears.

    `on_undo` takes back something that is on the screen but not in the log yet.
    """
    undo, seat = session.writes.undo, session.seat
    # With keys, a finger already on Undo does not end up on the Redo that appears.
    redo = action(
        # Translators: a narrow button, of 7 letters at most. It takes back an Undo.
        tr("Redo"),
        ft.Icons.REDO_ROUNDED,
        session.writes.redo,
        Look.PLAIN,
        width=48,
        key="redo",
    )
    take_back = on_undo or (session.writes.take_back if undo.can_undo(seat) else None)
    # Under someone else's news, a plain Undo would seem to take that back.
    latest = session.view.latest
    is_theirs = not on_undo and latest is not None and latest.device != session.device.id
    # Translators: a narrow button, of 10 letters at most.
    label = tr("Undo mine") if take_back and is_theirs else tr("Undo")
    buttons = button_row(
        *actions,
        redo if undo.can_redo(seat) else None,
        action(label, ft.Icons.UNDO_ROUNDED, take_back, width=68, key="undo"),
        gap=0,
        height=bar_height(),
        down="stretch",
    )
    return ft.Container(buttons, padding=ft.Padding(4, 0, 4, 0))


def curtain(session: AnySession) -> ft.Control:
    """What stands in for a hidden sheet. On a shared phone it names who is next."""
    seats, following = session.seats, session.next_seat
    if session.seat and not session.mine:
        words = tr("{player} is in from the next deal.", player=session.seat.name)
        return text(words, 18, bold=True, centre=True)
    is_shared = len(seats) > 1 and following is not None
    words = tr("Sheet hidden")
    if is_shared and following:
        words = tr("Pass the phone to {player}", player=following.name)
    buttons = [
        button(
            tr("I'm {player}", player=seat.name) if is_shared else tr("Show my sheet"),
            partial(session.show, seat),
            Look.MAIN if seat is following else Look.SOFT,
            picture=face(session, seat.name, 28),
        )
        for seat in seats
    ]
    across = min(len(seats), 3)
    return column(
        text(words, 18, bold=True, centre=True, lines=1), grid(buttons, across), gap=6, tight=True
    )


def winner_banner(session: AnySession, scale: float = 1) -> ft.Control:
    if question := session.view.question:
        ask = opens(QuestionScreen, session)
        words = sentences(tr("Not settled yet."), question.words)
        return button(words, ask, Look.WARNING, size=18, height=72)
    words = verdict(session.view)
    shape = ft.Icons.EMOJI_EVENTS_ROUNDED if session.view.winners else ft.Icons.FLAG_ROUNDED
    trophy = icon(shape, 34 * scale, Look.GOLD.ink)
    said = text(words, 26 * scale, bold=True, colour=Look.GOLD.ink, loose=True)
    return filled(row(trophy, said, centre=True), Look.GOLD.fill, 16, padding=8 * scale)


def closing_actions(session: AnySession) -> list[ft.Control]:
    """For the action row of a game that is over."""
    app, seating = current_app(), session.view.seating
    # Translators: the app's first screen. A narrow button, of 7 letters at most.
    home = action(tr("Home"), ft.Icons.HOME_ROUNDED, app.go_home, width=52)

    def go_on() -> None:
        app.run(play_next(app, session))

    if app.leaving is session:
        return [home, wide_action(tr("On our way..."), None)]
    if seating.moved_on:
        label = tr("Join the next game") if seating.next_game else tr("Join the rematch")
        return [home, wide_action(label, go_on)]
    box: dict[str, Any] = {"expand": True, "margin": 2, "height": None, "padding": 2}
    other = button(tr("Play something else"), opens(NextGameScreen, session), size=14, **box)
    # Translators: a short button, to play the same game again.
    return [home, other, button(tr("Rematch"), go_on, Look.MAIN, **box)]


def stop_action(session: AnySession) -> ft.Control:
    """For the action row between two rounds."""
    stop = partial(session.arrange, Milestone.STOPPED)
    # Translators: it ends the game early. A narrow button, of 12 letters at most.
    return action(tr("Stop here"), ft.Icons.FLAG_ROUNDED, stop, Look.PLAIN, width=80)


def wide_action(label: str, on_tap: Action | None, look: Look = Look.MAIN) -> ft.Control:
    """For an action row that has only one thing to do."""
    return button(label, on_tap, look, expand=True, margin=2, height=None)
