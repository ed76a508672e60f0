"""Where the log can't tell what happened and it matters to the result, the table is asked."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import accumulate
from typing import Any, NamedTuple

from companion.table.game.reasons import Contradiction
from companion.table.game.rules import Changed
from companion.table.reading.older_repeats import was_entered_with
from companion.table.reading.playthrough import Playthrough
from companion.table.reading.rows import AnyRow, Status
from companion.table.reading.rulings import Ruling, Verdict
from companion.words import Phrase

_MOST_TRIALS = 1000
"""Past this many replays, a doubt is taken to matter."""


class Ask(Enum):
    TWICE = Phrase("Did this happen once, or twice?")
    ROUND = Phrase("Which round was this in?")
    ORDER = Phrase("Which came first?")
    WHICH = Phrase("Which is right?")
    """It is answered by settling the clash, and not by a ruling."""


_RACES = {"guessed": Phrase("Who guessed first?"), "scared": Phrase("Who scared first?")}
"""By the kind of move. Any other kind gets the plain question."""


class Question(NamedTuple):
    ask: Ask
    first: AnyRow
    second: AnyRow
    """For a round, `first` is the move and this is the row that ended the round."""

    @property
    def words(self) -> str:
        first, second = self.first.body, self.second.body
        is_race = first and first["kind"] == second.get("kind") and "player" in first
        if self.ask is Ask.ORDER and is_race and first["player"] != second["player"]:
            return _RACES.get(first["kind"], self.ask.value)()
        return self.ask.value()

    def ruling(self, is_as_it_stands: bool) -> Ruling:
        """As it stands, `first` came first or the two are one event."""
        ids = self.first.id, self.second.id
        if self.ask is Ask.TWICE:
            return Ruling(Verdict.SAME if is_as_it_stands else Verdict.APART, *ids)
        if self.ask is Ask.ROUND:
            return Ruling(Verdict.IN_ROUND if is_as_it_stands else Verdict.AFTER_ROUND, *ids)
        return Ruling(Verdict.BEFORE, *(ids if is_as_it_stands else ids[::-1]))


class Questions:
    """Answering one can settle or raise others, so they are found one at a time."""

    def __init__(self, played: Playthrough[Any, Any], new_game: Callable[[], Any]) -> None:
        self._played, self._new_game, self._rulings = played, new_game, played.rulings
        self._rounds = [list(filter(self._bears_on_result, rows)) for rows in played.rounds]

    def __iter__(self) -> Iterator[Question]:
        if self._played.rules.in_any_order:
            yield from self._about_cells()
            return
        strays = list(self._strays())
        yield from (Question(Ask.ROUND, row, end) for row, end in strays if row.event is row)
        # A repeat may be an equal move from a later round.
        repeats = [row for row, _ in strays if row.event is not row]
        for row in dict.fromkeys([*repeats, *self._doubtful_repeats()]):
            yield Question(Ask.TWICE, row.event, row)
        yield from self._about_order()
        yield from self._about_clashes()

    def _about_cells(self) -> Iterator[Question]:
        """Where order means nothing, neither of two entries has the better claim."""
        for row in (row for rows in self._played.rounds for row in rows):
            if row.status is Status.CONTESTED and row.rival and row.rival.counts:
                yield Question(Ask.WHICH, row.rival, row)

    def _doubtful_repeats(self) -> Iterator[AnyRow]:
        for row in self._played.doubtful:
            if not self._bears_on_result(row):
                yield from [row] * (not self._played.winning)
            elif not self._is_after_the_win(row) and self._can_happen_twice(row.event):
                yield row

    def _strays(self) -> Iterator[tuple[AnyRow, AnyRow]]:
        """A phone that missed the end of a round goes on entering moves in it."""
        rulings, played = self._rulings, self._played
        endings: dict[int, list[AnyRow]] = {}
        for row in (row for row in rulings.rows if row.status is not Status.STRUCK):
            if played.rules.kind(row.entry).ends_round:
                endings.setdefault(row.round, []).append(row)
        for number, (*rows, end) in enumerate(played.rounds[:-1], 1):
            for row in filter(self._bears_on_result, rows):
                if not row.first.stamp or rulings.is_round_settled(row):
                    continue
                ends = endings.get(number, [end])
                if all(rulings.is_surely_before(row, ending) for ending in ends):
                    continue
                # It completes its round, which its own phone went on to end.
                fits = row.counts and number not in played.ended_early
                is_late = any(rulings.is_surely_before(ending, row) for ending in ends)
                if fits and not is_late and any(e.first.device == row.first.device for e in ends):
                    continue
                if not (self._is_after_the_win(row) or self._is_sure_repeat(row)):
                    yield row, end

    def _about_order(self) -> Iterator[Question]:
        is_before, outcome, trials = self._rulings.is_surely_before, None, 0
        for number, rows in enumerate(self._rounds):
            for start, end in self._unsure_pairs(rows):
                first, second, between = rows[start], rows[end], rows[start + 1 : end]
                lifted = [row for row in between if is_before(row, second)] + [second]
                rest = [row for row in rows[start:] if row not in lifted]
                other = [*self._rounds]
                other[number] = rows[:start] + lifted + rest
                outcome, trials = outcome or self._outcome(self._rounds), trials + 1
                if trials > _MOST_TRIALS or self._outcome(other) != outcome:
                    yield Question(Ask.ORDER, first, second)

    def _about_clashes(self) -> Iterator[Question]:
        """Such as a card placed on a player who is out: it may have been placed before that."""
        for row in (row for rows in self._played.rounds for row in rows if row.clash):
            rival = row.rival
            is_mixed = rival and self._bears_on_result(row) != self._bears_on_result(rival)
            if rival and is_mixed and not self._rulings.is_surely_before(rival, row):
                yield Question(Ask.ORDER, rival, row)

    def _unsure_pairs(self, rows: Sequence[AnyRow]) -> Iterator[tuple[int, int]]:
        """Neighbours first, since an answer about those tells most."""
        order, kind = self._rulings.order, self._played.rules.kind
        times = list(map(self._rulings.timed_as, rows))
        late = [at for at, entry in enumerate(times) if any(order.missed(entry))]
        spans = list(map(order.span, times)) if late else []
        over_by = list(accumulate((latest for _, latest in spans), max))
        for step in range(1, len(rows)):
            # A row is done with once all that is left to compare was over before it began.
            late = [at for at in late if at >= step and over_by[at - step] >= spans[at][0]]
            for end in late:
                first, second = rows[end - step], rows[end]
                if first.event is second.event or kind(second.entry).ends_round:
                    continue
                if not self._rulings.is_surely_before(first, second):
                    yield end - step, end

    def _outcome(self, rounds: Sequence[Sequence[AnyRow]]) -> object:
        rules, game = self._played.rules, self._new_game()
        played, refused = set(), set()
        for row in (row for rows in rounds for row in rows):
            if game.winners or (isinstance(row.move, Changed) and row.move.is_stop):
                break
            if row.event not in played and not rules.stranger(game, row.body):
                played.add(row.event)
                try:
                    rules.apply(game, row.move)
                except Contradiction:
                    refused.add(row.event)
        scores = rules.history.scores
        return list(game.winners), scores(game) if scores else played, refused

    def _can_happen_twice(self, first: AnyRow) -> bool:
        """A holder can't be opened twice, however far apart the two entries are."""
        if not self._played.rules.kind(first.entry).once:
            return True
        rules, game = self._played.rules, self._new_game()
        rows = [row for rows in self._rounds for row in rows if row.counts]
        try:
            for row in [*rows[: rows.index(first) + 1], first]:
                rules.apply(game, row.move)
        except Contradiction:
            return False
        return True

    def _bears_on_result(self, row: AnyRow) -> bool:
        if row.move is None or row.status in (Status.STRUCK, Status.UNREADABLE):
            return False
        kind = self._played.rules.kind(row.entry)
        if kind.ends_round:
            return row.status not in (Status.CONTESTED, Status.REPEAT)
        return kind.scores or isinstance(row.move, Changed)

    def _is_after_the_win(self, row: AnyRow) -> bool:
        """In another order a different row may win, so it must follow all that count."""
        won = self._played.winning
        if won is None or row.round != won.round:
            return won is not None and row.round > won.round
        counted = (other for other in self._rounds[won.round - 1] if other.counts)
        return all(self._rulings.is_surely_before(other, row) for other in counted)

    def _is_sure_repeat(self, row: AnyRow) -> bool:
        if row.event is row:
            return False
        is_said = self._rulings.likeness(row, row.event) is Verdict.SAME
        return is_said or was_entered_with(self._rulings.order, row, row.event)
