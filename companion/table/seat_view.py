"""What one seat knows: the table's view with that seat's private entries worked in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.table.entry import Entry
from companion.table.rows import Row, Rows, Status
from companion.table.seating import Seat
from companion.table.view import TableView

SECRET = "secret"
"""A private entry that adds the secret fields to the public move that its `entry` names."""
NOTED = "noted"
"""A private entry that holds the whole of a seat's note, as `text`."""


class SeatView:
    def __init__(self, table: TableView, private: Iterable[Entry], seat: Seat) -> None:
        self._table = table
        self.seat = seat
        own = [entry for entry in private if table.seating.by_id.get(entry.by or "") is seat]
        self.rows = Rows(sorted(own, key=lambda entry: (entry.clock, entry.id)))
        self.note = ""
        self.this_round: list[Row] = []
        """The moves that count this round, in order, with this seat's secrets in them."""
        self.moves: list[Row] = []
        """The same, for the whole game."""
        self.play: Any = table.rules.start(table.seating.names, table.seating.options)

        by_round: dict[int, list[Row]] = {}
        secrets: dict[str, Entry] = {}
        for row in self.rows.by_id.values():
            if row.entry.kind != SECRET:
                by_round.setdefault(row.first.round, []).append(row)
            elif row.counts:
                secrets[self._standing(str(row.entry.body.get("entry")))] = row.entry
        for number, public in enumerate(table.rounds, 1):
            known = [self._with_secret(row, secrets.get(row.id)) for row in public if row.counts]
            self._play_round(known, by_round.get(number, []))

    def _play_round(self, known: list[Row], mine: list[Row]) -> None:
        self.note = ""
        self.this_round = []
        kinds = self._table.rules.kinds
        for row in mine:
            if row.entry.kind != NOTED:
                self._read(row)
            elif row.counts:
                self.note = str(row.entry.body.get("text", ""))
        moves = [*known, *(row for row in mine if row.move is not None and row.counts)]
        moves.sort(key=lambda row: (kinds[row.body["kind"]].ends_round, self._place(row)))
        for row in moves:
            if not self.play.winners:
                self.play.apply(row.move)
                self.this_round.append(row)
                self.moves.append(row)

    def _read(self, row: Row) -> None:
        try:
            kind = self._table.rules.kinds.get(row.entry.kind)
            if kind is None or not kind.is_private:
                raise ValueError("it is not a private move")
            row.body = self._table.with_names(row.entry.body)
            row.move = self._table.read(row.body)
            row.text = self.play.describe(row.move)
        except ValueError as error:
            row.text = "An entry that this app can't read"
            row.set_aside(Status.UNREADABLE, f"Not counted: {error}")

    def _with_secret(self, row: Row, secret: Entry | None) -> Row:
        kind = self._table.rules.kinds[row.body["kind"]]
        if secret and any(row.body.get(name) == self.seat.name for name in kind.known_to):
            body = {**row.body, **{name: secret.body.get(name) for name in kind.secret}}
            # After the public move was corrected, the old secret may no longer fit it.
            with suppress(ValueError):
                return replace(row, body=body, move=self._table.read(body))
        return row

    def _standing(self, id: str) -> str:
        """A secret about a move that was entered twice belongs to the one that counts."""
        row = self._table.rows.by_id.get(id)
        return row.rival.id if row and row.status is Status.REPEAT and row.rival else id

    def _place(self, row: Row) -> int:
        position = self._table.order.position
        anchor = row.first.after[0] if row.first.is_private and row.first.after else row.id
        return position.get(anchor, len(position))
