"""The play screen: the race to the target. Nothing in it is secret, so a display shows the same."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.deal import turn_order
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.screens.help import ReferenceScreen
from companion.games.scare_tactix.screens.pictures import HUMAN, ghost_picture, human
from companion.games.scare_tactix.screens.scare import ScareScreen
from companion.games.scare_tactix.screens.team import SabotageScreen, TeamScreen
from companion.table.names import listed
from companion.table.seating import Seat
from companion.ui import theme
from companion.ui.frames import display_scale, table_screen
from companion.ui.layout import component
from companion.ui.play import action_row, closing_actions, news_line, title, top_bar, winner_banner
from companion.ui.screens.menu import opens
from companion.ui.sitting import Sitting
from companion.ui.widgets import Look, action, column, hint, icon, row, tappable, text


@component
def RaceScreen(sitting: Sitting) -> ft.Control:
    app, seats = sitting.app, sitting.view.seating.seats
    game: Game = sitting.view.play
    scale = display_scale(sitting, len(seats) * 66)
    own = (sitting.seats or seats)[0].name
    actions = [
        action(
            "Ghosts", ft.Icons.ADD_ROUNDED, partial(app.push, partial(TeamScreen, sitting, own))
        ),
        action("Sabotage", ft.Icons.TRENDING_DOWN_ROUNDED, opens(sitting, SabotageScreen)),
        action(
            "Actions",
            ft.Icons.HELP_OUTLINE_ROUNDED,
            opens(sitting, ReferenceScreen),
        ),
    ]
    turns = "Turns go counter-clockwise."
    if game.first:
        turns = f"Turns: {', '.join(turn_order(game.players, game.first))}."
    return table_screen(
        sitting,
        top_bar(sitting, title(f"First to {game.target}"), can_hide=False),
        column(
            winner_banner(sitting) if game.winners else None,
            *(_lane(sitting, seat, scale) for seat in seats),
            None if game.winners else hint(turns, centre=True),
            gap=3,
        ),
        news_line(sitting),
        action_row(sitting, *(closing_actions(sitting) if game.winners else actions)),
    )


def _lane(sitting: Sitting, seat: Seat, scale: float) -> ft.Control:
    app, player = sitting.app, seat.name
    game: Game = sitting.view.play
    team, score, humans = game.teams[player], game.score(player), game.humans[player]
    is_roomy = (app.window.height - 150) / len(game.players) >= 92 * scale
    needs = f"needs {game.needs(player)}" if game.needs(player) else "won"
    scared = f"Scared: {listed([str(level) for level in humans]) or 'nobody yet'}"
    ghosts = [ghost_picture(ghost, 26 * scale) for ghost in team.ghosts]
    fear = f"Fear {team.fear}" if ghosts else "Tap to add ghosts"
    away = sitting.is_offline(seat)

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
    is_own = seat in sitting.seats
    lane = tappable(
        f"{player}: {score} points, {needs}. {fear}. {scared}{'. Offline' * away}",
        lines,
        partial(app.push, partial(TeamScreen, sitting, player)),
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
        partial(app.push, partial(ScareScreen, sitting, player)),
        bgcolor=look.fill,
        width=60 * scale,
        height=(80 if is_roomy else 62) * scale,
    )
    return row(lane, None if game.winners else scare, gap=4)
