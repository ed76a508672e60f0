"""Where databases are kept: named texts that are replaced whole or not at all."""

from typing import Protocol


class Shelf(Protocol):
    """Every method raises OSError, naming the cause, when the storage fails or refuses."""

    async def read(self, name: str) -> str | None:
        """None if there is nothing by that name. ValueError if it is not text."""

    async def write(self, name: str, text: str) -> None:
        """Returns once the text is durable."""

    async def set_aside(self, name: str) -> None:
        """Move a damaged text to a name of its own, where nothing will overwrite it."""

    async def remove(self, name: str) -> None: ...

    async def names(self) -> list[str]:
        """Every name, less those set aside."""
