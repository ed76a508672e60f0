"""Mystery Monster: work out each opponent's hidden card from the sides they put cards on."""

from dataclasses import replace

from companion.games.mystery_monster.coach.result import report, result
from companion.games.mystery_monster.rules.entries import (
    KINDS,
    PLAYER_FIELDS,
    read_move,
    write_move,
)
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.history_hooks import HISTORY_HOOKS
from companion.games.mystery_monster.rules.options import read_options, with_ids, with_names
from companion.games.mystery_monster.wording.facts import words
from companion.games.mystery_monster.wording.paper import paper
from companion.table.game.rules import Rules

RULES = Rules(
    key="mystery-monster",
    title="Mystery Monster",
    players=range(2, 7),
    kinds=KINDS,
    player_fields=PLAYER_FIELDS,
    read_options=read_options,
    read_move=read_move,
    write_move=write_move,
    with_ids=with_ids,
    with_names=with_names,
    start=Game,
    result=result,
    report=report,
    words=words,
    history=replace(HISTORY_HOOKS, paper=paper),
    reseat=Game.reseat,
    left=lambda game: game.left,
    last_player=lambda game: game.last,
)
