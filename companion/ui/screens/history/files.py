"""Handing a file to the player."""

from collections.abc import Callable

import flet as ft

from companion.ui.app import App
from companion.words import tr


def use_saver(app: App) -> Callable[[str, bytes], None]:
    picker = ft.use_memo(ft.FilePicker, [])

    async def save(name: str, data: bytes) -> None:
        try:
            path = await picker.save_file(file_name=name, src_bytes=data)
        except (RuntimeError, TimeoutError) as error:
            app.say(tr("The file was not saved: {cause}", cause=error), is_warning=True, stays=True)
        else:
            # A browser doesn't say what became of a download.
            if path or picker.page.web:
                app.say(tr("Look for {file} in your files.", file=name))

    return lambda name, data: app.run(save(name, data))
