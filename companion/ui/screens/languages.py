"""The choice of this phone's language."""

import asyncio
from contextlib import suppress
from functools import partial

import flet as ft

from companion.session.platform import Platform
from companion.ui.app import App
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, grid, hint, icon_button
from companion.ui.widgets.fonts import use_fonts
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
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
    use_fonts(ft.context.page)
    # For Flutter's own words, such as Paste.
    locale = ft.Locale(new.code.partition("-")[0])
    ft.context.page.locale_configuration = ft.LocaleConfiguration([locale], locale)


def language_button(app: App) -> ft.Control:
    """A picture, since it is for someone who can't read the screen."""
    name = tr("Language: {language}", language=LANGUAGES[language().code])
    return icon_button(name, ft.Icons.TRANSLATE_ROUNDED, opens(LanguageScreen, app))


@component
def LanguageScreen(app: App) -> ft.Control:
    tapped, here = ft.use_memo(list[str], []), app.stack[-1:]

    async def choose(code: str) -> None:
        tapped.append(code)
        new = await fetch_language(app.platform, code)
        if code != tapped[-1] or app.stack[-1:] != here:
            return  # They changed their mind while it was on its way.
        if new:
            use_language(app.platform, new, is_chosen=True)
            app.device.set(CHOSEN, code)
            ft.context.page.update()
            app.hush()
            app.close_screens()
        else:
            said = tr("That language can't be fetched just now. Try again when you are connected.")
            app.say(said, is_warning=True)

    def choice(code: str) -> ft.Control:
        is_on = code == language().code
        look = Look.MAIN if is_on else Look.PLAIN
        return button(LANGUAGES[code], partial(start, code), look, selected=is_on, height=56)

    def start(code: str) -> None:
        app.run(choose(code))

    return page(
        tr("Language"),
        grid([*map(choice, LANGUAGES)], 2),
        hint(tr("This is for your phone only. Everyone else keeps their own language.")),
        hint(tr("An AI model made the translations. No native speaker has checked them yet.")),
    )
