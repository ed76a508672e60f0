"""The relay's guards, with small limits."""

import asyncio
import errno
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.storage import database
from companion.storage.stored_table import stored_name
from companion.sync.messages import MAX_MESSAGE, HostInfo
from companion.sync.problems import Problem
from tests.support.junk import damaged
from tests.support.loops import run_async
from tests.support.network import End, MemoryShelf
from tests.support.wire import entry, hello

A, B, C = "A" * 22, "B" * 22, "C" * 22


class Host:
    def __init__(self, is_paced=False, **limits):
        self.now, self.shelf = 0, MemoryShelf()
        self.relay = Relay(self.shelf, Limits(**limits), lambda: self.now, HostInfo)
        self.relay.pacer.is_hurried = not is_paced

    async def join(self, table, device="device00"):
        client = self.relay.connect(End([]))
        await self.send(client, hello(table, device))
        return client

    async def send(self, client, message):
        await self.relay.receive(
            client, message if isinstance(message, str) else json.dumps(message)
        )

    async def add(self, client, *entries):
        await self.send(client, {"type": "entries", "entries": entries})
        await settle()


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def heard(client, kind):
    messages = [json.loads(text) for text in client.socket.queue if text]
    return [message for message in messages if message["type"] == kind]


def refusal(client):
    return "".join(Problem(**message["problem"]).words for message in heard(client, "refused"))


async def test_only_those_with_a_tables_code_hear_it_or_write_to_it():
    host = Host()
    ann, bo, stranger = await host.join(A), await host.join(A, "device01"), await host.join(B)
    await host.add(ann, entry(1))
    assert heard(bo, "entries")[0]["entries"] == [entry(1)] and not heard(stranger, "entries")
    no_hello = host.relay.connect(End([]))
    await host.add(no_hello, entry(2))
    assert "first must be a hello" in refusal(no_hello) and len(host.relay.tables[A].entries) == 1


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("x" * (MAX_MESSAGE + 1), "65536 bytes at most"),
        ("[" * 30_000 + "]" * 30_000, "nested too deeply"),
        ('{"type":"ping","x":' + "[" * 20 + "]" * 20 + "}", "nested too deeply"),
        ('{"type":"ping","sent":NaN}', "not finite"),
        ('{"type":"\\ud800"}', "broken text"),
        ({"type": "tables"}, "unknown type 'tables'"),
        ({"type": "entries", "entries": [entry(1, text="x" * 9000)]}, "8192 bytes at most"),
        ({"type": "entries", "entries": [{**entry(1), "id": "device000000.p1"}]}, "no private"),
        ({"type": "signal", "signal": {"id": "x" * 600, "at": 0}}, "512 bytes at most"),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_bad_message_is_refused_in_words_and_harms_nobody_else(message, cause):
    host = Host()
    faulty, other = await host.join(A), await host.join(A, "device01")
    await host.send(faulty, message)
    assert cause in refusal(faulty) and faulty.socket.is_closed
    assert not other.socket.is_closed and not host.relay.tables[A].entries


async def test_a_full_table_leaves_other_tables_alone():
    host = Host(entries=2, table_bytes=1000)
    ann, bo = await host.join(A), await host.join(B)
    await host.add(ann, entry(1), entry(2), entry(3))
    await host.add(bo, entry(1))
    assert "This table is full" in refusal(ann) and not refusal(bo)
    await host.add(bo, entry(2, text="x" * 1000))
    assert "1 KB at most" in refusal(bo)


async def test_devices_at_a_table_are_limited_but_a_returning_phone_is_let_in():
    host = Host(devices=3)
    await host.join(A, "device01")
    assert not any([refusal(await host.join(A)) for _ in range(5)])
    assert "3 devices at most" in refusal(await host.join(A, "device02"))


async def test_tables_are_limited_in_memory_and_on_disk():
    host = Host(open_tables=1, stored_tables=2)
    for table in (A, B):
        client = await host.join(table)
        await host.add(client, entry(1))
        assert "1 table at once" in refusal(await host.join(C))
        host.relay.disconnect(client)
    assert "keeps 2 tables at most" in refusal(await host.join(C))
    assert heard(await host.join(A), "welcome")[0]["entries"] == [entry(1)]


async def test_a_table_that_waits_for_its_first_save_counts_as_stored():
    host = Host(is_paced=True, stored_tables=2)
    for table in (A, B):
        await host.add(await host.join(table), entry(1))
    assert stored_name(B) not in host.shelf.texts
    assert "keeps 2 tables at most" in refusal(await host.join(C))
    await host.relay.close()


async def test_a_table_that_waits_for_its_save_stays_open_and_holds_nobody_up():
    host, turn = Host(open_tables=2, idle_seconds=0), asyncio.Event()
    host.relay.pacer.turn = turn.wait
    gone, _ = await host.join(A), await host.join(B)
    await host.add(gone, entry(1))
    host.relay.disconnect(gone)
    calls = host.relay.close_idle_tables(), host.join(C), host.join(B, "device01")
    _, turned_away, let_in = await asyncio.wait_for(asyncio.gather(*calls), 30)
    assert "2 tables at once" in refusal(turned_away) and heard(let_in, "welcome")
    turn.set()
    await settle()
    await host.relay.close_idle_tables()
    assert list(host.relay.tables) == [B] and entry(1)["id"] in host.shelf.texts[stored_name(A)]


