"""Who is one person, under whichever names they played."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from companion.history.summary import Standing, Summary
from companion.table.log.names import is_stand_in, name_key

_key = lru_cache(maxsize=1024)(name_key)
_is_stand_in = lru_cache(maxsize=1024)(is_stand_in)


class People:
    def __init__(self, pairs: Iterable[Sequence[str]] = ()) -> None:
        self._pairs: dict[str, tuple[str, str]] = {}
        self.add(pairs)

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Each merged name, and the name that it goes by, which is never itself merged."""
        return list(self._pairs.values())

    def called(self, name: str) -> str:
        return self._pairs.get(_key(name), (name, name))[1]

    def key(self, name: str) -> str:
        """Equal for the names of one person."""
        return _key(self.called(name))

    def other_names(self, name: str) -> list[str]:
        return [old for old, new in self.pairs if _key(new) == _key(name)]

    def add(self, pairs: Iterable[Sequence[str]]) -> None:
        """A name that is merged already stays as it is."""
        for old, new in pairs:
            if self._are_apart(old, new):
                for name in [old, *self.other_names(old)]:
                    self._pairs[_key(name)] = (name, self.called(new))

    def separate(self, name: str) -> None:
        self._pairs.pop(_key(name), None)

    def names_in(self, game: Summary) -> list[str]:
        """Merged names that sat at one table were two people there, so each keeps its own."""
        names = game.names
        if self._pairs.keys().isdisjoint(map(_key, names)):
            return names
        keys = [*map(self.key, names)]
        return [n if keys.count(self.key(n)) > 1 else self.called(n) for n in names]

    def at(self, game: Summary) -> dict[str, tuple[str, Standing]]:
        """Each person's name and result, by their key. A stand-in is nobody."""
        seats = zip(self.names_in(game), game.players, strict=True)
        return {_key(name): (name, player) for name, player in seats if not _is_stand_in(name)}

    def opponents(self, name: str, games: Iterable[Summary]) -> set[str]:
        """The keys of all who sat at a table with this person, and so can't be them."""
        own, tables = self.key(name), ({*map(self.key, game.names)} for game in games)
        return {key for keys in tables if own in keys for key in keys}

    def may_merge(self, old: str, new: str, games: Iterable[Summary]) -> bool:
        return self._are_apart(old, new) and _key(old) not in self.opponents(new, games)

    def _are_apart(self, old: str, new: str) -> bool:
        return _key(old) not in self._pairs and _key(old) != self.key(new)
