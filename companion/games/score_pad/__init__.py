"""Score Pad: the score of any game, in a grid of rounds by players."""

from companion.games.score_pad.rules.game import Game
from companion.games.score_pad.rules.moves import KINDS, Move, read_move, write_move
from companion.games.score_pad.rules.options import MOST_PLAYERS, Options, read_options
from companion.games.score_pad.rules.result import report, result
from companion.games.score_pad.wording import words
from companion.table.game.history_hooks import HistoryHooks
from companion.table.game.rules import Rules
from companion.words import Phrase

RULES = Rules[Move, Options, Game](
    key="score-pad",
    title="Score Pad",
    # Translators: the name of our own pad, which keeps the score of any game.
    name=Phrase("Score Pad"),
    players=range(1, MOST_PLAYERS + 1),
    kinds=KINDS,
    player_fields=frozenset({"player"}),
    read_options=read_options,
    read_move=read_move,
    write_move=write_move,
    start=Game,
    result=result,
    report=report,
    words=words,
    reseat=Game.reseat,
    reset=Game.reset,
    left=lambda game: game.left,
    in_any_order=True,
    history=HistoryHooks(
        badge=("score_pad/pad", "#14968B"),
        name=lambda options: options.name,
        lowest_wins=lambda game: game.options.lowest_wins,
        scores=Game.scores,
        rounds=Game.round_scores,
        teams=Game.teams,
    ),
)
