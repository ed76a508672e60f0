"""Ghost teams: the first two ghosts, the swap, purchases and sabotage."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.deal import GHOST_COST
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import POWERS, GhostChanged, GhostJoined
from companion.games.scare_tactix.screens.pictures import ghost_picture, ghost_words, human
from companion.games.scare_tactix.screens.state import GHOSTS_DONE, Session
from companion.table.names import listed
from companion.table.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.bars import wide_action
from companion.ui.kit.layouts import step_screen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    heading,
    hint,
    panel,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens


@component
def TeamScreen(session: Session, owner: str) -> ft.Control:
    """One player's ghosts and humans. Before play it asks for their first two ghosts."""
    app = current_app()
    game = session.game
    chosen, set_player = ft.use_state(owner)
    player = chosen if chosen in game.players else game.players[0]
    team, is_setup = game.teams[player], not app.stack

    def add(power: int) -> None:
        was_bought = session.game.teams[player].is_dealt
        session.enter(GhostJoined(player, power))
        if was_bought:
            app.close_screens()

    def swap(power: int) -> None:
        session.enter(team.swap(power))

    done = session.saved.setter(GHOSTS_DONE.of(player), True)
    if game.may_swap(player) and not session.saved[GHOSTS_DONE.of(player)]:
        ask = "Two 1s! You may swap one for a new ghost, picked without looking. What did you get?"
        keep = button("Keep them", done, Look.PLAIN)
        adding = column(text(ask, 15), _powers("Swap for", POWERS, swap), keep)
    elif team.is_dealt:
        ask = f"Bought a ghost for {GHOST_COST}? Tap its Fear Power."
        adding = column(text(ask, 15), _powers("Add ghost", POWERS, add))
    else:
        ask = f"Tap the Fear Power of the {'second' if team.ghosts else 'first'} ghost."
        adding = column(text(ask, 15), _powers("Add ghost", POWERS, add))
    names = {name: name for name in game.players}
    return step_screen(
        session,
        f"{player}'s ghosts",
        None if is_setup else choices(names, player, set_player, about="Team of"),
        panel(heading(f"Fear Power: {team.fear}"), _ghosts(session, player)),
        adding,
        None if is_setup else _humans(game, player),
        foot=wide_action("Not now", done, Look.PLAIN)
        if is_setup
        else wide_action("Done", app.close_screens),
        can_hide=False,
    )


@component
def SabotageScreen(session: Session) -> ft.Control:
    game = session.game
    teams = [
        column(heading(player), _ghosts(session, player, is_sabotage=True), gap=0)
        for player in game.players
        if game.teams[player].ghosts
    ]
    words = "Tap the ghost that gets weaker." if teams else "No ghosts have been entered yet."
    return page("Sabotage", hint(words), *teams)


@component
def _GhostScreen(session: Session, player: str, place: int, is_sabotage: bool) -> ft.Control:
    app, team = current_app(), session.game.teams.get(player)
    if team is None or place >= len(team.ghosts):
        return page("Ghost", hint("This ghost has left the team."))
    ghost = team.ghosts[place]

    def change(power: int) -> None:
        app.close_screens()
        session.enter(team.change(place, power))

    def remove() -> None:
        app.close_screens()
        if joining := session.view.row_of(session.game.teams[player].joinings[place]):
            session.strike(joining)

    others = team.other_powers(place, is_sabotage=is_sabotage)
    return page(
        f"{player}'s ghost",
        row(ghost_picture(ghost, 72), text(ghost_words(ghost), 20, bold=True, expand=True)),
        heading("What is it now?" if others else "It can't get any weaker."),
        _powers("Change to", others, change),
        hint("Sabotage lasts for the rest of the game."),
        foot=button("It never joined the team", remove, Look.PLAIN)
        if team.is_as_it_joined(place)
        else None,
    )


@component
def CorrectGhostScreen(session: Session, wrong: Row[GhostJoined | GhostChanged]) -> ft.Control:
    app = current_app()
    player, set_player = ft.use_state(wrong.move.player)
    is_change = isinstance(wrong.move, GhostChanged)

    def save(power: int) -> None:
        app.close_screens()
        session.enter(replace(wrong.move, player=player, power=power), in_place_of=wrong)

    names = {name: name for name in session.game.players}
    powers = wrong.move.powers
    return page(
        "Correct a ghost",
        hint(f"Was: {wrong.text}"),
        None if is_change else choices(names, player, set_player, about="Team of"),
        heading("Which Fear Power?"),
        _powers("Change to", powers, save),
    )


def _powers(verb: str, powers: Iterable[int], on_tap: Callable[[int], object]) -> ft.Control:
    keys = (
        button(
            str(n),
            partial(on_tap, n),
            name=f"{verb} {n}",
            size=24,
            expand=True,
            height=56,
            padding=0,
        )
        for n in powers
    )
    return row(*keys, gap=4)


def _ghosts(session: Session, player: str, *, is_sabotage: bool = False) -> ft.Control:
    ghosts = [
        tappable(
            f"{player}'s ghost {place + 1}: {ghost_words(ghost)}",
            ghost_picture(ghost, 48),
            opens(_GhostScreen, session, player, place, is_sabotage),
            width=68 if ghost.is_sabotaged else 54,
            height=54,
        )
        for place, ghost in enumerate(session.game.teams[player].ghosts)
    ]
    none = ft.Container(
        text("No ghosts yet", colour=theme.SOFT_INK), height=54, alignment=ft.Alignment(-1, 0)
    )
    return row(*ghosts, gap=0, wrap=True, run_spacing=0) if ghosts else none


def _humans(game: Game, player: str) -> ft.Control:
    levels = [str(level) for level in game.humans[player]]
    words = f"Humans scared: {listed(levels)}." if levels else "No humans scared yet."
    total = f"{game.score(player)} points, needs {game.needs(player)} more."
    return panel(row(human(40), text(f"{words}\n{total}", 15, expand=True)))
