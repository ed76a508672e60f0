"""The games that the app offers. Each is imported only when it is asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from companion.table.game.rules import AnyRules
from companion.table.log.fields import quoted


class Registry:
    def __init__(self, packages: Mapping[str, str]) -> None:
        self.packages = packages
        """Each game's key, and its package: that has `RULES`, and `SCREENS` in `screens`."""

    def __iter__(self) -> Iterator[str]:
        return iter(self.packages)

    def rules(self, key: str) -> AnyRules:
        package = self.packages.get(key.strip().lower())
        if package is None:
            raise ValueError(f"unknown game {quoted(key)}")
        rules: AnyRules = import_module(package).RULES
        return rules
