"""The app as a set of files, from installed packages alone, for the host or any web server.

The site is a page and two folders: the engine (Flutter, Pyodide and libraries) and the app.
Each folder is named after its contents, so a browser can keep it for ever.
"""

import html
import json
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from string import Template

from companion.host.bundles import (
    LIBRARIES,
    app_files,
    flet_web,
    library_files,
    origin,
    with_libraries,
    zipped,
)
from companion.host.byte_code import compilers, precompiled
from companion.host.cache import Contents, cached, tidy
from companion.settings import SETTINGS, home

_ENGINE = (
    "main.dart.*",
    "canvaskit/canvaskit.*",
    "canvaskit/chromium/canvaskit.*",
    "canvaskit/skwasm*",
    "assets/AssetManifest.*",
    "assets/NOTICES",
    "assets/fonts/*",
    "assets/shaders/*",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.*",
)
_BUILDERS = ("site", "bundles", "byte_code", "imports")
_FONTS = {
    "MaterialIcons": "fonts/MaterialIcons-Regular.otf",
    "Roboto": "fonts/roboto.woff2",
    "Nunito": "fonts/Nunito.ttf",
}


@dataclass(frozen=True)
class Site:
    build: str
    files: Mapping[str, Path]
    """Each address under the site, and its file. A gzipped copy lies beside each file."""


def prepare_site(*, has_relay: bool) -> Site:
    """Only the first call after a change does the work; the rest find it in the user's cache."""
    versions = [version(name) for name in ("flet-web", "fontpkg-nunito", *LIBRARIES)]
    recipe = [repr(versions).encode()]
    recipe += [Path(__file__).with_name(f"{name}.py").read_bytes() for name in _BUILDERS]
    engine = cached("engine", recipe, _engine)
    python, web = app_files(), _web_files()
    key = [*recipe, repr([*python, *web, bool(compilers())]).encode()]
    app = cached("app", [*key, *python.values(), *web.values()], lambda: _app(python, web))
    page_contents = _page(engine.name, app.name, has_relay)
    page = cached("page", page_contents.values(), lambda: page_contents)
    tidy()

    files = {}
    for folder, top in ((engine, engine.parent), (app, app.parent), (page, page)):
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix != ".gz":
                files[path.relative_to(top).as_posix()] = path
    return Site(app.name, files)


def write_site(site: Site, folder: Path) -> None:
    # The page goes last, so that a server never offers one whose folders are missing.
    for name in sorted(site.files, key=lambda name: "/" not in name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site.files[name], folder / name)


def _engine() -> Contents:
    web, nunito = flet_web(), origin("fontpkg_nunito").parent
    paths = (path for pattern in _ENGINE for path in web.glob(pattern) if path.suffix != ".symbols")
    contents = {path.relative_to(web).as_posix(): path.read_bytes() for path in paths}
    bootstrap = (web / "flutter_bootstrap.js").read_text(encoding="utf-8")
    # Flutter's own service worker does nothing but remove whichever one is there.
    bootstrap = re.sub(r"\n *serviceWorkerSettings: \{.*?\},", "", bootstrap, flags=re.DOTALL)
    fonts = [{"family": family, "fonts": [{"asset": file}]} for family, file in _FONTS.items()]
    lock = json.loads((web / "pyodide/pyodide-lock.json").read_bytes())
    return contents | {
        "flutter_bootstrap.js": bootstrap.encode(),
        "assets/FontManifest.json": json.dumps(fonts).encode(),
        "assets/fonts/Nunito.ttf": (nunito / "files/Nunito[wght].ttf").read_bytes(),
        "assets/fonts/Nunito-LICENSE.txt": (nunito / "LICENSE").read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
        "spare.zip": zipped(library_files()),
    }


def _web_files() -> Contents:
    web = home() / "assets/web"
    paths = [*sorted(web.glob("*.js")), web / "precompile.py", home() / "assets/art/icon.svg"]
    return {path.name: path.read_bytes() for path in paths}


def _app(python: Contents, web: Contents) -> Contents:
    sources = with_libraries(python)
    return {**web, "python.zip": zipped(precompiled(sources) or sources)}


def _page(engine: str, app: str, has_relay: bool) -> Contents:
    page = Template((home() / "assets/web/index.html").read_text(encoding="utf-8")).substitute(
        name=html.escape(SETTINGS.name),
        brand=SETTINGS.brand,
        light_page=SETTINGS.light_page,
        dark_page=SETTINGS.dark_page,
        engine=engine,
        app=app,
        has_relay=json.dumps(has_relay),
    )
    return {"index.html": page.encode()}
