"""A lasting link between two phones, which carries any number of passing sockets.

A connection hangs up and dials again whenever it is in doubt, and for each new table. Linking
phones takes two scans, so the link stays and only the sockets inside it come and go. A frame is
one letter, then a socket's name, then any text.
"""

import secrets
from collections.abc import Callable

from companion.sync.messages import MAX_WELCOME
from companion.sync.sockets import Dial, NewPeer, Socket, SocketEvents

PIECE = 16_000
"""Every browser's data channel takes a message of this length."""
MAX_SOCKETS = 256
"""Each phone beyond a link has one for its table, and one for each that it has lately left."""

_DIAL, _OPENED, _PART, _END, _CLOSED = "do+.x"
_I_LEAD, _YOU_LEAD = "^v"
_NAME = 8


class Channel:
    def __init__(self, new_peer: NewPeer) -> None:
        self.on_open: Callable[[], None] = lambda: None
        self.on_close: Callable[[], None] = lambda: None
        self.on_role: Callable[[bool], None] = lambda they_lead: None
        self.serve: Dial | None = None
        """Where the other phone's sockets lead, while this one is nearer the relay."""
        self.peer = new_peer(SocketEvents(lambda: self.on_open(), self._heard, self.close))
        self._dialled: dict[str, SocketEvents] = {}
        self._served: dict[str, Socket] = {}
        self._text = ""
        self._is_closed = False

    def tell_role(self, *, i_lead: bool) -> None:
        self.peer.send(_I_LEAD if i_lead else _YOU_LEAD)

    def dial(self, events: SocketEvents) -> Socket:
        name = secrets.token_hex(_NAME // 2)
        self._dialled[name] = events
        self.peer.send(_DIAL + name)
        return _Dialled(self, name)

    def send(self, name: str, text: str) -> None:
        if name in self._dialled or name in self._served:
            *parts, last = [text[at : at + PIECE] for at in range(0, len(text) or 1, PIECE)]
            for part in parts:
                self.peer.send(_PART + name + part)
            self.peer.send(_END + name + last)

    def hang_up(self, name: str) -> None:
        if self._dialled.pop(name, None) or self._served.pop(name, None):
            self.peer.send(_CLOSED + name)

    def drop_sockets(self) -> None:
        """Whoever was using one is told, and dials again."""
        for name in [*self._dialled, *self._served]:
            self.peer.send(_CLOSED + name)
            self._ended(name)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self.peer.close()
            self.drop_sockets()
            self.on_close()

    def _heard(self, frame: str) -> None:
        kind, name, text = frame[:1], frame[1 : 1 + _NAME], frame[1 + _NAME :]
        if kind in (_PART, _END):
            self._text += text
            if len(self._text) > MAX_WELCOME:
                self.close()
            elif kind == _END:
                text, self._text = self._text, ""
                self._deliver(name, text)
        elif kind == _DIAL:
            self._accept(name)
        elif kind == _OPENED and name in self._dialled:
            self._dialled[name].opened()
        elif kind == _CLOSED:
            self._ended(name)
        elif kind in (_I_LEAD, _YOU_LEAD):
            self.on_role(kind == _I_LEAD)

    def _deliver(self, name: str, text: str) -> None:
        if name in self._dialled:
            self._dialled[name].heard(text)
        elif name in self._served:
            self._served[name].send(text)

    def _accept(self, name: str) -> None:
        if self.serve is None or name in self._served or len(self._served) >= MAX_SOCKETS:
            self.peer.send(_CLOSED + name)
            return
        events = SocketEvents(
            opened=lambda: self.peer.send(_OPENED + name),
            heard=lambda text: self.send(name, text),
            closed=lambda: self.hang_up(name),
        )
        self._served[name] = self.serve(events)

    def _ended(self, name: str) -> None:
        if events := self._dialled.pop(name, None):
            events.closed()
        elif socket := self._served.pop(name, None):
            socket.close()


class _Dialled:
    def __init__(self, channel: Channel, name: str) -> None:
        self._channel, self._name = channel, name

    def send(self, text: str) -> None:
        self._channel.send(self._name, text)

    def close(self) -> None:
        self._channel.hang_up(self._name)
