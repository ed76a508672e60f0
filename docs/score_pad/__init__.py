"""A score pad for any game that the lowest total wins."""

from companion.table.game.history_hooks import HistoryHooks
from companion.table.game.rules import Rules
from docs.score_pad.rules import KINDS, Game, Move, read_move, report, result, write_move

RULES = Rules[Move, None, Game](
    key="score-pad",
    title="Score Pad",
    players=range(2, 9),
    kinds=KINDS,
    player_fields=frozenset({"player"}),
    read_options=lambda fields: None,
    read_move=read_move,
    write_move=write_move,
    start=Game,
    result=result,
    report=report,
    history=HistoryHooks(scores=lambda game: game.totals, lowest_wins=lambda game: True),
)
