"""A game in one line: all that the list, the statistics and a spreadsheet need."""

from collections import Counter
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, NamedTuple

from companion.history.past_game import PastGame
from companion.history.play_times import PlayTimes, read_times
from companion.table.game.history_hooks import tidy
from companion.table.log.faces import COLOURS, PICTURES, Face
from companion.table.log.fields import Fields
from companion.table.log.names import name_key


class GameKey(NamedTuple):
    """Equal for all plays of one game."""

    rules: str
    name: str


@dataclass(frozen=True, slots=True)
class Standing:
    """How one player did."""

    name: str
    won: bool = False
    score: float | None = None
    """None in a game without points."""
    right: int = 0
    wrong: int = 0
    team: int | None = None
    """Equal for those who played together, each with the team's score. None for one alone."""
    face: Face | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    game: str
    times: PlayTimes
    players: list[Standing]
    rounds: int
    """0 while the table is in its lobby."""
    name: str = ""
    """What the table called its game, if not by the title of the rules. People type it."""
    lowest_wins: bool = False
    note: str = ""
    is_stopped: bool = False

    @property
    def is_over(self) -> bool:
        return self.is_stopped or bool(self.winners)

    @property
    def key(self) -> GameKey:
        return GameKey(self.game, name_key(self.name))

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.won]


def summarise(game: PastGame) -> Summary:
    view, history = game.view, game.view.rules.history
    name = "" if view.own_name == view.rules.title else view.own_name
    if not (view.is_playable and (view.seating.has_started or view.rounds[0])):
        waiting = [Standing(name) for name in view.seating.names]
        return Summary(game.id, view.rules.key, game.times, waiting, 0, name)
    moves = (row.move for rows in view.rounds for row in rows if row.counts)
    guesses = Counter(map(history.guess, moves) if history.guess else ())
    rounds = max(1, len(history.rounds(view.play))) if history.rounds else view.round
    teams = {p: number for number, team in enumerate(history.teams(view.play), 1) for p in team}
    won, scores, lowest_wins = view.winners, view.scores, history.lowest_wins(view.play)
    players = [
        Standing(
            p,
            p in won,
            scores.get(p),
            guesses[p, True],
            guesses[p, False],
            teams.get(p),
            view.seats_by_name[p].face,
        )
        for p in view.players
    ]
    about = name, lowest_wins, game.note, view.is_stopped
    return Summary(game.id, view.rules.key, game.times, players, rounds, *about)


def write_summary(summary: Summary) -> dict[str, Any]:
    raw = asdict(summary)
    raw["diary"] = raw.pop("times")
    for player in raw["players"]:
        player["face"] = player["face"] and " ".join(player["face"])
    return raw


def read_summary(raw: object) -> Summary:
    fields, most = Fields(raw), 10**12
    players = [
        Standing(
            player.text("name"),
            player.flag("won"),
            tidy(player.number("score")) if player.has("score") else None,
            player.whole("right", 0, most),
            player.whole("wrong", 0, most),
            player.whole("team", 1, most) if player.has("team") else None,
            _read_face(player.text("face")) if player.has("face") else None,
        )
        for player in map(Fields, fields.items("players"))
    ]
    times, rounds = read_times(fields.value("diary")), fields.whole("rounds", 0, most)
    id, game, name, note = map(fields.text, ("id", "game", "name", "note"))
    lowest_wins, is_stopped = fields.flag("lowest_wins"), fields.flag("is_stopped")
    return Summary(id, game, times, players, rounds, name, lowest_wins, note, is_stopped)


@cache
def _read_face(words: str) -> Face:
    picture, colour = words.split()
    if picture not in PICTURES or colour not in COLOURS:
        raise ValueError("a face is unknown")
    return Face(picture, colour)
