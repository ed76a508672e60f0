"""The Python that runs on a phone, as zips that it imports from."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path

from companion.settings import home

LIBRARIES = ("flet", "msgpack", "repath", "six", "tinydb", "qrcode")
_HOST_ONLY = ("companion/host/", "companion/assets/")


def library_files() -> dict[str, Path]:
    return {name: path for library in LIBRARIES for name, path in _package_files(library)}


def app_files() -> dict[str, Path]:
    files = {n: path for n, path in _package_files("companion") if not n.startswith(_HOST_ONLY)}
    for path in [home() / "flet.toml", *(home() / "assets/art").rglob("*.svg")]:
        files[f"companion/{path.relative_to(home()).as_posix()}"] = path
    return files


def zipped(files: Mapping[str, Path]) -> bytes:
    """Stored, not deflated: gzip on the way does better, and importing is quicker."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name].read_bytes())
    return buffer.getvalue()


def _package_files(name: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    origin = Path(spec.origin)
    if origin.name != "__init__.py":
        yield origin.name, origin
        return
    for path in origin.parent.rglob("*"):
        if path.suffix in (".py", ".json"):
            yield path.relative_to(origin.parents[1]).as_posix(), path
