"""Passes each table's public entries and signals between the devices that have its code."""

import asyncio
import logging
from collections.abc import Callable
from typing import assert_never

from companion.relay.limits import Allowance, Limits, Refusal
from companion.relay.pacing import Pacer
from companion.relay.relayed_table import Client, RelayedTable
from companion.storage.database import NewerFormat
from companion.storage.faults import cause_of, write_cause
from companion.storage.shelf import Shelf
from companion.storage.stored_table import StoredTable, stored_name
from companion.sync import messages
from companion.sync.problems import Code, Problem
from companion.sync.sockets import Socket

logger = logging.getLogger(__name__)


class Relay:
    def __init__(
        self,
        shelf: Shelf,
        limits: Limits,
        clock: Callable[[], float],
        host_info: Callable[[], messages.HostInfo],
    ) -> None:
        self.tables: dict[str, RelayedTable] = {}
        self.limits, self.pacer = limits, Pacer()
        self._shelf, self._clock, self._host_info = shelf, clock, host_info
        self._tables_lock = asyncio.Lock()
        self._stored_count: int | None = None
        self._last_entry_at: float | None = None

    @property
    def is_live(self) -> bool:
        """By entries, not sockets: locked phones drop theirs, and a forgotten tab keeps its own."""
        last = self._last_entry_at
        return last is not None and self._clock() - last < self.limits.live_seconds

    def connect(self, socket: Socket) -> Client:
        limits = self.limits
        return Client(
            socket, Allowance(limits.messages_a_second, limits.message_burst, self._clock)
        )

    def disconnect(self, client: Client) -> None:
        table, client.table = client.table, None
        if table is not None and client in table.clients:
            table.clients.remove(client)
            table.last_used = self._clock()
            table.broadcast_online()

    async def receive(self, client: Client, text: str) -> None:
        try:
            if not client.allowance.take():
                raise Refusal(Problem(Code.TOO_FAST))
            await self._handle(client, messages.read_from_phone(text))
        except messages.OtherProtocol:
            self.refuse(client, Refusal(Problem(Code.OTHER_APP), final=True))
        except Refusal as refusal:
            self.refuse(client, refusal)
        except ValueError as error:
            self.refuse(client, Refusal(Problem(Code.BAD_MESSAGE, str(error))))

    def refuse(self, client: Client, refusal: Refusal) -> None:
        client.send(messages.Refused(refusal.problem, refusal.final))
        if refusal.hang_up:
            self.disconnect(client)
            client.socket.close()

    async def close_idle_tables(self) -> None:
        async with self._tables_lock:
            await self._close_tables_unused_since(self._clock() - self.limits.idle_seconds)

    async def save(self) -> None:
        """Saves all that is waiting, as the host begins to stop. No save is paced after this."""
        self.pacer.is_hurried = True
        for table in list(self.tables.values()):
            await table.saved()

    async def close(self) -> None:
        await self.save()
        for table in list(self.tables.values()):
            await table.close()

    async def _handle(self, client: Client, message: messages.FromPhone) -> None:
        if (table := client.table) is None:
            if not isinstance(message, messages.Hello):
                raise ValueError("the first must be a hello")
            await self._welcome(client, message)
            return
        match message:
            case messages.Entries(entries):
                table.add(entries, client)
                self._last_entry_at = self._clock()
            case messages.Ping(sent):
                client.send(messages.Pong(table.digest, sent, self._clock()))
            case messages.Signalled(signal):
                table.signals.add(signal)
                table.broadcast(message, but=client)
            case messages.Hello():
                raise ValueError("only the first may be a hello")
            case _:
                assert_never(message)

    async def _welcome(self, client: Client, hello: messages.Hello) -> None:
        async with self._tables_lock:
            table = self.tables.get(hello.table) or await self._open(hello.table)
            table.admit(client, hello.device)
        now = self._clock()
        entries, signals = list(table.entries.values()), table.signals.recent(now)
        client.send(messages.Welcome(entries, signals, self._host_info(), hello.sent, now))
        if table.warning:
            client.send(messages.Confirmed([], table.warning))
        table.broadcast_online()

    async def _open(self, code: str) -> RelayedTable:
        limits = self.limits
        if len(self.tables) >= limits.open_tables:
            await self._close_tables_unused_since(self._clock())
        if len(self.tables) >= limits.open_tables:
            raise Refusal(Problem(Code.OPEN_TABLES, most=limits.open_tables))
        try:
            stored = await StoredTable.open(self._shelf, code)
        except NewerFormat:
            raise Refusal(Problem(Code.OLD_HOST), final=True) from None
        if stored.database.problem:
            raise Refusal(Problem(Code.CANNOT_OPEN, write_cause(stored.database.problem)))
        if stored.database.was_damaged:
            logger.warning("A table's file was damaged and is set aside. The phones refill it.")
        if stored.database.is_new:
            await self._count_new_table()
        self.tables[code] = table = RelayedTable(stored, limits, self.pacer, self._clock())
        return table

    async def _count_new_table(self) -> None:
        most = self.limits.stored_tables
        if self._stored_count is None or self._stored_count >= most:
            try:
                names = await self._shelf.names()
            except OSError as error:
                raise Refusal(Problem(Code.CANNOT_OPEN, write_cause(cause_of(error)))) from None
            # An open table counts before its first save, too.
            self._stored_count = len({*names, *map(stored_name, self.tables)})
        if self._stored_count >= most:
            raise Refusal(Problem(Code.STORED_TABLES, most=most))
        self._stored_count += 1

    async def _close_tables_unused_since(self, time: float) -> None:
        for code, table in list(self.tables.items()):
            if not table.is_in_use and table.last_used <= time:
                await table.close()
                del self.tables[code]
