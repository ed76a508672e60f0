"""How everyone has done, and choosing which games count."""

import time
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.history.scope import Period, Scope
from companion.history.stats import Tally, statistics
from companion.history.summary import GameKey
from companion.ui.screens.history import figures
from companion.ui.screens.history.person import PAGE_OF_PEOPLE, PersonScreen
from companion.ui.screens.history.state import HistoryState
from companion.ui.screens.history.words import BEST, PLAYS, WINS, title
from companion.ui.widgets.component import component, use_kept
from companion.ui.widgets.controls import Look, button, choices, column, heading, hint, tappable
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import language, sentences, tr, trc

_NAME = 116
_NEAR_AT_HAND = 3


@component
def StatisticsScreen(history: HistoryState) -> ft.Control:
    library, kept = history.library, history.app.kept
    scope, set_scope = use_kept("scope", Scope())
    shown, set_shown = use_kept("shown", PAGE_OF_PEOPLE)
    tallies = ft.use_memo(
        lambda: statistics(scope.of(library.games, time.time()), library.people),
        [scope, library.people.pairs],
    )
    titles = ft.use_memo(lambda: _titles(history), [language().code])
    hooks = history.app.games.rules(scope.game.rules).history if scope.game else None
    has_guesses = hooks is None or hooks.guess is not None

    def values(tally: Tally) -> dict[str, object]:
        """One game's best score means nothing beside another's, so it is not shown for all."""
        found: dict[str, object] = {PLAYS(): tally.plays, WINS(): tally.wins}
        if hooks and hooks.scores:
            found[BEST()] = figures.rounded(tally.best)
        # Translators: very short heads of columns, which count right and wrong guesses.
        guesses = {trc("column", "Right"): tally.right, trc("column", "Wrong"): tally.wrong}
        return found | (guesses if has_guesses else {})

    lines = [
        tappable(
            figures.spoken(tally.name, values(tally)),
            figures.cells(tally.name, values(tally), _NAME, bold=True, face=tally.face),
            opens(PersonScreen, history, scope, tally.name),
            bgcolor=Look.PLAIN.fill,
            padding=ft.Padding(6, 0, 0, 0),
            height=48,
        )
        for tally in tallies[:shown]
    ]
    more = button(tr("Show more"), partial(set_shown, shown + PAGE_OF_PEOPLE), Look.PLAIN)
    words = sentences(
        tr("Finished games only."),
        tr("Right and Wrong are guesses.") if has_guesses else None,
        tr("Tap a player to see more, or to merge two names."),
    )
    near = [*titles][: 1 + _NEAR_AT_HAND]
    if scope.game not in near:
        near[-1] = scope.game
    return page(
        tr("Statistics"),
        figures.head([*values(tallies[0])], _NAME + 6) if tallies else None,
        column(*lines, gap=4),
        more if len(tallies) > shown else None,
        hint(words if tallies else tr("No finished games yet.")),
        corner=button(
            scope.period.label,
            opens(ScopeScreen, history, scope, lambda new: kept.update(scope=new)),
            Look.BARE,
            shape=ft.Icons.TUNE_ROUNDED,
            name=tr("{period}: choose which games count", period=scope.period.label),
            size=14,
            width=124,
            height=44,
        ),
        foot=choices(
            {key: titles[key] for key in near},
            scope.game,
            lambda game: set_scope(Scope(game, scope.period)),
            across=len(near),
        )
        if len(near) > 1
        else None,
    )


@component
def ScopeScreen(history: HistoryState, scope: Scope, keep: Callable[[Scope], None]) -> ft.Control:
    def choose(period: Period, game: GameKey | None) -> None:
        keep(Scope(game, period))
        history.app.back()

    periods = {period: period.label for period in Period}
    return page(
        tr("Which games count?"),
        heading(tr("When")),
        choices(periods, scope.period, lambda period: choose(period, scope.game), across=2),
        hint(
            tr(
                "Tonight goes back to the last break of 6 hours. "
                "A game with no date is in All time."
            )
        ),
        heading(tr("Game")),
        choices(_titles(history), scope.game, partial(choose, scope.period), across=2),
    )


def _titles(history: HistoryState) -> dict[GameKey | None, str]:
    """Each game that has been finished here, with the one played last first."""
    titles: dict[GameKey | None, str] = {None: tr("All games")}
    for game in history.library.games:
        if game.winners and game.key not in titles:
            titles[game.key] = title(game)
    return titles
