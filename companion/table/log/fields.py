"""Reading untrusted JSON into typed values, with errors that name the cause."""

import json
import math
from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from companion.table.log.names import name_key

Body = Mapping[str, Any]
Member = TypeVar("Member", bound=StrEnum)

# `json.dumps` with options makes a new encoder each time.
_SORTED = json.JSONEncoder(separators=(",", ":"), sort_keys=True)


def quoted(value: object) -> str:
    """A value as it may appear in a one-line message, however long or odd it is."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    text = repr(value[:41] if isinstance(value, str) else value)
    return text if len(text) <= 42 else f"{text[:40]}..."


def check_plain(value: object, depth: int) -> None:
    """Refuse what is nested more than `depth` deep, or would not survive being saved."""
    if isinstance(value, (dict, list)):
        if depth == 0:
            raise ValueError("it is nested too deeply")
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            # Most values are these, and a call for each is most of the work.
            if type(item) is not int and not (type(item) is str and item.isascii()):
                check_plain(item, depth - 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError("it holds a number that is not finite")
    elif isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise ValueError("it holds broken text") from None


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON: {error.msg} (line {error.lineno})") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def to_json(value: object) -> str:
    """Compact, and the same text for equal values."""
    return _SORTED.encode(value)


def find_player(name: object, players: Sequence[str], role: str = "player") -> str:
    if isinstance(name, str):
        if name in players:
            return name
        for player in players:
            if name_key(player) == name_key(name):
                return player
    raise ValueError(f"unknown {role} {quoted(name)}")


class Fields:
    """One JSON object. Each reader returns a typed field or raises ValueError."""

    def __init__(self, raw: object, players: Sequence[str] = ()) -> None:
        if not isinstance(raw, (dict, Mapping)):
            raise ValueError(f"expected an object, not {quoted(raw)}")
        self.raw: Body = raw
        self._players = players

    def has(self, name: str) -> bool:
        return self.raw.get(name) is not None

    def value(self, name: str) -> Any:
        if (value := self.raw.get(name)) is None:
            raise ValueError(f"'{name}' is missing")
        return value

    def text(self, name: str) -> str:
        value = self.value(name)
        if not isinstance(value, str):
            raise self._wrong(name, "text")
        return value

    def whole(self, name: str, low: int, high: int) -> int:
        value = self.value(name)
        if type(value) is float and value.is_integer():
            value = int(value)  # Some tools write 3 as 3.0.
        if type(value) is not int or not low <= value <= high:
            raise self._wrong(name, f"a whole number from {low} to {high}")
        return value

    def number(self, name: str) -> float:
        value = self.value(name)
        if type(value) not in (int, float) or not abs(value) < 1e15:
            raise self._wrong(name, "a number")
        return float(value)

    def flag(self, name: str) -> bool:
        """False when absent."""
        if self.has(name) and not isinstance(self.raw[name], bool):
            raise self._wrong(name, "true or false")
        return bool(self.raw.get(name))

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.text(name)
        if value not in choices:
            value = name_key(value)
        if value not in choices:
            raise ValueError(f"unknown {name} {quoted(self.raw[name])}")
        return value

    def member(self, name: str, enum: type[Member]) -> Member:
        return enum(self.choice(name, list(enum)))

    def items(self, name: str) -> list[Any]:
        value = self.value(name)
        if not isinstance(value, list):
            raise self._wrong(name, "a list")
        return value

    def texts(self, name: str) -> list[str]:
        items = self.items(name)
        for item in items:
            if not isinstance(item, str):
                raise ValueError(f"'{name}' must hold only text, not {quoted(item)}")
        return items

    def inner(self, name: str) -> "Fields":
        """A nested object; empty when absent."""
        if self.has(name) and not isinstance(self.raw[name], (dict, Mapping)):
            raise self._wrong(name, "an object")
        return Fields(self.raw.get(name) or {}, self._players)

    def player(self, name: str) -> str:
        return find_player(self.value(name), self._players)

    def _wrong(self, name: str, wanted: str) -> ValueError:
        return ValueError(f"'{name}' must be {wanted}, not {quoted(self.raw[name])}")
