"""One table on the host: its public entries, and the devices that are listening."""

import asyncio
from dataclasses import dataclass

from companion.relay.limits import Allowance, Limits, Refusal
from companion.relay.pacing import Pacer
from companion.storage.stored_table import StoredTable
from companion.sync.messages import digest, write_message
from companion.sync.signals import Signals
from companion.sync.sockets import Socket
from companion.table.entry import Entry
from companion.table.fields import to_json
from companion.table.secrecy import outgoing

_CANNOT_SAVE = "The host can't save ({}). The phones still have the game."


@dataclass(eq=False)
class Guest:
    socket: Socket
    allowance: Allowance
    device: str = ""
    table: "RelayedTable | None" = None


class RelayedTable:
    def __init__(
        self, stored: StoredTable, limits: Limits, pacer: Pacer | None, now: float
    ) -> None:
        self.stored = stored
        self.entries = {entry.id: entry for entry in stored.entries}
        self.digest = digest(self.entries)
        self.signals = Signals()
        self.guests: list[Guest] = []
        self.last_used = now
        self._limits, self._pacer = limits, pacer
        self._bytes = _size(stored.entries)
        self._unstored: list[Entry] = []
        self._unconfirmed: dict[Guest, list[str]] = {}
        self._saving: asyncio.Task[None] | None = None

    @property
    def is_in_use(self) -> bool:
        """Closing waits for a save, and on a busy host that would keep every phone from joining."""
        return bool(self.guests) or self._saving is not None

    def make_space_for(self, device: str) -> None:
        """Raises Refusal if there is none."""
        # A phone that changed network comes back before its old socket is known to be dead.
        own = [guest for guest in self.guests if guest.device == device]
        for guest in own[:-1]:
            self.guests.remove(guest)
            guest.socket.close()
        if len(self.guests) >= self._limits.devices:
            raise Refusal(f"This table is full: {self._limits.devices} devices at most.")

    def tell(self, text: str, but: Guest | None = None) -> None:
        for guest in self.guests:
            if guest is not but:
                guest.socket.send(text)

    def tell_who_is_online(self) -> None:
        self.tell(write_message("online", devices=sorted({g.device for g in self.guests})))

    def add(self, entries: list[Entry], sender: Guest) -> None:
        """Relay at once, and confirm to the sender when they are on the disk."""
        if any(entry.is_private for entry in entries):
            raise Refusal("The host takes no private entries.")
        new = list({entry.id: entry for entry in entries if entry.id not in self.entries}.values())
        size, limits = _size(new), self._limits
        if len(self.entries) + len(new) > limits.entries or self._bytes + size > limits.table_bytes:
            raise Refusal(
                f"This table is full: {limits.entries} entries or "
                f"{limits.table_bytes // 1000} KB at most. Start a new one.",
                hang_up=False,
            )
        if new:
            self.tell(write_message("entries", entries=outgoing(new)), but=sender)
            self.entries.update((entry.id, entry) for entry in new)
            self.digest += digest(entry.id for entry in new)
            self._bytes += size
        self._unstored += new
        self._unconfirmed.setdefault(sender, []).extend(entry.id for entry in entries)
        self._saving = self._saving or asyncio.get_running_loop().create_task(self._save())

    async def close(self) -> None:
        if self._saving is not None:
            await self._saving
        await self.stored.database.close()

    async def _save(self) -> None:
        """One save takes all that came while it waited for its turn."""
        database = self.stored.database
        try:
            while self._unconfirmed:
                if self._pacer is not None:
                    await self._pacer.turn()
                new, self._unstored = self._unstored, []
                senders, self._unconfirmed = self._unconfirmed, {}
                if new:
                    self.stored.add(new)
                await database.flush()
                warning = database.problem and _CANNOT_SAVE.format(database.problem)
                for guest, ids in senders.items():
                    guest.socket.send(write_message("confirmed", ids=ids, warning=warning))
        finally:
            self._saving = None


def _size(entries: list[Entry]) -> int:
    return sum(len(to_json(entry.to_dict())) for entry in entries)
