"""A game's date, length and result, in words."""

import time

from companion.history.results import minutes
from companion.history.summary import Summary
from companion.ui.app import current_app
from companion.words import Phrase, commas, date_words, listed, number, tr

# Translators: very short, over the number of games that someone has played.
PLAYS = Phrase("Plays", "column")
# Translators: very short, over the number of games that someone has won.
WINS = Phrase("Wins", "column")
# Translators: very short, over someone's best score.
BEST = Phrase("Best", "column")


def title(game: Summary) -> str:
    return game.name or current_app().games.rules(game.game).shown_title


def when(game: Summary) -> str:
    day = date_words(game.times.began) if game.times.began else tr("No date")
    # Translators: how many minutes a game took.
    length = tr("{number} min", number=minutes(game)) if minutes(game) else None
    return commas([day, length])


def outcome(game: Summary) -> str:
    if winners := game.winners:
        if len(winners) == 1:
            return tr("{player} won", player=winners[0])
        return tr("{players} won", players=listed(winners))
    return tr("Stopped, with no winner") if game.is_stopped else tr("Not finished")


def who(game: Summary) -> str:
    named = (p.name if p.score is None else f"{p.name} {number(p.score)}" for p in game.players)
    return commas(named) or tr("No players yet")


def file_name(kind: str, began: int | None = None) -> str:
    return f"{kind}-{time.strftime('%Y-%m-%d-%H%M', time.localtime(began))}"