async def test_a_phone_that_sends_too_fast_is_cut_off():
    host = Host(messages_a_second=2, message_burst=5)
    client = await host.join(A)
    for _ in range(20):
        host.now += 0.5
        await host.send(client, {"type": "ping", "sent": 0})
    assert not refusal(client)
    for _ in range(6):
        await host.send(client, {"type": "ping", "sent": 0})
    assert "too fast" in refusal(client)


async def test_an_idle_table_leaves_memory_and_comes_back():
    host = Host()
    gone, _ = await host.join(A), await host.join(B)
    await host.add(gone, entry(1))
    host.relay.disconnect(gone)
    host.now += host.relay.limits.idle_seconds
    await host.relay.close_idle_tables()
    assert list(host.relay.tables) == [B]
    assert heard(await host.join(A), "welcome")[0]["entries"] == [entry(1)]


async def test_an_entry_is_confirmed_by_the_save_that_holds_it_and_no_earlier():
    host, writes = Host(), asyncio.Queue()

    async def slow_write(name, text):
        await writes.get()

    host.shelf.write = slow_write
    client = await host.join(A)
    for count in (1, 2):
        await host.add(client, entry(count))
        await settle()
    for count in (1, 2):
        assert len(heard(client, "confirmed")) == count - 1
        writes.put_nowait(None)
        await settle()
        assert heard(client, "confirmed")[-1]["ids"] == [entry(count)["id"]]


async def test_what_waits_for_its_turn_is_saved_together_and_when_the_host_stops():
    host = Host(is_paced=True)
    ann, bo = await host.join(A), await host.join(B)
    await host.add(ann, entry(1))
    for count in (1, 2, 3):
        await host.add(bo, entry(count))
    await host.relay.close()
    ids = [entry(count)["id"] for count in (1, 2, 3)]
    assert [id for message in heard(bo, "confirmed") for id in message["ids"]] == ids
    assert all(id in host.shelf.texts[stored_name(B)] for id in ids)


async def test_a_table_saved_by_a_newer_host_is_refused_and_kept():
    host = Host()
    host.shelf.texts[stored_name(A)] = text = '{"format":{"1":{"version":99}}}'
    assert "Update the host" in refusal(await host.join(A))
    assert list(host.shelf.texts.values()) == [text]


def warning(client):
    """What the phone is left showing."""
    messages = [json.loads(text) for text in client.socket.queue if text]
    said = [m.get("warning", m.get("problem")) for m in messages if {"warning", "problem"} & set(m)]
    return Problem(**said[-1]).words if said and said[-1] else None


@pytest.mark.parametrize("failing", ["read", "names"])
async def test_a_table_that_cannot_be_read_is_refused_for_now_and_not_taken_for_empty(failing):
    async def short_of_files(*_):
        raise OSError(errno.EMFILE, "Too many open files")

    earlier, host = Host(), Host()
    await earlier.add(await earlier.join(A), entry(1))
    host.shelf.texts = earlier.shelf.texts
    table, had = (A, [entry(1)]) if failing == "read" else (B, [])
    setattr(host.shelf, failing, short_of_files)
    refused = await host.join(table)
    assert "Too many open files" in refusal(refused) and not heard(refused, "welcome")
    assert not heard(refused, "refused")[0]["final"]

    delattr(host.shelf, failing)
    client = await host.join(table)
    assert heard(client, "welcome")[0]["entries"] == had
    await host.add(client, entry(2))
    assert entry(2)["id"] in host.shelf.texts[stored_name(table)] and not warning(client)


async def test_the_warning_that_the_host_cannot_save_lasts_as_long_as_the_fault(monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)
    host = Host()
    ann, bo = await host.join(A), await host.join(A, "device01")
    host.shelf.error = OSError(errno.ENOSPC, "No space left")
    await host.add(ann, entry(1))
    everyone = [ann, bo, await host.join(A, "device02")]
    assert all("can't save (its storage is full)" in (warning(client) or "") for client in everyone)
    host.shelf.error = None
    await settle()
    assert entry(1)["id"] in host.shelf.texts[stored_name(A)]
    assert [warning(client) for client in everyone] == [None] * 3


async def test_everyone_is_told_that_a_table_is_missing_entries_and_stays_told():
    host = Host(entries=3)
    ann, bo = await host.join(A), await host.join(A, "device01")
    for batch in ([entry(1), entry(2)], [entry(3), entry(4)], [entry(5)]):
        await host.send(ann, {"type": "entries", "entries": batch})
    await settle()
    for client in (ann, bo, await host.join(A, "device02")):
        assert "This table is full" in (warning(client) or "")


async def test_a_host_is_live_for_a_while_after_an_entry_whoever_is_connected():
    host = Host(live_seconds=100)
    client = await host.join(A)
    assert not host.relay.is_live
    await host.add(client, entry(1))
    host.relay.disconnect(client)
    host.now += 99
    assert host.relay.is_live
    await host.join(A)
    host.now += 1
    assert not host.relay.is_live


MESSAGES = [
    hello(A),
    {
        "type": "entries",
        "entries": [{**entry(1), "by": "a" * 12 + ".1", "after": ["b" * 12 + ".1"]}],
    },
    {"type": "signal", "signal": {"id": "s", "at": 1, "body": {"tap": "action"}}},
    {"type": "ping", "sent": 1},
]


@given(st.sampled_from(MESSAGES).flatmap(damaged) | st.text(), st.booleans())
def test_any_message_is_taken_or_refused_in_words(message, is_first):
    async def check():
        host = Host()
        client = host.relay.connect(End([])) if is_first else await host.join(A)
        await host.send(client, message)
        assert client.socket.is_closed == bool(refusal(client))
        assert heard(await host.join(A, "device01"), "welcome")

    run_async(check())
