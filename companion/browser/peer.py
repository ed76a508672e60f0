"""WebRTC data channels, which assets/web/peers.js keeps on the page."""

import asyncio
import json
from collections.abc import Callable
from itertools import count

from companion.sync.sockets import Peer, SocketEvents


class BrowserPeers:
    def __init__(self, tell: Callable[[str, object], None]) -> None:
        self.tell, self.open = tell, dict[int, "_BrowserPeer"]()
        self._ids = count()

    def __call__(self, events: SocketEvents) -> Peer:
        id = next(self._ids)
        self.open[id] = _BrowserPeer(self, id, events)
        return self.open[id]

    def hear(self, news: str) -> None:
        id, event, text = json.loads(news)
        if id in self.open:
            self.open[id].hear(event, text)


class _BrowserPeer:
    def __init__(self, peers: BrowserPeers, id: int, events: SocketEvents) -> None:
        self._peers, self._id, self._events = peers, id, events
        self._is_described, self._sdp = asyncio.Event(), ""

    async def describe(self, offer: str | None) -> str:
        self._order("describe", offer)
        await self._is_described.wait()
        if not self._sdp:
            raise OSError("the browser refused")
        return self._sdp

    def accept(self, answer: str) -> None:
        self._order("accept", answer)

    def send(self, text: str) -> None:
        self._order("send", text)

    def close(self) -> None:
        self._order("close")
        self._peers.open.pop(self._id, None)
        self._is_described.set()

    def hear(self, event: str, text: str) -> None:
        match event:
            case "heard":
                self._events.heard(text)
            case "described":
                self._sdp = text
                self._is_described.set()
            case "opened":
                self._events.opened()
            case _:
                self.close()
                self._events.closed()

    def _order(self, order: str, text: str | None = None) -> None:
        if self._id in self._peers.open:
            self._peers.tell("peer", {"id": self._id, "order": order, "text": text})
