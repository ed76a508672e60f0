"""Exporting one game, or all of them."""

from collections.abc import Callable
from contextlib import suppress

import flet as ft

from companion.history.export import record_of, record_text
from companion.history.highlights import result_text
from companion.history.library import read_people
from companion.history.past_game import PastGame
from companion.history.people import People
from companion.history.results import bg_stats_link, results_csv
from companion.history.summary import summarise
from companion.session.session import AnySession
from companion.storage.database import NewerFormat
from companion.table.reading.seating import Seat
from companion.ui.app import App, current_app
from companion.ui.screens.copying import copy_button
from companion.ui.screens.history.backup_prompt import note_backup
from companion.ui.screens.history.files import use_saver
from companion.ui.screens.history.state import HistoryState
from companion.ui.screens.history.words import file_name
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, button, choices, equal_row, heading, hint, warning
from companion.ui.widgets.frame import page
from companion.words import sentences, tr, trn


@component
def TableExportScreen(session: AnySession) -> ft.Control:
    """From the menu of the table that is open."""
    people, set_people = ft.use_state(People())

    async def load() -> None:
        with suppress(OSError, NewerFormat):
            set_people(await read_people(current_app().platform.shelf))

    ft.use_effect(load, [])
    return ExportScreen(current_app(), session.as_past_game(), session.seat, people)


@component
def ExportScreen(app: App, game: PastGame, seat: Seat | None, people: People) -> ft.Control:
    """`seat` is the only one whose secrets may be asked for."""
    is_asked, set_asked = ft.use_state(False)
    save, summary, own = use_saver(app), summarise(game), seat if is_asked else None
    text = ft.use_memo(
        lambda: record_text(record_of(game, own, with_code=own is not None)),
        [is_asked, len(game.entries)],
    )
    name = file_name(summary.game, summary.times.began)
    record = f"{name}{'-secret' if own else ''}.json"
    words = tr("Safe to share: it has only what the whole table saw.")
    if own:
        words = tr(
            "It has {player}'s sheet and the table's code. Use it to move to another phone.",
            player=own.name,
        )
    elif seat is None and game.own_seats(app.device.id):
        how = tr("For your secrets, show your sheet at the table, then tap Menu and Export.")
        words = sentences(words, how)
    is_settled = game.view.is_over and not game.view.question
    link = bg_stats_link(app.games, summary, people)
    bg_stats = equal_row(
        button(tr("Open BG Stats"), app.hush, action=ft.OpenUrl(link)),
        copy_button(app, tr("Copy its link"), link),
    )
    return page(
        tr("Export this game"),
        _secrets(is_asked, set_asked) if seat else None,
        warning(words) if own else hint(words),
        equal_row(
            button(tr("Save a file"), lambda: save(record, text.encode()), Look.MAIN),
            copy_button(app, tr("Copy the file's JSON"), text),
        ),
        heading(tr("The result, for other apps")),
        copy_button(app, tr("Copy result"), result_text(game.view)) if is_settled else None,
        button(
            tr("Spreadsheet (CSV)"),
            lambda: save(f"{name}.csv", results_csv(app.games, [summary], people)),
        ),
        bg_stats if summary.winners else None,
        hint(tr("The link takes the names and scores to bgstatsapp.com."))
        if summary.winners
        else None,
    )


@component
def BackupScreen(history: HistoryState) -> ft.Control:
    app, library, save = history.app, history.library, use_saver(history.app)
    is_asked, set_asked = ft.use_state(False)
    text, set_text = use_maybe(str)
    shared, set_shared = ft.use_state(0)

    def ask(is_on: bool) -> None:
        if history.busy is None and is_on != is_asked:
            set_asked(is_on)
            set_text(None)
            set_shared(0)

    async def pack() -> None:
        packed, left_out = await library.backup(with_secrets=is_asked)
        set_text(packed)
        set_shared(left_out)

    def save_backup() -> None:
        save(f"{file_name('backup')}{'-secret' if is_asked else ''}.json", (text or "").encode())
        note_backup(history)

    def save_results() -> None:
        save(f"{file_name('results')}.csv", results_csv(app.games, library.games, library.people))

    # It is packed ahead, since a browser copies or saves only straight after a tap.
    ft.use_effect(lambda: history.start(pack, only_reads=True), [is_asked])
    count = len(library.games)
    holds = (
        tr("It has your sheets and each table's code, so keep it to yourself.")
        if is_asked
        else tr("It has each table's code, so keep it to yourself.")
    )
    left_out = trn(
        "Secrets are left out of {count} game where several people used this phone.",
        "Secrets are left out of {count} games where several people used this phone.",
        shared,
    )
    how = tr("Open such a game, show your sheet, then tap Menu and Export.")
    keep = button(tr("Save a file"), save_backup, Look.MAIN)
    return page(
        tr("Export everything"),
        _secrets(is_asked, ask),
        hint(
            sentences(trn("A backup of {count} game.", "A backup of {count} games.", count), holds)
        ),
        history.unreadable(),
        warning(sentences(left_out, how)) if shared else None,
        equal_row(keep, copy_button(app, tr("Copy the file's JSON"), text))
        if text
        else ft.Container(history.progress(), height=48),
        heading(tr("The results, for other apps")),
        button(tr("Spreadsheet (CSV)"), save_results),
    )


def _secrets(is_asked: bool, ask: Callable[[bool], None]) -> ft.Control:
    return choices({False: tr("No secrets"), True: tr("With my secrets")}, is_asked, ask)
