"""The Python that runs on a phone: the app, its libraries and the browser's standard library."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from companion.settings import home
from companion.site.cache import Contents
from companion.site.flet_files import STANDARD_LIBRARY, origin
from companion.site.imports import module_name, reachable

LIBRARIES = ("flet", "msgpack", "repath", "six", "tinydb", "qrcode")
_HOST_ONLY = (
    "companion/host/",
    "companion/site/",
    "companion/assets/",
    "companion/native/",
    "companion/cli.py",
    "companion/desktop.py",
    "companion/__main__.py",
)


def library_files() -> dict[str, bytes]:
    standard = unzipped(STANDARD_LIBRARY)
    files = {name: data for name, data in standard.items() if name.endswith(".py")}
    return files | {n: path.read_bytes() for name in LIBRARIES for n, path in _package_files(name)}


def app_files() -> dict[str, bytes]:
    files = {n: path for n, path in _package_files("companion") if not n.startswith(_HOST_ONLY)}
    for path in [home() / "flet.toml", *(home() / "assets/art").rglob("*.svg")]:
        files[f"companion/{path.relative_to(home()).as_posix()}"] = path
    files["missing_modules/__init__.py"] = home() / "assets/web/missing_modules.py"
    files["sitecustomize.py"] = home() / "assets/web/sitecustomize.py"
    return {name: files[name].read_bytes() for name in sorted(files)}


def with_libraries(app: Contents) -> dict[str, bytes]:
    """The app and the modules that it can import, with a list of those left out."""
    libraries = library_files()
    kept = reachable(app, libraries)
    kept |= {name for name in libraries if name.removesuffix(".json") + ".py" in kept}
    left_out = (
        module_name(name) for name in libraries if name.endswith(".py") and name not in kept
    )
    files = {name: libraries[name] for name in kept}
    # Python finds a package with no __init__.py only if the zip lists its folder.
    files |= {f"{name.rpartition('/')[0]}/": b"" for name in kept if "/" in name}
    return {**files, **app, "missing_modules/left_out.txt": "\n".join(sorted(left_out)).encode()}


def zipped(files: Contents) -> bytes:
    """Stored, not deflated: gzip on the way does better, and importing is quicker."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _package_files(name: str) -> Iterator[tuple[str, Path]]:
    top = origin(name)
    if top.name != "__init__.py":
        yield top.name, top
        return
    for path in top.parent.rglob("*"):
        if path.suffix in (".py", ".json"):
            yield path.relative_to(top.parents[1]).as_posix(), path
