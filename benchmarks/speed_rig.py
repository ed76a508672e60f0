"""A link that counts and limits bytes, and a slow processor, for benchmarks/speed.py.

Chromium's own throttles leave out workers, which is where Python runs.
"""

import asyncio
import threading
import time
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from aiohttp import web
from playwright.sync_api import Browser

from companion.host.server import make_app
from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.site.build import Site
from companion.storage.file_shelf import FileShelf
from companion.sync.clock import steady_clock
from companion.sync.messages import HostInfo
from tests.support.host import NAME, free_port

_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()


def _run(job: Coroutine[Any, Any, Any]) -> Any:
    return asyncio.run_coroutine_threadsafe(job, _loop).result()


def serve_files(files: dict[str, Path], data_dir: Path) -> int:
    """The host's own server, with its compression and cache lives. Returns its port."""

    async def start() -> None:
        relay = Relay(FileShelf(data_dir), Limits(), steady_clock(), HostInfo)
        relay.pacer.is_hurried = True
        runner = web.AppRunner(make_app(Site("", files), relay), access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()

    port = free_port()
    _run(start())
    return port


class Link:
    """Stands between the browser and a port on loopback. Its origin is insecure, as a LAN's is."""

    def __init__(self, port: int) -> None:
        self.received = 0
        self.bits_per_second: float | None = None
        self._port, self._free_at = port, 0.0
        self._server = _run(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.url = f"http://{NAME}:{self._server.sockets[0].getsockname()[1]}/"

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, requests = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._pass(reader, requests, False), self._pass(answers, writer, True))

    async def _pass(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, is_down: bool
    ) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(16_384 if self.bits_per_second else 1 << 20):
                self.received += len(data) * is_down
                if is_down and self.bits_per_second:
                    # A little credit, so that waking late doesn't make the link slower than asked.
                    self._free_at = max(self._free_at, _loop.time() - 0.02)
                    self._free_at += 8 * len(data) / self.bits_per_second
                    await asyncio.sleep(self._free_at - _loop.time())
                writer.write(data)
                await writer.drain()
        writer.close()


def page_processes(browser: Browser) -> list[psutil.Process]:
    """Those of this browser that run pages and draw them."""
    session = browser.new_browser_cdp_session()
    listed = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    found = []
    for each in listed:
        with suppress(psutil.NoSuchProcess):
            if each["type"] in ("renderer", "GPU"):
                found.append(psutil.Process(each["id"]))
    return found


def processor_seconds(processes: list[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


@contextmanager
def slowed(processes: list[psutil.Process], times: int) -> Iterator[None]:
    """Lets them run for only one part of the time in `times`."""
    is_over = threading.Event()

    def pulse() -> None:
        while times > 1 and not is_over.is_set():
            for change, parts in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        change(process)
                time.sleep(0.01 * parts)

    pulsing = threading.Thread(target=pulse)
    pulsing.start()
    try:
        yield
    finally:
        is_over.set()
        pulsing.join()
