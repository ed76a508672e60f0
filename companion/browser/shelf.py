"""A shelf in the browser's IndexedDB, through assets/web/shelf.js."""

import json
from typing import Any

import companion_js
from pyodide.ffi import JsException

from companion.storage.faults import read_cause
from companion.storage.keeping_shelf import KeepingShelf


def browser_shelf() -> KeepingShelf:
    """Its spare storage is the page's `localStorage`, through assets/web/spare.js."""

    async def spare(name: str, text: str | None) -> bool:
        return bool(await companion_js.ask("spare", name, text))

    return KeepingShelf(_IndexedShelf(), json.loads(companion_js.spares), spare)


class _IndexedShelf:
    async def read(self, name: str) -> str | None:
        text = await _call("read", name)
        if text is not None and not isinstance(text, str):
            raise ValueError("it is not text")
        return text

    async def write(self, name: str, text: str) -> None:
        await _call("write", name, text)

    async def set_aside(self, name: str) -> None:
        await _call("setAside", name)

    async def remove(self, name: str) -> None:
        await _call("remove", name)

    async def names(self) -> list[str]:
        return list(await _call("names"))


async def _call(job: str, *values: str) -> Any:
    try:
        return await companion_js.shelf(job, *values)
    except JsException as error:
        raise OSError(read_cause(error.message)) from None
