"""Shady Pets: find the four Mystery Pets by ruling out the other 28 cards."""

from dataclasses import replace
from typing import Any

from companion.games.shady_pets.rules import result as plain
from companion.games.shady_pets.rules.entries import KINDS, PLAYER_FIELDS, read_move, write_move
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.history_hooks import HISTORY_HOOKS
from companion.games.shady_pets.rules.moves import remembered
from companion.games.shady_pets.rules.options import read_options
from companion.games.shady_pets.wording.facts import words
from companion.games.shady_pets.wording.paper import paper
from companion.table.game.rules import Rules
from companion.table.log.fields import Body

# The coach is imported when it is asked for, so a phone that doesn't use it never loads it.


def _result(game: Game, seat: str | None) -> dict[str, Any]:
    result = plain.result(game, seat)
    if seat is None:
        return result
    from companion.games.shady_pets.coach.result import coaching
    from companion.games.shady_pets.wording.tips import GAPS

    told = coaching(game, seat)
    return result | told | {"gaps": [GAPS[gap].message for gap in told["gaps"]]}


def _report(result: Body) -> str:
    sheet = plain.report(result)
    if "advice" not in result or result["winners"] or not result["next_value"]:
        return sheet
    from companion.games.shady_pets.coach.result import report

    return f"{sheet}\n\n{report(result)}"


RULES = Rules(
    key="shady-pets",
    title="Shady Pets",
    players=range(2, 6),
    kinds=KINDS,
    player_fields=PLAYER_FIELDS,
    read_options=read_options,
    read_move=read_move,
    write_move=write_move,
    start=Game,
    is_between_rounds=lambda game: not game.is_round_on,
    result=_result,
    report=_report,
    words=words,
    history=replace(HISTORY_HOOKS, paper=paper),
    reseat=Game.reseat,
    reseat_in_play=Game.reseat_in_play,
    is_under_way=lambda game: game.is_under_way,
    reset=Game.reset,
    remembered=remembered,
    story=Game.story,
    last_player=lambda game: game.round.flow.last,
)
