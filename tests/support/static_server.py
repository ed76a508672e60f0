"""A plain web server on loopback, for the site that `companion build` writes."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """Like an old server, it knows nothing of WebAssembly or modules."""
        types = {"html": "text/html", "js": "text/javascript", "svg": "image/svg+xml"}
        return types.get(str(path).rpartition(".")[2], "application/octet-stream")

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.refuses(self.path):
            self.send_error(502)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class StaticServer(ThreadingHTTPServer):
    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=folder))
        self.port, self.asked = self.server_address[1], []
        self.refuses = lambda path: False
        """For these it answers as a proxy does when its host is down."""

    def handle_error(self, *_):
        """A browser hangs up whenever it likes."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
