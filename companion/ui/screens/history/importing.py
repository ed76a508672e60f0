"""Importing a record or a backup, from a file or from pasted text."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.history.library import Imported
from companion.ui.screens.history.state import HistoryState, games
from companion.ui.widgets.component import component, use_redraw
from companion.ui.widgets.controls import Look, button, column, field, hint, kept_typed, panel, text
from companion.ui.widgets.frame import page

_MOST_OFFERS = 20


@component
def ImportScreen(history: HistoryState) -> ft.Control:
    app = history.app
    pasted, redraw = kept_typed("import"), use_redraw()

    async def take_in(read: Callable[[], bytes]) -> None:
        here = app.stack[-1:]
        try:
            done = await history.library.take_in(read())
        except ValueError as error:
            raise ValueError(f"Nothing was imported: {str(error).rstrip('.')}.") from None
        pasted.clear()
        if app.stack[-1:] == here:
            history.first = history.page_with(done.ids)
            app.back()
            app.kept.clear()
            if done.waiting or done.pairs:
                app.push(partial(OffersScreen, history, done))
        _report(history, done)

    def picked(event: ft.FilePickerResultEvent) -> None:
        if event.files:
            history.start(partial(take_in, lambda: event.files[0].bytes or b""))

    picker = ft.use_memo(lambda: ft.FilePicker(on_result=picked), [])
    pick = ft.PickFiles(
        picker,
        file_type=ft.FilePickerFileType.CUSTOM,
        allowed_extensions=["json", "txt"],
        with_data=True,
        cancel_upload_on_window_blur=False,
    )
    paste = history.action(partial(take_in, lambda: pasted.text.encode(errors="surrogatepass")))
    return page(
        "Import",
        hint("Bring in a game or a backup. What you have changes only if you agree."),
        button(
            "Choose a file", app.hush, Look.MAIN, shape=ft.Icons.FOLDER_OPEN_ROUNDED, action=pick
        ),
        field("Or paste it here", pasted, redraw, multiline=True, min_lines=4, max_lines=4),
        foot=column(
            history.progress(), button("Import the text", paste if pasted.text.strip() else None)
        ),
    )


@component
def OffersScreen(history: HistoryState, done: Imported) -> ft.Control:
    """What a file would change about the games and the people that were here."""
    app, library = history.app, history.library
    here = ft.use_memo(lambda: app.stack[-1:], [])

    def leave_if_done() -> None:
        if not (done.waiting or done.pairs) and app.stack[-1:] == here:
            app.back()

    async def add_entries() -> None:
        _report(history, await library.accept(done.waiting))
        done.waiting.clear()
        leave_if_done()

    async def merge(old: str, new: str) -> None:
        library.people.add([(old, new)])
        await library.save_people()
        done.pairs = [pair for pair in done.pairs if library.people.may_merge(*pair, library.games)]
        leave_if_done()

    more = panel(
        text(f"The file has more of {games(len(done.waiting))} that you have.", bold=True),
        *map(hint, done.would_change),
        button("Add what is missing", history.action(add_entries), Look.MAIN),
    )
    merges = (
        panel(
            text(f"In the file, {old} and {new} are one person.", bold=True),
            button(f"Merge {old}", history.action(partial(merge, old, new)), Look.MAIN),
        )
        for old, new in done.pairs[:_MOST_OFFERS]
    )
    return page(
        "Change what you have?",
        more if done.waiting else None,
        *merges,
        foot=column(history.progress(), button("Leave mine as they are", app.back)),
    )


def _report(history: HistoryState, done: Imported) -> None:
    parts = []
    if done.new:
        parts.append(f"Added {games(done.new)}.")
    if done.updated:
        parts.append(f"Brought {games(done.updated)} up to date.")
    if not (parts or done.waiting or done.pairs):
        parts.append("Nothing new: this phone has it all.")
    if done.clashes:
        parts.append("Some entries differ from this phone's, which were kept.")
    if words := " ".join([*parts, *done.remarks]):
        history.app.say(words, is_warning=bool(done.remarks or done.clashes), stays=True)
