"""The play screen: the race to the target. Nothing in it is secret, so a display shows the same."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.deal import turn_order
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.screens.help import ReferenceScreen
from companion.games.scare_tactix.screens.pictures import HUMAN, ghost_picture, human
from companion.games.scare_tactix.screens.scare import ScareScreen
from companion.games.scare_tactix.screens.team import SabotageScreen, TeamScreen
from companion.session.session import TableSession
from companion.table.names import listed
from companion.table.seating import Seat
from companion.ui.kit.bars import (
    action_row,
    closing_actions,
    news_line,
    title,
    top_bar,
    winner_banner,
)
from companion.ui.kit.layouts import display_scale, table_screen
from companion.ui.screens.menu import opens
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look, action, column, hint, icon, row, tappable, text
from companion.ui.widgets.frame import component


@component
def RaceScreen(session: TableSession) -> ft.Control:
    app, seats = session.app, session.view.seating.seats
    game: Game = session.view.play
    scale = display_scale(session, len(seats) * 66)
    own = (session.seats or seats)[0].name
    actions = [
        action(
            "Ghosts", ft.Icons.ADD_ROUNDED, partial(app.push, partial(TeamScreen, session, own))
        ),
        action("Sabotage", ft.Icons.TRENDING_DOWN_ROUNDED, opens(session, SabotageScreen)),
        action(
            "Actions",
            ft.Icons.HELP_OUTLINE_ROUNDED,
            opens(session, ReferenceScreen),
        ),
    ]
    turns = "Turns go counter-clockwise."
    if game.first:
        turns = f"Turns: {', '.join(turn_order(game.players, game.first))}."
    return table_screen(
        session,
        top_bar(session, title(f"First to {game.target}"), can_hide=False),
        column(
            winner_banner(session) if game.winners else None,
            *(_lane(session, seat, scale) for seat in seats),
            None if game.winners else hint(turns, centre=True),
            gap=3,
        ),
        news_line(session),
        action_row(session, *(closing_actions(session) if game.winners else actions)),
    )


def _lane(session: TableSession, seat: Seat, scale: float) -> ft.Control:
    app, player = session.app, seat.name
    game: Game = session.view.play
    team, score, humans = game.teams[player], game.score(player), game.humans[player]
    is_roomy = (app.window.height - 150) / len(game.players) >= 92 * scale
    needs = f"needs {game.needs(player)}" if game.needs(player) else "won"
    scared = f"Scared: {listed([str(level) for level in humans]) or 'nobody yet'}"
    ghosts = [ghost_picture(ghost, 26 * scale) for ghost in team.ghosts]
    fear = f"Fear {team.fear}" if ghosts else "Tap to add ghosts"
    away = session.is_offline(seat)

    def small(words: str) -> ft.Control:
        said = text(words, 13 * scale, colour=theme.SOFT_INK, lines=1)
        return ft.Container(said, padding=ft.Padding(0, 5 * scale, 0, 5 * scale))

    lines = column(
        row(
            text(player, 16 * scale, bold=True, lines=1, expand=True),
            icon(ft.Icons.WIFI_OFF_ROUNDED, 14 * scale, theme.SOFT_INK) if away else None,
            text(str(score), 20 * scale, bold=True),
        ),
        ft.ProgressBar(
            min(1, score / game.target),
            bar_height=6 * scale,
            border_radius=4,
            color=HUMAN,
            bgcolor=theme.LINE,
        ),
        row(
            row(*ghosts, small(fear), gap=2, wrap=True, run_spacing=0, expand=True),
            small(needs),
        ),
        text(scared, 13 * scale, colour=theme.SOFT_INK, lines=1) if is_roomy else None,
        gap=2,
    )
    is_own = seat in session.seats
    lane = tappable(
        f"{player}: {score} points, {needs}. {fear}. {scared}{'. Offline' * away}",
        lines,
        partial(app.push, partial(TeamScreen, session, player)),
        expand=True,
        bgcolor=theme.TINT if is_own else theme.PANEL,
        padding=ft.Padding(10, 2, 10, 4 if is_roomy else 2),
    )
    look = Look.MAIN if is_own else Look.SOFT
    scare = tappable(
        f"Scare by {player}",
        column(
            human(30 * scale),
            text("Scare", 13 * scale, bold=True, colour=look.ink),
            gap=0,
            centre=True,
        ),
        partial(app.push, partial(ScareScreen, session, player)),
        bgcolor=look.fill,
        width=60 * scale,
        height=(80 if is_roomy else 62) * scale,
    )
    return row(lane, None if game.winners else scare, gap=4)
