"""The real connection, relay and storage code, on a network and a disk that live in memory."""

import asyncio

from companion.games import GAMES
from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.storage.stored_table import StoredTable
from companion.sync.clock import SharedClock
from companion.sync.connection import TICK_SECONDS, Connection
from companion.sync.messages import HostInfo
from companion.table.log.log import Log
from companion.table.table import Table

CODE = "c" * 22


class MemoryShelf:
    def __init__(self):
        self.texts = {}
        self.error = self.read_error = None

    async def read(self, name):
        if self.read_error:
            raise self.read_error
        return self.texts.get(name)

    async def write(self, name, text):
        if self.error:
            raise self.error
        self.texts[name] = text

    async def set_aside(self, name):
        self.texts[f"{name}.damaged-{len(self.texts)}"] = self.texts.pop(name)

    async def remove(self, name):
        self.texts.pop(name, None)

    async def names(self):
        return [name for name in self.texts if ".damaged-" not in name]

    def copy(self):
        """For a program's next run, so that the last one's unfinished writes die with it."""
        shelf = MemoryShelf()
        shelf.texts, shelf.error, shelf.read_error = dict(self.texts), self.error, self.read_error
        return shelf


class End:
    """One end of a socket. What it sends waits in `queue`; None there is its closing."""

    def __init__(self, log):
        self.queue, self.is_closed, self._log = [], False, log

    def send(self, text):
        if not self.is_closed:
            self.queue.append(text)
            self._log.append(text)

    def close(self):
        if not self.is_closed:
            self.queue.append(None)
        self.is_closed = True


class Wire:
    def __init__(self, network, phone, events):
        self.phone, self.events, self.relay = phone, events, network.relay
        self.up, self.down = End(network.sent), End([])
        self.client = None
        self.is_dead = False
        """Silently: neither end is told."""

    async def pass_up(self, text):
        if text is None:
            self.relay.disconnect(self.client)
        elif not self.down.is_closed:
            await self.relay.receive(self.client, text)

    async def pass_down(self, text):
        if not self.up.is_closed:
            self.events.closed() if text is None else self.events.heard(text)


class SimulatedPhone:
    def __init__(self, network, name, skew=0.0):
        self.network, self.name, self.skew = network, name, skew
        self.shelf, self.openings, self.is_cut_off = MemoryShelf(), 0, False

    async def open(self):
        self.openings += 1
        self.stored = await StoredTable.open(self.shelf, CODE)
        log = Log(f"{self.name:_<8}{self.openings:04}", self.stored.entries)
        self.table = Table(CODE, log, GAMES.rules)
        self.table.listeners.append(self.stored.add)
        clock = SharedClock(self._time, self._time, self.stored.flags)
        self.connection = Connection(self.table, self._dial, clock)
        return self

    def _time(self):
        return self.network.now + self.skew

    async def reload(self):
        await self.stored.database.close()
        self.connection.close()
        await self.open()

    def _dial(self, events):
        self.network.wires.append(Wire(self.network, self, events))
        return self.network.wires[-1].up


class Network:
    def __init__(self, limits=None):
        self.now, self.limits = 1000.0, limits or Limits()
        self.phones, self.wires = [], []
        self.sent = []
        """Every frame that any phone sent."""
        self.meddle = lambda batch: batch
        self.restart_host(wipe=True)

    def restart_host(self, wipe=False):
        # A copy, so that the old host's unfinished writes die with it.
        texts = {} if wipe else dict(self.shelf.texts)
        self.shelf = MemoryShelf()
        self.shelf.texts = texts
        self.relay = Relay(self.shelf, self.limits, lambda: self.now, HostInfo)
        self.relay.pacer.is_hurried = True
        for wire in self.wires:
            wire.is_dead = True

    async def add_phone(self, name, skew=0.0):
        self.phones.append(await SimulatedPhone(self, name, skew).open())
        return self.phones[-1]

    async def run(self, seconds):
        for _ in range(round(seconds / TICK_SECONDS)):
            self.now += TICK_SECONDS
            for phone in self.phones:
                phone.connection.tick()
            await self.deliver()

    async def deliver(self, hops=3):
        for _ in range(hops):
            for wire in self.wires:
                wire.is_dead |= wire.phone.is_cut_off
                if not wire.is_dead:
                    await self._carry(wire)
            await asyncio.sleep(0)
        for wire in [wire for wire in self.wires if wire.up.is_closed]:
            # The host's own time limit on a silent socket.
            if wire.client:
                wire.relay.disconnect(wire.client)
            self.wires.remove(wire)

    async def _carry(self, wire):
        if wire.client is None:
            wire.client = wire.relay.connect(wire.down)
            wire.events.opened()
        for end, carry in ((wire.up, wire.pass_up), (wire.down, wire.pass_down)):
            batch, end.queue = end.queue, []
            for text in self.meddle(batch):
                await carry(text)
