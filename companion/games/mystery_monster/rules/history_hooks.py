"""Mystery Monster in history."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Move, Player
from companion.games.mystery_monster.rules.options import Options
from companion.table.game.history_hooks import HistoryHooks


class Found(NamedTuple):
    guess: Guess
    clues: int


class NeverFound(NamedTuple):
    player: Player
    clues: int


class WrongGuessers(NamedTuple):
    wrong: int
    players: int


Highlight = Found | NeverFound | WrongGuessers


def _merit(game: Game) -> dict[str, int]:
    """Whoever lasted longer did better."""
    gone = {player: at for at, player in enumerate(game.gone)}
    return gone | dict.fromkeys(game.alive, len(gone))


def _highlights(game: Game) -> Iterator[Highlight]:
    right = [guess for guess in game.out.values() if guess.is_right]
    if right:
        best = min(right, key=lambda guess: len(game.placed[guess.victim]))
        yield Found(best, len(game.placed[best.victim]))
    for winner in game.winners:
        yield NeverFound(winner, len(game.placed[winner]))
    if wrong := len(game.out) - len(right):
        yield WrongGuessers(wrong, len(game.players))


HISTORY_HOOKS = HistoryHooks[Move, Options, Game](
    badge=("mystery_monster/monster", "#4CAF6A"),
    guess=lambda move: (move.player, move.is_right) if isinstance(move, Guess) else None,
    card_key=lambda text, options: options.deck.read(text).key,
    merit=_merit,
    highlights=_highlights,
    record_options=lambda options: {"deck": [card.key for card in options.deck.copies.elements()]},
)
