"""Keeps one table in step with the host. Play never waits for it.

It does no waiting of its own: its owner calls `tick` about twice a second.
"""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from typing import assert_never

from companion.sync import messages
from companion.sync.clock import SharedClock
from companion.sync.messages import PROTOCOL, HostInfo
from companion.sync.problems import Code, Problem
from companion.sync.signals import Signal, Signals
from companion.sync.sockets import Dial, Socket, SocketEvents
from companion.table.log.arrangements import ClockSet
from companion.table.log.entry import Entry
from companion.table.log.fields import Body
from companion.table.table import AnyTable

TICK_SECONDS = 0.5
PING_EVERY = 1.0
# With a tick's delay on each, a dead socket is noticed within 5 seconds.
PING_PATIENCE = 2.75
DIAL_PATIENCE = 6.0
LONGEST_RETRY = 3.0
FIRST_SAMPLES = 5
_TOO_LONG = Problem(Code.TOO_LONG)


class State(Enum):
    NO_HOST = "no host"
    JOINING = "joining"
    """The first try is still under way."""
    ONLINE = "online"
    OFFLINE = "offline"


class Connection:
    def __init__(self, table: AnyTable, dial: Dial | None, clock: SharedClock) -> None:
        self.state = State.JOINING if dial else State.NO_HOST
        self.clock = clock
        self.signals = Signals()
        self.online: frozenset[str] = frozenset()
        """The devices that the host can hear."""
        self.waiting: set[str] = set()
        """The ids of public entries that the host may not have."""
        self.host = HostInfo()
        self._problem: Problem | None = None
        self.on_change: Callable[[], None] = lambda: None
        self.ping_every = PING_EVERY
        self._table, self._dial = table, dial
        self._socket: Socket | None = None
        self._give_up_at: float | None = None
        self._next_at = 0.0
        self._failures = 0
        self._is_merging = False
        self._is_too_long = False
        self._last_mismatch: float | None = None
        self._last_digest = 0
        table.listeners.append(self._share)
        table.log.stamp = clock.stamp

    @property
    def problem(self) -> str | None:
        """The host's latest refusal or warning, in words."""
        return self._problem.words if self._problem else None

    @property
    def has_company(self) -> bool:
        """Whether another device is live at this table."""
        return len(self.online) > 1

    def dial_through(self, dial: Dial | None) -> None:
        """For a relay on a phone, which comes and goes while the table is open."""
        self._dial = dial
        self._drop()
        self.state, self._problem = State.JOINING if dial else State.NO_HOST, None
        self._next_at, self._failures = 0.0, 0
        if dial is None:
            self.waiting.clear()
        self.tick()
        self.on_change()

    def tick(self) -> None:
        now = self.clock.local()
        if self._give_up_at is not None:
            if now >= self._give_up_at:
                self._drop()
                # That was wait enough. A dial that is always under way is answered soonest.
                self._next_at = now
        elif self._dial is None or now < self._next_at:
            return
        elif self._socket is None:
            self._give_up_at = now + DIAL_PATIENCE
            self._socket = self._dial(SocketEvents(self._opened, self._heard, self._drop))
        else:
            self._ping()

    def signal(self, body: Body) -> None:
        """With no connection it stays on this device: later it would only be stale."""
        signal = Signal(secrets.token_urlsafe(6), self.clock.now(), body)
        self.signals.add(signal)
        if self.state is State.ONLINE:
            self._send(messages.Signalled(signal))
        self.on_change()

    def close(self) -> None:
        self._dial = None
        self._drop()

    def _send(self, message: messages.FromPhone) -> None:
        if self._socket is not None:
            self._socket.send(messages.write_message(message))

    def _share(self, entries: Sequence[Entry]) -> None:
        if self._is_merging or self.state is State.NO_HOST:
            return
        public = [entry for entry in entries if not entry.is_private]
        self.waiting.update(entry.id for entry in public)
        if self.state is not State.ONLINE:
            return
        batches = [] if self._is_too_long else list(messages.entry_messages(public))
        # The host would take the first few, and part of a game gives the others a wrong score.
        if len(batches) > 1 and not messages.fits_a_host(self._table.log.public.values()):
            self._is_too_long = True
        if self._is_too_long:
            self._problem = _TOO_LONG
        else:
            for message in batches:
                self._send(message)

    def _opened(self) -> None:
        table = self._table
        self._send(messages.Hello(PROTOCOL, self.clock.time_of_day(), table.code, table.device))

    def _ping(self) -> None:
        now = self.clock.local()
        self._give_up_at, self._next_at = now + PING_PATIENCE, now + self.ping_every
        self._send(messages.Ping(self.clock.time_of_day()))

    def _drop(self) -> None:
        if self._socket is not None:
            self._socket.close()
        self._socket = self._give_up_at = self._last_mismatch = None
        self._next_at = self.clock.local() + min(LONGEST_RETRY, self._failures * TICK_SECONDS)
        self._failures += 1
        if self.state in (State.JOINING, State.ONLINE):
            self.state, self.online = State.OFFLINE, frozenset()
            self.on_change()

    def _heard(self, text: str) -> None:
        # A message that makes no sense is skipped. If it mattered, the next digest shows it.
        with suppress(ValueError):
            message = messages.read_from_host(text)
            if self.state is State.ONLINE:
                self._give_up_at = None
            before = self.state, self.online, self._problem
            self._handle(message)
            # Each change costs a whole redraw, and the table itself tells of new entries.
            is_news = before != (self.state, self.online, self._problem)
            if is_news or isinstance(message, messages.Signalled):
                self.on_change()

    def _handle(self, message: messages.FromHost) -> None:
        match message:
            case messages.Welcome():
                self._welcome(message)
            case messages.Refused(problem, final):
                self._problem = problem
                if final:
                    self.close()
            case _ if self.state is not State.ONLINE:
                pass
            case messages.Entries(entries):
                self._merge(entries)
            case messages.Confirmed(ids, warning):
                self.waiting.difference_update(ids)
                self._problem = _TOO_LONG if self._is_too_long else warning
            case messages.Signalled(signal):
                self.signals.add(signal)
            case messages.Online(devices):
                self.online = frozenset(devices)
            case messages.Pong():
                self._pong(message)
            case _:
                assert_never(message)

    def _welcome(self, message: messages.Welcome) -> None:
        if self.state is State.ONLINE:
            return
        theirs, log = list(message.entries), self._table.log
        offset = self.clock.offset
        self.clock.restart()
        self.clock.sample(message.sent, message.now)
        # A countdown that began on this phone alone keeps the time that it has left.
        self.signals.shift(self.clock.offset - offset)
        for signal in message.signals:
            self.signals.add(signal)
        self.host = message.host

        at_host = {entry.id for entry in theirs}
        self._merge(theirs)
        self.state, self._problem, self._failures = State.ONLINE, None, 0
        self.waiting.clear()
        unsent = [entry for entry in log.order.entries if entry.id not in at_host]
        own = [entry.clock for entry in unsent if entry.device == self._table.device]
        if own and self.clock.was_set:
            self._is_merging = True  # It goes with them, so that nobody sees them without it.
            unsent.append(self._table.arrange(ClockSet(min(own))))
            self._is_merging = False
        self._share(unsent)
        self._ping()

    def _merge(self, entries: Sequence[Entry]) -> None:
        self._is_merging = True
        try:
            self._table.merge(entries)
        finally:
            self._is_merging = False

    def _pong(self, message: messages.Pong) -> None:
        self.clock.sample(message.sent, message.now)
        self.clock.was_set = False
        theirs = message.digest
        is_settled = theirs == messages.digest(self._table.log.public)
        if is_settled:
            # A busy host has them, and has passed them on, well before it confirms them.
            self.waiting.clear()
        if is_settled or self._problem:
            self._last_mismatch = None
        elif self._last_mismatch is None or theirs != self._last_digest:
            self._last_mismatch, self._last_digest = self.clock.local(), theirs
        elif self.clock.local() - self._last_mismatch > DIAL_PATIENCE:
            # Nothing is on its way, so a message was lost. A new welcome brings both up to date.
            self._drop()
            return
        if self.clock.sample_count < FIRST_SAMPLES:
            self._ping()
