"""What the whole table knows: the public log, played through the game's rules."""

from typing import Any

from companion.table.entry import Entry
from companion.table.fields import Body, Fields, quoted, to_json
from companion.table.order import Order
from companion.table.rows import STALE, STRUCK, Row, Rows, Status, target_of
from companion.table.rules import AnyRules, Contradiction, FindRules, Kind
from companion.table.seating import SEATING_KINDS, Seating

_UNREADABLE = "An entry that this app can't read"
_NOT_MOVES = SEATING_KINDS | {STRUCK}


class TableView:
    """A pure function of the entries. What can't count is set aside with a reason, never lost."""

    def __init__(self, order: Order, find_rules: FindRules) -> None:
        self.order = order
        self._kinds = _kinds_of(order, find_rules)
        self.rows = Rows(order.entries, order.saw, self._overturns, self._is_faulty)
        self.seating = Seating(find_rules, order.saw)
        rows = self.rows.by_id.values()
        moves = [row for row in rows if row.entry.kind not in _NOT_MOVES]
        self.seating.in_moves = {
            str(value) for row in moves if row.counts for value in row.entry.body.values()
        }
        for row in rows:
            if row.entry.kind == "settings" and self._missed_scores(row):
                row.set_aside(Status.CONTESTED, STALE)
            if row.entry.kind in SEATING_KINDS:
                self.seating.apply(row)

        self.rounds: list[list[Row]] = [[]]
        """Each round's moves, ending with the one that ended it."""
        self.play: Any = None
        """The game so far. None until the table has a game and enough players."""
        if self.seating.rules and len(self.seating.seats) in self.seating.rules.players:
            self.play = self.rules.start(self.seating.names, self.seating.options)
            self._play(moves)
        else:
            for row in moves:
                row.text = "A move"
                row.set_aside(Status.IDLE, "The table has too few players")
        for row in self.rows.by_id.values():
            if row.entry.kind == STRUCK:
                row.text = self.describe(row.entry)

    @property
    def rules(self) -> AnyRules:
        if self.seating.rules is None:
            raise ValueError("The table's game is not known yet.")
        return self.seating.rules

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def unsettled(self) -> list[Row]:
        return [row for row in self.rows.by_id.values() if row.status is Status.CONTESTED]

    @property
    def latest(self) -> Entry | None:
        """The newest entry that the table should notice."""
        news = (entry for entry in reversed(self.order.entries) if entry.kind != "rejoined")
        return next(news, None)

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

    def read(self, body: Body) -> Any:
        """The move in a body that has names."""
        # Exactly, unlike in a typed record: the table looks a kind up as it is written.
        if body["kind"] not in self.rules.kinds:
            raise ValueError(f"unknown kind {quoted(body['kind'])}")
        return self.rules.read_move(Fields(body, self.seating.names), self.seating.options)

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

    def _play(self, moves: list[Row]) -> None:
        for row in moves:
            self._read_row(row)
            self._put_in_round(row)
        for number, rows in enumerate(self.rounds, 1):
            alike: dict[str, list[Row]] = {}
            for row in rows:
                self._apply(row, alike)
            if self.play.winners:
                for row in (row for later in self.rounds[number:] for row in later):
                    self._apply(row, {})
                del self.rounds[number:]
        for row in moves:
            if not row.text:
                row.text = self.play.describe(row.move)

    def _read_row(self, row: Row) -> None:
        try:
            kind = self._kind(row.entry)
            if kind.is_private or any(name in row.entry.body for name in kind.secret):
                raise ValueError("it holds a secret")
            row.body = self.with_names(row.entry.body)
            row.move = self.read(row.body)
        except ValueError as error:
            row.text = _UNREADABLE
            row.set_aside(Status.UNREADABLE, f"Not counted: {error}")

    def _put_in_round(self, row: Row) -> None:
        number = row.first.round
        if number > self.round:
            row.set_aside(Status.IDLE, "Its round was struck out")
        elif not (row.counts and self._kind(row.entry).ends_round):
            rows = self.rounds[number - 1]
            rows.insert(len(rows) - (number < self.round), row)
        elif number < self.round:
            row.set_aside(Status.REPEAT, "Entered twice", self.rounds[number - 1][-1])
            row.text = "The next round began"
        elif row.body.get("early") is True and self._missed_scores(row):
            row.set_aside(Status.CONTESTED, "Ended on a phone that had missed later play")
            self.rounds[-1].append(row)
        else:
            for held in self.rounds[-1]:
                if held.status is Status.CONTESTED and self._kind(held.entry).ends_round:
                    held.status, held.reason, held.rival = Status.REPEAT, "Entered twice", row
            self.rounds[-1].append(row)
            self.rounds.append([])

    def _apply(self, row: Row, alike: dict[str, list[Row]]) -> None:
        if row.move is None:
            return
        row.text = self.play.describe(row.move)
        kind = self._kind(row.entry)
        same = alike.setdefault(_event(row.body, kind), [])
        if row.counts and (twin := self._twin(row, same, kind)):
            row.set_aside(Status.REPEAT, "Entered twice", twin)
            row.text = twin.text
            same.append(row)
        elif self.play.winners:
            row.set_aside(Status.IDLE, "The game was already won")
        elif kind.scores and self._is_late(row):
            row.set_aside(Status.CONTESTED, "It arrived after its round had ended")
        elif row.counts:
            try:
                self.play.apply(row.move)
                same.append(row)
            except Contradiction as clash:
                rivals = (r for r in self.rows.by_id.values() if r.move is clash.rival)
                rival = next(rivals, None) if clash.rival is not None else None
                reason = str(clash)
                row.set_aside(Status.CONTESTED, reason[:1].upper() + reason[1:], rival)

    def _twin(self, row: Row, same: list[Row], kind: Kind) -> Row | None:
        """The row that already tells of this event, if two people logged one thing."""
        if row.body.get("again") is True:
            return None
        if kind.once:
            return same[0] if same else None
        # Otherwise only entries made unseen by each other are one event, and they pair off.
        if not any(self.order.missed(row.entry)):
            return None
        paired = {other.rival for other in same if other.first.writer == row.first.writer}
        unseen = (o for o in same if o.counts and not self.order.saw(row.entry, o.first))
        return next((other for other in unseen if other not in paired), None)

    def _is_late(self, row: Row) -> bool:
        """Whether it would be slipped into a finished round by a phone that missed some scores."""
        if row.first.round >= self.round:
            return False
        end = self.rounds[row.first.round - 1][-1]
        return self.order.position[row.id] > self.order.position[end.id] and self._missed_scores(
            row
        )

    def _missed_scores(self, row: Row) -> bool:
        """A row that was corrected since has been seen by the table, so it missed nothing."""
        missed = map(self._kind, self.order.missed(row.first))
        return row.entry is row.first and any(k.scores and not k.ends_round for k in missed)


def _event(body: Body, kind: Kind) -> str:
    return to_json([body["kind"], *map(body.get, kind.once)] if kind.once else body)


def _kinds_of(order: Order, find_rules: FindRules) -> dict[str, Kind]:
    for entry in order.entries:
        if entry.kind == "opened":
            try:
                return dict(find_rules(Fields(entry.body).text("game")).kinds)
            except ValueError:
                continue
    return {}
