"""The parts of Flutter and Pyodide that the app uses, from the installed flet-web."""

import json

from companion.site.bundles import library_files, zipped
from companion.site.cache import Contents
from companion.site.flet_files import FOR_ALL, NO_SLEEP, PYODIDE_LOCK, RENDERERS, WEB, origin
from companion.site.fonts import licence

SELDOM = ("assets/NOTICES", "assets/fonts/Nunito-LICENSE.txt", "libraries.zip")
"""No phone needs these to play."""
_FONTS = {"MaterialIcons": "icons.otf", "Roboto": "roboto.woff2", "Nunito": "Nunito.ttf"}


def engine_files() -> Contents:
    names = [*FOR_ALL, *(name for names in RENDERERS.values() for name in names), "assets/NOTICES"]
    files = {name: (WEB / name.replace(".mjs.js", ".mjs")).read_bytes() for name in names}
    fonts = [{"family": name, "fonts": [{"asset": f"fonts/{at}"}]} for name, at in _FONTS.items()]
    nunito = origin("fontpkg_nunito").parent / "files/Nunito[wght].ttf"
    packages = json.loads(PYODIDE_LOCK.read_bytes()) | {"packages": {}}
    return files | {
        "assets/FontManifest.json": json.dumps(fonts).encode(),
        "assets/fonts/Nunito.ttf": nunito.read_bytes(),
        "assets/fonts/Nunito-LICENSE.txt": licence("fontpkg-nunito"),
        "no_sleep.js": NO_SLEEP.read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps(packages).encode(),
        "libraries.zip": zipped(library_files()),
    }
