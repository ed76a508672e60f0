from hypothesis import given
from hypothesis import strategies as st

from companion.sync.channel import MAX_SOCKETS, PIECE, Channel
from companion.sync.messages import MAX_WELCOME
from companion.sync.sockets import SocketEvents
from tests.support.network import End


class Pair:
    """Two channels. The far one serves sockets that keep what they are sent."""

    def __init__(self):
        self.events, self.served, self.heard = {}, [], []
        self.near, self.far = Channel(self._new_peer), Channel(self._new_peer)
        self.far.serve = self._serve

    def _new_peer(self, events):
        self.events[peer := End([])] = events
        return peer

    def _serve(self, events):
        self.served.append((End([]), events))
        events.opened()
        return self.served[-1][0]

    def dial(self):
        note = self.heard.append
        return self.near.dial(SocketEvents(lambda: note("opened"), note, lambda: note("closed")))

    def carry(self):
        for one, other in [(self.near, self.far), (self.far, self.near)]:
            while one.peer.queue:
                frame, events = one.peer.queue.pop(0), self.events[other.peer]
                events.closed() if frame is None else events.heard(frame)


@given(st.lists(st.sampled_from([0, 1, PIECE - 1, PIECE, PIECE + 1, 3 * PIECE]), max_size=4))
def test_messages_of_any_length_arrive_whole_in_small_frames(lengths):
    pair, texts = Pair(), [str(number) * length for number, length in enumerate(lengths)]
    socket = pair.dial()
    for text in texts:
        socket.send(text)
    assert all(len(frame) <= 16_384 for frame in pair.near.peer.queue)
    pair.carry()
    ((served, events),) = pair.served
    for text in texts:
        events.heard(text)
    pair.carry()
    assert served.queue == texts and pair.heard == ["opened", *texts]


def test_a_closed_socket_hears_no_more_and_the_link_outlives_it():
    pair = Pair()
    pair.dial().close()
    pair.dial().send("hello")
    pair.carry()
    assert [served.queue for served, _ in pair.served] == [[None], ["hello"]]
    pair.far.close()
    pair.carry()
    assert pair.heard == ["opened", "closed"] and pair.served[1][0].is_closed


def test_too_many_sockets_are_refused_and_an_endless_message_ends_the_link():
    pair = Pair()
    sockets = [pair.dial() for _ in range(MAX_SOCKETS + 1)]
    pair.carry()
    assert pair.heard == ["opened"] * MAX_SOCKETS + ["closed"]
    sockets[0].send("x" * (MAX_WELCOME + 1))
    pair.carry()
    assert pair.far.peer.is_closed and pair.served[0][0].queue == [None]
