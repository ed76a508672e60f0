"""When a device meets the table again, it says whose entries go first.

The order alone would favour the longer of two branches. A `rejoined` entry names the table's
branch before its own, so a phone that was away cannot overturn what the table has built.
"""

from collections.abc import Iterable, Sequence

from companion.table.arrangements import Milestone
from companion.table.entry import Entry
from companion.table.table import AnyTable


def rejoin_host(table: AnyTable, theirs: Sequence[Entry]) -> None:
    """Call it after merging what the host has."""
    # A device that holds others' entries which the host lacks was part of the table, not away.
    if all(entry.device == table.device for entry in _only_ours(table, theirs)):
        _give_way(table, theirs)


def merge_scanned(table: AnyTable, theirs: Sequence[Entry]) -> list[Entry]:
    """Merge a link's entries, and return the new ones. The phone that kept score goes first."""
    new = table.merge(theirs)
    rules = table.view.seating.rules
    if not new or rules is None:
        return new
    scoring = {name for name, kind in rules.kinds.items() if kind.scores and not kind.ends_round}

    def weight(entries: Iterable[Entry]) -> int:
        return sum(entry.kind in scoring for entry in entries)

    ours = _only_ours(table, theirs)
    if weight(new) >= weight(ours):
        _give_way(table, theirs)
    else:
        _put_first(table, {entry.id for entry in ours})
    return new


def _only_ours(table: AnyTable, theirs: Sequence[Entry]) -> list[Entry]:
    known = {entry.id for entry in theirs}
    return [entry for entry in table.log.public.values() if entry.id not in known]


def _give_way(table: AnyTable, theirs: Sequence[Entry]) -> None:
    _put_first(table, {entry.id for entry in theirs})


def _put_first(table: AnyTable, ids: set[str]) -> None:
    order = table.log.order
    first = [head for head in order.heads if head in ids]
    if first and len(first) < len(order.heads):
        table.arrange(Milestone.REJOINED, first=first)
