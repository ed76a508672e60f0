"""Plays a table's moves through its game's rules, and sets aside those that can't count."""

from collections.abc import Sequence
from copy import copy
from typing import Any, Generic

from companion.table.game.reasons import Contradiction, NotCounted
from companion.table.game.rules import Changed, Game, Move, Rules
from companion.table.reading.repeats import event_of, twin
from companion.table.reading.rows import AnyRow, Status
from companion.table.reading.rulings import Rulings, Verdict
from companion.table.reading.wording import Event, GameFact


class Playthrough(Generic[Move, Game]):
    def __init__(
        self, rules: Rules[Move, Any, Game], game: Game, rows: Sequence[AnyRow], rulings: Rulings
    ) -> None:
        """Each of `rows` holds a move or a change, unless it can't be read."""
        self.rules, self.game, self.rulings = rules, game, rulings
        self.players = dict.fromkeys(game.players)
        """All who have been dealt in."""
        self.rounds: list[list[AnyRow]] = [[]]
        """Each round's rows, ending with the one that ended it. Those after a win too."""
        self.last_round = 1
        self.winning: AnyRow | None = None
        """The row that ended the game: the win, or the stop."""
        self.is_stopped = False
        self.doubtful: list[AnyRow] = []
        """Repeats that may be events of their own."""
        self.ended_early: set[int] = set()
        # A row that was said to be in a later round may come before the row that begins it.
        for row in sorted(rows, key=lambda row: row.round > row.first.round):
            self._put_in_round(row)
        for round in self.rounds:
            round.sort(key=lambda row: (self._is_ending(row), rulings.position[row.id]))
        for number, round in enumerate(self.rounds, 1):
            self.last_round = self.last_round if self.winning else number
            self._alike: dict[str, list[AnyRow]] = {}
            for row in round:
                if self._is_ending(row) and not rules.is_between_rounds(game):
                    self.ended_early.add(number)
                self._apply(row)

    def grown(self, row: AnyRow, game: Game, rulings: Rulings) -> "Playthrough[Move, Game]":
        """With one more move in the last round. `game` is a copy of this one's, to play it on."""
        played = copy(self)
        played.game, played.rulings, played.doubtful = game, rulings, list(self.doubtful)
        played.rounds = [*self.rounds[:-1], [*self.rounds[-1], row]]
        played._alike = {event: list(rows) for event, rows in self._alike.items()}
        played._apply(row)
        return played

    def _is_ending(self, row: AnyRow) -> bool:
        return row.counts and self.rules.kind(row.entry).ends_round

    def _put_in_round(self, row: AnyRow) -> None:
        latest = len(self.rounds)
        if isinstance(row.move, Changed):
            # It needs no round of its own, and must not be lost with one that is struck out.
            row.round = latest
        if row.round > latest:
            row.set_aside(Status.IDLE, NotCounted.ROUND_STRUCK)
        elif not self._is_ending(row):
            rows = self.rounds[row.round - 1]
            rows.insert(len(rows) - (row.round < latest), row)
        elif row.round < latest:
            row.set_aside(Status.REPEAT, NotCounted.ENTERED_TWICE, self.rounds[row.round - 1][-1])
            row.fact = Event.NEXT_ROUND.of()
        elif self._is_stale_ending(row):
            row.set_aside(Status.CONTESTED, NotCounted.STALE_ENDING)
            self.rounds[-1].append(row)
        else:
            for held in self.rounds[-1]:
                if held.status is Status.CONTESTED and self.rules.kind(held.entry).ends_round:
                    held.status = Status.COUNTS
                    held.set_aside(Status.REPEAT, NotCounted.ENTERED_TWICE, row)
            self.rounds[-1].append(row)
            self.rounds.append([])

    def _apply(self, row: AnyRow) -> None:
        if isinstance(row.move, Changed):
            if self.winning:
                row.status = Status.IDLE
            else:
                self._step(row)
            return
        if row.move is None:
            return
        too_late = NotCounted.AFTER_THE_STOP if self.is_stopped else NotCounted.AFTER_THE_WIN
        if stranger := self.rules.stranger(self.game, row.body):
            has_left = stranger in self.game.players
            why = NotCounted.HAD_LEFT if has_left else NotCounted.NOT_DEALT_IN
            row.set_aside(Status.IDLE, too_late if self.winning else why, player=stranger)
            row.fact = Event.STRANGERS_MOVE.of(player=stranger)
            return
        row.fact = GameFact(self.game.describe(row.move), self.rules.words)
        kind = self.rules.kind(row.entry)
        same = self._alike.setdefault(event_of(row.body, kind), [])
        if row.counts and (first := twin(self.rulings, row, same, kind)):
            self._repeat(row, first.row, same)
            self.doubtful += [row] * (not first.is_sure)
        elif self.winning and not self.rules.in_any_order:
            row.set_aside(Status.IDLE, too_late)
        elif kind.scores and self._is_late(row):
            row.set_aside(Status.CONTESTED, NotCounted.AFTER_ITS_ROUND)
        elif row.counts:
            try:
                self._step(row)
                same.append(row)
            except Contradiction as clash:
                rows = (other for round in self.rounds for other in round)
                rival = next((other for other in rows if other.move is clash.rival), None)
                row.contest(clash, rival if clash.rival is not None else None, self.rules.words)
        is_own_rival = row.rival in same and row.status is Status.CONTESTED and row.first.stamp
        if is_own_rival and row.rival and self.rulings.likeness(row, row.rival) != Verdict.APART:
            # The rules say that it can't happen twice.
            row.status, row.clash = Status.COUNTS, None
            self._repeat(row, row.rival, same)

    def _step(self, row: AnyRow) -> None:
        move: Any = row.move
        self.rules.apply(self.game, move)
        self.players.update(dict.fromkeys(self.game.players))
        self.is_stopped |= isinstance(move, Changed) and move.is_stop
        self.winning = row if self.game.winners or self.is_stopped else None

    def _repeat(self, row: AnyRow, first: AnyRow, same: list[AnyRow]) -> None:
        row.set_aside(Status.REPEAT, NotCounted.ENTERED_TWICE, first)
        row.fact = first.fact
        same.append(row)

    def _is_stale_ending(self, row: AnyRow) -> bool:
        """Whether an entry with no time ends a round without knowing how that stood."""
        is_early = not row.first.stamp and row.body.get("early") is True
        return is_early and missed_scores(self.rulings, self.rules, row)

    def _is_late(self, row: AnyRow) -> bool:
        """Whether an entry with no time would be slipped into a finished round."""
        if row.first.stamp or row.round >= len(self.rounds):
            return False
        position, end = self.rulings.position, self.rounds[row.round - 1][-1]
        return position[row.id] > position[end.id] and missed_scores(self.rulings, self.rules, row)


def missed_scores(rulings: Rulings, rules: Rules[Any, Any, Any], row: AnyRow) -> bool:
    """A row that was corrected since has been seen by the table, so it missed nothing."""
    missed = map(rules.kind, rulings.order.missed(row.first))
    return row.entry is row.first and any(k.scores and not k.ends_round for k in missed)
