"""Ghost teams: the first two ghosts, the swap, purchases and sabotage."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.deal import GHOST_COST, GHOSTS_EACH
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import POWERS, GhostChanged, GhostJoined, KeptGhosts
from companion.games.scare_tactix.rules.team import Team
from companion.games.scare_tactix.screens.pictures import ghost_picture, ghost_words, human
from companion.games.scare_tactix.screens.state import GHOSTS_DONE, Session
from companion.table.reading.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.bars import wide_action
from companion.ui.kit.entering import as_it_was, enter_or_ask
from companion.ui.kit.layouts import step_screen
from companion.ui.kit.players import player_choices
from companion.ui.screens.faces import player_heading
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    button,
    column,
    equal_row,
    heading,
    hint,
    panel,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, listed, tr, trn

_ADD = Phrase("Add ghost {power}")
_SWAP_FOR = Phrase("Swap for {power}")
_CHANGE_TO = Phrase("Change to {power}")
_TEAM_OF = Phrase("Team of {player}")


@component
def TeamScreen(session: Session, owner: str, on_stopped: Action | None = None) -> ft.Control:
    """One player's ghosts and humans. Before play it asks for their first two ghosts."""
    app = current_app()
    game = session.game
    chosen, set_player = ft.use_state(owner)
    is_setup = not app.stack
    player = owner if is_setup else chosen if chosen in game.players else game.players[0]
    players = session.view.players_for(None)
    team = game.teams[player]
    add = partial(_add, session, player)
    done = session.saved.setter(GHOSTS_DONE.of(session.seat_id(player)), True)
    adding: ft.Control
    if player not in players:
        adding = hint(tr("{player} has left the table.", player=player))
    elif game.may_swap(player):
        adding = _swapping(session, team)
    elif team.is_dealt:
        ask = tr("Bought a ghost for {cost}? Tap its Fear Power.", cost=GHOST_COST)
        stopped = stopped_button(on_stopped) if on_stopped and player == owner else None
        adding = column(text(ask, 15), _powers(_ADD, POWERS, add), stopped)
    else:
        ask = (
            tr("Tap the Fear Power of the second ghost.")
            if team.ghosts
            else tr("Tap the Fear Power of the first ghost.")
        )
        first = tr("First the two ghosts that {player} was dealt, not a bought one.", player=player)
        said = None if is_setup else text(first, 15, bold=True)
        adding = column(said, text(ask, 15), _powers(_ADD, POWERS, add))
    return step_screen(
        session,
        tr("{player}'s ghosts", player=player),
        None if is_setup else player_choices(session, players, player, set_player, _TEAM_OF),
        panel(heading(tr("Fear Power: {power}", power=team.fear)), _to_change(session, team)),
        adding,
        None if is_setup else _humans(game, player),
        foot=wide_action(tr("Not now"), done, Look.PLAIN)
        if is_setup
        else wide_action(tr("Done"), app.close_screens),
        can_hide=False,
    )


@component
def DealtGhostsScreen(session: Session, players: Sequence[str]) -> ft.Control:
    """Only ghosts from the deal can be entered here, so none is taken for a purchase."""
    app, game = current_app(), session.game

    def team_row(team: Team) -> ft.Control:
        def name(power: int) -> str:
            return tr("{subject}: {detail}", subject=team.player, detail=_ADD(power=power))

        def add(power: int) -> None:
            # Asked for afresh: a quick third tap can come before the screen is redrawn.
            if not session.game.teams[team.player].is_dealt:
                _add(session, team.player, power)

        who = ft.Container(player_heading(session, team.player), expand=True)
        ghosts = (ghost_picture(ghost, 40) for ghost in team.ghosts[:GHOSTS_EACH])
        powers = _powers(name, POWERS, None if team.is_dealt else add)
        below = _swapping(session, team) if game.may_swap(team.player) else powers
        return column(row(who, *ghosts, height=44), below, gap=2)

    def skip() -> None:
        for player in players:
            session.saved[GHOSTS_DONE.of(session.seat_id(player))] = True

    return step_screen(
        session,
        # Translators: a title: the ghosts that were dealt at the start.
        tr("Dealt ghosts"),
        text(tr("Everyone was dealt two ghosts. Tap the Fear Power of each, in its corner."), 15),
        *(team_row(game.teams[player]) for player in players if player in game.teams),
        foot=wide_action(tr("Done"), app.back)
        if app.stack
        else wide_action(tr("Not now"), skip, Look.PLAIN),
        can_hide=False,
    )


