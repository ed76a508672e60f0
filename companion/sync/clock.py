"""The table's time, as a device estimates it. The device's own clock may say anything."""

import math
import time
from collections import deque
from collections.abc import Callable

from companion.storage.local_state import Key, LocalState
from companion.table.log.entry import MAX_TIME, Stamp

SAMPLES = 16
DRIFT = 0.0001
"""How fast a phone's clock may wander from another: about a second in three hours."""
CODE_SECONDS = 60
"""How long a code may have been showing by the time that another phone has read it."""
MEETING = Key("clock", list[float]())
"""From when this clock last met the table's: its offset, its doubt, and the table's time."""
_JUMP_SECONDS = 2
_UNSAVED_DRIFT = (0.25, 0.25, 600)
"""How far each of those may move before they are saved again."""


def steady_clock() -> Callable[[], float]:
    """Seconds that start at the time of day, and don't jump when that is set."""
    start = time.time() - time.monotonic()
    return lambda: start + time.monotonic()


class SharedClock:
    """It follows the time of day, since a phone's steady clock stops while it sleeps."""

    def __init__(
        self, local: Callable[[], float], time_of_day: Callable[[], float], saved: LocalState
    ) -> None:
        self.local, self.time_of_day, self._saved = local, time_of_day, saved
        self._kept = saved[MEETING]
        if len(self._kept) != 3 or not all(isinstance(n, int | float) for n in self._kept):
            self._kept = [0.0, math.inf, 0.0]
        self.offset, self._doubt, self._met_at = self._kept
        self.was_set = False
        """The device's clock has been changed since whoever needs to know last cleared this."""
        self._lead = time_of_day() - local()
        self._samples: deque[tuple[float, float]] = deque(maxlen=SAMPLES)

    def now(self) -> float:
        return self.time_of_day() + self.offset

    def stamp(self) -> Stamp:
        self._notice_a_jump()
        doubt = self._doubt_now()
        at = min(max(1, round(self.now())), MAX_TIME)
        return Stamp(at, max(0, math.ceil(doubt + 0.5)) if doubt < MAX_TIME else None)

    @property
    def sample_count(self) -> int:
        return len(self._samples)

    def sample(self, asked_at: float, host_time: float) -> None:
        """An answer has just arrived. The quickest one leaves the least room for error."""
        trip = self.time_of_day() - asked_at
        if trip < 0:
            return
        offset = host_time - (asked_at + trip / 2)
        self._notice_a_jump()
        drift = abs(host_time - self._met_at) * DRIFT
        self.was_set |= abs(offset - self.offset) > self._doubt + drift + trip + _JUMP_SECONDS
        if self._samples and abs(offset - self.offset) > trip + min(self._samples)[0] + 0.1:
            self._samples.clear()  # One of the two clocks has been set.
        self._samples.append((trip, offset))
        trip, offset = min(self._samples)
        self._meet(offset, trip / 2)

    def restart(self) -> None:
        self._samples.clear()

    def lead(self) -> None:
        """With no host, the clock of the phone that opens a table is the table's."""
        self._meet(self.offset, 0)

    def saw_code(self, shown: Stamp) -> None:
        """A code can't set a clock, as it may be old. But one that looks fresh vouches for it."""
        age = self.now() - shown.at
        if shown.doubt is not None and -3 <= age <= CODE_SECONDS:
            doubt = shown.doubt + max(abs(age), CODE_SECONDS - age)
            if doubt < self._doubt_now():
                self._meet(self.offset, doubt)

    def _notice_a_jump(self) -> None:
        """Only a jump back shows at once. One forward looks like a phone that slept."""
        lead = self.time_of_day() - self.local()
        self.was_set |= lead < self._lead - _JUMP_SECONDS
        self._lead = lead

    def _doubt_now(self) -> float:
        since = self.now() - self._met_at
        # Time that runs backwards shows that the clock has been set.
        return self._doubt + since * DRIFT if since > -_JUMP_SECONDS else math.inf

    def _meet(self, offset: float, doubt: float) -> None:
        self.offset, self._doubt = offset, doubt
        self._met_at = self.now()
        meeting = [offset, doubt, self._met_at]
        changes = zip(meeting, self._kept, _UNSAVED_DRIFT, strict=True)
        if any(abs(new - old) > most for new, old, most in changes):
            self._saved[MEETING] = self._kept = meeting
