"""The fonts that the app's own words are drawn in. Their addresses are under assets/."""

from dataclasses import fields

import flet as ft

from companion.words import language

FIRST_FONTS = {"Nunito": "fonts/Nunito.ttf", "Languages": "fonts/languages.otf"}
"""Every device has these. The second has what Nunito lacks for the languages' own names."""
CHINESE = "fonts/chinese.otf"
"""Just the letters of the Chinese catalogue. assets/web/flutter.js knows it by this address."""
FALLBACKS = ["Chinese", "Languages"]


def use_fonts(page: ft.Page) -> None:
    """Call it once the page has its themes, and whenever the language is set, before drawing."""
    if language().code == "zh-Hans":
        page.fonts = {**(page.fonts or {}), "Chinese": CHINESE}
    for theme in (page.theme, page.dark_theme):
        if theme and theme.color_scheme and not theme.text_theme:
            # A theme has no fallbacks of its own, and a style given here loses the theme's colour.
            ink, family = theme.color_scheme.on_surface, theme.font_family
            style = ft.TextStyle(color=ink, font_family=family, font_family_fallback=FALLBACKS)
            names = (field.name for field in fields(ft.TextTheme) if field.name[0] != "_")
            theme.text_theme = ft.TextTheme(**dict.fromkeys(names, style))
