"""Two people will enter one thing, and one thing will happen twice. Only they can tell which."""

from collections.abc import Sequence

from companion.table.game.rules import Kind
from companion.table.log.fields import Body, to_json
from companion.table.reading.older_repeats import Twin, older_twin
from companion.table.reading.rows import AnyRow
from companion.table.reading.rulings import Rulings, Verdict

_MOST_ALIKE = 30
"""A row is compared with the first of its like and this many of the latest."""


def event_of(body: Body, kind: Kind) -> str:
    """Equal for moves that may tell of one event."""
    fields = (name for name in kind.once or kind.lasts or kind.public if name != kind.label)
    return to_json([body["kind"], *map(body.get, fields)])


def may_be_two(kind: Kind, one: Body, other: Body) -> bool:
    """Whether the rules allow two such moves to be two events."""
    if kind.once:
        return bool(kind.recurs and (one.get(kind.recurs) or other.get(kind.recurs)))
    return not (kind.lasts or (kind.part_of and one.get(kind.part_of)))


def twin(rulings: Rulings, row: AnyRow, same: Sequence[AnyRow], kind: Kind) -> Twin | None:
    """Of the earlier rows with the same `event_of`, the one that this row repeats, or may."""
    if row.first.stamp and len(same) > _MOST_ALIKE:
        same = [same[0], *same[-_MOST_ALIKE:]]
    if not row.first.format:
        return older_twin(rulings, row, same, kind)
    if kind.never_repeats:
        return None
    if said := next((old for old in same if rulings.likeness(old, row) is Verdict.SAME), None):
        return Twin(said.event)
    others = {old.event for old in same if _are_apart(rulings, old, row, kind)}
    events = [old for old in reversed(same) if old.counts and old not in others]
    if single := next((old for old in events if not may_be_two(kind, old.body, row.body)), None):
        return Twin(single)
    return Twin(events[0], is_sure=False) if events and (kind.scores or kind.adds_up) else None


def _are_apart(rulings: Rulings, one: AnyRow, other: AnyRow, kind: Kind) -> bool:
    if rulings.likeness(one, other) is Verdict.APART:
        return True
    for row, seen in ((one, other), (other, one)):
        if row.body.get("again") is True and rulings.order.saw(row.entry, seen.first):
            return True
    # A phone's own button says "Another".
    return one.first.device == other.first.device and may_be_two(kind, one.body, other.body)
