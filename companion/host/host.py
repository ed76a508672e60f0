"""A running host: the web server and its relay, on a thread and an event loop of their own."""

import asyncio
import errno
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Self

from companion.host.addresses import EVERYWHERE, join_urls, site_url
from companion.host.awake import stay_awake
from companion.host.data_folder import CannotStart, claimed
from companion.host.listener import Listener, make_room
from companion.host.server import make_app
from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.site.build import prepare_site
from companion.storage.file_shelf import FileShelf
from companion.sync.messages import HostInfo

_AWAKE_CHECK_SECONDS = 2


class Host:
    """It serves inside a `with`, or raises CannotStart. Leaving that saves every table."""

    def __init__(self, address: str, port: int, url: str | None, data_dir: Path) -> None:
        self.port = port
        """Once started, the real port, even if 0 was asked for."""
        self._address, self._url, self._data_dir = address, url, data_dir
        self._site = prepare_site(has_relay=True, is_secure=str(url).startswith("https:"))
        shelf = FileShelf(data_dir / "tables")
        self._relay = Relay(shelf, Limits(), time.time, self._info)
        self._threads = ThreadPoolExecutor(2)
        self._started: Future[None] = Future()
        self._stopping: Future[None] = Future()
        self._stopped = threading.Event()

    @property
    def local_url(self) -> str:
        return site_url("localhost" if self._address in EVERYWHERE else self._address, self.port)

    @property
    def join_urls(self) -> list[str]:
        """Worked out each time: a laptop can change network while the host runs."""
        return [self._url] if self._url else join_urls(self._address, self.port)

    def __enter__(self) -> Self:
        with ExitStack() as if_not_started:
            if_not_started.push(self)
            self._running = self._threads.submit(self._run)
            wait([self._started, self._running], return_when="FIRST_COMPLETED")
            if self._running.done():
                self._running.result()
            has_stopped = partial(self._stopped.wait, _AWAKE_CHECK_SECONDS)
            self._threads.submit(stay_awake, lambda: self._relay.is_live, has_stopped)
            if_not_started.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopping.set_result(None)
        self._stopped.set()
        self._threads.shutdown()

    def wait(self) -> None:
        """Until a signal or a failure raises an error."""
        # In steps, because on Windows Ctrl+C does not end a wait.
        while not wait([self._running], timeout=0.5).done:
            pass
        self._running.result()

    def _run(self) -> None:
        # Windows' default loop sends only two files at a time, and stops listening for good if a
        # connection is reset as it is accepted. The desktop window needs it, hence the thread.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        listener = Listener(make_app(self._site, self._relay), make_room())
        with ExitStack() as until_saved:
            try:
                # The port comes first: of the two, it is the plainer sign of a second host.
                self.port = await self._listen(listener)
                until_saved.enter_context(claimed(self._data_dir, "host"))
                self._started.set_result(None)
                await asyncio.wrap_future(self._stopping)
            finally:
                await listener.stop()

    async def _listen(self, listener: Listener) -> int:
        try:
            return await listener.start(self._address, self.port)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                reason = f"port {self.port} is in use: stop the other program, or give --port"
            else:
                reason = f"can't listen on {self._address}:{self.port}: {error.strerror}"
            raise CannotStart(reason) from None

    def _info(self) -> HostInfo:
        return HostInfo(self.join_urls, is_given=bool(self._url), build=self._site.build)
