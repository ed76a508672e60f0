"""A game in one line: all that the list, the statistics and a spreadsheet need."""

from collections import Counter
from dataclasses import dataclass

from companion.history.diary import Diary, read_diary
from companion.history.game import Game
from companion.table.fields import Fields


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
    diary: Diary
    players: list[Standing]
    rounds: int
    """0 until the table has enough players."""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def winners(self) -> list[str]:
        return [player.name for player in self.players if player.won]


def summarise(game: Game) -> Summary:
    view, chronicle = game.view, game.view.rules.chronicle
    if view.play is None:
        waiting = [Standing(name) for name in view.seating.names]
        return Summary(game.id, view.rules.key, game.diary, waiting, 0)
    scores = chronicle.scores(view.play) if chronicle.scores else {}
    moves = (row.move for rows in view.rounds for row in rows if row.counts)
    guesses = Counter(map(chronicle.guess, moves) if chronicle.guess else ())
    players = [
        Standing(p, p in view.play.winners, scores.get(p), guesses[p, True], guesses[p, False])
        for p in view.seating.names
    ]
    return Summary(game.id, view.rules.key, game.diary, players, view.round)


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
    diary, rounds = read_diary(fields.value("diary")), fields.whole("rounds", 0, most)
    return Summary(fields.text("id"), fields.text("game"), diary, players, rounds)
