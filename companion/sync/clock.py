"""The host's time, as a device estimates it. The device's own clock may say anything."""

import time
from collections import deque
from collections.abc import Callable

SAMPLES = 16


def steady_clock() -> Callable[[], float]:
    """Seconds that start at the time of day, and don't jump when that is set."""
    start = time.time() - time.monotonic()
    return lambda: start + time.monotonic()


class SharedClock:
    def __init__(self, local: Callable[[], float]) -> None:
        self.local = local
        self.offset = 0.0
        self._samples: deque[tuple[float, float]] = deque(maxlen=SAMPLES)

    def now(self) -> float:
        return self.local() + self.offset

    @property
    def sample_count(self) -> int:
        return len(self._samples)

    def sample(self, asked_at: float, host_time: float) -> None:
        """An answer has just arrived. The quickest one leaves the least room for error."""
        trip = self.local() - asked_at
        self._samples.append((trip, host_time - (asked_at + trip / 2)))
        self.offset = min(self._samples)[1]

    def restart(self) -> None:
        """A phone's steady clock stops while it sleeps, so old samples may be wrong."""
        self._samples.clear()
