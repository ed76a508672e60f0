"""Undo and redo of what was done on this device. Both only ever add strikes."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from companion.table.log.entry import Entry
from companion.table.reading.rows import Status
from companion.table.reading.seating import Seat
from companion.table.reading.wording import Event
from companion.table.table import AnyTable
from companion.words import Phrase

DEPTH = 60
Act = dict[str, Any]


class Deed(StrEnum):
    """A kind of act. Each is about a row or, for a removal, a seat."""

    ENTERED = "entered"
    CORRECTED = "corrected"
    ADDED_SECRET = "added_secret"
    MOVED = "moved"
    STRUCK = "struck"
    CLEARED = "cleared"
    PUT_BACK = "put_back"
    COUNTED = "counted"
    ANSWERED = "answered"
    CHANGED_SETTINGS = "changed_settings"
    STOPPED = "stopped"
    REMOVED = "removed"


_WORDS = {
    Deed.CORRECTED: Phrase("your change to: {entry}", "after 'Took back:'"),
    Deed.ADDED_SECRET: Phrase("your card for: {entry}", "after 'Took back:'"),
    Deed.MOVED: Phrase("moving: {entry}", "after 'Took back:'"),
    Deed.STRUCK: Phrase("striking out: {entry}", "after 'Took back:'"),
    Deed.CLEARED: Phrase("clearing: {entry}", "after 'Took back:'"),
    Deed.PUT_BACK: Phrase("putting back: {entry}", "after 'Took back:'"),
    Deed.COUNTED: Phrase("counting: {entry}", "after 'Took back:'"),
    Deed.ANSWERED: Phrase("your answer", "after 'Took back:'"),
    Deed.CHANGED_SETTINGS: Phrase("the table's new settings", "after 'Took back:'"),
    Deed.STOPPED: Phrase("stopping here", "after 'Took back:'"),
    Deed.REMOVED: Phrase("removing {player}", "after 'Took back:'"),
}
_ONLY_A_COPY = Phrase("only your copy of: {entry}", "after 'Took back:'")


class Undo:
    """Whoever holds the phone can take back what is public. A secret is its owner's alone."""

    def __init__(self, table: AnyTable, local: dict[str, Any]) -> None:
        """`local` is plain JSON, changed in place, so that the owner can keep it over a reload."""
        self._table = table
        # Formats 1 and 2 kept a list for each seat.
        older = [act for acts in local.pop("undo", {}).values() for act in acts]
        self._done: list[Act] = local.setdefault("acts", sorted(older, key=self._place))
        for act in self._done:
            # They also kept English words, and no deed.
            act.pop("text", None)
        self._undone: list[tuple[Act, list[str]]] = []

    def can_undo(self, by: Seat | None) -> bool:
        return self._last(by) is not None

    def can_redo(self, by: Seat | None) -> bool:
        act = self._undone[-1][0] if self._undone else None
        return act is not None and act["until"] >= self._table.view.round and self._may(by, act)

    def did(self, deed: Deed, entries: Sequence[Entry], about: str = "") -> None:
        if entries:
            ids, round = [entry.id for entry in entries], self._table.view.round
            self._done.append({"deed": deed.value, "about": about, "ids": ids, "until": round})
            del self._done[:-DEPTH]
            self._undone.clear()

    def undo(self, by: Seat | None) -> str | None:
        """Returns what was taken back, in words."""
        act = self._last(by)
        if act is None:
            return None
        self._done.remove(act)
        ids, rows = self._standing(act), self._table.view.rows.by_id
        is_copy = all(id in rows and rows[id].status is Status.REPEAT for id in ids[:1])
        # Someone else's entry of the same event would count in place of this one.
        copies = [copy for id in ids for copy in self._table.repeats_of(id) if copy not in ids]
        done = self._line(act, by)
        self._undone.append((act, self._strike([*copies, *reversed(ids)], by)))
        words = self._words(act, done, self._line(act, by))
        return _ONLY_A_COPY(entry=words) if is_copy else words

    def redo(self, by: Seat | None) -> str | None:
        if not self.can_redo(by):
            return None
        act, strikes = self._undone.pop()
        undone = self._line(act, by)
        self._strike(strikes[::-1], by)
        self._done.append(act)
        return self._words(act, self._line(act, by), undone)

    def _words(self, act: Act, done: str, undone: str) -> str:
        """An act on a row names that as it reads without the act."""
        phrase = _WORDS.get(act.get("deed", ""))
        seat = self._table.view.seating.by_id.get(act.get("about", ""))
        unknown = str(Event.SOME_ENTRY.of())
        if phrase is None:
            return done or unknown
        return phrase(entry=undone or unknown, player=seat.name if seat else "")

    def _line(self, act: Act, by: Seat | None) -> str:
        """Empty for another seat's secret."""
        id = act.get("about") or next(iter(act["ids"]), "")
        if row := self._table.rows_around(id, by).by_id.get(id):
            return row.text
        entry = self._table.log.public.get(id)
        return self._table.view.describe(entry) if entry else ""

    def _last(self, by: Seat | None) -> Act | None:
        """One stray tap must not change a round that is over: the log is the way to do that."""
        now = self._table.view.round
        acts = (act for act in reversed(self._done) if act["until"] == now and self._may(by, act))
        last = next((act for act in acts if self._standing(act)), None)
        return None if last is None or self._began_a_round_in_play(last) else last

    def _may(self, by: Seat | None, act: Act) -> bool:
        return any(self._owner(id) in (None, by) for id in act["ids"])

    def _owner(self, id: str) -> Seat | None:
        entry = self._table.log.private.get(id)
        return self._table.view.seating.by_id.get(entry.by or "") if entry else None

    def _strike(self, ids: Sequence[str], by: Seat | None) -> list[str]:
        return [made.id for id in ids for made in self._table.strike([id], self._owner(id) or by)]

    def _began_a_round_in_play(self, act: Act) -> bool:
        *over, current = self._table.view.rounds
        return bool(over) and over[-1][-1].id in act["ids"] and any(row.counts for row in current)

    def _standing(self, act: Act) -> list[str]:
        return [id for id in act["ids"] if not self._table.strikes_on(id, self._owner(id))]

    def _place(self, act: Act) -> tuple[int, int]:
        id = next(iter(act["ids"]), "")
        entry, position = self._table.log.get(id), self._table.log.order.position
        if entry and entry.is_private and entry.after:
            return position.get(entry.after[0], 0), entry.clock
        return position.get(id, 0), 0
