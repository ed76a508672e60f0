"""Shady Pets: find the four Mystery Pets by ruling out the other 28 cards."""

from dataclasses import replace
from typing import Any

from companion.games.shady_pets import rules
from companion.games.shady_pets.rules.scoring import Game
from companion.table.fields import Body

# The coach is imported when it is asked for, so a phone that doesn't use it never loads it.


def _result(game: Game, seat: str | None) -> dict[str, Any]:
    result = rules.RULES.result(game, seat)
    if seat is None:
        return result
    from companion.games.shady_pets.coach.result import coaching

    return result | coaching(game, seat)


def _report(result: Body) -> str:
    sheet = rules.RULES.report(result)
    if "advice" not in result or result["winners"] or not result["next_value"]:
        return sheet
    from companion.games.shady_pets.coach.result import report

    return f"{sheet}\n\n{report(result)}"


RULES = replace(rules.RULES, result=_result, report=_report)
"""The rules, with the coach's odds and advice in a seat's result."""
