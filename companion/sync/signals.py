"""Passing messages, such as a timer's taps. They are stamped with the host's time, never stored."""

from typing import NamedTuple

from companion.table.log.fields import Body, Fields, to_json

MAX_SIGNAL = 512
KEPT = 64
KEPT_SECONDS = 120


class Signal(NamedTuple):
    id: str
    at: float
    body: Body


def read_signal(raw: object) -> Signal:
    fields = Fields(raw)
    if len(to_json(raw)) > MAX_SIGNAL:
        raise ValueError(f"a signal may hold {MAX_SIGNAL} bytes at most")
    return Signal(fields.text("id"), fields.number("at"), fields.inner("body").raw)


class Signals:
    """The latest ones, so that a phone that joins during a countdown can show what is left."""

    def __init__(self) -> None:
        self._by_id: dict[str, Signal] = {}

    def add(self, signal: Signal) -> None:
        self._by_id[signal.id] = signal
        if len(self._by_id) > KEPT:
            del self._by_id[next(iter(self._by_id))]

    def recent(self, now: float) -> list[Signal]:
        """In the order they were made. One stamped well ahead comes from a faulty clock."""
        kept = (s for s in self._by_id.values() if now - KEPT_SECONDS < s.at < now + 2)
        return sorted(kept, key=lambda signal: (signal.at, signal.id))

    def shift(self, seconds: float) -> None:
        self._by_id = {id: s._replace(at=s.at + seconds) for id, s in self._by_id.items()}
