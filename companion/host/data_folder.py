"""One process at a time may use a data folder. Two would save over each other's entries."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock


class CannotStart(OSError):
    """Its text is one line for the person who ran the command."""


@contextmanager
def claimed(folder: Path, user: str) -> Iterator[None]:
    """The system ends the claim with the process, so a crash leaves nothing to clear."""
    lock = filelock.FileLock(folder / "lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        reason = f"another {user} is using {folder}: stop it, or give --data-dir"
        raise CannotStart(reason) from None
    except OSError as error:
        raise CannotStart(f"can't use {folder} for data: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()
