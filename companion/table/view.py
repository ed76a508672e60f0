"""What the whole table knows: the public log, played through the game's rules."""

from copy import deepcopy
from functools import cached_property
from typing import Any, Generic, TypeVar

from companion.table.arrangements import SEATING_KINDS, Milestone
from companion.table.entry import Entry
from companion.table.fields import Body, Fields, quoted
from companion.table.order import Order
from companion.table.reasons import Contradiction, NotCounted
from companion.table.repeats import event_of, twin
from companion.table.rows import STRUCK, AnyRow, Row, Rows, Status, holds, target_of
from companion.table.rules import FindRules, Game, Kind, Move, Rules
from companion.table.seating import Seating

Wanted = TypeVar("Wanted")
_UNREADABLE = "An entry that this app can't read"
_NOT_MOVES = SEATING_KINDS | {STRUCK}


class TableView(Generic[Move, Game]):
    """A pure function of the entries. What can't count is set aside with a reason, never lost."""

    def __init__(self, order: Order, find_rules: FindRules) -> None:
        self.order = order
        self._kinds = _kinds_of(order, find_rules)
        self.rows = Rows[Move](order.entries, order.saw, self._overturns, self._is_faulty)
        self.seating = Seating(find_rules, order.saw)
        rows = self.rows.by_id.values()
        moves = [row for row in rows if row.entry.kind not in _NOT_MOVES]
        self.seating.in_moves = {
            str(value) for row in moves if row.counts for value in row.entry.body.values()
        }
        for row in rows:
            if row.entry.kind == "settings" and self._missed_scores(row):
                row.set_aside(Status.CONTESTED, NotCounted.STALE_CHANGE)
            if row.entry.kind in SEATING_KINDS:
                self.seating.apply(row)

        self.rounds: list[list[Row[Move | None]]] = [[]]
        """Each round's moves, ending with the one that ended it."""
        self._moves: dict[str, tuple[Body, Move]] = {}
        rules = self.seating.rules
        self.is_playable = rules is not None and len(self.seating.seats) in rules.players
        if self.is_playable:
            self.play = self.new_game()
            """The game so far. There is none unless `is_playable`."""
            self._play(moves)
        else:
            for row in moves:
                row.text = "A move"
                row.set_aside(Status.IDLE, NotCounted.TOO_FEW_PLAYERS)
        for row in self.rows.by_id.values():
            if row.entry.kind == STRUCK:
                row.text = self.describe(row.entry)

    @property
    def rules(self) -> Rules[Move, Any, Game]:
        if self.seating.rules is None:
            raise ValueError("The table's game is not known yet.")
        return self.seating.rules

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def winners(self) -> list[str]:
        return list(self.play.winners) if self.is_playable else []

    @property
    def unsettled(self) -> list[Row[Move | None]]:
        return [row for row in self.rows.by_id.values() if row.status is Status.CONTESTED]

    @property
    def latest(self) -> Entry | None:
        """The newest entry that the table should notice."""
        news = (e for e in reversed(self.order.entries) if e.kind != Milestone.REJOINED)
        return next(news, None)

    @property
    def latest_move(self) -> Move | None:
        """What `latest` holds, if it is a move that counts."""
        row = self.rows.by_id.get(self.latest.id) if self.latest else None
        return row.move if row and row.counts else None

    def counted(self, round: int | None = None) -> list[Row[Move]]:
        """The moves that count in a round, or in this one."""
        rows: list[Row[Any]] = self.rounds[(round or self.round) - 1]
        return [row for row in rows if row.counts]

    def counted_of(self, kind: type[Wanted]) -> list[Row[Wanted]]:
        return [row for row in self.counted() if holds(row, kind)]

    def row_of(self, move: object) -> Row[Move | None] | None:
        rows = self.rows.by_id.values() if move is not None else ()
        return next((row for row in rows if row.move is move), None)

    def new_game(self) -> Game:
        return self.rules.start(self.seating.names, self.seating.options)

    def before_this_round(self) -> Game:
        """A game of the caller's own, with the earlier rounds played."""
        return deepcopy(self._earlier_rounds) if self.round > 1 else self.new_game()

    @cached_property
    def _earlier_rounds(self) -> Game:
        game = self.new_game()
        for row in (row for round in range(1, self.round) for row in self.counted(round)):
            game.apply(row.move)
        return game

    def describe(self, entry: Entry) -> str:
        """Any public entry in words, strikes and corrections too."""
        if self._is_faulty(entry):
            return _UNREADABLE
        strikes = 0
        while entry.kind == STRUCK:
            at = self.order.position.get(target_of(entry) or "")
            if at is None or at >= self.order.position[entry.id]:
                return "An entry was struck out"
            entry, strikes = self.order.entries[at], strikes + 1
        row = self.rows.by_id.get(entry.id) or self.rows.by_id.get(entry.replaces or "")
        text = row.text if row else "an entry"
        if entry.replaces and entry.id not in self.rows.by_id:
            return f"{'Back to' if strikes % 2 else 'Corrected'}: {text}"
        if strikes:
            return f"{'Struck out' if strikes % 2 else 'Put back'}: {text}"
        if row is None or row.counts:
            return text
        return f"{'Counted once' if row.status is Status.REPEAT else 'Not counted'}: {text}"

    def author(self, entry: Entry) -> str:
        seat = self.seating.by_id.get(entry.by or "")
        seats = [seat] if seat else self.seating.on_device(entry.device)
        return " or ".join(seat.name for seat in seats) or "the table"

    def with_names(self, body: Body) -> Body:
        """A move as a record has it: players' names in place of seat ids."""
        named = dict(body)
        for field in self.rules.player_fields & body.keys():
            if body[field] is not None:
                seat = self.seating.by_id.get(str(body[field]))
                if seat is None or seat not in self.seating.seats:
                    raise ValueError("it names a player who is not at the table")
                named[field] = seat.name
        return named

    def read(self, body: Body) -> Move:
        """The move in a body that has names."""
        # Exactly, unlike in a typed record: the table looks a kind up as it is written.
        if body["kind"] not in self.rules.kinds:
            raise ValueError(f"unknown kind {quoted(body['kind'])}")
        return self.rules.read_move(Fields(body, self.seating.names), self.seating.options)

    def read_row(self, row: Row[Move | None], *, is_private: bool) -> None:
        """Fill in a row's move, or set it aside. An entry is read only once."""
        entry, kind = row.entry, self._kind(row.entry)
        try:
            if is_private and not kind.is_private:
                raise ValueError("it is not a private move")
            if not is_private and (kind.is_private or entry.body.keys() & kind.secret):
                raise ValueError("it holds a secret")
            if entry.id not in self._moves:
                row.body = self.with_names(entry.body)
                self._moves[entry.id] = row.body, self.read(row.body)
            row.body, row.move = self._moves[entry.id]
        except ValueError as error:
            row.text = _UNREADABLE
            row.set_aside(Status.UNREADABLE, NotCounted.BAD_MOVE, cause=error)

    def _kind(self, entry: Entry) -> Kind:
        return self._kinds.get(entry.kind, Kind())

    def _target(self, change: Entry) -> Entry | None:
        at = self.order.position.get(target_of(change) or "")
        return None if at is None else self.order.entries[at]

    def _is_faulty(self, change: Entry) -> bool:
        """No screen makes such a change, and it could take away the game or a seat for good."""
        target = self._target(change)
        if target is None:
            return False
        if change.kind == STRUCK:
            return target.kind in SEATING_KINDS - {"settings", "seat_taken", "seat_removed"}
        return target.kind in SEATING_KINDS or change.kind in SEATING_KINDS

    def _overturns(self, change: Entry) -> bool:
        """Whether the table had built on what this strike or correction changes, unseen."""
        target = self._target(change)
        return target is not None and any(
            self.order.saw(missed, target)
            and missed.replaces is None
            and missed.kind in self._kinds
            and (self._kind(missed).scores or self._kind(target).ends_round)
            for missed in self.order.missed(change)
        )

    def _play(self, moves: list[Row[Move | None]]) -> None:
        for row in moves:
            self.read_row(row, is_private=False)
            self._put_in_round(row)
        for number, rows in enumerate(self.rounds, 1):
            alike: dict[str, list[AnyRow]] = {}
            for row in rows:
                self._apply(row, alike)
            if self.play.winners:
                for row in (row for later in self.rounds[number:] for row in later):
                    self._apply(row, {})
                del self.rounds[number:]
        for row in moves:
            if not row.text:
                row.text = self.play.describe(row.move)

    def _put_in_round(self, row: Row[Move | None]) -> None:
        number = row.first.round
        if number > self.round:
            row.set_aside(Status.IDLE, NotCounted.ROUND_STRUCK)
        elif not (row.counts and self._kind(row.entry).ends_round):
            rows = self.rounds[number - 1]
            rows.insert(len(rows) - (number < self.round), row)
        elif number < self.round:
            row.set_aside(Status.REPEAT, NotCounted.ENTERED_TWICE, self.rounds[number - 1][-1])
            row.text = "The next round began"
        elif row.body.get("early") is True and self._missed_scores(row):
            row.set_aside(Status.CONTESTED, NotCounted.STALE_ENDING)
            self.rounds[-1].append(row)
        else:
            for held in self.rounds[-1]:
                if held.status is Status.CONTESTED and self._kind(held.entry).ends_round:
                    held.status = Status.COUNTS
                    held.set_aside(Status.REPEAT, NotCounted.ENTERED_TWICE, row)
            self.rounds[-1].append(row)
            self.rounds.append([])

    def _apply(self, row: AnyRow, alike: dict[str, list[AnyRow]]) -> None:
        if row.move is None:
            return
        row.text = self.play.describe(row.move)
        kind = self._kind(row.entry)
        same = alike.setdefault(event_of(row.body, kind), [])
        if row.counts and (first := twin(self.order, row, same, kind)):
            row.set_aside(Status.REPEAT, NotCounted.ENTERED_TWICE, first)
            row.text = first.text
            same.append(row)
        elif self.play.winners:
            row.set_aside(Status.IDLE, NotCounted.AFTER_THE_WIN)
        elif kind.scores and self._is_late(row):
            row.set_aside(Status.CONTESTED, NotCounted.AFTER_ITS_ROUND)
        elif row.counts:
            try:
                self.play.apply(row.move)
                same.append(row)
            except Contradiction as clash:
                row.contest(clash, self.row_of(clash.rival))

    def _is_late(self, row: AnyRow) -> bool:
        """Whether it would be slipped into a finished round by a phone that missed some scores."""
        if row.first.round >= self.round:
            return False
        end = self.rounds[row.first.round - 1][-1]
        return self.order.position[row.id] > self.order.position[end.id] and self._missed_scores(
            row
        )

    def _missed_scores(self, row: AnyRow) -> bool:
        """A row that was corrected since has been seen by the table, so it missed nothing."""
        missed = map(self._kind, self.order.missed(row.first))
        return row.entry is row.first and any(k.scores and not k.ends_round for k in missed)


AnyView = TableView[Any, Any]


def _kinds_of(order: Order, find_rules: FindRules) -> dict[str, Kind]:
    for entry in order.entries:
        if entry.kind == "opened":
            try:
                return dict(find_rules(Fields(entry.body).text("game")).kinds)
            except ValueError:
                continue
    return {}
