"""What a table says about the game in its box."""

from dataclasses import dataclass

from companion.games.score_pad.rules.points import read_points
from companion.table.game.reasons import Reason
from companion.table.log.fields import Fields
from companion.table.log.names import clean_name
from companion.words import Phrase

MOST_PLAYERS, MOST_TEAMS, MOST_ROUNDS, LONGEST_NAME = 12, 6, 999, 30


class BadOption(Reason):
    TARGET = Phrase("The target must be a score over 0, and a million at most.")
    ROUNDS = Phrase("The number of rounds must be from 1 to {number}.", number=MOST_ROUNDS)


@dataclass(frozen=True)
class Options:
    name: str = ""
    lowest_wins: bool = False
    target: float | None = None
    """The game ends with the round in which a total gets this high, whoever then wins."""
    rounds: int | None = None
    teams: int | None = None


def read_options(fields: Fields) -> Options:
    name = fields.text("name").strip() if fields.has("name") else ""
    try:
        target = read_points(fields, "target") if fields.has("target") else None
    except ValueError:
        target = 0
    if target is not None and target <= 0:
        raise ValueError(BadOption.TARGET.value)
    try:
        rounds = fields.whole("rounds", 1, MOST_ROUNDS) if fields.has("rounds") else None
    except ValueError:
        raise ValueError(BadOption.ROUNDS.value) from None
    return Options(
        name and clean_name(name, longest=LONGEST_NAME),
        fields.flag("lowest_wins"),
        target,
        rounds,
        fields.whole("teams", 2, MOST_TEAMS) if fields.has("teams") else None,
    )
