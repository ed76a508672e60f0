"""The choice of this phone's language."""

import asyncio
from contextlib import suppress
from math import ceil

import flet as ft

from companion.session.platform import Platform
from companion.ui.app import App
from companion.ui.widgets import theme
from companion.ui.widgets.controls import grid, tappable, text
from companion.ui.widgets.font_files import own_fonts
from companion.ui.widgets.navigator import window
from companion.ui.widgets.window import PANE
from companion.words import ENGLISH, LANGUAGES, Language, language, speak, tr

CHOSEN = "language"
"""What the device keeps its owner's choice under."""
_FETCHING_SECONDS = 10


async def fetch_language(platform: Platform, code: str) -> Language | None:
    """None if its words can't be had just now."""
    if code == ENGLISH.code:
        return ENGLISH
    with suppress(OSError, TimeoutError):
        # A browser's download can't be cancelled.
        fetching = asyncio.shield(platform.catalogue(code))
        if compiled := await asyncio.wait_for(fetching, _FETCHING_SECONDS):
            return Language.read(code, compiled)
    return None


def use_language(platform: Platform, new: Language, *, is_chosen: bool = False) -> None:
    speak(new)
    platform.show_language(new.code, is_chosen=is_chosen)
    page = ft.context.page
    page.fonts = {**(page.fonts or {}), **own_fonts(new.code)}
    # For Flutter's own words, such as Paste.
    locale = ft.Locale(new.code.partition("-")[0])
    page.locale_configuration = ft.LocaleConfiguration([locale], locale)


def language_bar(app: App, side: float = 12) -> ft.Control:
    """The other languages, a tap each. `side` is the margin that the screen leaves it."""

    def choice(code: str) -> ft.Control:
        name = LANGUAGES[code]
        letters = (code if name[0].isascii() else name)[:2].upper()
        shown = text(letters, 14, bold=True, colour=theme.SOFT_INK, lines=1)
        spoken = name if name == letters else f"{name} ({letters})"
        return tappable(spoken, shown, lambda: app.run(_choose(app, code)), height=theme.TARGET)

    others = [choice(code) for code in LANGUAGES if code != language().code]
    width = window().width - PANE * window().has_two_panes - 2 * side
    rows = ceil(len(others) * theme.TARGET / max(theme.TARGET, width))
    return grid(others, ceil(len(others) / rows), gap=0)


def model_made() -> str | None:
    words = tr("An AI model made the translations. No native speaker has checked them yet.")
    return None if language() == ENGLISH else words


async def _choose(app: App, code: str) -> None:
    app.hush()
    app.drafts[CHOSEN] = code
    new = await fetch_language(app.platform, code)
    if code != app.drafts[CHOSEN]:
        return  # They changed their mind while it was on its way.
    if new:
        use_language(app.platform, new, is_chosen=True)
        app.device.set(CHOSEN, code)
        ft.context.page.update()
        # Another language is now under the finger.
        app.bounces.screen_changed()
        app.redraw()
    else:
        said = tr("That language can't be fetched just now. Try again when you are connected.")
        app.say(said, is_warning=True)
