"""The room that the app has, and how much it is enlarged on a tablet or for large text."""

from dataclasses import dataclass

PHONE_WIDTH, PLAY_HEIGHT = 360, 560
"""What a small phone's browser leaves. A play screen fits it without scrolling."""
SIDEWAYS_PLAY_HEIGHT = 296
PANE = 320
"""As wide as the narrowest phone, which every screen fits."""
_ROOMY_WIDTH, _ROOMY_HEIGHT, _MOST_ZOOM = 520, 720, 1.6
_VERY_LARGE, _BOOST = 1.75, 0.855


@dataclass(frozen=True)
class Window:
    """Screens lay themselves out in `width` and `height`, and are drawn `zoom` times as big."""

    width: float = PHONE_WIDTH
    height: float = PLAY_HEIGHT
    zoom: float = 1
    growth: float = 1
    """The part of the reader's text size that the zoom leaves to the text alone."""
    boost: float = 1
    """At the very largest sizes, text grows this much and the whole screen scrolls."""

    @classmethod
    def of(cls, width: float, height: float, text_scale: float) -> "Window":
        wanted = max(text_scale, min(width / _ROOMY_WIDTH, height / _ROOMY_HEIGHT, _MOST_ZOOM))
        zoom = max(1, min(wanted, width / PHONE_WIDTH, height / PLAY_HEIGHT))
        is_boosted = text_scale >= _VERY_LARGE and min(width, height) < PLAY_HEIGHT * 1.25
        boost = max(1, text_scale * _BOOST / zoom) if is_boosted else 1
        # Rounded, so that a hair's breadth doesn't make a screen scroll.
        size = round(width / zoom, 2), round(height / zoom, 2)
        return cls(*size, zoom, max(1, text_scale / zoom), boost)

    @property
    def is_sideways(self) -> bool:
        """A phone on its side."""
        return self.width >= 560 and self.height < 480 and self.boost == 1

    @property
    def has_two_panes(self) -> bool:
        return self.is_sideways and self.width >= 2 * PANE

    @property
    def spare_height(self) -> float:
        """Beyond the least that a play screen needs. On a very small phone it is negative."""
        return self.height - (SIDEWAYS_PLAY_HEIGHT if self.is_sideways else PLAY_HEIGHT)

    @property
    def is_wide(self) -> bool:
        """A laptop, or a tablet on its side."""
        return self.width >= 800 and self.height >= PLAY_HEIGHT
