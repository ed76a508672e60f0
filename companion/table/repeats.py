"""Two people will log one thing, and one thing will happen twice. This tells them apart."""

from collections.abc import Sequence

from companion.table.fields import Body, to_json
from companion.table.order import Order
from companion.table.rows import AnyRow, Row
from companion.table.rules import Kind, Move

RECENT = 6
"""For this many public moves, a second player who enters an exchange means the same one."""


def event_of(body: Body, kind: Kind) -> str:
    """Equal for moves that may tell of one event."""
    return to_json([body["kind"], *map(body.get, kind.once or kind.public)])


def twin(order: Order, row: AnyRow, same: Sequence[Row[Move]], kind: Kind) -> Row[Move] | None:
    """Of the earlier rows with the same `event_of`, the one that this row repeats."""
    if row.body.get("again") is True:
        return None
    if kind.once:
        return same[0] if same else None
    # Otherwise only entries made unseen by each other are one event, and they pair off.
    if not any(order.missed(row.entry)):
        return None
    paired = {other.rival for other in same if other.first.writer == row.first.writer}
    unseen = (other for other in same if other.counts and not order.saw(row.entry, other.first))
    return next((other for other in unseen if other not in paired), None)


def recent(rows: Sequence[Row[Move]]) -> list[Row[Move]]:
    return [row for row in rows if not row.first.is_private][-RECENT:]


def just_entered(
    rows: Sequence[Row[Move]], body: Body, kind: Kind, by: str | None
) -> Row[Move] | None:
    """The row in which someone else has just told of the event that `by` is about to enter."""
    near = [r for r in rows if r.entry.kind == body["kind"]][-1:] if kind.scores else recent(rows)
    # A row that this seat has added its secret to is accounted for.
    theirs = (row for row in near if row.first.by != by and not row.body.keys() & kind.secret)
    return next((row for row in theirs if event_of(row.body, kind) == event_of(body, kind)), None)
