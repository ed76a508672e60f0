"""What an act would do, found by trying it on a copy of the table."""

from companion.table.log.arrangements import Arrangement
from companion.table.reading.differences import differences
from companion.table.reading.rows import AnyRow
from companion.table.reading.seating import Seat
from companion.table.table import AnyTable
from companion.words import sentences, trn


def slips(table: AnyTable, id: str, by: Seat | None) -> dict[AnyRow, str]:
    """The rows to strike so that a move counts, each with what the rules say of it.

    Some moves are proof, such as an opened holder. A mis-tap before one must not block it.
    """
    found: dict[AnyRow, str] = {}
    trial = table
    while (row := trial.view.rows.by_id.get(id)) and (clash := row.clash):
        wrong = trial.view.row_of(clash.slip.move) if clash.slip else None
        if wrong is None or clash.slip is None:
            return {}
        found[wrong] = table.view.rules.words(clash.slip.fact)
        trial = trial.copy()
        trial.strike_row(wrong, by)
    return found


def would_count(table: AnyTable, row: AnyRow, by: Seat | None) -> bool:
    """Whether settling a row in its own favour would get it counted."""
    if row.event is not row and table.view.rules.in_any_order:
        return False
    trial, wanted = table.copy(), {**row.entry.body, "again": None}

    def counted() -> int:
        rows = trial.view.rows.by_id.values()
        return sum(old.counts and {**old.entry.body, "again": None} == wanted for old in rows)

    before = counted()
    trial.count_anyway(trial.view.rows.by_id[row.id], by)
    return row.move is None or counted() > before


def consequences(table: AnyTable, change: Arrangement) -> str:
    """What a change of seats or settings would do to the game so far, in words."""
    trial = table.copy()
    trial.arrange(change)
    lost = sum(
        row.move is not None and row.counts and not trial.view.rows.by_id[row.id].counts
        for row in table.view.rows.by_id.values()
    )
    dropped = trn(
        "{count} entry would no longer count.", "{count} entries would no longer count.", lost
    )
    return sentences(differences(table.view, trial.view), dropped if lost else None)
