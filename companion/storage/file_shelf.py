"""A shelf in a folder. TinyDB's own file storage overwrites in place, which a crash corrupts."""

import asyncio
import os
import secrets
from contextlib import suppress
from pathlib import Path


class FileShelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    async def read(self, name: str) -> str | None:
        try:
            return (await asyncio.to_thread(self._path(name).read_bytes)).decode()
        except FileNotFoundError:
            return None

    async def write(self, name: str, text: str) -> None:
        await asyncio.to_thread(self._replace, self._path(name), text.encode())

    async def set_aside(self, name: str) -> None:
        self._path(name).rename(self.folder / f"{name}.damaged-{secrets.token_hex(4)}")

    async def remove(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    async def names(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.json"))

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def _replace(self, path: Path, data: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # One name for each database, so that what a crash leaves is reused by the next write.
        draft = path.with_suffix(".draft")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        # The new name is durable only once the folder is. Windows can't open a folder.
        with suppress(OSError):
            folder = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
