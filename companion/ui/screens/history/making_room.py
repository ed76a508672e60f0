"""A phone whose storage is full saves a backup, and then deletes its older games."""

from functools import partial

import flet as ft

from companion.session.left_table import is_tonight
from companion.ui.app import App
from companion.ui.screens.history.backup_prompt import note_backup
from companion.ui.screens.history.files import use_saver
from companion.ui.screens.history.state import HistoryState
from companion.ui.screens.history.words import file_name
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, button, column, text, warning
from companion.ui.widgets.frame import page
from companion.words import tr, trn


def make_room(app: App) -> None:
    app.push(partial(RoomScreen, HistoryState(app)))


@component
def RoomScreen(history: HistoryState) -> ft.Control:
    app, library, save = history.app, history.library, use_saver(history.app)
    backup, set_backup = use_maybe(tuple[str, int])
    is_saved, set_saved = ft.use_state(False)
    # The newer half stays, and so do tonight's games.
    tonight = {visit.code for visit in app.device.visits.values() if is_tonight(visit)}
    won = [game for game in library.games if game.winners]
    older = [game for game in won[(len(won) + 1) // 2 :] if game.times.code not in tonight]

    async def pack() -> None:
        await history.load()
        set_backup(await library.backup(with_secrets=True))

    def save_backup() -> None:
        save(f"{file_name('backup')}-secret.json", backup[0].encode() if backup else b"")
        note_backup(history)
        set_saved(True)

    async def delete() -> None:
        await library.delete_all([game.id for game in older])
        app.close_screens()
        app.say(
            tr("The older games are deleted. To bring them back, import the backup in History.")
        )

    ft.use_effect(lambda: history.start(pack, only_reads=True), [])
    is_free = backup and history.busy is None
    words = (
        tr("Delete the oldest game")
        if len(older) == 1
        else trn("Delete the {count} oldest game", "Delete the {count} oldest games", len(older))
    )
    steps = (
        tr("Save a backup of all your games. Once it is in your files, delete the older ones.")
        if older
        else tr("There are no old games here to delete. Free some space elsewhere on the phone.")
    )
    shared = tr(
        "Where several people used this phone, the backup has the scores but not their sheets."
    )
    return page(
        # Translators: free some of the phone's storage.
        tr("Make room"),
        text(steps) if backup else None,
        warning(shared) if backup and backup[1] else None,
        foot=column(
            history.progress(),
            button(tr("Save a backup"), save_backup if is_free else None, Look.MAIN),
            button(words, history.action(delete) if is_free else None)
            if is_saved and older
            else None,
        ),
    )
