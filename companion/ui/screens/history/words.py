"""A game's date, length and result, in words."""

import time

from companion.history.results import minutes
from companion.history.summary import Summary
from companion.ui.app import current_app
from companion.words import listed


def title(game: Summary) -> str:
    return game.name or current_app().games.rules(game.game).title


def day(seconds: int) -> str:
    date = time.localtime(seconds)
    return f"{date.tm_mday} {time.strftime('%b %Y', date)}"


def when(game: Summary) -> str:
    parts = [day(game.times.began) if game.times.began else "No date"]
    if minutes(game):
        parts.append(f"{minutes(game)} min")
    return ", ".join(parts)


def outcome(game: Summary) -> str:
    if game.is_stopped and not game.winners:
        return "Stopped, with no winner"
    return f"{listed(game.winners)} won" if game.winners else "Not finished"


def who(game: Summary) -> str:
    named = (p.name if p.score is None else f"{p.name} {p.score}" for p in game.players)
    return ", ".join(named) or "No players yet"


def file_name(kind: str, began: int | None = None) -> str:
    return f"{kind}-{time.strftime('%Y-%m-%d-%H%M', time.localtime(began))}"
