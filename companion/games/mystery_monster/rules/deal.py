"""The deal, and whether a deck is big enough for it."""

HAND = 3
FACE_UP = 3


def cards_dealt(players: int) -> int:
    """A Mystery Monster and a hand for each player, and the middle."""
    return players * (1 + HAND) + FACE_UP


def deck_doubt(size: int, players: int) -> str | None:
    needed = cards_dealt(players)
    if size < needed:
        return f"This deck is too small: {players} players need {needed} cards, and it has {size}."
    return None
