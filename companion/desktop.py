"""`companion desktop`: a host, and the app on CPython in a window of its own."""

import asyncio
import os
import secrets
import shutil
import socket
import sys
import tempfile
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import flet as ft
import flet_web.fastapi as flet_fastapi
import uvicorn

from companion.host.data_folder import CannotStart, claimed
from companion.host.host import Host
from companion.host.serve import greeting, open_browser, stop_on_signals
from companion.native.platform import APP_LINK, NativeApp
from companion.settings import SETTINGS, home, read_text
from companion.site.flet_files import WEB
from companion.ui.widgets.font_files import FIRST_FONTS


def desktop(host: Host, data_dir: Path, browse: bool) -> None:
    stop_on_signals()
    folder, site = data_dir / "desktop", APP_LINK
    with claimed(folder, "desktop app"), ExitStack() as hosting:
        try:
            site = hosting.enter_context(host).local_url
            print(greeting(host), flush=True)
        except CannotStart as error:
            print(f"Not hosting, though this app can still join a table: {error}", flush=True)
        asyncio.run(_show(NativeApp(folder, site), browse))


async def _show(app: NativeApp, browse: bool) -> None:
    async def open_page(page: ft.Page) -> None:
        page.window.width, page.window.height = SETTINGS.width, SETTINGS.height
        page.fonts = dict(FIRST_FONTS)
        await app.open_page(page)

    with tempfile.TemporaryDirectory() as assets:
        shutil.copytree(home() / "assets/fonts", Path(assets) / "fonts")
        _write_page(Path(assets))
        try:
            reason = _why_no_window() or await _try_window(open_page, assets)
            if app.page is None:
                print(f"No window, because {reason}. Using the browser.", flush=True)
                await _web_view(open_page, assets, browse)
        finally:
            await app.close()


def _why_no_window() -> str | None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        return "there is no display"
    if os.environ.get("FLET_FORCE_WEB_SERVER"):
        return "FLET_FORCE_WEB_SERVER is set"
    if find_spec("flet_desktop") is None:
        return "the flet-desktop package is not installed"
    return None


async def _try_window(open_page: ft.AppCallable, assets: str) -> str:
    """Returns when the window closes, with the cause in case it never opened."""
    try:
        await ft.run_async(open_page, assets_dir=assets)
    except Exception as error:
        return f"Flet's window program could not start ({' '.join(str(error).split())})"
    return "Flet's window program stopped as it started"


async def _web_view(open_page: ft.AppCallable, assets: str, browse: bool) -> None:
    # It shows this device's secrets, so it listens on loopback, under a path nobody can guess.
    path, web = f"/{secrets.token_urlsafe(16)}", flet_fastapi.FastAPI()
    view = flet_fastapi.app(
        open_page,
        assets_dir=assets,
        app_name=SETTINGS.name,
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
        no_cdn=True,
    )
    web.mount(path, view)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        url = f"http://127.0.0.1:{listening.getsockname()[1]}{path}/"
        print(f"  This device:      {url}", flush=True)
        if browse:
            open_browser(url)
        config = uvicorn.Config(web, log_level="error", ws="websockets-sansio")
        await uvicorn.Server(config).serve([listening])


def _write_page(folder: Path) -> None:
    page = (WEB / "index.html").read_text(encoding="utf-8")
    scripts = map(read_text, ("assets/desktop/stay-local.js", "assets/web/locale.js"))
    guard = f"<script>{''.join(scripts)}</script>"
    (folder / "index.html").write_text(page.replace("<body>", f"<body>{guard}"), encoding="utf-8")
