"""Who a game starts with and under which options, and what changes along the way."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import inf

from companion.table.game.rules import AnyRules, Changed
from companion.table.game.turns import TURN_KINDS
from companion.table.log.entry import Stamp
from companion.table.reading.rows import AnyRow
from companion.table.reading.seating import Seating, Stage

IN_ITS_PLACE = Stamp(1, None)
"""The time for a change from a record, which applies from its place even if play has not begun."""


class Lineup:
    """Until play begins a change applies to the whole game, and after that from its own place."""

    def __init__(
        self,
        seating: Seating,
        rules: AnyRules,
        rows: Sequence[AnyRow],
        place: Callable[[AnyRow], int],
    ) -> None:
        stages = seating.stages
        stops = [seating.stop] if seating.stop else []
        begins = min(map(place, [*(r for r in rows if begins_play(r, rules)), *stops]), default=inf)
        moves = (row.entry for row in rows if row.counts and row.entry.kind not in TURN_KINDS)
        played = {seating.by_id.get(str(value)) for move in moves for value in move.body.values()}
        # One who left and was back before play began was there all along.
        played -= {*next((s.seats for s in reversed(stages) if place(s.row) < begins), ())}
        leavings = (
            place(now.row)
            for old, now in pairwise(stages)
            if now.row.first.stamp == IN_ITS_PLACE or played & {*old.seats} - {*now.seats}
        )
        begun = min([begins, *leavings])
        # In format 1, which has no times, every change applies to the whole game.
        early = [
            at
            for at, stage in enumerate(stages)
            if not stage.row.first.stamp or (not stage.in_play and place(stage.row) < begun)
        ]
        later = stages[max(early, default=0) :]
        playable = (at for at, stage in enumerate(later) if len(stage.seats) in rules.players)
        self.stages: list[Stage] = later[next(playable, len(later)) :]
        """The first is the one that the game starts with. Empty if there are too few players."""
        self.changes = {row: Changed(is_stop=True) for row in stops}
        for old, now in pairwise(self.stages):
            if now.raw_options != old.raw_options:
                if rules.reset:
                    self.changes[now.row] = Changed(None, now.options, now.raw_options)
            elif rules.reseat and len(now.seats) in rules.players:
                self.changes[now.row] = Changed(now.players, in_play=now.in_play)


def begins_play(row: AnyRow, rules: AnyRules) -> bool:
    kind = rules.kind(row.entry)
    return row.counts and (kind.scores or kind.begins_play)
