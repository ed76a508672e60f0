"""A shelf in the browser's IndexedDB, through assets/web/shelf.js."""

from collections.abc import Awaitable
from typing import Any

import companion_js
from pyodide.ffi import JsException


class BrowserShelf:
    async def read(self, name: str) -> str | None:
        text = await _done(companion_js.shelf.read(name))
        if text is not None and not isinstance(text, str):
            raise ValueError("it is not text")
        return text

    async def write(self, name: str, text: str) -> None:
        await _done(companion_js.shelf.write(name, text))

    async def set_aside(self, name: str) -> None:
        await _done(companion_js.shelf.setAside(name))

    async def remove(self, name: str) -> None:
        await _done(companion_js.shelf.remove(name))

    async def names(self) -> list[str]:
        return list(await _done(companion_js.shelf.names()))


async def _done(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        raise OSError(error.message) from None
