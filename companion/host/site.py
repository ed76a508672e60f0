"""The app as a set of files, from installed packages alone, for the host or any web server.

The site is a page and two folders: the engine (Flutter, Pyodide and libraries) and the app.
Each folder is named after its contents, so a browser can keep it for ever.
"""

import gzip
import hashlib
import html
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from string import Template

import platformdirs

from companion.host.bundles import LIBRARIES, app_files, library_files, zipped
from companion.settings import SETTINGS, home

Contents = Mapping[str, bytes]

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
    "pyodide/pyodide-lock.json",
    "pyodide/python_stdlib.zip",
)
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
    recipe = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    engine = _cached("engine", recipe + repr(versions).encode(), _engine)
    app_contents = _app()
    app = _cached("app", b"".join(app_contents.values()), lambda: app_contents)
    page_contents = _page(engine.name, app.name, has_relay)
    page = _cached("page", b"".join(page_contents.values()), lambda: page_contents)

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


def _cached(kind: str, key: bytes, make: Callable[[], Contents]) -> Path:
    cache = platformdirs.user_cache_path("table-companion", appauthor=False)
    folder = cache / f"{kind}-{hashlib.sha256(key).hexdigest()[:12]}"
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch) / "draft"
            for name, data in make().items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(data)
                (draft / f"{name}.gz").write_bytes(gzip.compress(data, 6, mtime=0))
            try:
                draft.rename(folder)
            except OSError:
                # Another host may have made the same folder meanwhile.
                if not folder.is_dir():
                    raise
    return folder


def _installed(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


def _engine() -> Contents:
    web, nunito = _installed("flet_web") / "web", _installed("fontpkg_nunito")
    paths = (path for pattern in _ENGINE for path in web.glob(pattern) if path.suffix != ".symbols")
    contents = {path.relative_to(web).as_posix(): path.read_bytes() for path in paths}
    bootstrap = (web / "flutter_bootstrap.js").read_text(encoding="utf-8")
    # Flutter's own service worker does nothing but remove whichever one is there.
    bootstrap = re.sub(r"\n *serviceWorkerSettings: \{.*?\},", "", bootstrap, flags=re.DOTALL)
    fonts = [{"family": family, "fonts": [{"asset": file}]} for family, file in _FONTS.items()]
    return contents | {
        "flutter_bootstrap.js": bootstrap.encode(),
        "assets/FontManifest.json": json.dumps(fonts).encode(),
        "assets/fonts/Nunito.ttf": (nunito / "files/Nunito[wght].ttf").read_bytes(),
        "assets/fonts/Nunito-LICENSE.txt": (nunito / "LICENSE").read_bytes(),
        "libraries.zip": zipped(library_files()),
    }


def _app() -> Contents:
    scripts = sorted((home() / "assets/web").glob("*.js"))
    return {
        **{path.name: path.read_bytes() for path in scripts},
        "icon.svg": (home() / "assets/art/icon.svg").read_bytes(),
        "app.zip": zipped(app_files()),
    }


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
