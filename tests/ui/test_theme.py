"""Every ink on every background that it is used on meets WCAG AA, light and dark."""

import pytest

from companion.ui.kit.paints import PAINTS
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look


def colours(is_dark):
    scheme = theme.make_theme(is_dark=is_dark)["color_scheme"]
    return {slot.replace("_", ""): rgb(scheme[slot]) for slot in theme._SLOTS}


def rgb(text):
    return [byte / 255 for byte in bytes.fromhex(text[1:])]


def contrast(*pair):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour]
        return sum(c * w for c, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure():
    assert contrast(rgb("#000000"), rgb("#FFFFFF")) == pytest.approx(21)


@pytest.mark.parametrize("is_dark", [False, True])
def test_text_is_readable(is_dark):
    slots = colours(is_dark)
    pairs = [(look.ink, look.fill or theme.PAGE) for look in Look]
    inks = (theme.INK, theme.SOFT_INK, theme.ALERT, theme.BRAND)
    pairs += [(ink, fill) for ink in inks for fill in (theme.PAGE, theme.PANEL, theme.TINT)]
    assert [pair for pair in pairs if contrast(*map(slots.get, pair)) < 4.5] == []
    for paint in map(rgb, PAINTS.values()):
        card = [0.3 * c + 0.7 * p for c, p in zip(paint, slots[theme.PAGE], strict=True)]
        assert contrast(slots[theme.INK], card) >= 4.5
