"""Mystery Monster's log and highlights. A player "is" the card that is their secret monster."""

from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.game import EnteredFaceUp
from companion.games.mystery_monster.rules.history_hooks import (
    Found,
    Highlight,
    NeverFound,
    WrongGuessers,
)
from companion.games.mystery_monster.rules.moves import (
    Drew,
    Exposed,
    Guess,
    Marked,
    Monster,
    Move,
    Placed,
)
from companion.games.mystery_monster.wording.names import card_name, sided
from companion.table.game.turns import Turn
from companion.words import Phrase, tr, trn


def words(fact: Move | Card | EnteredFaceUp | Highlight) -> str:
    match fact:
        case Turn():
            return str(fact)
        case Card():
            return card_name(fact)
        case Monster(player):
            # It is never named, since a neighbour can glance at a log.
            return tr("{player}'s own monster", player=player)
        case Drew(player, card):
            if card is None:
                return tr("{player} was dealt a card", player=player)
            return tr("{player} was dealt {card}", player=player, card=card_name(card))
        case Marked(_, victim, card):
            return tr("{card} crossed off for {player}", card=card_name(card), player=victim)
        case Exposed(card):
            return tr("{card} is face up", card=card_name(card))
        case EnteredFaceUp(card):
            return tr("{card} was entered as face up", card=card_name(card))
        case Placed(victim, card, side):
            left = Phrase("{player} put {card} on their left")
            right = Phrase("{player} put {card} on their right")
            return sided(side, left, right, player=victim, card=card_name(card))
        case Guess(player, victim, card, is_right):
            right = Phrase("{player} guessed {other} is {card}: right, so {other} is out")
            wrong = Phrase("{player} guessed {other} is {card}: wrong, so {player} is out")
            return (right if is_right else wrong)(player=player, other=victim, card=card_name(card))
        case _:
            return _highlight(fact)


def _highlight(fact: Highlight) -> str:
    match fact:
        case Found(guess, 0):
            found = Phrase("{player} found {other}'s {card} with no clues.")
            return found(player=guess.player, other=guess.victim, card=card_name(guess.card))
        case Found(guess, clues):
            return trn(
                "{player} found {other}'s {card} with {count} clue.",
                "{player} found {other}'s {card} with {count} clues.",
                clues,
                player=guess.player,
                other=guess.victim,
                card=card_name(guess.card),
            )
        case NeverFound(player, 0):
            return tr("{player} gave no clues and was never found.", player=player)
        case NeverFound(player, clues):
            return trn(
                "{player} gave {count} clue and was never found.",
                "{player} gave {count} clues and was never found.",
                clues,
                player=player,
            )
        case WrongGuessers(wrong, players):
            # Translators: {number} is from 2 to 6.
            return trn(
                "{count} of {number} players went out on a wrong guess.",
                "{count} of {number} players went out on a wrong guess.",
                wrong,
                number=players,
            )
