"""The entry point for `flet build`. To run the app from a checkout, use run.py."""

import os
from pathlib import Path

import flet as ft

from companion.native.platform import NativeApp
from companion.ui.widgets.font_files import FIRST_FONTS


def entry_point(folder: Path) -> ft.AppCallable:
    app = NativeApp(folder)

    async def open_page(page: ft.Page) -> None:
        page.fonts = dict(FIRST_FONTS)
        await app.open_page(page)

    return open_page


if __name__ == "__main__":
    # A built app's own folder is replaced by each update. This one is kept.
    ft.run(entry_point(Path(os.environ["FLET_APP_STORAGE_DATA"])))
