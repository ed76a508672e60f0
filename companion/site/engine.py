"""The parts of Flutter and Pyodide that the app uses, from the installed flet-web."""

import json

from companion.site.bundles import library_files, zipped
from companion.site.cache import Contents
from companion.site.flet_files import FOR_ALL, PYODIDE_LOCK, RENDERERS, WEB
from companion.site.fonts import NUNITO, main_font
from companion.site.licences import licences

SELDOM = ("assets/NOTICES", "licences.txt", "libraries.zip")
"""No phone needs these to play."""
_FONTS = {"MaterialIcons": "icons.otf", "Roboto": "roboto.woff2"}


def engine_files() -> Contents:
    names = [*FOR_ALL, *(name for names in RENDERERS.values() for name in names), "assets/NOTICES"]
    files = {name: (WEB / name.replace(".mjs.js", ".mjs")).read_bytes() for name in names}
    files |= main_font()
    families = _FONTS | ({"Nunito": "Nunito.ttf"} if NUNITO in files else {})
    fonts = [{"family": name, "fonts": [{"asset": f"fonts/{at}"}]} for name, at in families.items()]
    packages = json.loads(PYODIDE_LOCK.read_bytes()) | {"packages": {}}
    return files | {
        "assets/FontManifest.json": json.dumps(fonts).encode(),
        "licences.txt": licences(),
        "pyodide/pyodide-lock.json": json.dumps(packages).encode(),
        "libraries.zip": zipped(library_files()),
    }
