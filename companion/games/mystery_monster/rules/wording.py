"""Moves in words. A note of a monster never names it, since a neighbour can glance at a log."""

from companion.games.mystery_monster.rules.moves import (
    Drew,
    Exposed,
    Guess,
    Marked,
    Monster,
    Move,
    Placed,
)
from companion.table.game.turns import Turn


def describe(move: Move) -> str:
    match move:
        case Turn():
            return str(move)
        case Monster(player):
            return f"{player}'s own monster"
        case Drew(player, card):
            return f"{player} was dealt {card or 'a card'}"
        case Marked(_, victim, card):
            return f"{card} crossed off for {victim}"
        case Exposed(card):
            return f"{card} is face up"
        case Placed(victim, card, side):
            return f"{victim} put {card} on their {side}"
        case Guess(player, victim, card, is_right):
            verdict = "right" if is_right else "wrong"
            return f"{player} guessed {victim} is {card}: {verdict}, so {move.loser} is out"
