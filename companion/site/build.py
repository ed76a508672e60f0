"""The app as a set of files, from installed packages alone, for the host or any web server.

The site is a page and its folders: the engine (Flutter and Pyodide), the app, fonts for other
scripts, and a QR decoder. Each is named after its contents, so a browser can keep it for ever.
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

from companion.settings import SETTINGS, home
from companion.site import fonts, icon_font, languages
from companion.site.bundles import LIBRARIES, app_files, with_libraries, zipped
from companion.site.byte_code import compilers, precompiled
from companion.site.cache import Contents, cached, gzipped, tidy
from companion.site.decoder import decoder_folder
from companion.site.engine import SELDOM, engine_files
from companion.site.flet_files import ICON_CODES, PYTHON_WASM, RENDERERS
from companion.site.licences import licence_index
from companion.site.paper import paper_titles
from companion.ui.widgets.font_files import FIRST_FONTS
from companion.words import LANGUAGES

_BUILDERS = ("build", "bundles", "byte_code", "imports", "icon_font", "languages", "paper")
_FOLDER = re.compile(r"(?:engine|app|fonts|decoder)-[0-9a-f]{16}")
_SOURCE_ONLY = "source-only.txt"
_NOT_FILES = ("first.js", "locale.js", "service-worker.js")
"""These scripts go into the page, and beside it."""


@dataclass(frozen=True)
class Site:
    build: str
    files: Mapping[str, Path]
    """Each address under the site, and its file. A gzipped copy lies beside most."""


def prepare_site(*, has_relay: bool, is_secure: bool = False) -> Site:
    """Only the first call after a change does the work; the rest find it in the user's cache."""
    font_recipe = [version("flet-web").encode(), *fonts.font_recipe()]
    font_recipe += _sources("cache", "fonts", "flutter_fonts")
    fallbacks = cached("fonts", font_recipe, fonts.fallback_fonts)
    recipe = [*font_recipe, repr([*map(version, LIBRARIES)]).encode()]
    recipe += _sources("engine", "flet_files", "licences")
    engine = cached("engine", recipe, engine_files)

    python, web, words = app_files(), _web_files(), languages.catalogues()
    recipe += [*_sources(*_BUILDERS), repr([*python, *web, bool(compilers())]).encode()]
    recipe += [*python.values(), *web.values(), *words.values()]
    app = cached("app", recipe, lambda: _app(python, web) | languages.language_files(words))

    # A host on plain http needs no decoder, because its phones get no camera.
    decoder = decoder_folder() if is_secure or not has_relay else None

    files = {
        f"{folder.name}/{name}": folder / name
        for folder in filter(None, (engine, app, fallbacks, decoder))
        for name in _names(folder)
    }
    top_files = _top_files(engine, app, fallbacks, decoder, has_relay)
    top_files = {"licences.txt": licence_index(files), **top_files}
    top = cached("page", top_files.values(), lambda: top_files)
    tidy()
    return Site(app.name, files | {name: top / name for name in top_files})


def write_site(site: Site, folder: Path) -> None:
    """Over an earlier site, it keeps that one's folders for pages still open, but none older."""
    page = folder / "index.html"
    earlier = page.read_text(encoding="utf-8", errors="replace") if page.exists() else ""
    kept = {*_FOLDER.findall(earlier), *(name.split("/")[0] for name in site.files)}
    # The page goes last, so that a server never offers one whose folders are missing.
    for name in sorted(site.files, key=lambda name: "/" not in name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site.files[name], folder / name)
    for old in folder.iterdir():
        if _FOLDER.fullmatch(old.name) and old.name not in kept:
            shutil.rmtree(old)


def _sources(*modules: str) -> list[bytes]:
    return [Path(__file__).with_name(f"{name}.py").read_bytes() for name in modules]


def _names(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in _files(folder))


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".gz"]


def _web_files() -> Contents:
    web = home() / "assets/web"
    scripts = (path for path in sorted(web.glob("*.js")) if path.name not in _NOT_FILES)
    paths = [*scripts, web / "precompile.py", home() / "assets/art/icon.svg"]
    paths += sorted((home() / "assets/home_screen").glob("*.png"))
    return {path.name: path.read_bytes() for path in paths}


