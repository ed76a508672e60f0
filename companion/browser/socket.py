"""The browser's WebSocket, from Python in a worker."""

import js
from pyodide.ffi import create_proxy

from companion.sync.sockets import SocketEvents

_OPEN = 1


class BrowserSocket:
    def __init__(self, url: str, events: SocketEvents) -> None:
        self._socket = js.WebSocket.new(url)
        self._handlers = {
            "open": create_proxy(lambda event: events.opened()),
            "message": create_proxy(lambda event: events.heard(str(event.data))),
            "close": create_proxy(lambda event: events.closed()),
        }
        for name, handler in self._handlers.items():
            self._socket.addEventListener(name, handler)

    def send(self, text: str) -> None:
        if self._socket.readyState == _OPEN:
            self._socket.send(text)

    def close(self) -> None:
        while self._handlers:
            name, handler = self._handlers.popitem()
            self._socket.removeEventListener(name, handler)
            handler.destroy()
        self._socket.close()
