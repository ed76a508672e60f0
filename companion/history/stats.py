"""How each person has done. Each function takes games with the latest first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, takewhile

from companion.history.people import People
from companion.history.summary import GameKey, Standing, Summary
from companion.table.log.faces import Face
from companion.table.log.names import name_key


@dataclass
class Tally:
    name: str
    face: Face | None = None
    plays: int = 0
    wins: int = 0
    fair_wins: float = 0
    """What luck alone would give: each game shares one win among its sides."""
    right: int = 0
    wrong: int = 0
    scores: list[float] = field(default_factory=list)
    """They can be compared only if all the games were of one kind."""
    lowest_wins: bool = False
    results: list[bool] = field(default_factory=list)
    """Whether each game was won, the latest first. One with no date has no place here."""

    @property
    def best(self) -> float | None:
        return (min if self.lowest_wins else max)(self.scores, default=None)

    @property
    def average(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None

    @property
    def streak(self) -> int:
        return sum(takewhile(bool, self.results))

    @property
    def longest_streak(self) -> int:
        return max((sum(run) for _, run in groupby(self.results)), default=0)


@dataclass
class Rivalry:
    """One person against `name`, in the games where they were on different sides."""

    name: str
    face: Face | None = None
    games: int = 0
    wins: int = 0
    their_wins: int = 0
    ahead: int = 0
    behind: int = 0


def statistics(games: Iterable[Summary], people: People) -> list[Tally]:
    """Over the finished games, most wins first. A name and a face are those used last."""
    tallies: dict[str, Tally] = {}
    lowest_wins: dict[GameKey, bool] = {}
    for game in (game for game in games if game.winners):
        sides = len({player.team or player.name for player in game.players})
        # If a game was once scored the other way round, those scores can't stand beside today's.
        is_comparable = lowest_wins.setdefault(game.key, game.lowest_wins) == game.lowest_wins
        for key, (name, player) in people.at(game).items():
            tally = tallies.get(key) or tallies.setdefault(key, Tally(name, player.face))
            tally.plays += 1
            tally.wins += player.won
            tally.fair_wins += 1 / sides
            tally.right += player.right
            tally.wrong += player.wrong
            if player.score is not None and is_comparable:
                tally.scores.append(player.score)
                tally.lowest_wins = game.lowest_wins
            if game.times.began:
                tally.results.append(player.won)
    return sorted(tallies.values(), key=lambda t: (-t.wins, -t.plays, name_key(t.name)))


def by_game(name: str, games: Iterable[Summary], people: People) -> list[tuple[Summary, Tally]]:
    """One person's figures for each game, beside its latest play. The most played come first."""
    kinds: dict[GameKey, list[Summary]] = {}
    for game in games:
        kinds.setdefault(game.key, []).append(game)
    found = [
        (plays[0], tally)
        for plays in kinds.values()
        for tally in statistics(plays, people)
        if name_key(tally.name) == name_key(name)
    ]
    return sorted(found, key=lambda pair: -pair[1].plays)


def rivalries(name: str, games: Iterable[Summary], people: People) -> list[Rivalry]:
    """Over the finished games, with the person met most often first."""
    found: dict[str, Rivalry] = {}
    own = name_key(name)
    for game in (game for game in games if game.winners):
        seats = people.at(game)
        if own not in seats:
            continue
        _, me = seats.pop(own)
        for key, (called, other) in seats.items():
            if me.team is None or me.team != other.team:
                rivalry = found.get(key) or found.setdefault(key, Rivalry(called, other.face))
                rivalry.games += 1
                rivalry.wins += me.won
                rivalry.their_wins += other.won
                rivalry.ahead += _merit(game, me) > _merit(game, other)
                rivalry.behind += _merit(game, me) < _merit(game, other)
    return sorted(found.values(), key=lambda rivalry: (-rivalry.games, name_key(rivalry.name)))


def wins_over_time(
    names: Sequence[str], games: Sequence[Summary], people: People
) -> tuple[list[int], dict[str, list[int]]]:
    """When each finished game with a date began, oldest first, and the wins so far after each."""
    dates, winners = [], []
    for game in reversed(games):
        if game.winners and game.times.began:
            dates.append(game.times.began)
            winners.append({key for key, (_, seat) in people.at(game).items() if seat.won})
    keys = {name: name_key(name) for name in names}
    return dates, {n: [*accumulate(int(key in won) for won in winners)] for n, key in keys.items()}


def _merit(game: Summary, player: Standing) -> tuple[bool, float]:
    """A winner is ahead of all who lost, even of one who left with more points."""
    return player.won, (player.score or 0) * (-1 if game.lowest_wins else 1)
