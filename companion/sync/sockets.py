"""The little that a connection needs from a WebSocket, or from a WebRTC data channel."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


class Socket(Protocol):
    """Neither method raises or waits. After `close` no event arrives."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class SocketEvents:
    opened: Callable[[], None]
    heard: Callable[[str], None]
    closed: Callable[[], None]


Dial = Callable[[SocketEvents], Socket]


class Peer(Socket, Protocol):
    """A data channel to another phone. It opens once each end has the other's description."""

    async def describe(self, offer: str | None) -> str:
        """This end's offer, or its answer to one, as SDP. Raises OSError if there can be none."""

    def accept(self, answer: str) -> None: ...


NewPeer = Callable[[SocketEvents], Peer]


def relay_url(site: str) -> str:
    return f"ws{site.removeprefix('http')}relay"
