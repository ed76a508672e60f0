"""What the host accepts. Each is far above real use, where a long game has 300 entries."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.sync.messages import MAX_TABLE_BYTES, MAX_TABLE_ENTRIES
from companion.sync.problems import Problem


class Refusal(ValueError):
    def __init__(self, problem: Problem, *, final: bool = False, hang_up: bool = True) -> None:
        super().__init__(problem.code)
        self.problem = problem
        self.final = final
        """Trying again can't help."""
        self.hang_up = hang_up


@dataclass(frozen=True)
class Limits:
    entries: int = MAX_TABLE_ENTRIES
    table_bytes: int = MAX_TABLE_BYTES
    devices: int = 32
    """Connected to one table at once."""
    open_tables: int = 500
    stored_tables: int = 20_000
    messages_a_second: float = 30
    message_burst: int = 300
    silence_seconds: float = 6
    """A phone pings every second or so. One that is silent for this long is offline."""
    idle_seconds: float = 30
    """How long a table stays in memory after its last device has gone."""
    live_seconds: float = 3600
    """A game is taken to be under way for this long after an entry."""


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: float, burst: int, clock: Callable[[], float]) -> None:
        self._per_second, self._burst, self._clock = per_second, burst, clock
        self._left, self._at = float(burst), clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._burst, self._left + max(0, now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