def dealt_ghosts_button(session: Session, player: str) -> ft.Control | None:
    if session.game.teams[player].is_dealt:
        return None
    enter = opens(DealtGhostsScreen, session, [player])
    return button(tr("Enter {player}'s first ghosts", player=player), enter, Look.GOLD)


def stopped_button(on_tap: Action) -> ft.Control:
    return button(tr("A card stopped the purchase"), on_tap, Look.PLAIN)


@component
def SabotageScreen(session: Session) -> ft.Control:
    game = session.game
    teams = [
        column(
            player_heading(session, player),
            _to_change(session, game.teams[player], is_sabotage=True),
            gap=0,
        )
        for player in session.view.players_for(None)
        if game.teams[player].ghosts
    ]
    words = tr("Tap the opponent's ghost that gets weaker, or whose purchase is stopped.")
    return page(
        tr("Sabotage"),
        hint(words if teams else tr("No ghosts have been entered yet.")),
        *teams,
        *(dealt_ghosts_button(session, player) for player in session.view.players_for(None)),
    )


@component
def _GhostScreen(session: Session, meant: GhostChanged, is_sabotage: bool) -> ft.Control:
    """`meant` only points at the ghost, whose place can change while this is open."""
    app, game = current_app(), session.game
    found = game.find(meant) if meant.player in game.teams else None
    if found is None:
        return page(tr("Ghost"), hint(tr("This ghost has left the team.")))
    team, place = found
    player, ghost = team.player, team.ghosts[place]
    if player in game.left:
        return page(tr("Ghost"), hint(tr("{player} has left the table.", player=player)))
    is_stopped = is_sabotage and team.was_bought(place)

    def change(power: int) -> None:
        app.close_screens()
        session.enter(team.change(place, power))

    def remove() -> None:
        app.close_screens()
        joining = session.view.row_of(team.joinings[place])
        if joining:
            session.writes.strike(joining)
        if is_stopped:
            app.say(tr("{player}'s purchase was stopped.", player=player))

    gone = tr("Its purchase was stopped") if is_stopped else tr("It never joined the team")
    others = team.other_powers(place, is_sabotage=is_sabotage)
    return page(
        tr("{player}'s ghost", player=player),
        row(ghost_picture(ghost, 72), text(ghost_words(ghost), 20, bold=True, expand=True)),
        heading(tr("What is it now?") if others else tr("It can't get any weaker.")),
        _powers(_CHANGE_TO, others, change),
        hint(tr("Sabotage lasts for the rest of the game.")),
        foot=button(gone, remove, Look.PLAIN) if team.is_as_it_joined(place) else None,
    )


@component
def CorrectGhostScreen(session: Session, wrong: Row[GhostJoined]) -> ft.Control:
    app = current_app()
    player, set_player = ft.use_state(wrong.move.player)

    def save(power: int) -> None:
        app.close_screens()
        corrected = replace(wrong.move, player=player, power=power)
        move = _new_ghost(session, player, power) if wrong.is_gap else corrected
        session.enter(move, in_place_of=wrong)

    return page(
        tr("Add a ghost") if wrong.is_gap else tr("Correct a ghost"),
        as_it_was(wrong),
        player_choices(session, session.view.players_for(wrong), player, set_player, _TEAM_OF),
        heading(tr("Which Fear Power?")),
        _powers(_CHANGE_TO, POWERS, save),
    )


