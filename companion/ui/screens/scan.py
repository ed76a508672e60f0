"""Taking in a code: with the camera, or as a link that is pasted."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.session.platform import Camera, CameraFault
from companion.sync.links import is_pairing_code, read_link
from companion.ui.app import App
from companion.ui.links import open_link
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    CENTRE,
    Look,
    announced,
    button,
    field,
    filled,
    hint,
    icon,
    kept_typed,
    text,
    warning,
)
from companion.ui.widgets.frame import foot_bar, frame, page, title_bar
from companion.ui.widgets.navigator import opens, window
from companion.words import Phrase, tr

_FAULTS = {
    CameraFault.REFUSED: Phrase(
        "This site may not use the camera. Allow it in the browser's settings."
    ),
    CameraFault.MISSING: Phrase("There is no camera, or another app is using it."),
    CameraFault.NO_DECODER: Phrase(
        "The scanner did not load. It needs the internet the first time."
    ),
}


def scan_button(app: App, look: Look = Look.SOFT, **more: Any) -> ft.Control | None:
    """None where there can be no camera."""
    if (camera := app.platform.camera) is None:
        return None
    return button(tr("Scan a code"), opens(ScanScreen, app, camera), look, **more)


@component
def ScanScreen(app: App, camera: Camera, usual_words: str = "") -> ft.Control:
    fault, set_fault = use_maybe(CameraFault)
    sets = ft.use_memo(dict[object, dict[int, str]], [])

    async def open_all(codes: list[str]) -> None:
        for code in codes:
            await open_link(app, code)

    def on_code(code: str) -> None:
        if is_pairing_code(code):
            app.run(open_link(app, code))
            return
        try:
            link = read_link(code)
        except ValueError as error:
            is_ours = "#/t/" in code
            app.say(str(error) if is_ours else tr("That is not a table's code."), is_warning=True)
            return
        parts = sets.setdefault((link.code, link.shown, link.parts), {})
        parts[link.part] = code
        if wanted := next((n for n in range(1, link.parts + 1) if n not in parts), None):
            # Translators: {got} of a long game's {total} QR codes have been scanned.
            words = tr(
                "Got {got} of {total}. Now ask them to tap Code {number}.",
                got=len(parts),
                total=link.parts,
                number=wanted,
            )
            app.say(words, stays=True)
        else:
            app.run(open_all([parts[number] for number in sorted(parts)]))

    def paste() -> None:
        app.back()
        app.push(partial(PasteScreen, app))

    def start() -> None:
        set_fault(None)
        camera.start(on_code, set_fault)

    ft.use_effect(start, [], cleanup=camera.stop)
    if fault:
        return page(
            tr("Scan a code"),
            warning(_FAULTS[fault]()),
            hint(tr("Or ask them to tap Copy the link and send it to you, then paste it here.")),
            button(tr("Try again"), start),
            foot=button(tr("Paste a link"), paste, Look.MAIN),
        )
    said = app.notice
    words = (
        said.text if said else usual_words or tr("Point this phone at the code on the other one.")
    )
    look = Look.WARNING if said and said.is_warning else Look.BARE
    line = text(words, 15, colour=look.ink, centre=True, lines=3)
    return frame(
        title_bar(tr("Scan a code")),
        lambda room: ft.Container(_Viewfinder(camera.place, room), height=room),
        foot_bar(
            # Of a fixed height, so that the picture above it stays put.
            announced(filled(line, look.fill, 10, centre=True, height=64)),
            button(tr("Paste a link"), paste, Look.PLAIN),
        ),
    )


@component
def _Viewfinder(place: Callable[[float, float, float, float], None], height: float) -> ft.Control:
    """The camera's picture is laid over this."""
    width, zoom = min(window().width, theme.COLUMN) - 24, window().zoom
    box = [length * zoom for length in ((window().width - width) / 2, theme.TARGET, width, height)]
    ft.use_effect(lambda: place(*box), box)
    waiting = icon(ft.Icons.QR_CODE_SCANNER_ROUNDED, 64, theme.SOFT_INK)
    panel = filled(waiting, theme.PANEL, 14, centre=True, width=width)
    return ft.Container(panel, alignment=CENTRE)


@component
def PasteScreen(app: App) -> ft.Control:
    link = kept_typed("link")

    async def follow() -> None:
        here = app.stack[-1:]
        await open_link(app, link.text)
        if app.stack[-1:] != here:
            link.clear()

    def submit() -> None:
        app.run(follow())

    return page(
        tr("Paste a link"),
        hint(tr("A table's link joins it, or catches up with it.")),
        field(tr("Link"), link, autofocus=True, on_submit=submit),
        foot=button(tr("Open the link"), submit, Look.MAIN),
    )
