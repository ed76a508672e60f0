"""Words that several of this game's screens share."""

from companion.games.shady_pets.rules.moves import Player
from companion.games.shady_pets.screens.state import Session
from companion.words import language, tr, trc


def is_translated() -> bool:
    """Then words take more room, and a card's printed English name needs its meaning."""
    return language().code != "en"


def whose(session: Session, player: Player | None, card: str) -> str:
    """The words on a button, which are the entry that it makes."""
    if player is None:
        return card
    if player == session.player:
        # Translators: a button. The card is an Action Card's printed English name.
        return tr("My {card}", card=card)
    return trc("title or subject", "{player}'s {card}", player=player, card=card)


def unbroken(words: str, card: str) -> str:
    """Where a label takes two lines, the card's name stays on one."""
    return words.replace(card, card.replace(" ", "\N{NO-BREAK SPACE}"))
