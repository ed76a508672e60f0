"""What a table is told about Mystery Monster's deal."""

from companion.games.mystery_monster.rules.deal import cards_dealt
from companion.words import sentences, trn


def too_small(size: int, players: int) -> str:
    return sentences(
        trn(
            "This deck is too small for {count} player.",
            "This deck is too small for {count} players.",
            players,
        ),
        trn(
            "You need {count} card, and it has {number}.",
            "You need {count} cards, and it has {number}.",
            cards_dealt(players),
            number=size,
        ),
    )
