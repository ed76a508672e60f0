"""One table on the host: its public entries, and the devices that are listening."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from companion.relay.limits import Allowance, Limits, Refusal
from companion.relay.pacing import Pacer
from companion.storage.faults import write_cause
from companion.storage.stored_table import StoredTable
from companion.sync import messages
from companion.sync.problems import Code, Problem
from companion.sync.signals import Signals
from companion.sync.sockets import Socket
from companion.table.log.entry import Entry


@dataclass(eq=False)
class Client:
    """One socket to the relay. Its hello gives it a device and a table."""

    socket: Socket
    allowance: Allowance
    device: str = ""
    table: "RelayedTable | None" = None

    def send(self, message: messages.FromHost) -> None:
        self.socket.send(messages.write_message(message))


class RelayedTable:
    def __init__(self, stored: StoredTable, limits: Limits, pacer: Pacer, now: float) -> None:
        self.stored = stored
        self.entries = {entry.id: entry for entry in stored.entries}
        self.digest = messages.digest(self.entries)
        self.signals = Signals()
        self.clients: list[Client] = []
        self.last_used = now
        self._limits, self._pacer = limits, pacer
        self._bytes = messages.size(stored.entries)
        self._unstored: list[Entry] = []
        self._unconfirmed: dict[Client, list[str]] = {}
        self._saving: asyncio.Task[None] | None = None
        self._overflow: Problem | None = None
        self._announced: Problem | None = None
        stored.database.on_saved = self._announce_warning

    @property
    def warning(self) -> Problem | None:
        """What every device at the table is told, for as long as it is true."""
        cause = self.stored.database.problem
        return self._overflow or (Problem(Code.CANNOT_SAVE, write_cause(cause)) if cause else None)

    @property
    def is_in_use(self) -> bool:
        """Closing waits for a save, and on a busy host that would keep every phone from joining."""
        return bool(self.clients) or self._saving is not None

    def admit(self, client: Client, device: str) -> None:
        # A phone that changed network comes back before its old socket is known to be dead.
        earlier = [other for other in self.clients if other.device == device]
        for stale in earlier[:-1]:
            self.clients.remove(stale)
            stale.socket.close()
        if len(self.clients) >= self._limits.devices:
            raise Refusal(Problem(Code.DEVICES, most=self._limits.devices))
        client.device, client.table = device, self
        self.clients.append(client)

    def broadcast(self, message: messages.FromHost, but: Client | None = None) -> None:
        text = messages.write_message(message)
        for client in self.clients:
            if client is not but:
                client.socket.send(text)

    def broadcast_online(self) -> None:
        self.broadcast(messages.Online(sorted({client.device for client in self.clients})))

    def add(self, entries: Sequence[Entry], sender: Client) -> None:
        """Relay at once, and confirm to the sender when they are on the disk."""
        if any(entry.is_private for entry in entries):
            raise ValueError("it takes no private entries")
        new = list({entry.id: entry for entry in entries if entry.id not in self.entries}.values())
        more, limits = messages.size(new), self._limits
        if len(self.entries) + len(new) > limits.entries or self._bytes + more > limits.table_bytes:
            self._overflow = Problem(Code.ENTRIES, "", limits.entries, limits.table_bytes // 1000)
            self._announce_warning()
            raise Refusal(self._overflow, hang_up=False)
        if new:
            self.broadcast(messages.Entries(new), but=sender)
            self.entries.update((entry.id, entry) for entry in new)
            self.digest += messages.digest(entry.id for entry in new)
            self._bytes += more
        self._unstored += new
        self._unconfirmed.setdefault(sender, []).extend(entry.id for entry in entries)
        self._saving = self._saving or asyncio.get_running_loop().create_task(self._save())

    async def saved(self) -> None:
        if self._saving is not None:
            await self._saving

    async def close(self) -> None:
        await self.saved()
        await self.stored.database.close()

    def _announce_warning(self) -> None:
        if self.warning != self._announced:
            self._announced = self.warning
            self.broadcast(messages.Confirmed([], self.warning))

    async def _save(self) -> None:
        """One save takes all that came while it waited for its turn."""
        database = self.stored.database
        try:
            while self._unconfirmed:
                await self._pacer.turn()
                new, self._unstored = self._unstored, []
                senders, self._unconfirmed = self._unconfirmed, {}
                if new:
                    self.stored.add(new)
                await database.flush()
                for client, ids in senders.items():
                    client.send(messages.Confirmed(ids, self.warning))
        finally:
            self._saving = None
