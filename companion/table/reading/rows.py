"""The log as people read it: one row for each thing that happened, with corrections applied."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, TypeGuard, TypeVar

from companion.table.game.reasons import Contradiction, NotCounted, Reason
from companion.table.log.entry import Entry
from companion.table.log.fields import Body
from companion.table.reading.wording import Fact, GameFact

STRUCK = "struck"
"""The kind of entry that strikes another. Striking a strike puts the entry back."""

Move = TypeVar("Move")
Move_co = TypeVar("Move_co", covariant=True)


class Status(Enum):
    COUNTS = "counts"
    STRUCK = "struck"
    REPEAT = "repeat"
    """The same event as its rival, entered twice."""
    CONTESTED = "contested"
    """It clashes with what stands, and waits for the table to settle it."""
    UNREADABLE = "unreadable"
    IDLE = "idle"
    """It came after the win, or its round was struck."""


@dataclass(eq=False)
class Row(Generic[Move_co]):
    first: Entry
    """The entry that made the row. It gives the row its id and its place."""
    entry: Entry
    """That entry, or the correction that stands for it."""
    move: Move_co
    """As the rules read it. None for what is not a readable move."""
    status: Status = Status.COUNTS
    reason: Reason | None = None
    reason_facts: Mapping[str, object] = field(default_factory=dict)
    rival: "Row[Move_co] | None" = None
    clash: Contradiction | None = None
    fact: Fact | None = None
    """What happened. A private row that is not a move has none."""
    body: Body = field(default_factory=dict)
    """A game's move with players' names, as in a record."""
    is_gap: bool = False
    """It is not in the log. It stands for a forgotten move, which belongs just before `first`."""

    def __post_init__(self) -> None:
        self.round = self.first.round
        """The one that its writer was in, unless the table has said otherwise."""

    @property
    def id(self) -> str:
        return self.first.id

    @property
    def text(self) -> str:
        return "" if self.fact is None else str(self.fact)

    @property
    def why(self) -> str:
        """The reason in words."""
        return self.reason.words(**self.reason_facts) if self.reason else ""

    @property
    def counts(self) -> bool:
        return self.status is Status.COUNTS

    @property
    def event(self) -> "Row[Move_co]":
        """The row that stands for what happened: for a repeat, the one that it repeats."""
        return self.rival if self.status is Status.REPEAT and self.rival else self

    def set_aside(
        self, status: Status, reason: Reason, rival: "Row[Any] | None" = None, **facts: object
    ) -> None:
        """The first cause found is the one that is shown."""
        if self.counts:
            self.status, self.reason, self.rival = status, reason, rival
            self.reason_facts = facts

    def contest(
        self, clash: Contradiction, rival: "Row[Any] | None", words: Callable[[Any], str]
    ) -> None:
        self.status, self.reason, self.rival = Status.CONTESTED, clash.reason, rival
        self.clash = clash
        self.reason_facts = {
            name: fact if type(fact) in (str, int, float) else GameFact(fact, words)
            for name, fact in clash.facts.items()
        }


AnyRow = Row[object]


def holds(row: AnyRow, kind: type[Move]) -> TypeGuard[Row[Move]]:
    return isinstance(row.move, kind)


def target_of(entry: Entry) -> str | None:
    """The id of the entry that this one strikes or replaces."""
    target = entry.body.get("entry") if entry.kind == STRUCK else entry.replaces
    return target if isinstance(target, str) else None


class Rows(Generic[Move]):
    """Applies strikes and corrections to entries that are already in order."""

    def __init__(
        self,
        entries: Sequence[Entry],
        saw: Callable[[Entry, Entry], bool] = lambda entry, other: True,
        overturns: Callable[[Entry], bool] = lambda entry: False,
        is_faulty: Callable[[Entry], bool] = lambda entry: False,
    ) -> None:
        faulty = {entry.id for entry in entries if is_faulty(entry)}
        self.strikes: dict[str, list[Entry]] = {}
        """For each struck entry, the strikes that keep it so."""
        held = {entry.id for entry in entries if target_of(entry) and overturns(entry)}
        ignored = held | faulty
        for entry in reversed(entries):
            target = target_of(entry)
            is_live = entry.id not in self.strikes and entry.id not in ignored
            if target and entry.kind == STRUCK and is_live:
                self.strikes.setdefault(target, []).append(entry)

        self.by_id: dict[str, Row[Move | None]] = {}
        for entry in entries:
            if entry.id in faulty:
                self._add(entry).set_aside(Status.UNREADABLE, NotCounted.FAULTY_CHANGE)
            elif entry.kind != STRUCK and entry.replaces is None:
                row = self._add(entry)
                if entry.id in self.strikes:
                    row.set_aside(Status.STRUCK, NotCounted.STRUCK)
            elif entry.id not in self.strikes:
                self._correct(entry, entry.id in held, saw)

    def _correct(self, entry: Entry, is_held: bool, saw: Callable[[Entry, Entry], bool]) -> None:
        target = target_of(entry) or ""
        row = self.by_id.get(target)
        if entry.kind == STRUCK:
            if is_held and target not in self.strikes:
                self._add(entry).set_aside(Status.CONTESTED, NotCounted.STALE_CHANGE, row)
        elif row is None:
            self._add(entry).set_aside(Status.IDLE, NotCounted.NOTHING_TO_CORRECT)
        elif not is_held and saw(entry, row.entry):
            row.entry = entry
        elif entry.body != row.entry.body:
            reason = NotCounted.STALE_CHANGE if is_held else NotCounted.CORRECTED_TWICE
            self._add(entry).set_aside(Status.CONTESTED, reason, row)

    def _add(self, entry: Entry) -> Row[Move | None]:
        self.by_id[entry.id] = Row(entry, entry, None)
        return self.by_id[entry.id]
