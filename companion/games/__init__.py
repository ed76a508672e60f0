"""The registry of games, which the app is handed as it starts."""

from typing import Any

from companion.table.game.records import play_record, read_record
from companion.table.game.registry import Registry

GAMES = Registry(
    {
        "shady-pets": "companion.games.shady_pets",
        "mystery-monster": "companion.games.mystery_monster",
        "scare-tactix": "companion.games.scare_tactix",
        "score-pad": "companion.games.score_pad",
    }
)


def replay(record: dict[str, Any], seat: str | None = None) -> dict[str, Any]:
    """A record's result as the whole table knows it or, with a seat, as that player does.

    Raises ValueError, naming the cause and the entry, for a record that cannot be right.
    """
    return play_record(read_record(record, GAMES.rules), seat)
