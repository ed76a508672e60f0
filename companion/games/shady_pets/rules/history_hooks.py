"""Shady Pets in history."""

from collections.abc import Iterator

from companion.games.shady_pets.rules.cards import read_card
from companion.games.shady_pets.rules.facts import Found
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import Guess, Move
from companion.games.shady_pets.rules.options import Options
from companion.table.game.history_hooks import HistoryHooks


def _highlights(game: Game) -> Iterator[Found]:
    guesses = (made for round in game.rounds for made in round.guesses)
    right = [(guess, value) for guess, value in guesses if guess.is_right]
    if right:
        yield Found(*max(reversed(right), key=lambda made: made[1]))


HISTORY_HOOKS = HistoryHooks[Move, Options, Game](
    badge=("shady_pets/dog", "#E5594F"),
    scores=lambda game: game.scores,
    guess=lambda move: (move.player, move.is_right) if isinstance(move, Guess) else None,
    card_key=lambda text, options: read_card(text, options.colours).key,
    highlights=_highlights,
)
