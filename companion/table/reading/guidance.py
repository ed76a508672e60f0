"""Whether the table has asked for the guide, and the turns that it has told it since."""

from dataclasses import dataclass, field

from companion.table.game.turns import Guiding, ToldTurn, Turn
from companion.table.reading.rows import AnyRow
from companion.table.reading.view import AnyView


@dataclass
class Guidance:
    asked: AnyRow
    explains: bool
    """It does so only in the round in which it was asked to."""
    is_from_the_deal: bool
    turns: list[ToldTurn] = field(default_factory=list)
    """This round's."""
    tellings: list[AnyRow] = field(default_factory=list)
    """The rows that began the latest turn. Two phones may both have told it."""
    taught_from: int = 0
    """The first turn that was explained."""


def guidance(view: AnyView) -> Guidance | None:
    found: Guidance | None = None
    for rows in view.rounds:
        found, has_moves = found and Guidance(found.asked, False, True), False
        for row in (row for row in rows if row.counts):
            move, turns = row.move, found.turns if found else []
            if not isinstance(move, Turn):
                has_moves = True
                if turns:
                    turns[-1].moves.append(move)
            elif move.guiding:
                explains, tellings = (
                    move.guiding is Guiding.LESSONS,
                    found.tellings if found else [],
                )
                found = Guidance(row, explains, not has_moves, turns, tellings, len(turns[:-1]))
            elif move.player is None:
                found = None
            elif found and move.player in view.play.players:
                if not turns or turns[-1].player != move.player:
                    turns.append(ToldTurn(move.player, []))
                    found.tellings = []
                found.tellings.append(row)
    return found
