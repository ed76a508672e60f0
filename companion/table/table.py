"""One device's copy of a table, and what people can do to it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from companion.table.game.rules import FindRules, Game, Move
from companion.table.game.secrecy import split
from companion.table.log.arrangements import (
    SEATING_KINDS,
    Arrangement,
    SeatAdded,
    write_arrangement,
)
from companion.table.log.entry import Entry
from companion.table.log.fields import Body, Fields
from companion.table.log.log import Log, Since
from companion.table.log.names import clean_name
from companion.table.reading.lineup import begins_play
from companion.table.reading.rows import STRUCK, AnyRow, Rows, Status, target_of
from companion.table.reading.rulings import Ruling
from companion.table.reading.seat_view import NOTED, SECRET, SeatView
from companion.table.reading.seating import Seat
from companion.table.reading.view import TableView
from companion.words import trn

MAX_NOTE = 500


class Table(Generic[Move, Game]):
    """Each act returns the entries it wrote, for undo."""

    def __init__(self, code: str, log: Log, find_rules: FindRules) -> None:
        self.code = code
        self.log = log
        self.listeners: list[Callable[[Sequence[Entry]], None]] = []
        """Each is called with new entries, whether written here or merged."""
        self._find_rules = find_rules
        self._view: TableView[Move, Game] | None = None
        self._seat_views: dict[tuple[str, bool], SeatView[Move, Game]] = {}

    @property
    def device(self) -> str:
        return self.log.writer[:8]

    @property
    def view(self) -> TableView[Move, Game]:
        order = self.log.order
        if self._view is None or self._view.order is not order:
            grown = self._view.grown(order) if self._view and order.entries else None
            self._view = grown or TableView(order, self._find_rules)
        return self._view

    def seat_view(self, seat: Seat, *, whole: bool = False) -> SeatView[Move, Game]:
        """Of this round or, with `whole`, of every round."""
        if (seat.id, whole) not in self._seat_views:
            current, private = self.view.seating.by_id[seat.id], self.log.private.values()
            self._seat_views[seat.id, whole] = SeatView(self.view, private, current, whole=whole)
        return self._seat_views[seat.id, whole]

    def rows_around(self, id: str, by: Seat | None) -> Rows[Move]:
        """The public rows or, for a private entry, those of the seat `by`."""
        entry = self.log.private.get(id)
        if entry is None or by is None or not self.view.is_playable:
            return self.view.rows
        return self.seat_view(by, whole=entry.round < self.view.round).rows

    def copy(self) -> "Table[Move, Game]":
        """To try a change on. Nothing that is written to it is kept or sent."""
        log = Log(self.log.writer, self.log.public.values())
        log.stamp = self.log.stamp
        return Table(self.code, log, self._find_rules)

    def merge(self, entries: Iterable[Entry]) -> list[Entry]:
        new = self.log.merge(entries)
        if new:
            self._announce(new)
        return new

    def arrange(self, change: Arrangement, by: Seat | None = None) -> Entry:
        view = self.view
        in_play = view.is_playable and (
            any(begins_play(row, view.rules) for row in view.counted())
            or (view.round > 1 and view.rules.is_under_way(view.play))
        )
        return self._write(write_arrangement(change, in_play=in_play), by)

    def rule(self, ruling: Ruling, by: Seat | None) -> Entry:
        return self._write(ruling.write(), by)

    def add_seat(self, name: str, by: Seat | None = None) -> Seat:
        seating, most = self.view.seating, self.view.rules.players[-1]
        name = clean_name(name, seating.names)
        if len(seating.seats) >= most:
            raise ValueError(
                trn(
                    "The table is full: {count} player at most.",
                    "The table is full: {count} players at most.",
                    most,
                )
            )
        entry = self.arrange(SeatAdded(name), by)
        return self.view.seating.by_id[entry.id]

    def enter(
        self, move: Move, by: Seat | None, *, again: bool = False, since: Since | None = None
    ) -> list[Entry]:
        """Write a game's move. Its secret part goes into a private entry of the seat `by`.

        With `again` it is an event of its own, and none of the like that this phone has.
        """
        public, secret = self._split(move, by)
        if public is None:
            return [self._write(secret, by, private=True)]
        entry = self._write({**public, "again": True} if again else public, by, since=since)
        return [entry, *self._keep_secret(entry.id, secret, by)]

    def correct(self, row: AnyRow, move: Move, by: Seat | None) -> list[Entry]:
        """Put a move in a row's place. A public row that would read the same is left alone."""
        public, secret = self._split(move, by)
        if public is None:
            return [self._write(secret, by, private=True, replaces=row.id)]
        if "again" in row.entry.body:
            public = {**public, "again": True}
        is_same = public == row.entry.body and row.counts
        written = [] if is_same else self._replace(row, public, by)
        return written + self._keep_secret(row.id, secret, by)

    def note(self, text: str, by: Seat) -> None:
        self._write({"kind": NOTED, "text": text[:MAX_NOTE]}, by, private=True)

    def strike(self, ids: Iterable[str], by: Seat | None) -> list[Entry]:
        targets = filter(None, map(self.log.get, ids))
        return [
            self._write({"kind": STRUCK, "entry": target.id}, by, private=target.is_private)
            for target in targets
        ]

    def strike_row(self, row: AnyRow, by: Seat | None) -> list[Entry]:
        return self.strike([*self.repeats_of(row.id), row.id], by)

    def strikes_on(self, id: str, by: Seat | None) -> list[Entry]:
        """The strikes that keep an entry struck. Empty if it is not."""
        return self.rows_around(id, by).strikes.get(id, [])

    def put_back(self, row: AnyRow, by: Seat | None) -> list[Entry]:
        return self.strike([strike.id for strike in self.strikes_on(row.id, by)], by)

    def count_anyway(self, row: AnyRow, by: Seat | None) -> list[Entry]:
        """Settle a contested or repeated row in its own favour."""
        entry = row.entry
        if row.status is Status.REPEAT:
            return [self._write({**entry.body, "again": True}, by, replaces=row.id)]
        if entry.kind == "seat_taken" and row.rival:
            # A seat goes to the device that wrote the entry, so it can't be made again here.
            return self.strike([row.rival.id], by)
        if target_of(row.first) or entry.kind in SEATING_KINDS:
            # It is a change that was held back. Made again with all in view, it stands.
            again = self._write(entry.body, by, replaces=entry.replaces)
            return [again, *self.strike([row.id], by)]
        if row.rival is None:
            return [self._write(entry.body, by, replaces=row.id)]
        if row.rival.entry.kind != entry.kind:
            return self.strike_row(row.rival, by)
        # In its rival's place, since what a move is worth can depend on when it came.
        return [*self._replace(row.rival, entry.body, by), *self.strike([row.id], by)]

    def _replace(self, row: AnyRow, body: Body, by: Seat | None) -> list[Entry]:
        return [*self.strike(self.repeats_of(row.id), by), self._write(body, by, replaces=row.id)]

    def repeats_of(self, id: str) -> list[str]:
        """They must go when the row is struck or changed, or one would count in its place."""
        rows = self.view.rows.by_id.values()
        return [row.id for row in rows if row.id != id and row.event.id == id]

    def _split(self, move: Move, by: Seat | None) -> tuple[Body | None, Body]:
        view = self.view
        named = {n: value for n, value in view.rules.write_move(move).items() if value is not None}
        view.read(named)
        fields, kind = Fields(named, [*view.seats_by_name]), view.rules.kinds[named["kind"]]
        if unlisted := named.keys() - {"kind", *kind.public, *kind.secret}:
            raise TypeError(
                f"{named['kind']!r} lists {min(unlisted)!r} as neither public nor secret"
            )
        ids = {seat.name: seat.id for seat in view.seats_by_name.values()}
        body = named | {
            name: ids[fields.player(name)] for name in view.rules.player_fields & {*named}
        }
        public, secret = split(view.rules.with_ids(body, view.first_stage.options), kind)
        if secret and not (by and any(body[name] == by.id for name in kind.known_to)):
            raise ValueError("Only a player who knows a secret can enter it.")
        return public, secret

    def _keep_secret(self, about: str, secret: Body, by: Seat | None) -> list[Entry]:
        if not secret:
            return []
        return [self._write({"kind": SECRET, "entry": about, **secret}, by, private=True)]

    def _write(
        self,
        body: Body,
        by: Seat | None,
        *,
        private: bool = False,
        replaces: str | None = None,
        since: Since | None = None,
    ) -> Entry:
        entry = self.log.write(
            body,
            round=self.view.round,
            by=by.id if by else None,
            private=private,
            replaces=replaces,
            since=since,
        )
        self._announce([entry])
        return entry

    def _announce(self, entries: Sequence[Entry]) -> None:
        self._seat_views.clear()
        for listener in self.listeners:
            listener(entries)


AnyTable = Table[Any, Any]
