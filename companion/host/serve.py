"""The `companion` command's main job: start the host, and say where it is."""

import asyncio
import errno
import gc
import io
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import qrcode
from aiohttp import web

from companion.host.addresses import EVERYWHERE, join_urls, site_url
from companion.host.server import make_app
from companion.relay.limits import Limits
from companion.relay.pacing import Pacer
from companion.relay.relay import Relay
from companion.settings import SETTINGS
from companion.site.build import prepare_site
from companion.storage.file_shelf import FileShelf
from companion.sync.clock import steady_clock
from companion.sync.messages import HostInfo


class CannotStart(OSError):
    """Its text is one line for the person who ran the command."""


class Host:
    def __init__(self, address: str, port: int, url: str | None, data_dir: Path) -> None:
        self.port = port
        """Once started, the real port, even if 0 was asked for."""
        self._address, self._url, self._data_dir = address, url, data_dir
        self._site = prepare_site(has_relay=True)
        relay = Relay(FileShelf(data_dir / "tables"), Limits(), steady_clock(), self._info, Pacer())
        self._runner = web.AppRunner(make_app(self._site, relay), access_log=None)

    @property
    def local_url(self) -> str:
        return site_url("localhost" if self._address in EVERYWHERE else self._address, self.port)

    @property
    def join_urls(self) -> list[str]:
        """Worked out each time: a laptop can change network while the host runs."""
        return [self._url] if self._url else join_urls(self._address, self.port)

    async def start(self) -> None:
        try:
            self._data_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CannotStart(f"can't use {self._data_dir} for data: {error.strerror}") from None
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self._address, self.port).start()
        except OSError as error:
            await self.stop()
            if error.errno == errno.EADDRINUSE:
                reason = f"port {self.port} is in use: stop the other program, or give --port"
            else:
                reason = f"can't listen on {self._address}:{self.port}: {error.strerror}"
            raise CannotStart(reason) from None
        self.port = self._runner.addresses[0][1]

    async def stop(self) -> None:
        if self._runner.server is not None:
            await self._runner.cleanup()

    def _info(self) -> HostInfo:
        return HostInfo(self.join_urls, is_given=bool(self._url), build=self._site.build)


def open_browser(url: str) -> None:
    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


async def serve(host: Host, browse: bool) -> None:
    await host.start()
    # What is loaded by now stays, so the collector's pauses need not cover it.
    gc.freeze()
    try:
        print(greeting(host), flush=True)
        if browse:
            open_browser(host.local_url)
        stopped = asyncio.Event()
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        await stopped.wait()
    finally:
        await host.stop()


def greeting(host: Host) -> str:
    best, *others = host.join_urls
    lines = [_terminal_code(best), f"{SETTINGS.name} is running. Press Ctrl+C to stop it."]
    lines += ["One of you opens it and taps New table. The others scan the code on that screen."]
    lines += [f"  On this computer: {host.local_url}", f"  On a phone:       {best}"]
    lines += [f"  Or perhaps:       {url}" for url in others]
    if urlsplit(best).hostname in ("localhost", "127.0.0.1", "::1"):
        lines.append("Phones can't reach that address. Join the Wi-Fi, and leave --host out.")
    return "\n".join(lines)


def _terminal_code(url: str) -> str:
    code, drawing = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(url)
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    return drawing.getvalue()
