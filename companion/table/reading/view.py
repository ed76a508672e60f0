"""What the whole table knows: the public log, played through the game's rules."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from companion.table.game.reasons import NotCounted
from companion.table.game.rules import (
    NO_KIND,
    AnyRules,
    Changed,
    FindRules,
    Game,
    Kind,
    Move,
    Rules,
)
from companion.table.log.arrangements import KIND_OF, SEATING_KINDS, ClockSet, Milestone
from companion.table.log.entry import Entry
from companion.table.log.fields import Body, Fields, quoted
from companion.table.log.order import Order
from companion.table.reading.lineup import Lineup, begins_play
from companion.table.reading.playthrough import Playthrough, missed_scores
from companion.table.reading.questions import Question, Questions
from companion.table.reading.repeats import event_of, may_be_two
from companion.table.reading.rows import STRUCK, AnyRow, Row, Rows, Status, holds, target_of
from companion.table.reading.rulings import RULED, Rulings
from companion.table.reading.seating import Seat, Seating, Stage
from companion.table.reading.wording import Event, Fact, GameFact
from companion.words import either, trc

Wanted = TypeVar("Wanted")
_NO_NEWS = {Milestone.REJOINED, KIND_OF[ClockSet]}
_CAN_BE_STRUCK = {"settings", "seat_taken", "seat_removed", Milestone.STOPPED}
_NOT_MOVES = SEATING_KINDS | {STRUCK, RULED}


class TableView(Generic[Move, Game]):
    """A pure function of the entries. What can't count is set aside with a reason, never lost."""

    def __init__(self, order: Order, find_rules: FindRules) -> None:
        self.order = order
        self._found = _rules_of(order, find_rules)
        self.rows = Rows[Move](order.entries, order.saw, self._overturns, self._is_faulty)
        self.rulings = Rulings(order, dict(self.rows.by_id))
        self.rows.by_id = {row.id: self.rows.by_id[row.id] for row in self.rulings.rows}
        moves = [row for row in self.rows.by_id.values() if row.entry.kind not in _NOT_MOVES]
        self.seating = self._seat(find_rules, moves)
        self.players = self.seating.names
        """All who have been dealt in to this game, even if they have left."""
        self.rounds: list[list[Row[Move | None]]] = [[]]
        """Each round's moves, ending with the one that ended it."""
        self._moves: dict[str, tuple[Body, Move]] = {}
        self._stages: list[Stage] = []
        rules = self.seating.rules
        lineup = rules and Lineup(self.seating, rules, moves, self.place_of)
        self.is_playable = bool(lineup and lineup.stages)
        if lineup and self.is_playable:
            self._play(lineup, moves)
        else:
            for row in moves:
                row.fact = Event.SOME_MOVE.of()
                row.set_aside(Status.IDLE, NotCounted.TOO_FEW_PLAYERS)
        self.rulings.add_facts()
        for row in self.rows.by_id.values():
            if row.entry.kind == STRUCK:
                row.fact = self._fact_of(row.entry)

    def grown(self, order: Order) -> "TableView[Move, Game] | None":
        """The same as a new view, for an order with one more plain move. Else None.

        It plays only the last round again, so a move costs about the same all game.
        """
        *earlier, entry = order.entries
        if not (order.is_grown and earlier == self.order.entries and self._is_plain(entry)):
            return None
        ruled = order if self.rulings.order is self.order else self.rulings.order.grown(entry)
        row = Row[Move | None](entry, entry, None)
        self.read_row(row, is_private=False)
        if ruled is None or row.move is None:
            return None
        game = self.before_this_round()
        for step in self.steps(self.round):
            self.rules.apply(game, cast("Move", step.move))
        view = copy(self)
        view.order, view.play, view.rows = order, game, copy(self.rows)
        view.rows.by_id = {**self.rows.by_id, row.id: row}
        view.rulings = self.rulings.grown(ruled, row)
        view.rounds = [*self.rounds[:-1], [*self.rounds[-1], row]]
        view._played = self._played.grown(row, game, view.rulings)
        stale = ["scores", "questions"]
        if not row.counts or self.question:
            stale += ["question", "unsettled"]
        for name in stale:
            vars(view).pop(name, None)
        return view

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
        if self.is_stopped:
            return self.rules.leaders(self.play)
        return list(self.play.winners) if self.is_playable else []

    @property
    def is_stopped(self) -> bool:
        return self.is_playable and self._played.is_stopped

    @property
    def is_over(self) -> bool:
        """A game that was stopped may have no winner."""
        return self.is_playable and self._played.winning is not None

    @cached_property
    def scores(self) -> Mapping[str, float]:
        """Empty for a game without points."""
        return self.rules.history.scores(self.play) if self.rules.history.scores else {}

    @property
    def title(self) -> str:
        return self.own_name or self.rules.shown_title

    @property
    def own_name(self) -> str:
        """What people typed for the game, if anything. A change after the win is for the next."""
        options = self.seating.options
        if won := self.is_playable and self._played.winning:
            earlier = (s for s in self._stages[::-1] if self.place_of(s.row) < self.place_of(won))
            options = next(earlier, self.first_stage).options
        return self.rules.history.name(options)

    @property
    def needs_every_seat(self) -> bool:
        is_on = self.seating.has_started and self.is_playable and not self.is_over
        return is_on and len(self.seating.seats) <= self.rules.players[0]

    @property
    def seats_in_game(self) -> list[Seat]:
        return [self.seats_by_name[name] for name in self.players]

    @cached_property
    def unsettled(self) -> list[Row[Move | None]]:
        return [row for row in self.rows.by_id.values() if row.status is Status.CONTESTED]

    @cached_property
    def questions(self) -> Iterable[Question]:
        return Questions(self._played, self.new_game) if self.is_playable else ()

    @cached_property
    def question(self) -> Question | None:
        """What the table must say next before the result can be trusted."""
        return next(iter(self.questions), None)

    @property
    def latest(self) -> Entry | None:
        """The newest entry that the table should notice."""
        news = (e for e in reversed(self.order.entries) if e.kind not in _NO_NEWS)
        return next(news, None)

    @property
    def latest_move(self) -> Move | None:
        """What `latest` holds, if it is a move that counts."""
        row = self.rows.by_id.get(self.latest.id) if self.latest else None
        return row.move if row and row.counts else None

    def counted(self) -> list[Row[Move]]:
        """The moves that count in this round."""
        rows: list[Row[Any]] = self.rounds[-1]
        return [row for row in rows if row.counts]

    def steps(self, round: int) -> list[AnyRow]:
        """What to apply to a game for a round: its moves that count, and each `Changed`."""
        rows, won = self._played.rounds[round - 1], self._played.winning
        end = rows.index(won) + 1 if won in rows else len(rows)
        return [row for row in rows[:end] if row.counts]

    def place_of(self, row: AnyRow) -> int:
        return self.rulings.position[row.id]

    def can_move(self, row: AnyRow) -> bool:
        if self._found and self._found.in_any_order:
            return False
        is_public = row.move is not None and not row.first.is_private and not row.first.replaces
        return (
            is_public and not self._kind(row.entry).ends_round and row.status is not Status.REPEAT
        )

    def move_before(self, row: AnyRow) -> AnyRow | None:
        """The row that a move would have to pass to come one earlier. Scores pass only scores."""
        earlier = reversed(self.rulings.rows[: self.place_of(row)])
        moves = (other for other in earlier if other.move is not None and other.counts)
        scores = self._kind(row.entry).scores
        other = next((m for m in moves if self._kind(m.entry).scores >= scores), None)
        # Ahead of its player's joining, a move would count for nobody.
        if other and self.place_of(self._stages[-1].row) > self.place_of(other):
            return None if self.rules.stranger(self.game_before(other), row.body) else other
        return other

    def players_for(self, row: AnyRow | None) -> list[str]:
        """Those whom a move can name: in a row's place, or else now."""
        return self.rules.playing(self.game_before(row) if row else self.play)

    def gap(self, row: AnyRow, *, is_after: bool) -> AnyRow | None:
        """A place for a forgotten move like this one. None at the log's end, which needs none."""
        following = self.rulings.rows[self.place_of(row) + is_after :]
        # A change that waits to be settled has a row only until then.
        lasting = (other for other in following if not target_of(other.first))
        before = next((other for other in lasting if other.entry.kind != RULED), None)
        if before is None:
            return None
        gap = Row(before.first, row.entry, row.move, is_gap=True)
        gap.round = row.round
        return gap

    def like(self, move: Move) -> list[list[AnyRow]]:
        """This round's events that a move may be another report of, each as all its rows."""
        body = self.rules.write_move(move)
        kind, found = self.rules.kinds[body["kind"]], dict[AnyRow, list[AnyRow]]()
        event = event_of(body, kind)
        for row in self.rounds[-1]:
            is_like = row.entry.kind == body["kind"] and event_of(row.body, kind) == event
            if is_like and row.event.counts and may_be_two(kind, body, row.body):
                found.setdefault(row.event, []).append(row)
        return list(found.values())

    def part_of(self, row: AnyRow) -> str | None:
        """The id of the larger event that a row belongs to."""
        id = row.entry.body.get(self._kind(row.entry).part_of or "")
        return id if isinstance(id, str) and row.move is not None else None

    def counted_of(self, kind: type[Wanted]) -> list[Row[Wanted]]:
        return [row for row in self.counted() if holds(row, kind)]

    def row_of(self, move: object) -> Row[Move | None] | None:
        rows = self.rows.by_id.values() if move is not None else ()
        return next((row for row in rows if row.move is move), None)

    def new_game(self) -> Game:
        return self.rules.start(self.first_players, self.first_stage.options)

    def game_before(self, row: AnyRow) -> Game:
        """A game of the caller's own, as it stood just before a public row."""
        game = self.new_game()
        for step in (step for round in range(1, self.round + 1) for step in self.steps(round)):
            if self.place_of(step) >= self.place_of(row):
                break
            self.rules.apply(game, cast("Move", step.move))
        return game

    def before_this_round(self) -> Game:
        """A game of the caller's own, with the earlier rounds played."""
        return deepcopy(self._earlier_rounds) if self.round > 1 else self.new_game()

    @cached_property
    def _earlier_rounds(self) -> Game:
        game = self.new_game()
        for row in (row for round in range(1, self.round) for row in self.steps(round)):
            self.rules.apply(game, cast("Move", row.move))
        return game

    def describe(self, entry: Entry) -> str:
        """Any public entry in words, strikes and corrections too."""
        return str(self._fact_of(entry))

    def _fact_of(self, entry: Entry) -> Fact:
        if self._is_faulty(entry):
            return Event.UNREADABLE.of()
        strikes = 0
        while entry.kind == STRUCK:
            target = self._target(entry)
            if target is None or self.order.position[target.id] >= self.order.position[entry.id]:
                return Event.SOME_STRIKE.of()
            entry, strikes = target, strikes + 1
        row = self.rows.by_id.get(entry.id) or self.rows.by_id.get(entry.replaces or "")
        fact = (row and row.fact) or Event.SOME_ENTRY.of()
        if entry.replaces and entry.id not in self.rows.by_id:
            return (Event.UNCORRECTED if strikes % 2 else Event.CORRECTED).of(entry=fact)
        if strikes:
            return (Event.STRUCK if strikes % 2 else Event.PUT_BACK).of(entry=fact)
        if row is None or row.counts:
            return fact
        event = Event.COUNTED_ONCE if row.status is Status.REPEAT else Event.NOT_COUNTED
        return event.of(entry=fact)

    def news(self, entry: Entry) -> str:
        """As `describe`, but a step of a larger event tells how that stands now."""
        row = self.rows.by_id.get(entry.id)
        is_step = row is not None and row.counts and self._kind(entry).never_repeats
        return (self.story(row) if row and is_step else None) or self.describe(entry)

    def story(self, row: AnyRow) -> str | None:
        id = self.part_of(row)
        fact = self.rules.story(self.play, id) if id else None
        return None if fact is None else self.rules.words(fact)

    def author(self, entry: Entry) -> str:
        seat = self.seating.by_id.get(entry.by or "")
        seats = [seat] if seat else self.seating.on_device(entry.device)
        # Translators: it stands in for a player's name, as in "Entered by the table".
        return either([seat.name for seat in seats]) or trc("who made an entry", "the table")

    def with_names(self, body: Body) -> Body:
        """A move as a record has it: players' names in place of seat ids."""
        named = dict(body)
        for field in self.rules.player_fields & body.keys():
            if body[field] is not None:
                seat = self.seating.by_id.get(str(body[field]))
                if seat is None or self.seats_by_name.get(seat.name) is not seat:
                    raise ValueError("it names a player who is not at the table")
                named[field] = seat.name
        return self.rules.with_names(named, self.first_stage.options)

    def read(self, body: Body) -> Move:
        """The move in a body that has names."""
        # Exactly, unlike in a typed record: the table looks a kind up as it is written.
        if body["kind"] not in self.rules.kinds:
            raise ValueError(f"unknown kind {quoted(body['kind'])}")
        return self.rules.read_move(Fields(body, [*self.seats_by_name]), self.first_stage.options)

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
            row.fact = Event.UNREADABLE.of()
            row.set_aside(Status.UNREADABLE, NotCounted.BAD_ENTRY, cause=str(error))

    @cached_property
    def seats_by_name(self) -> dict[str, Seat]:
        """The seats, and those that played or were dealt in and then left."""
        dealt_in = (seat for stage in self._stages for seat in stage.seats)
        return {seat.name: seat for seat in [*dealt_in, *self.seating.everyone]}

    def _kind(self, entry: Entry) -> Kind:
        return self._found.kind(entry) if self._found else NO_KIND

    def _is_plain(self, entry: Entry) -> bool:
        """Whether an entry can change nothing but the game's last round."""
        if not self.is_playable or self.is_over or entry.replaces or entry.id in self.rows.strikes:
            return False
        named = {str(entry.body[name]) for name in self.rules.player_fields & entry.body.keys()}
        is_move = entry.kind in self.rules.kinds and not self._kind(entry).ends_round
        return is_move and entry.round == self.round and named <= self.seating.in_moves

    def _target(self, change: Entry) -> Entry | None:
        at = self.order.position.get(target_of(change) or "")
        return None if at is None else self.order.entries[at]

    def _is_faulty(self, change: Entry) -> bool:
        """No screen makes such a change, and it could take away the game or a seat for good."""
        target = self._target(change)
        if target is None:
            return False
        if change.kind == STRUCK:
            return target.kind in SEATING_KINDS - _CAN_BE_STRUCK
        return bool({target.kind, change.kind} & {*SEATING_KINDS, RULED})

    def _overturns(self, change: Entry) -> bool:
        """Whether the table had built on what this strike or correction changes, unseen."""
        if self._found and self._found.in_any_order:
            return False
        target = self._target(change)
        return target is not None and any(
            self.order.saw(missed, target)
            and missed.replaces is None
            and self._found is not None
            and missed.kind in self._found.kinds
            and (self._kind(missed).scores or self._kind(target).ends_round)
            for missed in self.order.missed(change)
        )

    def _seat(self, find_rules: FindRules, moves: Sequence[AnyRow]) -> Seating:
        seating = Seating(find_rules, self.order.saw)
        seating.in_moves = {str(v) for row in moves if row.counts for v in row.entry.body.values()}
        for row in self.rulings.rows:
            if self._is_stale(row, moves):
                row.set_aside(Status.CONTESTED, NotCounted.STALE_CHANGE)
            if row.entry.kind in SEATING_KINDS:
                seating.apply(row)
            elif self._found and begins_play(row, self._found):
                seating.is_in_play = True
        return seating

    def _is_stale(self, change: AnyRow, moves: Sequence[AnyRow]) -> bool:
        """Whether a change was made without knowing of scores that it would bear on."""
        entry = change.entry
        if entry.kind == "seat_removed" and entry.stamp:
            scores = (row.entry for row in moves if row.counts and self._kind(row.entry).scores)
            theirs = (score for score in scores if entry.body.get("seat") in score.body.values())
            return not all(self.order.saw(a, entry) or self.order.saw(entry, a) for a in theirs)
        is_a_cut = entry.kind == Milestone.STOPPED and self._found and not self._found.in_any_order
        rules = self._found if is_a_cut or entry.kind == "settings" else None
        return rules is not None and missed_scores(self.rulings, rules, change)

    def _play(self, lineup: Lineup, moves: list[Row[Move | None]]) -> None:
        self._stages, self.first_players = lineup.stages, lineup.stages[0].players
        self.first_stage = lineup.stages[0]
        """It has the options that the game starts with."""
        stop = self.seating.stop
        for stage in () if self.rules.reset else lineup.stages:
            if stop and self.place_of(stop) < self.place_of(stage.row):
                break
            if stage.raw_options != self.first_stage.raw_options:
                if self._is_won(
                    row for row in moves if self.place_of(row) < self.place_of(stage.row)
                ):
                    break
                self.first_stage = stage
        for row in moves:
            self.read_row(row, is_private=False)
        changes = [Row(row.first, row.entry, change) for row, change in lineup.changes.items()]
        rows: list[AnyRow] = sorted([*moves, *changes], key=self.place_of)
        self._played = Playthrough(self.rules, self.new_game(), rows, self.rulings)
        self.play = self._played.game
        """The game so far. There is none unless `is_playable`."""
        self.players = list(self._played.players)
        played: list[list[Any]] = self._played.rounds[: self._played.last_round]
        self.rounds = [[r for r in rows if not isinstance(r.move, Changed)] for rows in played]
        for change in changes:
            change.fact = self.rows.by_id[change.id].fact
        for row in (row for row in moves if row.fact is None):
            if self.rules.stranger(self.play, row.body):
                row.fact = Event.SOME_MOVE.of()
            else:
                row.fact = GameFact(self.play.describe(row.move), self.rules.words)

    def _is_won(self, moves: Iterable[AnyRow]) -> bool:
        """Whether some moves win a game that has the options so far."""
        game = self.new_game()
        for row in moves:
            with suppress(ValueError):
                body = self.with_names(row.entry.body)
                if row.counts and not game.winners and not self.rules.stranger(game, body):
                    game.apply(self.read(body))
        return bool(game.winners)


AnyView = TableView[Any, Any]


def _rules_of(order: Order, find_rules: FindRules) -> AnyRules | None:
    for entry in order.entries:
        if entry.kind == "opened":
            with suppress(ValueError):
                return find_rules(Fields(entry.body).text("game"))
    return None
