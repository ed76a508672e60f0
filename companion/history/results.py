"""Finished games for other tools: a spreadsheet, and BG Stats."""

import csv
import io
import re
import time
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from companion.history.people import People
from companion.history.summary import Summary
from companion.settings import SETTINGS
from companion.table.game.registry import Registry
from companion.table.log.fields import to_json
from companion.table.log.names import name_key

BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
COLUMNS = (
    *("Date", "Minutes", "Game", "Rounds", "Finished", "Player", "Won", "Score"),
    *("Right guesses", "Wrong guesses", "Game id"),
)
_TRUTHS = "true|false|wahr|falsch|vrai|faux|verdade(i?)ro|vero|falso|(on)?waar|истина|ложь"
# Each language has its own months and money, so any name with a digit may be read as one.
_NOT_TEXT = re.compile(rf"""[\s"']*([=+\-@#$(.]|.*\d|({_TRUTHS})\s*$)""", re.IGNORECASE)


def results_csv(registry: Registry, games: Iterable[Summary], people: People) -> bytes:
    """One row for each player of each game. Without the byte-order mark Excel garbles names."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for game in games:
        began, rules = game.times.began, registry.rules(game.game)
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(began)) if began else None
        title = _as_text(game.name or rules.title)
        about = (date, minutes(game) or None, title, game.rounds, int(game.is_over))
        for name, player in zip(people.names_in(game), game.players, strict=True):
            guesses = (player.right, player.wrong) if rules.history.guess else (None, None)
            result = (_as_text(name), int(player.won), player.score, *guesses)
            writer.writerow([*about, *result, f"g{game.id}"])
    return text.getvalue().encode("utf-8-sig")


def bg_stats_link(registry: Registry, game: Summary, people: People) -> str:
    """It opens BG Stats, which asks before it saves the play."""
    rules, times = registry.rules(game.game), game.times
    ended = times.began + times.seconds if times.began else time.time()
    players = [
        {
            "name": name,
            "sourcePlayerId": name_key(name),
            "winner": player.won,
            # Its Android app is reported to refuse a play that leaves this out.
            "startPlayer": False,
            **({} if player.score is None else {"score": player.score}),
        }
        for name, player in zip(people.names_in(game), game.players, strict=True)
    ]
    play = {
        "sourceName": SETTINGS.name,
        "sourcePlayId": game.id,
        "playDate": time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(ended)),
        "durationMin": minutes(game),
        "game": {
            "name": game.name or rules.title,
            "sourceGameId": f"{rules.key} {name_key(game.name)}".strip(),
            "highestWins": not game.lowest_wins,
            "noPoints": rules.history.scores is None,
        },
        "players": players,
    }
    return BG_STATS + quote(to_json(play), safe="")


def minutes(game: Summary) -> int:
    """0 if the length is not known."""
    return max(1, round(game.times.seconds / 60)) if game.times.seconds else 0


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, number or date."""
    # Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
    parts = name.split(";")
    plain = (unicodedata.normalize("NFKC", part) for part in parts)
    return ";".join(
        "'" * bool(_NOT_TEXT.match(p)) + part for p, part in zip(plain, parts, strict=True)
    )
