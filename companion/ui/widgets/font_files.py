"""Where the fonts for our own words are under assets/. The host reads this, without Flet."""

FIRST_FONTS = {"Nunito": "fonts/Nunito.ttf", "Languages": "fonts/languages.otf"}
"""Every device has these. The second has what Nunito lacks for the languages' own names."""
CHINESE = "fonts/chinese.otf"
"""Just the letters of the Chinese catalogue. assets/web/flutter.js knows it by this address."""


def own_fonts(language: str) -> dict[str, str]:
    """Those that only a device in this language fetches."""
    return {"Chinese": CHINESE} if language == "zh-Hans" else {}
