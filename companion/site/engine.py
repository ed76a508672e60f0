"""The parts of Flutter and Pyodide that the app uses, from the installed flet-web."""

import json

from companion.settings import home
from companion.site.bundles import library_files, zipped
from companion.site.cache import Contents
from companion.site.flet_files import FOR_ALL, PYODIDE_LOCK, RENDERERS, WEB
from companion.site.licences import licences
from companion.ui.widgets.font_files import FIRST_FONTS

SELDOM = ("assets/NOTICES", "licences.txt", "libraries.zip")
"""No phone needs these to play."""
_FONTS = {"MaterialIcons": "fonts/icons.otf", "Roboto": "fonts/roboto.woff2", **FIRST_FONTS}


def engine_files() -> Contents:
    names = [*FOR_ALL, *(name for names in RENDERERS.values() for name in names), "assets/NOTICES"]
    files = {name: (WEB / name.replace(".mjs.js", ".mjs")).read_bytes() for name in names}
    files |= {f"assets/{at}": (home() / "assets" / at).read_bytes() for at in FIRST_FONTS.values()}
    fonts = [{"family": name, "fonts": [{"asset": at}]} for name, at in _FONTS.items()]
    packages = json.loads(PYODIDE_LOCK.read_bytes()) | {"packages": {}}
    return files | {
        "assets/FontManifest.json": json.dumps(fonts).encode(),
        "licences.txt": licences(),
        "pyodide/pyodide-lock.json": json.dumps(packages).encode(),
        "libraries.zip": zipped(library_files()),
    }
