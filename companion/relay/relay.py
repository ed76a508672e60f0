"""Passes each table's public entries and signals between the devices that have its code."""

import asyncio
import logging
from collections.abc import Callable

from companion.relay.limits import Allowance, Limits, Refusal
from companion.relay.pacing import Pacer
from companion.relay.relayed_table import Guest, RelayedTable
from companion.storage.database import NewerFormat
from companion.storage.shelf import Shelf
from companion.storage.stored_table import StoredTable, stored_name
from companion.sync.messages import PROTOCOL, read_message, write_message
from companion.sync.signals import read_signal
from companion.sync.sockets import Socket
from companion.table.entry import DEVICE, TABLE_CODE, read_entry
from companion.table.fields import Body, Fields, quoted
from companion.table.secrecy import outgoing

logger = logging.getLogger(__name__)


class Relay:
    def __init__(
        self,
        shelf: Shelf,
        limits: Limits,
        clock: Callable[[], float],
        about: Callable[[], Body],
        pacer: Pacer | None = None,
    ) -> None:
        """`about` gives what the host tells each phone of itself."""
        self.tables: dict[str, RelayedTable] = {}
        self.limits = limits
        self._shelf, self._clock, self._about = shelf, clock, about
        self._pacer = pacer
        self._opening = asyncio.Lock()
        self._stored_count: int | None = None

    def arrive(self, socket: Socket) -> Guest:
        limits = self.limits
        return Guest(socket, Allowance(limits.messages_a_second, limits.message_burst, self._clock))

    def leave(self, guest: Guest) -> None:
        table, guest.table = guest.table, None
        if table is not None and guest in table.guests:
            table.guests.remove(guest)
            table.last_used = self._clock()
            table.tell_who_is_online()

    async def hear(self, guest: Guest, text: str) -> None:
        try:
            if not guest.allowance.take():
                raise Refusal("This phone is sending too fast.")
            await self._handle(guest, read_message(text))
        except Refusal as refusal:
            self.refuse(guest, refusal)
        except ValueError as error:
            self.refuse(guest, Refusal(f"The host could not read a message: {error}."))

    def refuse(self, guest: Guest, refusal: Refusal) -> None:
        guest.socket.send(write_message("refused", reason=str(refusal), final=refusal.final))
        if refusal.hang_up:
            self.leave(guest)
            guest.socket.close()

    async def close_idle_tables(self) -> None:
        async with self._opening:
            await self._close_empty_tables(self._clock() - self.limits.idle_seconds)

    async def close(self) -> None:
        if self._pacer is not None:
            self._pacer.is_hurried = True
        for table in list(self.tables.values()):
            await table.close()

    async def _handle(self, guest: Guest, message: Fields) -> None:
        kind, table = message.text("type"), guest.table
        if table is None:
            if kind != "hello":
                raise ValueError("the first must be a hello")
            await self._hello(guest, message)
        elif kind == "entries":
            table.add([read_entry(raw) for raw in message.items("entries")], guest)
        elif kind == "signal":
            signal = read_signal(message.value("signal"))
            table.signals.add(signal)
            table.tell(write_message("signal", signal=signal.to_dict()), but=guest)
        elif kind == "ping":
            times = {"sent": message.number("sent"), "now": self._clock()}
            guest.socket.send(write_message("pong", digest=table.digest, **times))
        else:
            raise ValueError(f"unknown type {quoted(kind)}")

    async def _hello(self, guest: Guest, message: Fields) -> None:
        if message.whole("protocol", 0, 10**6) != PROTOCOL:
            reason = "This phone has another version of the app. Reload the page: nothing is lost."
            raise Refusal(reason, final=True)
        code, device, sent = message.text("table"), message.text("device"), message.number("sent")
        if not TABLE_CODE.fullmatch(code) or not DEVICE.fullmatch(device):
            raise ValueError("the table's code or the device's id is malformed")
        async with self._opening:
            table = self.tables.get(code) or await self._open(code)
            table.make_space_for(device)
            guest.device, guest.table = device, table
            table.guests.append(guest)
        now = self._clock()
        welcome = write_message(
            "welcome",
            entries=outgoing(table.entries.values()),
            signals=[signal.to_dict() for signal in table.signals.recent(now)],
            host=self._about(),
            sent=sent,
            now=now,
        )
        guest.socket.send(welcome)
        table.tell_who_is_online()

    async def _open(self, code: str) -> RelayedTable:
        limits = self.limits
        if len(self.tables) >= limits.open_tables:
            await self._close_empty_tables(self._clock())
        if len(self.tables) >= limits.open_tables:
            raise Refusal(f"This host is full: {limits.open_tables} tables at once at most.")
        try:
            stored = await StoredTable.open(self._shelf, code)
        except NewerFormat:
            reason = "A newer version of the host saved this table. Update the host."
            raise Refusal(reason, final=True) from None
        if stored.database.was_damaged:
            logger.warning("A table's file was damaged and is set aside. The phones refill it.")
        if stored.database.is_new:
            await self._count_new_table()
        self.tables[code] = table = RelayedTable(stored, limits, self._pacer, self._clock())
        return table

    async def _count_new_table(self) -> None:
        most = self.limits.stored_tables
        if self._stored_count is None or self._stored_count >= most:
            # An open table counts before its first save, too.
            self._stored_count = len({*await self._shelf.names(), *map(stored_name, self.tables)})
        if self._stored_count >= most:
            raise Refusal(f"This host is full: it keeps {most} tables at most.")
        self._stored_count += 1

    async def _close_empty_tables(self, unused_since: float) -> None:
        for code, table in list(self.tables.items()):
            if not table.is_in_use and table.last_used <= unused_since:
                await table.close()
                del self.tables[code]
