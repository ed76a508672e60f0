"""A game in one line: all that the list, the statistics and a spreadsheet need."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any

from companion.history.past_game import PastGame
from companion.history.play_times import PlayTimes, read_times
from companion.table.log.fields import Fields


@dataclass(frozen=True)
class Standing:
    """How one player did."""

    name: str
    won: bool = False
    score: int | None = None
    """None in a game without points."""
    right: int = 0
    wrong: int = 0


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    times: PlayTimes
    players: list[Standing]
    rounds: int
    """0 until the table has enough players."""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.won]


def summarise(game: PastGame) -> Summary:
    view, history = game.view, game.view.rules.history
    if not view.is_playable:
        waiting = [Standing(name) for name in view.seating.names]
        return Summary(game.id, view.rules.key, game.times, waiting, 0)
    moves = (row.move for rows in view.rounds for row in rows if row.counts)
    guesses = Counter(map(history.guess, moves) if history.guess else ())
    players = [
        Standing(p, p in view.winners, view.scores.get(p), guesses[p, True], guesses[p, False])
        for p in view.players
    ]
    return Summary(game.id, view.rules.key, game.times, players, view.round)


def write_summary(summary: Summary) -> dict[str, Any]:
    raw = asdict(summary)
    raw["diary"] = raw.pop("times")
    return raw


def read_summary(raw: object) -> Summary:
    fields, most = Fields(raw), 10**12
    players = [
        Standing(
            player.text("name"),
            player.flag("won"),
            player.whole("score", -most, most) if player.has("score") else None,
            player.whole("right", 0, most),
            player.whole("wrong", 0, most),
        )
        for player in map(Fields, fields.items("players"))
    ]
    times, rounds = read_times(fields.value("diary")), fields.whole("rounds", 0, most)
    return Summary(fields.text("id"), fields.text("game"), times, players, rounds)
