"""A SOCKS proxy for browsers that can't be told that the host's name means loopback."""

import select
import socket
import threading
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.support.host import NAME

_BY_NAME = 3
_GRANTED, _REFUSED = b"\5\0\0\1" + bytes(6), b"\5\2\0\1" + bytes(6)


class _Handler(StreamRequestHandler):
    def handle(self):
        read = self.rfile.read
        read(read(2)[1])
        self.wfile.write(b"\5\0")
        if read(4)[3] != _BY_NAME or read(read(1)[0]) != NAME.encode():
            self.wfile.write(_REFUSED)
            return
        with socket.create_connection(("127.0.0.1", int.from_bytes(read(2)))) as host:
            self.wfile.write(_GRANTED)
            other = {host: self.request, self.request: host}
            while data := (ready := select.select(other, [], [])[0][0]).recv(1 << 16):
                other[ready].sendall(data)


class Gate(ThreadingTCPServer):
    """It refuses every other name, so no request can leave the machine."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.port = self.server_address[1]

    def handle_error(self, *_):
        """A browser hangs up whenever it likes."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
