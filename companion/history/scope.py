"""Which games the statistics count: one game or all, over some period."""

import time
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from companion.history.summary import GameKey, Summary
from companion.table.evening import LONGEST_BREAK
from companion.words import Phrase


class Period(Enum):
    TONIGHT = Phrase("Tonight")
    MONTH = Phrase("This month")
    YEAR = Phrase("This year")
    ALWAYS = Phrase("All time")

    @property
    def label(self) -> str:
        return self.value()


class Scope(NamedTuple):
    game: GameKey | None = None
    period: Period = Period.ALWAYS

    def of(self, games: Sequence[Summary], now: float) -> list[Summary]:
        """The finished ones among `games`, which must have the latest first."""
        within = _within(self.period, games, now)
        return [game for game in within if game.winners and self.game in (None, game.key)]


def _within(period: Period, games: Sequence[Summary], now: float) -> Sequence[Summary]:
    if period is Period.ALWAYS:
        return games
    dated = [(game.times.began, game) for game in games if game.times.began]
    if period is not Period.TONIGHT:
        parts = 1 if period is Period.YEAR else 2
        today = time.localtime(now)[:parts]
        return [game for began, game in dated if time.localtime(began)[:parts] == today]
    # An evening goes on past midnight, for as long as one game follows another.
    tonight, start = [], now
    for began, game in dated:
        if start - (began + game.times.seconds) > LONGEST_BREAK:
            break
        if began < now + LONGEST_BREAK:
            tonight.append(game)
            start = min(start, began)
    return tonight
