"""How each person has done."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.history.people import People
from companion.history.summary import Summary
from companion.table.game.registry import Registry
from companion.table.log.names import name_key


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
        for key, (name, player) in people.at(game).items():
            tally = tallies.setdefault(key, Tally(name))
            tally.plays += 1
            tally.wins += player.won
            tally.right += player.right
            tally.wrong += player.wrong
            scores = (score for score in (tally.best, player.score) if score is not None)
            tally.best = better(scores, default=None)
    return sorted(
        tallies.values(), key=lambda tally: (-tally.wins, -tally.plays, name_key(tally.name))
    )
