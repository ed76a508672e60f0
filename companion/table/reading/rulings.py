"""What the people at a table have said about two entries, where the log could not tell."""

from collections.abc import Iterable
from copy import copy
from enum import StrEnum
from typing import NamedTuple

from companion.table.game.reasons import NotCounted
from companion.table.log.entry import Entry
from companion.table.log.fields import Body, Fields
from companion.table.log.order import Order
from companion.table.reading.rows import AnyRow, Status
from companion.table.reading.wording import Event, Fact

RULED = "ruled"


class Verdict(StrEnum):
    BEFORE = "before"
    """The first happened before the second. Neither's writer had seen the other."""
    MOVED = "moved"
    """The first belongs just before the second, whenever it was entered."""
    SAME = "same"
    APART = "apart"
    IN_ROUND = "in round"
    """The first is in the round that the second ended."""
    AFTER_ROUND = "after round"


class Ruling(NamedTuple):
    verdict: Verdict
    first: str
    second: str

    def write(self) -> Body:
        return {"kind": RULED, **self._asdict()}

    @classmethod
    def read(cls, fields: Fields) -> "Ruling":
        return cls(fields.member("verdict", Verdict), fields.text("first"), fields.text("second"))


_EVENTS = {Verdict.MOVED: Event.MOVED, Verdict.SAME: Event.ONCE, Verdict.APART: Event.TWICE}


class Rulings:
    """A table's rulings, and its rows in the order that they leave."""

    def __init__(self, order: Order, by_id: dict[str, AnyRow]) -> None:
        self._by_id = by_id
        self._read = [(row, ruling) for row in by_id.values() if (ruling := self._ruling(row))]
        self._standing = [ruling for row, ruling in self._read if row.counts]
        self._said = set(self._standing)
        self._likeness = {
            frozenset(pair): verdict
            for verdict, *pair in self._standing
            if verdict in (Verdict.SAME, Verdict.APART)
        }
        self._moved = {row for row, _ in self._pairs(Verdict.MOVED)}
        answers = list(self._answers(order))
        self.order = order.given(answers) if answers else order
        self.rows = sorted(by_id.values(), key=lambda row: self.order.position[row.id])
        self._anchors: dict[AnyRow, Entry] = {}
        self._has_round: set[AnyRow] = set()
        for row, ending in self._pairs(Verdict.AFTER_ROUND):
            if ending.counts:
                row.round = max(row.round, ending.round + 1)
        in_round = sorted(self._pairs(Verdict.IN_ROUND), key=lambda p: self.order.position[p[0].id])
        for row, ending in in_round:
            self._has_round.add(row)
            # It stands even against the times, which tell only when it was entered.
            if order.is_surely_before(ending.first, row.first):
                self._put_before(row, ending)
        for row, before in self._pairs(Verdict.MOVED):
            self._put_before(row, before)
            self._anchors[row], row.round = self.timed_as(before), before.round
        for first, second in self._pairs(Verdict.BEFORE):
            if self._is_late(first, second) and self.rows.index(first) > self.rows.index(second):
                self._keep_to(first, second)
        self.position = {row.id: at for at, row in enumerate(self.rows)}

    def grown(self, order: Order, row: AnyRow) -> "Rulings":
        rulings = copy(self)
        rulings.order, rulings.rows = order, [*self.rows, row]
        rulings.position = {**self.position, row.id: len(self.rows)}
        return rulings

    def place_of_entry(self, id: str) -> int:
        """A strike or a correction has no row, and takes the place of the row before it."""
        at = self.order.position.get(id, len(self.order.entries) - 1)
        while at > 0 and self.order.entries[at].id not in self.position:
            at -= 1
        return self.position.get(self.order.entries[at].id, 0)

    def timed_as(self, row: AnyRow) -> Entry:
        """A row that was moved happened at about the time of the one that it was put before."""
        return self._anchors.get(row, row.first)

    def is_surely_before(self, first: AnyRow, second: AnyRow) -> bool:
        early, late = self.timed_as(first), self.timed_as(second)
        if early is late or ({first, second} & self._moved and not self._is_late(first, second)):
            return self.position[first.id] < self.position[second.id]
        is_said = Ruling(Verdict.BEFORE, first.id, second.id) in self._said
        return is_said or self.order.is_surely_before(early, late)

    def is_round_settled(self, row: AnyRow) -> bool:
        return row in self._moved or row in self._has_round

    def likeness(self, one: AnyRow, other: AnyRow) -> Verdict | None:
        return self._likeness.get(frozenset((one.id, other.id)))

    def add_facts(self) -> None:
        """Call it once the rows that the rulings are about have their own."""
        for row, (verdict, *ids) in self._read:
            first, second = ids[::-1] if verdict is Verdict.AFTER_ROUND else ids
            event = _EVENTS.get(verdict, Event.IN_ORDER)
            row.fact = event.of(entry=self._fact(first), other=self._fact(second))

    def _fact(self, id: str) -> Fact:
        return self._by_id[id].fact or Event.SOME_ENTRY.of()

    def _answers(self, order: Order) -> Iterable[tuple[Entry, Entry]]:
        for row, ruling in self._read:
            if row.counts and ruling.verdict is Verdict.BEFORE:
                first, second = self._by_id[ruling.first], self._by_id[ruling.second]
                # Format 2 believed the clocks before the table.
                if not row.first.format and order.is_surely_before(second.first, first.first):
                    continue
                if not self._is_late(first, second):
                    yield first.first, second.first

    def _is_late(self, *rows: AnyRow) -> bool:
        """Whether one was moved. What is said of it then tells nothing of when it was entered."""
        return any(row in self._moved and row.first.format for row in rows)

    def _keep_to(self, first: AnyRow, second: AnyRow) -> None:
        if first in self._moved:
            self.rows.remove(second)
            self.rows.insert(self.rows.index(first) + 1, second)
        else:
            self._put_before(first, second)

    def _put_before(self, row: AnyRow, other: AnyRow) -> None:
        self.rows.remove(row)
        self.rows.insert(self.rows.index(other), row)

    def _pairs(self, verdict: Verdict) -> Iterable[tuple[AnyRow, AnyRow]]:
        rulings = (ruling for ruling in self._standing if ruling.verdict is verdict)
        return ((self._by_id[ruling.first], self._by_id[ruling.second]) for ruling in rulings)

    def _ruling(self, row: AnyRow) -> Ruling | None:
        if row.entry.kind != RULED:
            return None
        row.fact = Event.SOME_ANSWER.of()
        try:
            ruling = Ruling.read(Fields(row.entry.body))
            about = {self._by_id.get(ruling.first), self._by_id.get(ruling.second)} - {None}
            if len(about) < 2 or any(other and other.entry.kind == RULED for other in about):
                raise ValueError("they have not both arrived")
        except ValueError as error:
            row.set_aside(Status.UNREADABLE, NotCounted.BAD_ENTRY, cause=str(error))
            return None
        return ruling
