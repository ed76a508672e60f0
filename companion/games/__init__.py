"""The registry of games. Each is a folder with `rules.RULES` and `screens.SCREENS`."""

from importlib import import_module
from typing import Any

from companion.table.fields import quoted
from companion.table.records import play_record, read_record
from companion.table.rules import AnyRules

GAMES = {
    "shady-pets": "companion.games.shady_pets",
    "mystery-monster": "companion.games.mystery_monster",
    "scare-tactix": "companion.games.scare_tactix",
}


def find_rules(key: str) -> AnyRules:
    package = GAMES.get(key.strip().lower())
    if package is None:
        raise ValueError(f"unknown game {quoted(key)}")
    # A game whose result has more in it than its rules know gives RULES from its package.
    composed = getattr(import_module(package), "RULES", None)
    rules: AnyRules = composed or import_module(f"{package}.rules").RULES
    return rules


def replay(record: dict[str, Any], seat: str | None = None) -> dict[str, Any]:
    """A record's result as the whole table knows it or, with a seat, as that player does.

    Raises ValueError, naming the cause and the entry, for a record that cannot be right.
    """
    return play_record(read_record(record, find_rules), seat)
