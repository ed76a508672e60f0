"""Handing a file or a text to the player."""

from collections.abc import Callable

import flet as ft

from companion.ui.app import App
from companion.ui.screens import copying
from companion.ui.widgets.controls import button

MOST_COPIED = 500_000
"""More than this is too slow to paste on a phone."""


def use_saver(app: App) -> Callable[[str, bytes], None]:
    picker = ft.use_memo(ft.FilePicker, [])

    async def save(name: str, data: bytes) -> None:
        try:
            path = await picker.save_file(file_name=name, src_bytes=data)
        except (RuntimeError, TimeoutError) as error:
            app.say(f"The file was not saved: {error}", is_warning=True, stays=True)
        else:
            # A browser doesn't say what became of a download.
            if path or picker.page.web:
                app.say(f"Look for {name} in your files.")

    return lambda name, data: app.run(save(name, data))


def copy_button(app: App, text: str, label: str = "Copy as text") -> ft.Control:
    if len(text) > MOST_COPIED:
        return button("Too big to copy", None, expand=True)
    return copying.copy_button(app, label, text, expand=True)
