"""How formats 1 and 2 told a repeat. Their entries must go on giving the results that they gave."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.table.game.rules import Kind
from companion.table.log.order import Order
from companion.table.reading.rows import AnyRow
from companion.table.reading.rulings import Rulings, Verdict

SAME_SECONDS = 20
"""Two people who enter the same thing within this time mean one event."""
APART_SECONDS = 120
"""After this time they mean two. In between it counts once, and the table may be asked."""


class Twin(NamedTuple):
    row: AnyRow
    is_sure: bool = True


def older_twin(rulings: Rulings, row: AnyRow, same: Sequence[AnyRow], kind: Kind) -> Twin | None:
    order = rulings.order
    if not row.first.stamp:
        return _untimed_twin(order, row, same, kind)
    if kind.never_repeats:
        return None
    if row.body.get("again") is True:
        same = [old for old in same if not order.saw(row.entry, old.first)]
    if said := next((old for old in same if rulings.likeness(old, row) is Verdict.SAME), None):
        return Twin(said.rival or said)
    # Each person's entries pair off, so that an event which both enter twice counts twice.
    paired = {old.rival for old in same if _is_by_one_person(old, row) and not kind.once}
    paired |= {old.rival or old for old in same if rulings.likeness(old, row) is Verdict.APART}
    found = []
    for old in (old for old in same if old.counts and old not in paired):
        if kind.lasts or (kind.once and not kind.recurs):
            return Twin(old)
        least, most = order.seconds_apart(old.first, row.first)
        if not _is_by_one_person(old, row):
            if least <= APART_SECONDS and not _was_old_news(order, old, row, kind, most):
                may_be_two = not kind.recurs or kind.recurs in {*old.body, *row.body}
                is_sure = most <= SAME_SECONDS or not (may_be_two and kind.scores)
                found.append((most, Twin(old, is_sure)))
        elif kind.once and most <= SAME_SECONDS:
            return Twin(old)
    return min(reversed(found), key=lambda near: near[0])[1] if found else None


def was_entered_with(order: Order, row: AnyRow, first: AnyRow) -> bool:
    return not row.first.format and order.seconds_apart(row.first, first.first)[1] <= SAME_SECONDS


def _is_by_one_person(one: AnyRow, other: AnyRow) -> bool:
    return (one.first.device, one.first.by) == (other.first.device, other.first.by)


def _was_old_news(order: Order, old: AnyRow, row: AnyRow, kind: Kind, seconds: float) -> bool:
    """Whether the writer must have known of the earlier row, and so meant a new event."""
    if not order.saw(row.first, old.first):
        return False
    if kind.scores or kind.known_to:
        # These can be entered without a look at the table's news. But not after much else.
        return seconds > 2 * APART_SECONDS and row.first.clock - old.first.clock > 6
    return seconds > SAME_SECONDS


def _untimed_twin(order: Order, row: AnyRow, same: Sequence[AnyRow], kind: Kind) -> Twin | None:
    if row.body.get("again") is True:
        return None
    if kind.once:
        return Twin(same[0]) if same else None
    if not any(order.missed(row.entry)):
        return None
    paired = {other.rival for other in same if other.first.writer == row.first.writer}
    unseen = (other for other in same if other.counts and not order.saw(row.entry, other.first))
    return next((Twin(other) for other in unseen if other not in paired), None)
