"""The user's cache of built folders, each named after what it was made from."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import deflate
import platformdirs
import psutil

Contents = Mapping[str, bytes]
KEEP_SECONDS = 3600
"""What no host is serving is kept this long after its last use."""
_PACKED = (".png", ".woff2", ".bin")
_ENGINES = (".wasm", ".js")


def cache_folder() -> Path:
    folder = platformdirs.user_cache_path("table-companion", appauthor=False)
    (folder / "users").mkdir(parents=True, exist_ok=True)
    return folder


def digest(parts: Iterable[bytes]) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(b"%d:" % len(part))
        whole.update(part)
    return whole.hexdigest()[:16]


def gzipped(data: bytes, *, hard: bool = False) -> bytes:
    """With `hard` it is a twentieth smaller than zlib's best, and takes five times as long."""
    return bytes(deflate.gzip_compress(data, 10 if hard else 7))


def cached(kind: str, key: Iterable[bytes], make: Callable[[], Contents]) -> Path:
    """A folder of what `make` gives, with gzipped copies. It stays while this process lives."""
    cache = cache_folder()
    folder = cache / f"{kind}-{digest(key)}"
    (cache / "users" / f"{os.getpid()} {folder.name}").touch()
    with suppress(FileNotFoundError):
        os.utime(folder)
        return folder
    contents = make()
    with tempfile.TemporaryDirectory(dir=cache, prefix="draft-") as scratch:
        (draft := Path(scratch) / "draft").mkdir()
        for name, data in contents.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
            if not name.endswith(_PACKED):
                (draft / f"{name}.gz").write_bytes(gzipped(data, hard=name.endswith(_ENGINES)))
        try:
            draft.rename(folder)
        except OSError:
            # Another host may have made the same folder meanwhile.
            if not folder.is_dir():
                raise
    return folder


def tidy() -> None:
    """Remove the folders that no running process has asked for, and none has used lately."""
    cache, in_use = cache_folder(), set()
    for note in (cache / "users").glob("[0-9]* *"):
        process, name = note.name.split(" ", 1)
        if psutil.pid_exists(int(process)):
            in_use.add(name)
        else:
            note.unlink(missing_ok=True)
    for folder in cache.glob("*-*"):
        with suppress(OSError):
            if folder.name not in in_use and time.time() - folder.stat().st_mtime > KEEP_SECONDS:
                # Renamed first, so that a half-removed folder is never taken for a whole one.
                shutil.rmtree(folder.rename(cache / f"old-{os.getpid()}-{folder.name}"))
