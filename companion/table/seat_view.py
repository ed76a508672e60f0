"""What one seat knows: the table's view with that seat's private entries worked in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic

from companion.table.entry import Entry
from companion.table.rows import AnyRow, Row, Rows, Status
from companion.table.rules import Game, Move
from companion.table.seating import Seat
from companion.table.view import TableView

SECRET = "secret"
"""A private entry that adds the secret fields to the public move that its `entry` names."""
NOTED = "noted"
"""A private entry that holds the whole of a seat's note, as `text`."""


class SeatView(Generic[Move, Game]):
    def __init__(
        self, table: TableView[Move, Game], private: Iterable[Entry], seat: Seat, *, whole: bool
    ) -> None:
        """Unless `whole`, it starts at this round, so that a mark costs the same all game."""
        self._table = table
        self.seat = seat
        self.play = table.new_game() if whole else table.before_this_round()
        first, owners = 1 if whole else table.round, table.seating.by_id
        own = [e for e in private if e.round >= first and owners.get(e.by or "") is seat]
        self.rows = Rows[Move](sorted(own, key=lambda entry: (entry.clock, entry.id)))
        self.note = ""
        self.moves: list[Row[Move]] = []
        """The moves that count, in order, with this seat's secrets in them."""

        by_round: dict[int, list[Row[Any]]] = {}
        secrets: dict[str, Entry] = {}
        for row in self.rows.by_id.values():
            if row.entry.kind != SECRET:
                by_round.setdefault(row.first.round, []).append(row)
            elif row.counts:
                secrets[self._standing(str(row.entry.body.get("entry")))] = row.entry
        for number in range(first, table.round + 1):
            known = [self._with_secret(row, secrets.get(row.id)) for row in table.counted(number)]
            self._play_round(known, by_round.get(number, []))

    def _play_round(self, known: list[Row[Move]], mine: list[Row[Any]]) -> None:
        self.note = ""
        kinds = self._table.rules.kinds
        for row in mine:
            if row.entry.kind != NOTED:
                self._table.read_row(row, is_private=True)
                row.text = row.text or self.play.describe(row.move)
            elif row.counts:
                self.note = str(row.entry.body.get("text", ""))
        moves = [*known, *(row for row in mine if row.move is not None and row.counts)]
        moves.sort(key=lambda row: (kinds[row.body["kind"]].ends_round, self._place(row)))
        for row in moves:
            if not self.play.winners:
                self.play.apply(row.move)
                self.moves.append(row)

    def _with_secret(self, row: Row[Move], secret: Entry | None) -> Row[Move]:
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

    def _place(self, row: AnyRow) -> int:
        position = self._table.order.position
        anchor = row.first.after[0] if row.first.is_private and row.first.after else row.id
        return position.get(anchor, len(position))
