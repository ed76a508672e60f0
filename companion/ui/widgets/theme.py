"""The look. Screens use these names, which follow the phone's light or dark setting."""

from typing import Any

from companion.settings import SETTINGS

# Flutter's names for a colour scheme's slots.
PAGE = "surface"
PANEL = "surfacecontainer"
INK = "onsurface"
SOFT_INK = "onsurfacevariant"
LINE = "outlinevariant"
BRAND, ON_BRAND = "primary", "onprimary"
TINT, ON_TINT = "primarycontainer", "onprimarycontainer"
GOLD, ON_GOLD = "tertiarycontainer", "ontertiarycontainer"
ALERT, ON_ALERT = "error", "onerror"
WARNING, ON_WARNING = "errorcontainer", "onerrorcontainer"

TARGET = 44
"""The least height and width of anything to tap."""
COLUMN = 520
"""The widest that a screen made for a phone gets."""

FONT, FALLBACKS = "Nunito", ["Chinese", "Languages"]
_TEXT_KINDS = "body", "display", "headline", "label", "title"
_TEXT_SIZES = "large", "medium", "small"

_SLOTS = {
    "surface": (SETTINGS.light_page, SETTINGS.dark_page),
    "surface_container": ("#F5EAD6", "#2B2447"),
    "on_surface": ("#2B2140", "#F4EFFF"),
    "on_surface_variant": ("#5E5470", "#BDB4D6"),
    "outline": ("#7C7190", "#948AB0"),
    "outline_variant": ("#DCCFB8", "#453C68"),
    "primary": (SETTINGS.brand, "#C9B6FF"),
    "on_primary": ("#FFFFFF", "#24124F"),
    "primary_container": ("#E7DDFF", "#41346F"),
    "on_primary_container": ("#2E1A68", "#F0E9FF"),
    "tertiary_container": ("#FFD36B", "#FFD36B"),
    "on_tertiary_container": ("#3A2A00", "#3A2A00"),
    "error": ("#B3261E", "#FF9C92"),
    "on_error": ("#FFFFFF", "#4A0A06"),
    "error_container": ("#FFDCD5", "#66241F"),
    "on_error_container": ("#5C130E", "#FFE3DF"),
}


def make_theme(*, is_dark: bool) -> dict[str, Any]:
    """With the fields of an `ft.Theme`."""
    colours = {slot: pair[is_dark] for slot, pair in _SLOTS.items()}
    # A theme has no fallbacks of its own, and a style given here loses the theme's colour.
    style = {"color": colours["on_surface"], "font_family": FONT, "font_family_fallback": FALLBACKS}
    return {
        "font_family": FONT,
        "color_scheme": colours,
        "scrollbar_theme": {"thumb_color": colours["outline"]},
        "text_theme": {f"{kind}_{size}": style for kind in _TEXT_KINDS for size in _TEXT_SIZES},
    }


def faded(colour: str, opacity: float) -> str:
    return f"{colour},{opacity}"
