"""Tonight's standings. Each table is handed those of the games before it, and adds its own."""

from collections import Counter
from typing import NamedTuple

from companion.table.log.arrangements import Carried
from companion.table.log.names import name_key
from companion.table.reading.view import AnyView

LONGEST_BREAK = 6 * 3600
"""A game that starts longer than this after the last one ended begins a new evening."""
_MOST_WINNERS = 20


class Standings(NamedTuple):
    games: int
    wins: dict[str, int]
    """The most first. It has everyone who is seated, and those who won and then left."""


def standings(view: AnyView) -> Standings:
    seating, wins = view.seating, Counter[str]()
    games = 0
    if (carried := seating.carried) and not _is_stale(view, carried):
        games = carried.games
        for name, count in carried.wins.items():
            seat = seating.first_named.get(name_key(name))
            wins[seat.name if seat else name] += count
    if view.is_over and not view.question:
        games += 1
        wins.update(view.winners)
    everyone = dict.fromkeys(seating.names, 0) | wins
    return Standings(games, dict(sorted(everyone.items(), key=lambda pair: -pair[1])))


def to_carry(view: AnyView) -> Carried | None:
    """None where there is nothing to carry, or the game has no times."""
    games, wins = standings(view)
    earlier = view.seating.carried
    at = last_played(view) or (earlier and earlier.at)
    best = {name: count for name, count in list(wins.items())[:_MOST_WINNERS] if count}
    return Carried(games, best, at) if games and at else None


def last_played(view: AnyView) -> int | None:
    """When the latest move that counts was made, by the table's clock."""
    rows = view.counted() if view.is_playable else []
    stamp = rows[-1].first.stamp if rows else None
    return stamp.at if stamp else None


def _is_stale(view: AnyView, carried: Carried) -> bool:
    began = next((entry.stamp.at for entry in view.order.entries if entry.stamp), carried.at)
    return began - carried.at > LONGEST_BREAK
