"""Some moves are proof, such as an opened holder. A mis-tap before one must not block it."""

from companion.table.game.rules import Game, Move
from companion.table.reading.rows import AnyRow
from companion.table.reading.seating import Seat
from companion.table.table import Table


def slips(
    table: Table[Move, Game], move: Move, by: Seat | None, in_place_of: AnyRow | None = None
) -> dict[AnyRow, str]:
    """The rows to strike so that a move counts, each with what the rules say of it."""
    if not table.kind_of(move).scores:
        return {}
    trial = table.copy()
    written = trial.correct(in_place_of, move, by) if in_place_of else trial.enter(move, by)
    id = in_place_of.id if in_place_of else written[0].id
    found: dict[AnyRow, str] = {}
    while (clash := trial.view.rows.by_id[id].clash) is not None:
        row = trial.view.row_of(clash.slip.move) if clash.slip else None
        if row is None or clash.slip is None:
            return {}
        found[row] = clash.slip.words
        trial.strike_row(row, by)
    return found
