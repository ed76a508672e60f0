"""What one seat knows: the table's view with that seat's private entries worked in."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Generic

from companion.table.game.rules import Changed, Game, Move
from companion.table.log.entry import Entry
from companion.table.reading.rows import AnyRow, Row, Rows
from companion.table.reading.seating import Seat
from companion.table.reading.view import TableView
from companion.table.reading.wording import GameFact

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
        self.steps: list[AnyRow] = []
        """Those moves, and each change of seats or settings among them."""

        by_round: dict[int, list[Row[Any]]] = {}
        secrets: dict[str, Row[Any]] = {}
        for row in self.rows.by_id.values():
            if row.entry.kind != SECRET:
                by_round.setdefault(row.first.round, []).append(row)
            elif row.counts:
                id = str(row.entry.body.get("entry"))
                other, secrets[self._standing(id)] = secrets.get(self._standing(id)), row
                # Two exchanges that were taken for one each showed a card.
                if other and other.entry.body.get("entry") != id:
                    secrets[other.id] = other
        known = {
            number: [
                self._with_secret(row, secrets.pop(row.id, None)) for row in table.steps(number)
            ]
            for number in range(first, table.round + 1)
        }
        for row in filter(self._remember, secrets.values()):
            # The move may be from an earlier round than the one in which its card was entered.
            about = table.rows.by_id[str(row.entry.body["entry"])]
            by_round.setdefault(about.round, []).append(row)
        for number, rows in known.items():
            self._play_round(rows, by_round.get(number, []))

    def _play_round(self, known: list[Row[Any]], mine: list[Row[Any]]) -> None:
        self.note = ""
        rules = self._table.rules
        for row in mine:
            if row.entry.kind == NOTED:
                self.note = str(row.entry.body.get("text", "")) if row.counts else self.note
            else:
                if row.entry.kind != SECRET:
                    self._table.read_row(row, is_private=True)
                row.fact = row.fact or GameFact(self.play.describe(row.move), rules.words)
        steps = [*known, *(row for row in mine if row.move is not None and row.counts)]
        endings = [name for name, kind in rules.kinds.items() if kind.ends_round]
        steps.sort(key=lambda row: (row.entry.kind in endings, self._place(row)))
        for row in steps:
            if not self.play.winners and not rules.stranger(self.play, row.body):
                rules.apply(self.play, row.move)
                self.steps.append(row)
                self.moves += [] if isinstance(row.move, Changed) else [row]

    def _remember(self, secret: Row[Any]) -> bool:
        """Make a private move of a secret whose public move is gone, unless this seat struck it."""
        table, id = self._table, str(secret.entry.body.get("entry"))
        about, strikes = table.rows.by_id.get(id), table.rows.strikes.get(id, [])
        if any(table.seating.by_id.get(strike.by or "") is self.seat for strike in strikes):
            return False
        if about and about.move is not None:
            secret.move = table.rules.remembered(
                self._with_secret(about, secret).move, self.seat.name
            )
        if secret.move is not None:
            secret.body = table.rules.write_move(secret.move)
        return secret.move is not None

    def _with_secret(self, row: Row[Any], secret: AnyRow | None) -> Row[Any]:
        kind = self._table.rules.kind(row.entry)
        if secret and any(row.body.get(name) == self.seat.name for name in kind.known_to):
            body = {**row.body, **{name: secret.entry.body.get(name) for name in kind.secret}}
            # After the public move was corrected, the old secret may no longer fit it.
            with suppress(ValueError):
                return replace(row, body=body, move=self._table.read(body))
        return row

    def _standing(self, id: str) -> str:
        """A secret about a move that was entered twice belongs to the one that counts."""
        row = self._table.rows.by_id.get(id)
        return row.event.id if row else id

    def _place(self, row: AnyRow) -> int:
        """A private row follows the public one that was the latest when it was written."""
        anchor = row.first.after[0] if row.first.is_private and row.first.after else row.id
        return self._table.rulings.place_of_entry(anchor)
