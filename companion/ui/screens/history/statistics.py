"""How each player has done, and merging two names of one person."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.history.stats import Tally, statistics
from companion.ui.app import current_app
from companion.ui.screens.history import figures
from companion.ui.screens.history.state import HistoryState
from companion.ui.widgets.component import component, use_kept
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    grid,
    heading,
    hint,
    panel,
    tappable,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens

PAGE_OF_PEOPLE = 30
_NAME = 84


@component
def StatisticsScreen(history: HistoryState) -> ft.Control:
    app, library = history.app, history.library
    key, set_key = use_kept("game", "")
    shown, set_shown = use_kept("shown", PAGE_OF_PEOPLE)
    tallies = statistics(
        app.games, (g for g in library.games if key in ("", g.game)), library.people
    )
    lines = [
        tappable(
            figures.spoken(tally.name, _values(tally, key)),
            figures.cells(tally.name, _values(tally, key), _NAME, bold=True),
            opens(PersonScreen, history, tally.name),
            bgcolor=Look.PLAIN.fill,
            padding=ft.Padding(10, 0, 0, 0),
            height=48,
        )
        for tally in tallies[:shown]
    ]
    more = button("Show more", partial(set_shown, shown + PAGE_OF_PEOPLE), Look.PLAIN)
    guesses = " Right and Wrong are guesses." if "Right" in _values(Tally(""), key) else ""
    words = f"Finished games only.{guesses} Tap a player to see more, or to merge two names."
    titles = {"": "All games"} | {game: app.games.rules(game).title for game in app.games}
    return page(
        "Statistics",
        figures.head([*_values(tallies[0], key)], _NAME + 10) if tallies else None,
        column(*lines, gap=4),
        more if len(tallies) > shown else None,
        hint(words if tallies else "No finished games yet."),
        foot=choices(titles, key, set_key, across=4),
    )


@component
def PersonScreen(history: HistoryState, name: str) -> ft.Control:
    app, games, people = history.app, history.library.games, history.library.people
    shown, set_shown = use_kept("shown", PAGE_OF_PEOPLE)
    name = people.called(name)

    def changes(change: Callable[[], None]) -> Callable[[], object]:
        async def job() -> None:
            change()
            await history.library.save_people()

        return history.action(job)

    by_game = []
    for key in app.games:
        for tally in statistics(app.games, (game for game in games if game.game == key), people):
            if people.key(tally.name) == people.key(name):
                values, title = _values(tally, key), app.games.rules(key).title
                line = figures.line(title, values, _NAME, bold=True)
                by_game.append(panel(figures.head([*values], _NAME), line))
    others = {people.key(tally.name): tally.name for tally in statistics(app.games, games, people)}
    ruled_out = people.opponents(name, games)
    merges = [
        button(other, changes(partial(people.add, [(other, name)])), name=f"Merge {other}")
        for key, other in sorted(others.items())
        if key not in ruled_out
    ]
    splits = [
        button(f"{old} is someone else", changes(partial(people.separate, old)), Look.PLAIN)
        for old in people.other_names(name)
    ]
    more = button("Show more", partial(set_shown, shown + PAGE_OF_PEOPLE), Look.PLAIN)
    none = f"No other name can be {name}: they have all played together."
    return page(
        name,
        *by_game,
        heading("Other names"),
        *splits,
        hint(f"Tap a name that is {name} too." if merges else none),
        grid(merges[:shown], 2) if merges else None,
        more if len(merges) > shown else None,
    )


def _values(tally: Tally, game: str) -> dict[str, object]:
    """One game's best score means nothing beside another's, so it is not shown for all."""
    history = current_app().games.rules(game).history if game else None
    values: dict[str, object] = {"Plays": tally.plays, "Wins": tally.wins}
    if history and history.scores:
        values["Best"] = tally.best
    if history is None or history.guess:
        values |= {"Right": tally.right, "Wrong": tally.wrong}
    return values
