"""Years of made-up results. Each has what truly happened, and a record that plays it out."""

import random
import time
from dataclasses import dataclass, field

from companion.history.play_times import PlayTimes
from companion.history.summary import Standing, Summary
from companion.table.log.faces import face_for

NOW = time.mktime((2027, 3, 10, 1, 30, 0, 0, 0, -1))
"""After midnight, with a game night still going on."""
TONIGHT = 12
NAMES = "Ann", "Annie", "Bo", "Cy", "Di", "Dani", "Daniel", "Zoë", "李雷", "Ed", "Flo", "Player 2"
MERGES = [("Annie", "Ann"), ("Dani", "Daniel")]


@dataclass
class Played:
    number: int
    rules: str
    title: str
    began: int | None
    sides: list[list[str]]
    scores: dict[str, float]
    winners: list[str]
    options: dict
    moves: list[dict]
    wrong: dict[str, int] = field(default_factory=dict)

    @property
    def players(self):
        return list(self.scores)

    def record(self):
        about = {"format": 1, "game": self.rules, "players": self.players}
        return {**about, "options": self.options, "entries": self.moves}


def season(count, seed=1):
    """The latest first: tonight's games, then two years of others, then some with no date."""
    rng = random.Random(seed)
    earlier = rng.sample(range(40, 2 * 365 * 24), count - TONIGHT - count // 20)
    hours = [n * 0.75 for n in range(1, TONIGHT + 1)] + sorted(earlier)
    dates = [int(NOW - ago * 3600) for ago in hours] + [None] * (count // 20)
    return [rng.choice([_pad] * 3 + [_pets])(rng, *dated) for dated in enumerate(dates)]


def summaries(count):
    def standing(game, name):
        side = next(n for n, side in enumerate(game.sides, 1) if name in side)
        team, won = side if "teams" in game.options else None, name in game.winners
        return Standing(name, won, game.scores[name], 0, 0, team, face_for(name, ()))

    return [
        Summary(
            f"{game.number:032}",
            game.rules,
            PlayTimes(None, game.began, None, 600),
            [standing(game, name) for name in game.players],
            1,
            game.options.get("name", ""),
            game.options.get("lowest_wins", False),
        )
        for game in season(count)
    ]


def _players(rng, count):
    return [rng.choice([name] * 5 + [name.upper()]) for name in rng.sample(NAMES, count)]


def _pad(rng, number, began):
    title = rng.choice(["Hearts", "hearts", "Rummy", "Darts"])
    is_lowest = title.lower() == "hearts" or (title == "Darts" and rng.random() < 0.3)
    players = _players(rng, rng.choice([1, 2, 3, 4, 4, 5, 6, 12]))
    options, sides = {"name": title, "lowest_wins": is_lowest}, [[name] for name in players]
    if len(players) > 2 and rng.random() < 0.3:
        options["teams"] = teams = rng.randint(2, 3)
        sides = [players[n::teams] for n in range(teams)]
    totals = [rng.randint(-4, 6) / 2 for _ in sides]
    whose = [
        {"team": n} if "teams" in options else {"player": s[0]} for n, s in enumerate(sides, 1)
    ]
    moves = [
        {"kind": "scored", "round": 1, "points": total, **who}
        for who, total in zip(whose, totals, strict=True)
    ]
    of = {name: total for side, total in zip(sides, totals, strict=True) for name in side}
    scores, winners = {name: of[name] for name in players}, []
    if rng.random() < 0.9:
        moves.append({"kind": "stopped"})
        winners = [name for name in players if of[name] == (min if is_lowest else max)(totals)]
    return Played(number, "score-pad", title, began, sides, scores, winners, options, moves)


def _pets(rng, number, began):
    """The first right guess wins, and each wrong one before it costs 5."""
    winner, *others = players = _players(rng, rng.randint(2, 5))
    wrong = {name: rng.randint(0, 2) for name in others}
    moves = [
        {"kind": "guessed", "player": name, "card": f"cat-{n + 1}", "refuted_by": winner}
        for name in others
        for n in range(wrong[name])
    ]
    moves.append({"kind": "guessed", "player": winner, "card": "dog-1", "revealed": "dog-1"})
    scores = {winner: 5} | {name: -5 * count for name, count in wrong.items()}
    sides, options = [[name] for name in players], {"play_to": 5}
    return Played(
        number, "shady-pets", "Shady Pets", began, sides, scores, [winner], options, moves, wrong
    )
