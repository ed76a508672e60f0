"""Importing a record or a backup, from a file or from pasted text."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.history.library import Imported
from companion.ui.screens.history.state import HistoryState, games
from companion.ui.widgets.component import component, use_redraw
from companion.ui.widgets.controls import Look, button, column, field, hint, use_typed
from companion.ui.widgets.frame import page


@component
def ImportScreen(history: HistoryState) -> ft.Control:
    app = history.app
    pasted, redraw = use_typed(), use_redraw()

    async def take_in(read: Callable[[], bytes]) -> None:
        here = app.stack[-1:]
        try:
            done = await history.library.take_in(read())
        except ValueError as error:
            raise ValueError(f"Nothing was imported: {str(error).rstrip('.')}.") from None
        if app.stack[-1:] == here:
            history.first = history.page_with(done.ids)
            app.back()
            app.kept.clear()
        app.say(_report(done), is_warning=bool(done.remarks or done.clashes), stays=True)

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
        hint("Bring in a game or a backup. It only adds: nothing here is lost."),
        button(
            "Choose a file", app.hush, Look.MAIN, shape=ft.Icons.FOLDER_OPEN_ROUNDED, action=pick
        ),
        field("Or paste it here", pasted, redraw, multiline=True, min_lines=4, max_lines=4),
        foot=column(
            history.progress(), button("Import the text", paste if pasted.text.strip() else None)
        ),
    )


def _report(done: Imported) -> str:
    parts = []
    if done.new:
        parts.append(f"Added {games(done.new)}.")
    if done.updated:
        parts.append(f"Brought {games(done.updated)} up to date.")
    if not parts:
        parts.append("Nothing new: this phone has it all.")
    if done.clashes:
        parts.append("Some entries differ from this phone's, which were kept.")
    return " ".join([*parts, *done.remarks])
