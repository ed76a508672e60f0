"""The parts of Flutter and Pyodide that the app uses, from the installed flet-web."""

import json

from companion.site.bundles import flet_web, library_files, origin, zipped
from companion.site.cache import Contents
from companion.site.fonts import licence

# ".mjs.js", because many web servers don't know that a ".mjs" is a script.
RENDERERS = {
    "skwasm": (
        "main.dart.wasm",
        "main.dart.mjs.js",
        "canvaskit/skwasm.wasm",
        "canvaskit/skwasm.js",
    ),
    "canvaskit": ("main.dart.js", "canvaskit/canvaskit.wasm", "canvaskit/canvaskit.js"),
}
"""A browser fetches one of these sets: see assets/web/flutter.js."""
_FOR_ALL = (
    "flutter.js",
    "assets/AssetManifest.bin",
    "assets/AssetManifest.bin.json",
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs.js",
    "pyodide/pyodide.asm.mjs.js",
    "pyodide/pyodide.asm.wasm",
)
SELDOM = ("assets/NOTICES", "assets/fonts/Nunito-LICENSE.txt", "libraries.zip")
"""No phone needs these to play."""
_FONTS = {"MaterialIcons": "icons.otf", "Roboto": "roboto.woff2", "Nunito": "Nunito.ttf"}


def engine_files() -> Contents:
    web = flet_web()
    names = [*_FOR_ALL, *(name for names in RENDERERS.values() for name in names), "assets/NOTICES"]
    files = {name: (web / name.replace(".mjs.js", ".mjs")).read_bytes() for name in names}
    fonts = [{"family": name, "fonts": [{"asset": f"fonts/{at}"}]} for name, at in _FONTS.items()]
    nunito = origin("fontpkg_nunito").parent / "files/Nunito[wght].ttf"
    packages = json.loads((web / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files | {
        "assets/FontManifest.json": json.dumps(fonts).encode(),
        "assets/fonts/Nunito.ttf": nunito.read_bytes(),
        "assets/fonts/Nunito-LICENSE.txt": licence("fontpkg-nunito"),
        "no_sleep.js": (web / "assets/packages/wakelock_plus/assets/no_sleep.js").read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps(packages).encode(),
        "libraries.zip": zipped(library_files()),
    }