@component
def CorrectChangeScreen(session: Session, wrong: Row[GhostChanged]) -> ft.Control:
    """The teams are shown as they were, before the change."""
    meant, set_meant = ft.use_state(wrong.move)
    game, is_swap = session.view.game_before(wrong), wrong.move.is_swap
    found = game.find(meant) if meant.player in game.teams else None

    def save(power: int) -> None:
        current_app().close_screens()
        session.enter(replace(meant, power=power), in_place_of=wrong)

    def team_row(team: Team) -> ft.Control:
        picked = found[1] if found and found[0] is team else None
        ghosts = _ghosts(team, lambda place: set_meant(team.change(place, 0)), picked)
        return column(player_heading(session, team.player), ghosts, gap=0)

    playing = (game.teams[player] for player in session.view.players_for(wrong))
    teams = [] if is_swap else [team for team in playing if team.ghosts]
    offered: Iterable[int] = meant.powers
    if found and meant.is_sabotage:
        offered = found[0].other_powers(found[1], is_sabotage=True)
    powers = column(heading(tr("Which Fear Power?")), _powers(_CHANGE_TO, offered, save))
    if is_swap:
        title = tr("Add a swap") if wrong.is_gap else tr("Correct a swap")
    else:
        title = tr("Add a sabotage") if wrong.is_gap else tr("Correct a sabotage")
    return page(
        title,
        as_it_was(wrong),
        *map(team_row, teams),
        foot=powers if found else hint(tr("Tap the ghost that got weaker."), centre=True),
    )


def _add(session: Session, player: str, power: int) -> None:
    ghost = _new_ghost(session, player, power)

    def enter(again: bool) -> None:
        if session.game.teams[player].is_dealt:
            current_app().close_screens()
        session.enter(ghost, again=again)

    enter_or_ask(session, ghost, enter)


def _swapping(session: Session, team: Team) -> ft.Control:
    ask = tr("Two 1s! You may swap one for a new ghost, picked without looking. What did you get?")
    powers = _powers(_SWAP_FOR, POWERS, lambda power: session.enter(team.swap(power)))
    keep = button(tr("Keep them"), partial(session.enter, KeptGhosts(team.player)), Look.PLAIN)
    return column(text(ask, 15), powers, keep)


def _new_ghost(session: Session, player: str, power: int) -> GhostJoined:
    # Those that are struck out too: they can be put back.
    rows = session.view.rows.by_id.values()
    taken = {row.move.id for row in rows if isinstance(row.move, GhostJoined)}
    return session.game.new_ghost(player, power, taken)


def _powers(
    naming: Callable[..., str], powers: Iterable[int], on_tap: Callable[[int], object] | None
) -> ft.Control:
    def key(power: int) -> ft.Control:
        tap, name = partial(on_tap, power) if on_tap else None, naming(power=power)
        return button(str(power), tap, name=name, size=24, height=56, padding=0)

    return equal_row(*map(key, powers), gap=4)


def _to_change(session: Session, team: Team, *, is_sabotage: bool = False) -> ft.Control:
    def show(place: int) -> None:
        current_app().push(partial(_GhostScreen, session, team.change(place, 0), is_sabotage))

    return _ghosts(team, show)


def _ghosts(team: Team, on_tap: Callable[[int], object], picked: int | None = None) -> ft.Control:
    def name(place: int) -> str:
        return tr("{player}'s ghost {number}", player=team.player, number=place + 1)

    ghosts = [
        tappable(
            f"{name(place)}: {ghost_words(ghost)}",
            ghost_picture(ghost, 48),
            partial(on_tap, place),
            selected=place == picked or None,
            border=ft.Border.all(3, theme.BRAND) if place == picked else None,
            width=68 if ghost.is_sabotaged else 54,
            height=54,
        )
        for place, ghost in enumerate(team.ghosts)
    ]
    none = ft.Container(
        text(tr("No ghosts yet"), colour=theme.SOFT_INK), height=54, alignment=ft.Alignment(-1, 0)
    )
    return row(*ghosts, gap=0, wrap=True, run_spacing=0) if ghosts else none


def _humans(game: Game, player: str) -> ft.Control:
    levels = listed([str(level) for level in game.humans[player]])
    words = tr("Humans scared: {levels}.", levels=levels) if levels else tr("No humans scared yet.")
    total = trn(
        "{count} point, needs {number} more.",
        "{count} points, needs {number} more.",
        game.score(player),
        number=game.needs(player),
    )
    return panel(row(human(40), text(f"{words}\n{total}", 15, expand=True)))
