"""Each message reads back as it was written, and keeps the released wire format."""

import json
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.sync import messages as m
from companion.sync.problems import Code, Problem
from companion.sync.signals import Signal
from companion.table.log.entry import read_entry
from tests.support.wire import entry

CODE = "A" * 22
TIME, TEXT = st.floats(-1e12, 1e12), st.text(max_size=12)
ENTRIES = st.lists(st.builds(entry, st.integers(1, 999), text=TEXT).map(read_entry), max_size=3)
SIGNAL = st.builds(Signal, TEXT, TIME, st.fixed_dictionaries({"tap": TEXT}))
HOST = st.builds(m.HostInfo, st.lists(TEXT).map(tuple), st.booleans(), st.none() | TEXT)
LIMIT = st.integers(0, 5000)
PROBLEM = st.builds(Problem, st.sampled_from(Code) | TEXT, TEXT, LIMIT, LIMIT)
FIELDS = {
    m.Hello: (st.just(m.PROTOCOL), TIME, st.just(CODE), st.just("device00")),
    m.Welcome: (ENTRIES, st.lists(SIGNAL, max_size=3), HOST, TIME, TIME),
    m.Entries: (ENTRIES,),
    m.Confirmed: (st.lists(TEXT), st.none() | PROBLEM),
    m.Signalled: (SIGNAL,),
    m.Ping: (TIME,),
    m.Pong: (st.integers(0, 5000 * 2**32), TIME, TIME),
    m.Online: (st.lists(TEXT),),
    m.Refused: (PROBLEM, st.booleans()),
}


@pytest.mark.parametrize("kind", get_args(m.Message))
@given(data=st.data())
def test_a_message_reads_back_at_the_other_end_only(kind, data):
    message = data.draw(st.builds(kind, *FIELDS[kind]))
    for union, read in ((m.FromPhone, m.read_from_phone), (m.FromHost, m.read_from_host)):
        if isinstance(message, union):
            heard = read(m.write_message(message))
            assert (type(heard), heard) == (kind, message)
        else:
            with pytest.raises(ValueError, match="unknown type"):
                read(m.write_message(message))


def test_a_released_hosts_refusal_is_understood():
    heard = m.read_from_host('{"type":"refused","reason":"Reload the page.","final":true}')
    assert heard == m.Refused(Problem(Code.OTHER_APP), final=True)


def test_the_wire_format_is_the_released_one_and_holds_no_private_entry():
    entries = [read_entry(entry(1)), read_entry({**entry(2), "id": "device000000.p1"})]
    signal = {"id": "s", "at": 1, "body": {}}
    host = {"join_urls": ["http://a/"], "is_given": True, "build": "b"}
    welcome = {"entries": [entry(1)], "signals": [signal], "host": host, "sent": 1, "now": 2}
    hello = {"protocol": 1, "sent": 2, "table": CODE, "device": "d"}
    problem = {"code": "devices", "cause": "", "most": 32, "kilobytes": 0}
    for message, kind, fields in [
        (m.Hello(1, 2, CODE, "d"), "hello", hello),
        (m.Welcome(entries, [Signal(**signal)], m.HostInfo(**host), 1, 2), "welcome", welcome),
        (m.Entries(entries), "entries", {"entries": [entry(1)]}),
        (m.Confirmed(["a.1"], None), "confirmed", {"ids": ["a.1"], "warning": None}),
        (m.Signalled(Signal(**signal)), "signal", {"signal": signal}),
        (m.Ping(1), "ping", {"sent": 1}),
        (m.Pong(7, 1, 2), "pong", {"digest": 7, "sent": 1, "now": 2}),
        (m.Online(["d"]), "online", {"devices": ["d"]}),
        (m.Refused(Problem(**problem), True), "refused", {"problem": problem, "final": True}),
    ]:
        assert json.loads(m.write_message(message)) == {"type": kind, **fields}
