"""The rules of Shady Pets. They need only the standard library."""

from companion.games.shady_pets.rules.entries import KINDS, PLAYER_FIELDS, read_move
from companion.games.shady_pets.rules.history_hooks import HISTORY_HOOKS
from companion.games.shady_pets.rules.options import read_options
from companion.games.shady_pets.rules.result import report, result
from companion.games.shady_pets.rules.scoring import Game
from companion.table.rules import Rules

RULES = Rules(
    key="shady-pets",
    title="Shady Pets",
    players=range(2, 6),
    kinds=KINDS,
    player_fields=PLAYER_FIELDS,
    read_options=read_options,
    read_move=read_move,
    start=Game,
    result=result,
    report=report,
    history=HISTORY_HOOKS,
)
