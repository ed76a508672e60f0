"""One person's figures, and merging two names of theirs."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.history.scope import Scope
from companion.history.stats import Rivalry, Tally, by_game, rivalries, statistics, wins_over_time
from companion.history.summary import Summary
from companion.table.log.names import name_key
from companion.ui.screens.faces import draw_face
from companion.ui.screens.history import figures
from companion.ui.screens.history.chart import WinsChart
from companion.ui.screens.history.state import HistoryState
from companion.ui.screens.history.words import BEST, PLAYS, WINS, title
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_kept
from companion.ui.widgets.controls import (
    Look,
    button,
    column,
    grid,
    heading,
    hint,
    labelled,
    panel,
    row,
    text,
)
from companion.ui.widgets.frame import page
from companion.words import percent, statements, tr, trc

PAGE_OF_PEOPLE = 30
_NAME = 108
_RIVALS_CHARTED = 3

Parts = list[ft.Control | None]


class _Facts(NamedTuple):
    tally: Tally
    games: list[tuple[Summary, Tally]]
    rivals: list[Rivalry]
    dates: list[int]
    wins: dict[str, list[int]]
    may_be: list[str]
    """The other names that this person never sat down with."""


@component
def PersonScreen(history: HistoryState, scope: Scope, name: str) -> ft.Control:
    people = history.library.people
    shown, set_shown = use_kept("shown", PAGE_OF_PEOPLE)
    facts = ft.use_memo(lambda: _facts(history, scope, name), [people.pairs])
    tally, played = facts.tally, facts.games[:shown]
    game = title(played[0][0]) if scope.game and played else tr("All games")
    more = button(tr("Show more"), partial(set_shown, shown + PAGE_OF_PEOPLE), Look.PLAIN)
    is_cut = max(len(facts.games), len(facts.rivals), len(facts.may_be)) > shown
    return page(
        name,
        hint(statements(game, str(scope.period.label), tr("Finished games only."))),
        _record(tally) if tally.plays else None,
        *(_games(played) if played else []),
        *(_rivals(name, facts.rivals[:shown]) if facts.rivals else []),
        *(_chart(facts) if len(facts.dates) > 1 else []),
        *_other_names(history, name, facts.may_be[:shown]),
        more if is_cut else None,
        corner=ft.Container(draw_face(tally.face, 36), padding=ft.Padding(0, 0, 12, 0))
        if tally.face
        else None,
    )


def _facts(history: HistoryState, scope: Scope, name: str) -> _Facts:
    everything, people = history.library.games, history.library.people
    games = scope.of(everything, time.time())
    played, rivals = by_game(name, games, people), rivalries(name, games, people)
    own = (t for t in statistics(games, people) if name_key(t.name) == name_key(name))
    charted = [name, *(rival.name for rival in rivals[:_RIVALS_CHARTED])]
    ruled_out = people.opponents(name, everything)
    others = (tally.name for tally in statistics(everything, people))
    may_be = [o for o in others if people.key(o) not in ruled_out and people.called(o) == o]
    over_time = wins_over_time(charted, games, people)
    return _Facts(
        next(own, Tally(name)), played, rivals, *over_time, sorted(may_be, key=people.key)
    )


def _record(tally: Tally) -> ft.Control:
    def figure(label: str, value: object, meaning: str) -> ft.Control:
        number = ft.Container(text(str(value), 22, bold=True, centre=True, lines=1), width=64)
        said = text(meaning, 13, colour=theme.SOFT_INK)
        words = column(text(label, 15, bold=True), said, gap=0, expand=True)
        return labelled(f"{label} {value}. {meaning}", row(number, words))

    rate, fair = (percent(wins / tally.plays) for wins in (tally.wins, tally.fair_wins))
    # Translators: how many games a player won, of all that they played.
    won = tr("Won {wins} of {games}. A shared win counts.", wins=tally.wins, games=tally.plays)
    return panel(
        figure(tr("Win rate"), rate, won),
        # Translators: the win rate that luck alone would give.
        figure(
            tr("Fair share"), fair, tr("If every side won equally often, at tables of these sizes.")
        ),
        # Translators: a streak is a run of wins.
        figure(tr("Streak now"), tally.streak, tr("Wins in a row, up to their last game."))
        if tally.results
        else None,
        figure(tr("Longest streak"), tally.longest_streak, tr("Their most wins in a row."))
        if tally.results
        else None,
    )


def _games(played: Sequence[tuple[Summary, Tally]]) -> Parts:
    columns = [PLAYS(), WINS(), BEST(), trc("column", "Average")]

    def line(game: Summary, tally: Tally) -> ft.Control:
        values = tally.plays, tally.wins, *map(figures.rounded, (tally.best, tally.average))
        return figures.line(title(game), dict(zip(columns, values, strict=True)), 84)

    return [
        heading(tr("By game")),
        panel(figures.head(columns, 84), *(line(*pair) for pair in played)),
        hint(tr("Best and Average are final scores. In a team, each player has the team's.")),
    ]


def _rivals(name: str, rivals: Sequence[Rivalry]) -> Parts:
    # Translators: very short heads of columns. Ahead is how often each of two players did better.
    columns = [trc("column", "Games"), WINS(), trc("column", "Ahead")]

    def versus(own: int, theirs: int) -> str:
        # Translators: two players' counts, as in a football score. Very short.
        return tr("{own} to {theirs}", own=own, theirs=theirs)

    def line(rival: Rivalry) -> ft.Control:
        wins, ahead = versus(rival.wins, rival.their_wins), versus(rival.ahead, rival.behind)
        values = dict(zip(columns, (rival.games, wins, ahead), strict=True))
        cells = figures.cells(rival.name, values, _NAME, bold=False, face=rival.face, size=15)
        return labelled(figures.spoken(tr("Against {player}", player=rival.name), values), cells)

    return [
        heading(tr("Head to head")),
        panel(figures.head(columns, _NAME), *map(line, rivals)),
        hint(
            tr(
                "Games on different sides. The first number is for {player}. "
                "Ahead counts who of the two did better, even if someone else won.",
                player=name,
            )
        ),
    ]


def _chart(facts: _Facts) -> Parts:
    return [
        heading(tr("Wins over time")),
        WinsChart(facts.dates, facts.wins),
        hint(tr("Each player's wins so far, one step for each game with a date.")),
    ]


def _other_names(history: HistoryState, name: str, may_be: Sequence[str]) -> Parts:
    people = history.library.people

    def changes(change: Callable[[], None]) -> Callable[[], object]:
        async def job() -> None:
            change()
            await history.library.save_people()

        return history.action(job)

    if (called := people.called(name)) != name:
        words = tr(
            "{player} is merged into {other}, except in these games, where both names played.",
            player=name,
            other=called,
        )
        return [hint(words)]
    merges = [
        button(
            other,
            changes(partial(people.add, [(other, name)])),
            name=tr("Merge {player}", player=other),
        )
        for other in may_be
    ]
    splits = [
        button(
            tr("{player} is someone else", player=old),
            changes(partial(people.separate, old)),
            Look.PLAIN,
        )
        for old in people.other_names(name)
    ]
    none = tr("No other name can be {player}: they have all played together.", player=name)
    return [
        heading(tr("Other names")),
        *splits,
        hint(tr("Tap a name that is {player} too.", player=name) if merges else none),
        grid(merges, 2) if merges else None,
    ]
