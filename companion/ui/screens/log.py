"""The log: everything entered and by whom, and striking, correcting and settling it."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

import flet as ft

from companion.session.session import AnySession
from companion.session.troubles import troubles
from companion.sync.connection import State
from companion.table.log.arrangements import SEATING_KINDS, Milestone
from companion.table.reading.rows import AnyRow, Status
from companion.table.trials import would_count
from companion.ui.app import current_app
from companion.ui.game_screens import screens_of
from companion.ui.screens.lobby import PlayersScreen
from companion.ui.screens.new_table import SettingsScreen
from companion.ui.screens.question import QuestionScreen
from companion.ui.widgets import controls, theme
from companion.ui.widgets.component import component, use_kept
from companion.ui.widgets.controls import (
    Action,
    Look,
    action,
    button,
    choices,
    column,
    equal_row,
    heading,
    hint,
    panel,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import listed, statements, tr, trc, without_full_stop

PAGE_OF_ROWS = 20


@component
def LogScreen(session: AnySession) -> ft.Control:
    is_private, set_private = use_kept("is private", False)
    shown, set_shown = use_kept("shown", PAGE_OF_ROWS)
    mine, view = session.mine, session.view
    if is_private and mine:
        whole = session.table.seat_view(mine.seat, whole=True)
        rows = [row for row in whole.rows.by_id.values() if row.text][::-1]
    else:
        rows = [*view.rows.by_id.values()][::-1]
        rows = [*{_event(session, row): row for row in rows}.values()]
        rows.sort(key=_is_settled)
    lines: list[ft.Control] = []
    for round, group in groupby(rows[:shown], lambda row: row.round if _is_settled(row) else None):
        if view.round > 1 or view.unsettled:
            # Translators: "To settle" heads the entries that clash, until the table picks one.
            title = tr("To settle") if round is None else tr("Round {round}", round=round)
            lines.append(heading(title))
        lines += (_event_line(session, row) for row in group)
    older = button(tr("Show older"), partial(set_shown, shown + PAGE_OF_ROWS), Look.PLAIN)
    return page(
        tr("Log"),
        *(warning(trouble.words) for trouble in troubles(session)),
        # Translators: the app's question about what happened.
        button(tr("Answer it"), opens(QuestionScreen, session), Look.MAIN)
        if view.question
        else None,
        hint(tr("The newest is at the top. Tap one to change it.") if rows else tr("Nothing yet.")),
        column(*lines, gap=4),
        older if len(rows) > shown else None,
        # Translators: two tabs: everyone's entries, and this player's secret ones.
        foot=choices({False: tr("The table"), True: tr("Only mine")}, is_private, set_private)
        if mine
        else None,
    )


@component
def _PartsScreen(session: AnySession, id: str) -> ft.Control:
    """An event that took several entries, such as an Action Card and all that came of it."""
    rows = _parts(session, id)
    standing = [part for part in rows if part.status is not Status.STRUCK]

    def strike() -> None:
        current_app().back()
        session.writes.strike(*standing)

    story = session.view.story(rows[0]) if rows else None
    return page(
        tr("Entries"),
        panel(text(story, 18, bold=True)) if story else None,
        hint(tr("Tap an entry to correct it or strike it out.")),
        column(*(_line(session, part) for part in rows), gap=4),
        foot=button(tr("Strike it all out"), strike, Look.WARNING) if standing else None,
    )


@component
def RowScreen(session: AnySession, id: str) -> ft.Control:
    app, row = current_app(), session.row(id)
    if row is None:
        return page(tr("Entry"), hint(tr("This entry has been settled.")))

    def settle(how: Callable[[AnyRow], None]) -> Action:
        def run() -> None:
            app.back()
            how(row)

        return run

    strike, count = settle(session.writes.strike), settle(session.writes.count_anyway)
    buttons: list[ft.Control | None]
    if row.status is Status.STRUCK:
        # Translators: "it", here and on the buttons below, is an entry of the log.
        buttons = [button(tr("Put it back"), settle(session.writes.put_back), Look.MAIN)]
    elif row.status is Status.CONTESTED:
        keep = tr("Use this one instead") if row.rival else tr("Count it")
        either = equal_row(
            button(keep, count) if would_count(session.table, row, session.seat) else None,
            button(tr("Strike it out"), strike),
        )
        buttons = [either, _reorder(session, row), _correct(session, row)]
    elif row.entry.kind in SEATING_KINDS - {Milestone.STOPPED}:
        is_setting = row.entry.kind in ("opened", "settings")
        screen = SettingsScreen if is_setting else PlayersScreen
        label = tr("Change the settings") if is_setting else tr("Change the players")
        buttons = [button(label, opens(screen, session))]
    else:
        can_repeat = (
            row.status is Status.REPEAT
            and row.move
            and would_count(session.table, row, session.seat)
        )
        buttons = [
            button(tr("It really happened twice"), count) if can_repeat else None,
            _reorder(session, row),
            _correct(session, row),
            button(tr("Strike it out"), strike, Look.WARNING),
        ]
    rival = row.rival if row.status is Status.CONTESTED else None
    return page(
        tr("Entry"),
        panel(text(row.text, 18, bold=True), hint(_details(session, row))),
        # Translators: the entry that counts at the moment.
        heading(tr("What stands now")) if rival else None,
        panel(text(rival.text, bold=True), hint(_details(session, rival))) if rival else None,
        hint(tr("After a change, all that follows is worked out again.")),
        foot=column(*buttons),
    )


def _correct(session: AnySession, row: AnyRow) -> ft.Control | None:
    screens = screens_of(session.view.rules.key)
    screen = None if row.move is None or row.first.replaces else screens.correct(session, row)
    return button(tr("Correct it"), opens(screen), Look.MAIN) if screen else None


def _reorder(session: AnySession, row: AnyRow) -> ft.Control | None:
    """Moving an entry up past the one before it, and adding a forgotten one next to it."""
    view = session.view
    if not view.can_move(row):
        return None
    correct = screens_of(view.rules.key).correct

    def add(label: str, gap: AnyRow | None) -> ft.Control | None:
        screen = gap and correct(session, gap)
        return button(label, opens(screen), size=14) if screen else None

    earlier = view.move_before(row)
    move = earlier and partial(session.writes.move_before, row, earlier)
    return column(
        hint(tr("It comes after: {entry}", entry=earlier.text)) if earlier else None,
        equal_row(
            button(tr("Move it earlier"), move, size=14) if move else None,
            add(tr("Add one before it"), view.gap(row, is_after=False)),
            add(tr("Add one after it"), view.gap(row, is_after=True)),
            gap=4,
        ),
        gap=4,
    )


def _is_settled(row: AnyRow) -> bool:
    return row.status is not Status.CONTESTED


def _event(session: AnySession, row: AnyRow) -> str:
    return (_is_settled(row) and session.view.part_of(row)) or row.id


def _parts(session: AnySession, id: str) -> list[AnyRow]:
    return [row for row in session.view.rows.by_id.values() if session.view.part_of(row) == id]


def _event_line(session: AnySession, row: AnyRow) -> ft.Control:
    view, id = session.view, _event(session, row)
    if id != row.id:
        authors = dict.fromkeys(view.author(part.first) for part in _parts(session, id))
        story, details = view.story(row), tr("Entered by {players}", players=listed(list(authors)))
        tap = opens(_PartsScreen, session, id)
        return _tile(story or row.text, details, tap, counts=story is not None)
    is_score = row.move is not None and view.rules.kind(row.entry).scores
    earlier = view.move_before(row) if is_score and view.can_move(row) else None
    if earlier is None or row.status is Status.STRUCK:
        return _line(session, row)
    move = partial(session.writes.move_before, row, earlier)
    # Translators: a narrow button, of 8 letters at most.
    label = trc("move an entry", "Earlier")
    name = tr("{subject}: {detail}", subject=label, detail=row.text)
    back = action(label, ft.Icons.ARROW_DOWNWARD_ROUNDED, move, name=name, width=60, height=52)
    return controls.row(ft.Container(_line(session, row), expand=True), back, gap=2)


def _line(session: AnySession, row: AnyRow) -> ft.Control:
    tap, details = opens(RowScreen, session, row.id), _details(session, row)
    return _tile(row.text, details, tap, counts=row.counts, is_settled=_is_settled(row))


def _tile(
    words: str, details: str, on_tap: Action, *, counts: bool, is_settled: bool = True
) -> ft.Control:
    look = Look.PLAIN if is_settled else Look.WARNING
    said = column(
        text(words, 15, bold=counts, colour=look.ink, struck=is_settled and not counts),
        text(details, 13, colour=theme.SOFT_INK if is_settled else look.ink),
        gap=1,
    )
    padding = ft.Padding(12, 6, 12, 6)
    return tappable(statements(words, details), said, on_tap, bgcolor=look.fill, padding=padding)


def _details(session: AnySession, row: AnyRow) -> str:
    author = session.view.author
    parts = [tr("Entered by {player}", player=author(row.first))]
    if row.entry is not row.first:
        parts.append(tr("Corrected by {player}", player=author(row.entry)))
    if strikes := session.table.strikes_on(row.id, session.seat):
        parts.append(tr("Struck out by {player}", player=author(strikes[0])))
    elif row.why:
        parts.append(without_full_stop(row.why))
    ids = {row.id, row.entry.id, *(strike.id for strike in strikes)}
    connection = session.connection
    if ids & connection.waiting and (connection.problem or connection.state is not State.ONLINE):
        parts.append(tr("The table doesn't have it yet"))
    if ids & session.stored.unsaved:
        parts.append(tr("Not saved on this phone"))
    return statements(*parts)
