"""Where Flet's packages keep what the site is made from. See docs/upgrading.md."""

import json
from importlib.util import find_spec
from pathlib import Path


def origin(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin)


WEB = origin("flet_web").with_name("web")
PYODIDE = WEB / "pyodide/pyodide.mjs"
PYODIDE_LOCK = WEB / "pyodide/pyodide-lock.json"
STANDARD_LIBRARY = WEB / "pyodide/python_stdlib.zip"
PYODIDE_PACKAGE = WEB / "pyodide/package.json"
NOTICES = WEB / "assets/NOTICES"
ICON_FONT = WEB / "assets/fonts/MaterialIcons-Regular.otf"
ICON_CODES = "flet/controls/material/icons.json"
LAZY_NAME = r'(?m)^    "(\w+)": "(flet[\w.]*)"'
"""A line of flet/__init__.py that gives a name and its module."""

PYTHON_WASM = "pyodide/pyodide.asm.wasm"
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
FOR_ALL = (
    "flutter.js",
    "assets/AssetManifest.bin",
    "assets/AssetManifest.bin.json",
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs.js",
    "pyodide/pyodide.asm.mjs.js",
    PYTHON_WASM,
)


def pyodide_versions() -> tuple[str, str]:
    """Its own, and its Python's."""
    python = json.loads(PYODIDE_LOCK.read_bytes())["info"]["python"]
    return json.loads(PYODIDE_PACKAGE.read_bytes())["version"], python
