"""The QR decoder for browsers that have none of their own: zxing-wasm, which npm fetches."""

import base64
import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from companion.site.cache import Contents, cache_folder, cached

PACKAGE = "zxing-wasm@3.1.8"
SHA512 = "FpxLK7/lfZrlnmqoRUZd+4qpVlYabsuPx6tRxzN7V/E9IwijQ1dOJSlJGHoA2Yc62hkdvzDD8+qjRPGUx+5j+g=="
_FILES = {
    "reader/index.js": "dist/es/reader/index.js",
    "share.js": "dist/es/share.js",
    "zxing_reader.wasm": "dist/reader/zxing_reader.wasm",
    "LICENSE": "LICENSE",
}
_PATIENCE_SECONDS = 60


def decoder_folder() -> Path | None:
    """None, with a line that says why, if it can't be had."""
    try:
        return cached("decoder", [SHA512.encode(), repr(_FILES).encode()], _decoder_files)
    except OSError as error:
        print(
            f"The site lacks its QR decoder, {PACKAGE}: {error}. Without it, Safari and Firefox "
            "can't scan inside the app, so they can join a live table but not start one.",
            file=sys.stderr,
        )
        return None


def _decoder_files() -> Contents:
    kept = cache_folder() / "decoder.tgz"
    if not kept.exists() or not _is_locked_version(package := kept.read_bytes()):
        kept.write_bytes(package := _fetch())
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        files = {name: archive.extractfile(f"package/{path}") for name, path in _FILES.items()}
        return {name: file.read() for name, file in files.items() if file}


def _fetch() -> bytes:
    if (npm := shutil.which("npm")) is None:
        raise OSError("npm is not installed")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--ignore-scripts", "--fetch-retries=0"]
        try:
            subprocess.run(
                command, cwd=folder, check=True, capture_output=True, timeout=_PATIENCE_SECONDS
            )
        except subprocess.SubprocessError:
            raise OSError("npm could not fetch it") from None
        package = b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))
    if not _is_locked_version(package):
        raise OSError("what npm fetched has the wrong checksum")
    return package


def _is_locked_version(package: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(package).digest()).decode() == SHA512
