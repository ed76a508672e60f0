"""The deal, and whether a deck is big enough for it."""

HAND = 3
FACE_UP = 3


def cards_dealt(players: int) -> int:
    """A Mystery Monster and a hand for each player, and the middle."""
    return players * (1 + HAND) + FACE_UP


def is_too_small(size: int, players: int) -> bool:
    return size < cards_dealt(players)
