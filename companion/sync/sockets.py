"""The little that a connection needs from a WebSocket."""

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


def relay_url(site: str) -> str:
    return f"ws{site.removeprefix('http')}relay"
