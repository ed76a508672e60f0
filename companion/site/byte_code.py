"""Byte code for the browser's Python, made ahead of time where something here can make it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from companion.settings import home
from companion.site.bundles import unzipped, zipped
from companion.site.cache import Contents, cache_folder, digest
from companion.site.flet_files import PYODIDE, pyodide_versions

MAX_SECONDS = 300
MAX_KEPT = 3000
"""Compiled modules in the cache: several times what the app has."""

_SCRIPT = home() / "assets/web/precompile.py"
# With no debug ranges, a traceback has lines but no columns, and the code is a fifth smaller.
_UNDER_NODE = """
import { readFileSync, writeFileSync } from "node:fs";
const [pyodideUrl, script, sources, result] = process.argv.slice(1);
const { loadPyodide } = await import(pyodideUrl);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
pyodide.runPython(readFileSync(script, "utf8") + 'precompile("/sources.zip", "/result.zip")');
writeFileSync(result, pyodide.FS.readFile("/result.zip"));
"""


def compilers() -> list[list[str]]:
    """Commands that may be able to run precompile.py, the quickest first."""
    _, release = pyodide_versions()
    version = release.rpartition(".")[0]
    script = str(_SCRIPT)
    is_same = sys.version.startswith(f"{version}.") and sys.version_info.releaselevel == "final"
    commands = []
    python = sys.executable if is_same else shutil.which(f"python{version}")
    if python and (is_same or _is_final(python, version)):
        commands.append([python, "-I", "-X", "no_debug_ranges", script])
    if node := shutil.which("node"):
        pyodide = PYODIDE.as_uri()
        commands.append([node, "--input-type=module", "--eval", _UNDER_NODE, pyodide, script])
    return commands


def precompiled(files: Contents) -> Contents | None:
    """The same files, with byte code for source. Only what has changed is compiled again."""
    store = cache_folder() / "modules"
    store.mkdir(exist_ok=True)
    _, release = pyodide_versions()
    recipe = digest([release.encode(), _SCRIPT.read_bytes()]).encode()
    places = {
        name: store / digest([recipe, name.encode(), data])
        for name, data in files.items()
        if name.endswith(".py")
    }
    result = {name: data for name, data in files.items() if name not in places}
    missing = {}
    for name, place in places.items():
        try:
            os.utime(place)
            result[f"{name}c"] = place.read_bytes()
        except FileNotFoundError:
            missing[name] = files[name]
    if not missing:
        return result
    with tempfile.TemporaryDirectory(dir=cache_folder(), prefix="draft-") as scratch:
        made = _compile(missing, Path(scratch))
        if made is None:
            return None
        for name in missing:
            if f"{name}c" in made:
                (draft := Path(scratch) / "module").write_bytes(made[f"{name}c"])
                draft.replace(places[name])
    with suppress(OSError):
        for place in sorted(store.iterdir(), key=os.path.getmtime)[:-MAX_KEPT]:
            place.unlink()
    return {**result, **made}


def _compile(sources: Contents, scratch: Path) -> Contents | None:
    given, made = scratch / "sources.zip", scratch / "result.zip"
    given.write_bytes(zipped(sources))
    if sys.stderr.isatty():
        print("Preparing the app for phones. Next time is quicker.", file=sys.stderr)
    for command in compilers():
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(
                [*command, str(given), str(made)],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=MAX_SECONDS,
                check=True,
            )
            return unzipped(made)
        print(f"{command[0]} could not compile the app, so it may open slowly.", file=sys.stderr)
    return None


def _is_final(python: str, version: str) -> bool:
    """The byte code of an alpha, a beta or a release candidate may not load in the release."""
    try:
        said = subprocess.check_output([python, "-V"], stderr=subprocess.DEVNULL, timeout=30)
    except (OSError, subprocess.SubprocessError):
        return False
    return bool(re.fullmatch(rf"Python {version}\.\d+\+?".encode(), said.strip()))
