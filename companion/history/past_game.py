"""One past game: its entries and times, and what can be worked out from them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from companion.history.play_times import PlayTimes, times_in
from companion.table.game.history_hooks import tidy
from companion.table.game.registry import Registry
from companion.table.log.entry import Entry
from companion.table.log.log import Log
from companion.table.reading.rows import AnyRow
from companion.table.reading.seating import Seat
from companion.table.reading.view import AnyView
from companion.table.table import AnyTable, Table

MAX_NOTE = 200


@dataclass(frozen=True)
class PastGame:
    id: str
    table: AnyTable
    noted: PlayTimes
    """Its code and, if its log has no times, those that a device noted."""
    note: str = ""
    """What this device's owner wrote about it. It leaves only in a backup."""

    @classmethod
    def of(
        cls, registry: Registry, id: str, entries: Iterable[Entry], noted: PlayTimes, note: str = ""
    ) -> "PastGame":
        """For reading only: its table has no writer."""
        return cls(id, Table(noted.code or "", Log("", entries), registry.rules), noted, note)

    @property
    def view(self) -> AnyView:
        return self.table.view

    @cached_property
    def times(self) -> PlayTimes:
        return times_in(self.view, self.noted)

    @property
    def entries(self) -> list[Entry]:
        return [*self.table.log.public.values(), *self.table.log.private.values()]

    def secrets_of(self, seat: Seat) -> list[Entry]:
        owners, private = self.view.seating.by_id, self.table.log.private.values()
        own = (entry for entry in private if owners.get(entry.by or "") is seat)
        return sorted(own, key=lambda entry: (entry.clock, entry.id))

    def own_seats(self, device: str) -> list[Seat]:
        """The seats on a device or, if it has none, those whose secrets were brought to it."""
        seats = self.view.seats_by_name.values()
        return self.view.seating.on_device(device) or list(filter(self.secrets_of, seats))


def clean_note(note: str) -> str:
    """One line, with nothing in it that can't be shown or saved."""
    return " ".join(re.sub(r"[\0-\x1f\x7f\ud800-\udfff]", " ", note).split())[:MAX_NOTE]


@dataclass(frozen=True)
class Step:
    """A move that bears on the result, and the totals after it."""

    round: int
    row: AnyRow
    scores: Mapping[str, float]


def steps(view: AnyView) -> Iterator[Step]:
    rules = view.rules
    play, scores = view.new_game(), rules.history.scores
    # Those who join later have 0 until then.
    nothing = totals = dict.fromkeys(view.players, tidy(0))
    if rules.history.rounds:
        # Half a round tells nothing of who was ahead.
        for number, round in enumerate(rules.history.rounds(view.play), 1):
            totals = {p: tidy(total + (round.get(p) or 0)) for p, total in totals.items()}
            yield Step(number, view.counted()[-1], totals)
        return
    for number in range(1, view.round + 1):
        for row in view.steps(number):
            rules.apply(play, row.move)
            kind = rules.kind(row.entry)
            if kind.scores and not kind.ends_round:
                yield Step(number, row, {**nothing, **scores(play)} if scores else {})


def round_scores(view: AnyView) -> Sequence[Mapping[str, float | None]]:
    """What each player won or lost in each round."""
    if own := view.rules.history.rounds:
        return own(view.play)
    totals = {step.round: step.scores for step in steps(view)}
    rounds = []
    before: Mapping[str, float] = {}
    for number in range(1, view.round + 1):
        after = totals.get(number, before)
        rounds.append({p: after.get(p, 0) - before.get(p, 0) for p in view.players})
        before = after
    return rounds
