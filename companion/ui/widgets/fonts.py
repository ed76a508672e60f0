"""The fonts that the app's own words are drawn in."""

from dataclasses import fields

import flet as ft

from companion.ui.widgets.font_files import CHINESE
from companion.words import language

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
