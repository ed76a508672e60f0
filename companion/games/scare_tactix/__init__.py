"""Scare Tactix: build a team of ghosts, and race to scare the most humans."""

from companion.games.scare_tactix.rules.entries import KINDS, PLAYER_FIELDS, read_move, write_move
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.history_hooks import HISTORY_HOOKS
from companion.games.scare_tactix.rules.result import report, result
from companion.table.game.rules import Rules

RULES = Rules(
    key="scare-tactix",
    title="Scare Tactix",
    players=range(2, 7),
    kinds=KINDS,
    player_fields=PLAYER_FIELDS,
    read_options=lambda fields: None,
    read_move=read_move,
    write_move=write_move,
    start=Game,
    result=result,
    report=report,
    history=HISTORY_HOOKS,
    reseat=Game.reseat,
    reseat_in_play=Game.reseat_in_play,
    left=lambda game: game.left,
    last_player=lambda game: game.last,
)
