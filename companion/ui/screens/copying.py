"""A button that copies a text, and says whether it did."""

from typing import Any

import flet as ft

from companion.ui.app import App
from companion.ui.widgets.controls import button
from companion.words import tr

MOST_COPIED = 500_000
"""More than this is too slow to paste on a phone."""


def copy_button(app: App, label: str, text: str, **more: Any) -> ft.Control:
    if len(text) > MOST_COPIED:
        return button(tr("Too big to copy"), None, **more)

    async def report() -> None:
        if await app.platform.did_copy(text):
            app.say(tr("Copied."))
        else:
            app.say(tr("Not copied: this browser refused."), is_warning=True, stays=True)

    # A browser copies only during the tap, which is over by the time that Python hears of it.
    copy = ft.CopyToClipboard(text)
    return button(label, lambda: app.run(report()), action=copy, **more)
