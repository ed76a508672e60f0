"""A camera and WebRTC for phones with no browser."""

import base64
import contextvars
import random
import uuid

from companion.sync.sdp import Endpoint, Place, read_sdp, write_sdp

LONGEST_MESSAGE = 16_384


class Camera:
    def __init__(self, phone, program):
        self._phone, self._program, self._on_code = phone, program, None

    @property
    def is_on(self):
        return self._on_code is not None

    def start(self, on_code, on_fault):
        self._context = contextvars.copy_context()
        if self._phone.camera_fault:
            self._program.post(self._context.run, on_fault, self._phone.camera_fault)
        else:
            self._on_code = on_code

    def place(self, left, top, width, height):
        assert left >= 0 and top >= 0 and min(width, height) > 100

    def stop(self):
        self._on_code = None

    def see(self, text):
        self._program.post(self._context.run, self._on_code, text)


class Peers:
    """One page's connections. Two meet when each holds the other's description."""

    def __init__(self, phone, program):
        self.phone, self.program, self.all = phone, program, []
        self.random = random.Random(phone.room.next_seed())
        self.fingerprint = self.random.randbytes(32)
        self.address = f"{uuid.UUID(bytes=self.random.randbytes(16))}.local"

    def __call__(self, events):
        self.all.append(Peer(self, events))
        return self.all[-1]

    def vanish(self):
        """The page has gone, and nobody is told."""
        for peer in self.all:
            peer.is_closed = True


class Peer:
    """Like a data channel it loses nothing: what can't be carried now waits until it can."""

    def __init__(self, page, events):
        self.page, self.events, self.is_closed = page, events, False
        self.own = self.remote = self._far_end = None
        self._outbox = []

    async def describe(self, offer):
        page = self.page
        secret = base64.b64encode(page.random.randbytes(21)).decode()
        places = (Place(page.address, page.random.randrange(32768, 61000)),)
        endpoint = Endpoint(secret[:4], secret[4:], places if page.phone.network else ())
        self.own, self.remote = (page.fingerprint, endpoint), offer and read_sdp(offer)
        page.phone.room.peers.append(self)
        return write_sdp(*self.own, is_offer=offer is None)

    def accept(self, answer):
        self.remote = read_sdp(answer)
        for other in self.page.phone.room.peers:
            if (other.own, other.remote) == (self.remote, self.own) and not other.is_closed:
                self._far_end, other._far_end = other, self
                self._carry("opened")
                other._carry("opened")

    def send(self, text):
        assert len(text.encode()) <= LONGEST_MESSAGE
        if not self.is_closed:
            self.page.phone.sent.append(text)
            self._carry("heard", text)

    def close(self):
        if not self.is_closed and self._far_end:
            self._carry("closed")
        self.is_closed = True

    def _carry(self, *event):
        self._outbox.append(event)
        if len(self._outbox) == 1:
            self._flush()

    def _flush(self):
        near, far = self.page.phone, self._far_end.page.phone
        if near.is_cut_off or far.is_cut_off or near.network != far.network:
            self.page.program.call_later(0.5, self._flush)
            return
        for event in self._outbox:
            self._far_end.page.program.post(self._far_end._arrive, *event, after=near.latency)
        self._outbox.clear()

    def _arrive(self, event, *arguments):
        if not self.is_closed:
            getattr(self.events, event)(*arguments)
