"""The web server: the site's files, and the relay's WebSocket at /relay."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from aiohttp import WSCloseCode, web
from aiohttp.abc import AbstractStreamWriter

from companion.host.client_socket import ClientSocket
from companion.relay.relay import Relay
from companion.site.build import Site
from companion.sync.messages import MAX_MESSAGE

# Windows takes types from its registry, where these can be wrong enough to stop a page.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
DOWNLOAD_SECONDS = 300.0
"""The largest file takes this long at 100 kbit/s."""


class _Download(web.FileResponse):
    """It picks the gzipped copy beside the file when the browser accepts that."""

    async def prepare(self, request: web.BaseRequest) -> AbstractStreamWriter | None:
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                return await super().prepare(request)
        except TimeoutError:
            if request.transport is not None:
                request.transport.abort()
            raise ConnectionResetError("the download stalled") from None


async def _keep_no_failure(request: web.Request, response: web.StreamResponse) -> None:
    """A file that can't be opened just now must not be missing from a phone for a year."""
    if response.status >= 400:
        response.headers["Cache-Control"] = "no-store"


def make_app(site: Site, relay: Relay) -> web.Application:
    sockets: set[web.WebSocketResponse] = set()

    async def relay_socket(request: web.Request) -> web.WebSocketResponse:
        # Somewhat past the limit a message still gets a refusal in words; beyond, only a code.
        socket = web.WebSocketResponse(max_msg_size=4 * MAX_MESSAGE, compress=False, timeout=1)
        await socket.prepare(request)
        sockets.add(socket)
        try:
            if request.transport is not None:
                await ClientSocket(socket, request.transport).listen(relay)
        finally:
            sockets.discard(socket)
        return socket

    async def file(request: web.Request) -> web.StreamResponse:
        name = request.match_info["name"] or "index.html"
        if name not in site.files:
            raise web.HTTPNotFound
        kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        headers = {
            "Content-Type": kind or "application/octet-stream",
            # Every folder is named after its contents.
            "Cache-Control": "max-age=31536000, immutable" if "/" in name else "no-cache",
            "X-Content-Type-Options": "nosniff",
        }
        return _Download(site.files[name], headers=headers)

    async def housekeeping(app: web.Application) -> AsyncIterator[None]:
        async def sweep() -> None:
            while True:
                await asyncio.sleep(relay.limits.idle_seconds / 2)
                await relay.close_idle_tables()

        sweeping = asyncio.create_task(sweep())
        yield
        sweeping.cancel()
        await relay.close()

    async def hang_up(app: web.Application) -> None:
        # Saving comes first, in case the system does not wait for the rest.
        await relay.save()
        goodbyes = (socket.close(code=WSCloseCode.GOING_AWAY) for socket in sockets)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*goodbyes), timeout=1)

    app = web.Application()
    app.add_routes([web.get("/relay", relay_socket), web.get("/{name:.*}", file)])
    app.cleanup_ctx.append(housekeeping)
    app.on_response_prepare.append(_keep_no_failure)
    app.on_shutdown.append(hang_up)
    return app
