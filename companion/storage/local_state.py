"""Typed values that a device keeps to itself, such as a step that was skipped."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


@dataclass(frozen=True)
class Key(Generic[Value]):
    name: str
    """It is stored under this, so it can't be changed."""
    default: Value

    def of(self, owner: object) -> "Key[Value]":
        return Key(f"{self.name} {owner}", self.default)


SITE = Key("site", "")
"""The host that the table was joined at, if not the usual one."""
WATCHING = Key("watching", False)
"""This device is the table's display, until it takes a seat."""
SKIPS_THE_DEAL = Key("knows the deal", False)
BY_CODES = Key("by codes", False)
"""With no host, this phone shows the game as a code, and not an invitation to play live."""
CURRENT_AT = Key("current at", 0.0)
"""With no host, the table's time when this phone last had the others' scores. 0 for never."""


class LocalState:
    def __init__(self, values: dict[str, Any], on_change: Callable[[], None]) -> None:
        self._values = values
        self.listeners = [on_change]

    def __getitem__(self, key: Key[Value]) -> Value:
        value = self._values.get(key.name)
        return value if isinstance(value, type(key.default)) else key.default

    def __setitem__(self, key: Key[Value], value: Value) -> None:
        if value != self[key]:
            self._values[key.name] = value
            for listener in self.listeners:
                listener()

    def setter(self, key: Key[Value], value: Value) -> Callable[[], None]:
        return lambda: self.__setitem__(key, value)
