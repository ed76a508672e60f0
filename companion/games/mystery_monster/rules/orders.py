"""Where a turn has got to, from what has been entered in it."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Placed, Player
from companion.table.game.turns import ToldTurn, next_in


class Progress(NamedTuple):
    following: Player | None
    is_over: bool
    given: Placed | None
    guesses: list[Guess]


def progress(game: Game, turn: ToldTurn, playing: Sequence[Player]) -> Progress:
    player, moves = turn
    # A card on the player's own side is a late entry from the turn before.
    given = next((m for m in reversed(moves) if isinstance(m, Placed) and m.victim != player), None)
    guesses = [move for move in moves if isinstance(move, Guess)]
    is_over = bool(given) or player not in playing or any(g.player == player for g in guesses)
    following = next_in(game.players, player, playing)
    if game.options.victim_plays_next and (given or not is_over):
        following = given.victim if given and given.victim in playing else None
    return Progress(following, is_over, given, guesses)