def _app(python: Contents, web: Contents) -> dict[str, bytes]:
    sources = with_libraries(python)
    used = icon_font.icons_used(data for name, data in python.items() if name.endswith(".py"))
    if used is not None and ICON_CODES in sources:
        used |= icon_font.icons_in_libraries(sources.values())
        sources[ICON_CODES] = icon_font.icon_codes(sources[ICON_CODES], used)
    compiled = precompiled(sources) if compilers() else None
    return {
        **web,
        "icons.otf": icon_font.icon_font(used),
        "python.bin": gzipped(zipped(compiled or sources), hard=True),
        **({} if compiled else {_SOURCE_ONLY: b"Each device makes its own byte code.\n"}),
    }


def _top_files(
    engine: Path, app: Path, fallbacks: Path, decoder: Path | None, has_relay: bool
) -> Contents:
    def address(path: Path) -> str:
        return path.relative_to(engine.parent).as_posix()

    # What the opening screen counts. Fonts are among them so that they are fetched early.
    early = [engine / "assets" / n for n in (*FIRST_FONTS.values(), "fonts/roboto.woff2")]
    counted = {
        "python": [engine / PYTHON_WASM, app / "python.bin"],
        **{
            renderer: [engine / n for n in names if n.endswith((".wasm", ".dart.js"))]
            + [*early, app / "icons.otf"]
            for renderer, names in RENDERERS.items()
        },
    }
    settings = {
        "engine": engine.name,
        "app": app.name,
        "fonts": fallbacks.name,
        "decoder": decoder and decoder.name,
        "hasRelay": has_relay,
        "words": languages.opening_words(languages.catalogues(), has_relay=has_relay),
        "sheets": paper_titles(_names(app)),
        "isCompiled": not (app / _SOURCE_ONLY).exists(),
        "fallbacks": fonts.fallback_families(_names(fallbacks)),
        "sizes": {
            part: {address(path): path.stat().st_size for path in paths}
            for part, paths in counted.items()
        },
    }
    web = home() / "assets/web"
    imported = re.findall(r'from "\./(.+)"', (web / "page.js").read_text(encoding="utf-8"))
    page_scripts = sorted({"page.js", "tap-timing.js", *imported})
    page = Template((web / "index.html").read_text(encoding="utf-8")).substitute(
        name=html.escape(SETTINGS.name),
        brand=SETTINGS.brand,
        light_page=SETTINGS.light_page,
        dark_page=SETTINGS.dark_page,
        app=app.name,
        settings=json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c"),
        first="".join((web / n).read_text(encoding="utf-8") for n in ("locale.js", "first.js")),
        preloads="\n  ".join(
            f'<link rel="modulepreload" href="{app.name}/{name}">' for name in page_scripts
        ),
    )

    optional = {*SELDOM, *(name for names in RENDERERS.values() for name in names)}
    always = [engine / name for name in _names(engine) if name not in optional]
    always += [decoder / name for name in _names(decoder)] if decoder else []
    offline = {
        "always": [*always, *(app / n for n in _names(app) if not n.startswith(languages.FOLDER))],
        **{code: sorted(_files(app / languages.FOLDER / code)) for code in LANGUAGES},
        **{renderer: [engine / name for name in names] for renderer, names in RENDERERS.items()},
    }
    kept = {
        "page": page,
        "folders": [folder.name for folder in (engine, app, fallbacks, decoder) if folder],
        "files": {part: list(map(address, paths)) for part, paths in offline.items()},
    }
    keeper = (web / "service-worker.js").read_bytes()
    return {
        "manifest.json": _manifest(app.name),
        "service-worker.js": f"const VERSION = {json.dumps(kept)};\n\n".encode() + keeper,
        "index.html": page.encode(),
    }


def _manifest(app: str) -> bytes:
    """With it a browser puts the app on a home screen."""
    listed = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
    fields = {
        "name": SETTINGS.name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": SETTINGS.brand,
        "background_color": SETTINGS.light_page,
        "icons": [
            {"src": f"{app}/icon-{name}.png", "sizes": f"{n}x{n}", "purpose": purpose}
            for name, n, purpose in listed
        ],
    }
    return json.dumps(fields, indent=1).encode()
