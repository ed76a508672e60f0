"""Importing a record or a backup, from a file or from pasted text."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.history.library import Imported
from companion.ui.screens.history.state import HistoryState
from companion.ui.widgets.component import component, use_redraw
from companion.ui.widgets.controls import Look, button, column, field, hint, kept_typed, panel, text
from companion.ui.widgets.frame import page
from companion.words import sentences, tr, trn, without_full_stop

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
            cause = without_full_stop(str(error))
            raise ValueError(tr("Nothing was imported: {cause}.", cause=cause)) from None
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
        tr("Import"),
        hint(tr("Bring in a game or a backup. What you have changes only if you agree.")),
        button(
            tr("Choose a file"),
            app.hush,
            Look.MAIN,
            shape=ft.Icons.FOLDER_OPEN_ROUNDED,
            action=pick,
        ),
        field(tr("Or paste it here"), pasted, redraw, multiline=True, min_lines=4, max_lines=4),
        foot=column(
            history.progress(),
            button(tr("Import the text"), paste if pasted.text.strip() else None),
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

    # Translators: the file has entries that this phone's copies of those games lack.
    has_more = trn(
        "The file has more of {count} game that you have.",
        "The file has more of {count} games that you have.",
        len(done.waiting),
    )
    more = panel(
        text(has_more, bold=True),
        *map(hint, done.would_change),
        button(tr("Add what is missing"), history.action(add_entries), Look.MAIN),
    )
    merges = (
        panel(
            text(
                tr("In the file, {player} and {other} are one person.", player=old, other=new),
                bold=True,
            ),
            button(
                tr("Merge {player}", player=old),
                history.action(partial(merge, old, new)),
                Look.MAIN,
            ),
        )
        for old, new in done.pairs[:_MOST_OFFERS]
    )
    return page(
        tr("Change what you have?"),
        more if done.waiting else None,
        *merges,
        foot=column(history.progress(), button(tr("Leave mine as they are"), app.back)),
    )


def _report(history: HistoryState, done: Imported) -> None:
    parts = []
    if done.new:
        parts.append(trn("Added {count} game.", "Added {count} games.", done.new))
    if done.updated:
        parts.append(
            trn(
                "Brought {count} game up to date.",
                "Brought {count} games up to date.",
                done.updated,
            )
        )
    if not (parts or done.waiting or done.pairs):
        parts.append(tr("Nothing new: this phone has it all."))
    if done.clashes:
        parts.append(tr("Some entries differ from this phone's, which were kept."))
    if words := sentences(*parts, *done.remarks):
        history.app.say(words, is_warning=bool(done.remarks or done.clashes), stays=True)
