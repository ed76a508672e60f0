"""Who is one person, and how each has done."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.history.summary import Summary
from companion.table.game.registry import Registry
from companion.table.log.names import name_key

_key = lru_cache(maxsize=1024)(name_key)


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
            if _key(old) not in self._pairs and _key(old) != self.key(new):
                for name in [old, *self.other_names(old)]:
                    self._pairs[_key(name)] = (name, self.called(new))

    def separate(self, name: str) -> None:
        self._pairs.pop(_key(name), None)

    def opponents(self, name: str, games: Iterable[Summary]) -> set[str]:
        """The keys of all who sat at a table with this person, and so can't be them."""
        tables = ({self.key(player) for player in game.names} for game in games)
        return {key for keys in tables if self.key(name) in keys for key in keys}


@dataclass
class Tally:
    name: str
    plays: int = 0
    wins: int = 0
    best: float | None = None
    right: int = 0
    wrong: int = 0


def statistics(registry: Registry, games: Iterable[Summary], people: People) -> list[Tally]:
    """Over the finished games, most wins first. A name is spelled as in the first of `games`."""
    tallies: dict[str, Tally] = {}
    for game in (game for game in games if game.winners):
        better = min if game.lowest_wins else max
        for player in game.players:
            tally = tallies.setdefault(people.key(player.name), Tally(people.called(player.name)))
            tally.plays += 1
            tally.wins += player.won
            tally.right += player.right
            tally.wrong += player.wrong
            scores = (score for score in (tally.best, player.score) if score is not None)
            tally.best = better(scores, default=None)
    return sorted(tallies.values(), key=lambda tally: (-tally.wins, -tally.plays, _key(tally.name)))
