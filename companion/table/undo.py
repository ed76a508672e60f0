"""Undo and redo of what one person did on this device. Both only ever add strikes."""

from collections.abc import Sequence
from typing import Any

from companion.table.log.entry import Entry
from companion.table.reading.rows import Status
from companion.table.reading.seating import Seat
from companion.table.table import AnyTable

DEPTH = 30


class Undo:
    def __init__(self, table: AnyTable, by: Seat | None, done: list[dict[str, Any]]) -> None:
        """`done` is plain JSON, changed in place, so that the owner can keep it over a reload."""
        self._table, self._by, self._done = table, by, done
        self._undone: list[tuple[dict[str, Any], list[str]]] = []

    @property
    def can_undo(self) -> bool:
        return self._last() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._undone[-1][0]["until"] >= self._table.view.round

    def did(self, text: str, entries: Sequence[Entry]) -> None:
        if entries:
            ids = [entry.id for entry in entries]
            self._done.append({"text": text, "ids": ids, "until": self._table.view.round})
            del self._done[:-DEPTH]
            self._undone.clear()

    def undo(self) -> str | None:
        """Returns what was taken back, in words."""
        act = self._last()
        if act is None:
            return None
        del self._done[self._done.index(act) :]
        ids, rows = self._standing(act), self._table.view.rows.by_id
        is_copy = all(id in rows and rows[id].status is Status.REPEAT for id in ids[:1])
        # Someone else's entry of the same event would count in place of this one.
        copies = [copy for id in ids for copy in self._table.repeats_of(id) if copy not in ids]
        strikes = self._table.strike([*copies, *reversed(ids)], self._by)
        self._undone.append((act, [strike.id for strike in strikes]))
        return f"only your copy of: {act['text']}" if is_copy else str(act["text"])

    def redo(self) -> str | None:
        if not self.can_redo:
            return None
        act, strikes = self._undone.pop()
        self._table.strike(reversed(strikes), self._by)
        self._done.append(act)
        return str(act["text"])

    def _last(self) -> dict[str, Any] | None:
        """One stray tap must not change a round that is over: the log is the way to do that."""
        now = self._table.view.round
        acts = (act for act in reversed(self._done) if act["until"] == now)
        last = next((act for act in acts if self._standing(act)), None)
        return None if last is None or self._began_a_round_in_play(last) else last

    def _began_a_round_in_play(self, act: dict[str, Any]) -> bool:
        *over, current = self._table.view.rounds
        return bool(over) and over[-1][-1].id in act["ids"] and any(row.counts for row in current)

    def _standing(self, act: dict[str, Any]) -> list[str]:
        return [id for id in act["ids"] if not self._table.strikes_on(id, self._by)]
