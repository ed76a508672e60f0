"""The entry point for `flet build`. To run the app from a checkout, use run.py."""

import os
from pathlib import Path

import flet as ft

from companion.native.platform import NativeApp

if __name__ == "__main__":
    # A built app's own folder is replaced by each update. This one is kept.
    ft.run(NativeApp(Path(os.environ["FLET_APP_STORAGE_DATA"])).open_page)
