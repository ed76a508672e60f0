"""The log as people read it: one row for each thing that happened, with corrections applied."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from companion.table.entry import Entry
from companion.table.fields import Body

STRUCK = "struck"
"""The kind of entry that strikes another. Striking a strike puts the entry back."""
STALE = "Changed on a phone that had missed later play"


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
class Row:
    first: Entry
    """The entry that made the row. It gives the row its id and its place."""
    entry: Entry
    """That entry, or the correction that stands for it."""
    status: Status = Status.COUNTS
    reason: str = ""
    rival: "Row | None" = None
    text: str = ""
    body: Body = field(default_factory=dict)
    """A game's move with players' names, as in a record."""
    move: Any = None
    """That move as the rules read it. None for what is not a readable move."""

    @property
    def id(self) -> str:
        return self.first.id

    @property
    def counts(self) -> bool:
        return self.status is Status.COUNTS

    def set_aside(self, status: Status, reason: str, rival: "Row | None" = None) -> None:
        """The first cause found is the one that is shown."""
        if self.counts:
            self.status, self.reason, self.rival = status, reason, rival


def target_of(entry: Entry) -> str | None:
    """The id of the entry that this one strikes or replaces."""
    target = entry.body.get("entry") if entry.kind == STRUCK else entry.replaces
    return target if isinstance(target, str) else None


class Rows:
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

        self.by_id: dict[str, Row] = {}
        for entry in entries:
            if entry.id in faulty:
                reason = "That can't be changed in this way"
                self.by_id[entry.id] = Row(entry, entry, Status.UNREADABLE, reason)
            elif entry.kind != STRUCK and entry.replaces is None:
                self.by_id[entry.id] = row = Row(entry, entry)
                if entry.id in self.strikes:
                    row.set_aside(Status.STRUCK, "Struck out")
            elif entry.id not in self.strikes:
                self._correct(entry, entry.id in held, saw)

    def _correct(self, entry: Entry, is_held: bool, saw: Callable[[Entry, Entry], bool]) -> None:
        target = target_of(entry) or ""
        row = self.by_id.get(target)
        if entry.kind == STRUCK:
            if is_held and target not in self.strikes:
                self._contest(entry, STALE, row)
        elif row is None:
            self.by_id[entry.id] = orphan = Row(entry, entry)
            orphan.set_aside(Status.IDLE, "It corrects an entry that has not arrived")
        elif not is_held and saw(entry, row.entry):
            row.entry = entry
        elif entry.body != row.entry.body:
            self._contest(entry, STALE if is_held else "Two people corrected one entry", row)

    def _contest(self, entry: Entry, reason: str, rival: Row | None) -> None:
        self.by_id[entry.id] = Row(entry, entry, Status.CONTESTED, reason, rival)
