"""Every statistic, from stored logs, against a plain count of what the generator made happen."""

import random
from datetime import datetime
from fractions import Fraction

import pytest

from companion.games import GAMES
from companion.history.people import People
from companion.history.plain import plain_game
from companion.history.play_times import PlayTimes, game_id, write_times
from companion.history.scope import Period, Scope
from companion.history.stats import by_game, rivalries, statistics, wins_over_time
from companion.history.summary import GameKey, Standing, Summary
from companion.storage.stored_table import StoredTable
from companion.table.game.records import read_record
from tests.support.history import open_library
from tests.support.loops import run_async
from tests.support.network import MemoryShelf
from tests.support.seasons import MERGES, NOW, TONIGHT, season

KEYS = {title: GameKey("score-pad", title) for title in ("hearts", "rummy", "darts")}
KEYS |= {"shady pets": GameKey("shady-pets", ""), None: None}


@pytest.fixture(scope="module")
def kept():
    """A phone's library after 540 games, 40 deletions and a restart, and the 500 that are left."""

    async def fill():
        shelf, games = MemoryShelf(), season(540)
        for game in games:
            code = f"{game.number:022}"
            stored = await StoredTable.open(shelf, code)
            stored.add(plain_game(GAMES, read_record(game.record(), GAMES.rules)).entries)
            write_times(stored, PlayTimes(code, game.began, None, 600))
            await stored.database.close()
        library = await open_library(shelf)
        library.people.add(MERGES)
        await library.save_people()
        # Tonight's games must stay close enough together to be one evening.
        for game in [games[3], *random.Random(2).sample(games[TONIGHT:], 39)]:
            games.remove(game)
            await library.delete(game_id(f"{game.number:022}"))
        return await open_library(shelf), games

    return run_async(fill())


def counted(games, title, period):
    now = datetime.fromtimestamp(NOW)

    def is_within(game):
        day = game.began and datetime.fromtimestamp(game.began)
        return {
            Period.ALWAYS: True,
            Period.YEAR: day and day.year == now.year,
            Period.MONTH: day and (day.year, day.month) == (now.year, now.month),
            Period.TONIGHT: game.number < TONIGHT,
        }[period]

    return [g for g in games if g.winners and title in (None, g.title.lower()) and is_within(g)]


def seats(game):
    """Each person's name at one table."""
    found = {name.lower(): name for name in game.players if name.lower() != "player 2"}
    for old, new in MERGES:
        if old.lower() in found and new.lower() not in found:
            found[new.lower()] = found.pop(old.lower())
    return found


def own_games(person, games):
    return [(game, seats(game)[person]) for game in games if person in seats(game)]


def is_lowest(game):
    return game.options.get("lowest_wins", False)


@pytest.mark.parametrize("period", Period)
@pytest.mark.parametrize("title", KEYS)
def test_every_figure_equals_a_plain_count(kept, title, period):
    library, truth = kept
    games, chosen = counted(truth, title, period), Scope(KEYS[title], period).of(library.games, NOW)
    tallies = {tally.name.lower(): tally for tally in statistics(chosen, library.people)}
    assert games or title, "every period must have some games"
    assert tallies.keys() == {person for game in games for person in seats(game)}
    for person, tally in tallies.items():
        own = own_games(person, games)
        run = "".join("W" if me in g.winners else "-" for g, me in own if g.began)
        assert (tally.plays, tally.wins) == (len(own), sum(me in g.winners for g, me in own))
        assert tally.fair_wins == pytest.approx(sum(Fraction(1, len(g.sides)) for g, _ in own))
        assert tally.streak == len(run) - len(run.lstrip("W"))
        assert tally.longest_streak == max(map(len, run.split("-")))
        assert tally.right == sum(g.rules == "shady-pets" and me in g.winners for g, me in own)
        assert tally.wrong == sum(g.wrong.get(me, 0) for g, me in own)

        found = by_game(tally.name, chosen, library.people)
        assert {game.key for game, _ in found} == {KEYS[g.title.lower()] for g, _ in own}
        for game, part in found:
            latest = next(g for g in games if KEYS[g.title.lower()] == game.key)
            plays = [(g, me) for g, me in own if g.title.lower() == latest.title.lower()]
            scores = sorted(g.scores[me] for g, me in plays if is_lowest(g) == is_lowest(latest))
            best = scores[0 if is_lowest(latest) else -1] if scores else None
            mean = pytest.approx(sum(scores) / len(scores)) if scores else None
            assert (part.plays, part.best, part.average) == (len(plays), best, mean)
            assert part.wins == sum(me in g.winners for g, me in plays)

        dated = [game for game in games if game.began][::-1]
        won = [seats(game).get(person) in game.winners for game in dated]
        assert wins_over_time([tally.name], chosen, library.people) == (
            [game.began for game in dated],
            {tally.name: [sum(won[: n + 1]) for n in range(len(won))]},
        )

        wanted = {}
        for game, me in own:
            side = next(side for side in game.sides if me in side)
            for rival, other in seats(game).items():
                if other not in side:
                    lead = (game.scores[me] - game.scores[other]) * (-1 if is_lowest(game) else 1)
                    facts = (1, me in game.winners, other in game.winners, lead > 0, lead < 0)
                    wanted.setdefault(rival, []).append(facts)
        assert {
            r.name.lower(): (r.games, r.wins, r.their_wins, r.ahead, r.behind)
            for r in rivalries(tally.name, chosen, library.people)
        } == {rival: tuple(map(sum, zip(*met, strict=True))) for rival, met in wanted.items()}


def test_the_games_have_all_that_makes_counting_hard(kept):
    library, games = kept
    assert len(library.games) == len(games) == 500
    assert sum(len(g.winners) > 1 and "teams" not in g.options for g in games) > 20
    assert sum("teams" in g.options for g in games) > 20
    assert sum({"ann", "annie"} <= seats(g).keys() for g in games) > 20
    assert sum(not g.winners for g in games) > 20 and sum(not g.began for g in games) > 20


def test_without_points_only_a_win_puts_one_player_ahead():
    def game(winner):
        players = [Standing(name, name == winner) for name in ("Ann", "Bo", "Cy")]
        return Summary("0" * 32, "mystery-monster", PlayTimes(), players, 1)

    bo, _ = rivalries("Ann", [*map(game, ["Ann", "Cy", "Bo", "Ann"])], People())
    assert (bo.name, bo.games, bo.ahead, bo.behind) == ("Bo", 4, 2, 1)


@pytest.mark.parametrize(("hours", "count"), [([1, 6, 11, 18], 3), ([7], 0), ([-48, 2], 1)])
def test_tonight_goes_back_to_the_last_long_break(hours, count):
    times = (PlayTimes(None, int(NOW - ago * 3600), None, 600) for ago in hours)
    games = [Summary("0" * 32, "shady-pets", t, [Standing("Ann", True)], 1) for t in times]
    assert len(Scope(None, Period.TONIGHT).of(games, NOW)) == count
