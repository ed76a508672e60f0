import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.relay.limits import Limits
from companion.storage.local_state import LocalState
from companion.sync import connection as connection_module
from companion.sync.clock import SharedClock
from companion.sync.connection import State
from companion.sync.messages import MAX_MESSAGE, entry_messages, write_message
from companion.sync.problems import Problem
from companion.table.log.arrangements import Opened
from companion.table.log.entry import read_entry
from tests.support import wire
from tests.support.junk import damaged
from tests.support.loops import run_async
from tests.support.network import CODE, Network
from tests.support.schedules import run_schedule

EXPOSED = {"kind": "exposed", "card": "dog-1"}


async def two_phones(limits=None):
    network = Network(limits)
    ann, bo = await network.add_phone("ann", 300), await network.add_phone("bo", -420)
    ann.table.arrange(Opened("shady-pets", {}))
    ann.table.add_seat("Ann")
    ann.table.add_seat("Bo")
    await network.run(2)
    return network, ann, bo


@pytest.mark.parametrize("seed", range(40))
async def test_devices_on_a_bad_network_end_equal_with_nothing_lost_or_leaked(seed):
    assert await run_schedule(seed, steps=40) > 10


@pytest.mark.parametrize("phase", [0, 0.5, 1, 1.5])
async def test_a_silent_socket_is_noticed_within_five_seconds(phase):
    network, ann, bo = await two_phones()
    await network.run(phase)
    bo.is_cut_off = True
    (entry,) = bo.table.enter(bo.table.view.read(EXPOSED), None)
    await network.run(4.5)
    assert (bo.connection.state, bo.connection.waiting) == (State.OFFLINE, {entry.id})
    assert ann.connection.online == {ann.table.device}

    bo.is_cut_off = False
    await network.run(8)
    assert (bo.connection.state, bo.connection.waiting) == (State.ONLINE, set())
    assert entry.id in ann.table.log.public and bo.table.device in ann.connection.online


async def test_a_phone_that_joins_during_a_countdown_has_the_time_that_is_left():
    network, ann, _ = await two_phones()
    ann.connection.signal({"tap": "action"})
    await network.run(3)
    late = (await network.add_phone("late", 9999)).connection
    await network.run(1)
    (signal,) = late.signals.recent(late.clock.now())
    assert late.clock.now() - signal.at == pytest.approx(4)


async def test_a_countdown_begun_offline_stays_on_that_phone_and_keeps_its_time():
    network, ann, _ = await two_phones()
    alone = (await network.add_phone("alone", 600)).connection
    alone.signal({"tap": "action"})
    await network.run(2)
    (signal,) = alone.signals.recent(alone.clock.now())
    assert (alone.state, alone.clock.now() - signal.at) == (State.ONLINE, pytest.approx(2))
    assert ann.connection.signals.recent(network.now) == []


def test_the_clock_trusts_the_quickest_answer():
    now = [0.0]
    clock = SharedClock(lambda: now[0], lambda: now[0], LocalState({}, list))
    for out, back in [(0.9, 0.1), (0.01, 0.01), (0.1, 0.7)]:
        asked = now[0]
        now[0] += out + back
        clock.sample(asked, 500 + asked + out)
    assert clock.offset == pytest.approx(500)


async def test_a_host_that_lost_its_disk_is_refilled():
    network, ann, _ = await two_phones()
    network.restart_host(wipe=True)
    await network.run(6)
    assert set(network.relay.tables[CODE].entries) == set(ann.table.log.public)
    assert "Bo" in "".join(network.shelf.texts.values())


async def test_a_host_with_a_full_disk_says_so_and_still_relays():
    network, ann, bo = await two_phones()
    network.shelf.error = OSError(28, "No space left on device")
    (entry,) = ann.table.enter(ann.table.view.read(EXPOSED), None)
    await network.run(1)
    assert entry.id in bo.table.log.public
    assert "can't save (its storage is full)" in ann.connection.problem


async def test_an_older_app_is_told_to_reload_and_loses_nothing(monkeypatch):
    network, ann, bo = await two_phones()
    monkeypatch.setattr(connection_module, "PROTOCOL", 0)
    await bo.reload()
    (entry,) = bo.table.enter(bo.table.view.read(EXPOSED), None)
    await network.run(2)
    assert "Reload the page" in bo.connection.problem and entry.id not in ann.table.log.public
    monkeypatch.undo()
    await bo.reload()
    await network.run(2)
    assert entry.id in ann.table.log.public


async def test_a_full_table_refuses_in_words_and_the_phone_keeps_its_entry():
    network, ann, _ = await two_phones(Limits(entries=3))
    (entry,) = ann.table.enter(ann.table.view.read(EXPOSED), None)
    await network.run(20)
    assert "This table is full: 3 entries" in ann.connection.problem
    assert (ann.connection.state, ann.connection.waiting) == (State.ONLINE, {entry.id})


@pytest.mark.parametrize(("name", "most"), [("ENTRIES", 20), ("BYTES", 100_000)])
async def test_a_game_too_long_for_the_host_is_not_sent_in_part(name, most, monkeypatch):
    monkeypatch.setattr(f"companion.sync.messages.MAX_TABLE_{name}", most)
    limits = Limits(entries=most) if name == "ENTRIES" else Limits(table_bytes=most)
    network, ann, bo = await two_phones(limits)
    before = set(bo.table.log.public)
    ann.table.merge([read_entry(wire.entry(n, text="x" * 5000)) for n in range(1, 31)])
    for _ in ("as it is imported", "after a reload"):
        await network.run(2)
        ann.table.enter(ann.table.view.read(EXPOSED), None)
        await network.run(10)
        assert set(bo.table.log.public) == before
        assert "too long to share" in ann.connection.problem
        await ann.reload()


def test_many_entries_go_in_messages_that_fit():
    entries = [wire.entry(n, text="é" * 1000) for n in range(1, 100)]
    messages = [write_message(message) for message in entry_messages(map(read_entry, entries))]
    assert max(map(len, messages)) <= MAX_MESSAGE
    assert [entry for text in messages for entry in json.loads(text)["entries"]] == entries


ENTRY = {"id": "other___0000.1", "clock": 9, "after": [], "round": 1, "body": EXPOSED}
SIGNAL = {"id": "s", "at": 1000, "body": {"tap": "action"}}
TIMES = {"sent": 1, "now": 2}
FROM_THE_HOST = [
    {"type": "welcome", "entries": [ENTRY], "signals": [SIGNAL], "host": {}, **TIMES},
    {"type": "entries", "entries": [ENTRY]},
    {"type": "confirmed", "ids": ["a"], "warning": Problem("w")._asdict()},
    {"type": "signal", "signal": SIGNAL},
    {"type": "online", "devices": ["a"]},
    {"type": "pong", "digest": 1, **TIMES},
]


@given(st.sampled_from(FROM_THE_HOST).flatmap(damaged), st.booleans())
def test_a_malformed_message_from_the_host_does_no_lasting_harm(message, is_first):
    async def check():
        network, ann, bo = await two_phones()
        if is_first:
            await bo.reload()
            bo.connection.tick()
        network.wires[-1].events.heard(json.dumps(message))
        (entry,) = ann.table.enter(ann.table.view.read({"kind": "exposed", "card": "cat-1"}), None)
        await network.run(2)
        assert entry.id in bo.table.log.public

    run_async(check())
