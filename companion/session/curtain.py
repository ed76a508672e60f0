"""Whose sheet one device shows. It is only ever that of the seat which asked last."""

from collections.abc import Sequence

from companion.storage.local_state import Key, LocalState
from companion.table.reading.seating import Seat

_NOBODY, _NOT_STORED = "", "?"
_OPEN = Key("open sheet", _NOT_STORED)
"""The seat whose sheet a reload brings back. A shared phone has none."""
_HIDDEN = Key("hidden", False)
"""What the first release stored in its place."""


class Curtain:
    """`seats` are always those on this device."""

    def __init__(self, saved: LocalState, seats: Sequence[Seat]) -> None:
        self._saved, self._asker, self._last_shown = saved, saved[_OPEN], _NOBODY
        if self._asker == _NOT_STORED:
            self._asker = seats[0].id if len(seats) == 1 and not saved[_HIDDEN] else _NOBODY
        if seats:
            self.follow(seats)

    def showing(self, seats: Sequence[Seat]) -> Seat | None:
        return next((seat for seat in seats if seat.id == self._asker), None)

    def next_seat(self, seats: Sequence[Seat]) -> Seat | None:
        ids, last = [seat.id for seat in seats], self._last_shown
        return seats[(ids.index(last) + 1) % len(ids) if last in ids else 0] if seats else None

    def show(self, seat: Seat, seats: Sequence[Seat]) -> None:
        self._asker = seat.id
        self.follow(seats)

    def hide(self) -> None:
        self._asker = self._saved[_OPEN] = _NOBODY

    def pass_on(self) -> None:
        self._last_shown = self._asker or self._last_shown
        self.hide()

    def follow(self, seats: Sequence[Seat]) -> None:
        """Call it when seats may have come or gone. One that comes back has to ask again."""
        if self.showing(seats) is None:
            self._asker = _NOBODY
        self._saved[_OPEN] = self._asker if len(seats) == 1 else _NOBODY
