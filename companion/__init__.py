"""An unofficial score sheet, timer and dealer for card games, on the players' phones."""

from companion.games import replay

__all__ = ["replay"]
