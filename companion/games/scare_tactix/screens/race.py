"""The play screen: the race to the target. Nothing in it is secret, so a display shows the same."""

import flet as ft

from companion.games.scare_tactix.screens.help import ReferenceScreen
from companion.games.scare_tactix.screens.pictures import ghost_picture, human
from companion.games.scare_tactix.screens.scare import SCARE_BY, ScareScreen
from companion.games.scare_tactix.screens.state import Session
from companion.games.scare_tactix.screens.team import SabotageScreen, TeamScreen
from companion.table.reading.seating import Seat
from companion.ui.kit.bars import action_row, news_line, title, top_bar
from companion.ui.kit.board import board, is_board
from companion.ui.kit.layouts import table_screen
from companion.ui.kit.result import ResultScreen
from companion.ui.screens.faces import away_sign, colour_of, face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, action, column, hint, row, tappable, text
from companion.ui.widgets.frame import scrolling
from companion.ui.widgets.navigator import opens
from companion.ui.widgets.text_metrics import narrowest
from companion.words import commas, listed, statements, tr, trc, trn

_TURNS_HEIGHT = 26


@component
def RaceScreen(session: Session) -> ft.Control:
    seats = session.view.seats_in_game
    game = session.game
    if session.is_over:
        return ResultScreen(session)
    own = (session.seats or session.view.seating.seats)[0].name
    actions = [
        action(tr("Ghosts"), ft.Icons.ADD_ROUNDED, opens(TeamScreen, session, own)),
        action(tr("Sabotage"), ft.Icons.TRENDING_DOWN_ROUNDED, opens(SabotageScreen, session)),
        action(tr("Help"), ft.Icons.HELP_OUTLINE_ROUNDED, opens(ReferenceScreen, session)),
    ]

    def lanes(room: float) -> ft.Control:
        each = (room - _TURNS_HEIGHT) / len(seats)
        scale = max(1, min(1.9, each / 68)) if is_board(session) else 1
        return column(
            *(_lane(session, seat, scale, each >= 92 * scale) for seat in seats),
            hint(tr("Turns go counter-clockwise."), centre=True),
            gap=3,
        )

    # Translators: the first player with this many points wins.
    heading = tr("First to {points}", points=game.target)
    foot = news_line(session), action_row(session, *actions)
    if is_board(session):
        return board(
            session, heading, lambda _, tall: scrolling(lanes, side=0, ends=0)(tall), *foot
        )
    top = top_bar(session, title(heading), can_hide=False)
    return table_screen(session, top, lanes, *foot)


def _lane(session: Session, seat: Seat, scale: float, is_roomy: bool) -> ft.Control:
    player = seat.name
    game = session.game
    team, score, humans = game.teams[player], game.score(player), game.humans[player]
    absence = session.contact.absence(seat)
    # Translators: short, under a player's name. They left the table, or lack this many points.
    needs = tr("has left") if absence == "left" else tr("needs {points}", points=game.needs(player))
    levels = listed([str(level) for level in humans])
    # Translators: the levels of the humans that a player has scared.
    scared = tr("Scared: {levels}", levels=levels) if humans else tr("Scared: nobody yet")
    ghosts = [ghost_picture(ghost, 26 * scale) for ghost in team.ghosts]
    has_fear = ghosts or absence == "left"
    # Translators: Fear is short for Fear Power.
    fear = tr("Fear {power}", power=team.fear) if has_fear else tr("Tap to add ghosts")

    def small(words: str) -> ft.Control:
        said = text(words, 13 * scale, colour=theme.SOFT_INK, lines=1)
        return ft.Container(said, padding=ft.Padding(0, 5 * scale, 0, 5 * scale))

    # From across a room, the face and the score take the lane's whole height.
    is_far = is_board(session)
    who = face(session, player, (52 if is_far else 22) * scale)
    points = text(str(score), (48 if is_far else 20) * scale, bold=True, centre=True)
    lines: ft.Control = column(
        row(
            None if is_far else who,
            text(player, (19 if is_far else 16) * scale, bold=True, lines=1, expand=True),
            away_sign(session, seat, 14 * scale),
            None if is_far else points,
        ),
        ft.ProgressBar(
            min(1, score / game.target),
            bar_height=6 * scale,
            border_radius=4,
            color=colour_of(session, player),
            bgcolor=theme.PAGE,
        ),
        row(
            row(*ghosts, small(fear), gap=2, wrap=True, run_spacing=0, expand=True),
            small(needs),
        ),
        text(scared, 13 * scale, colour=theme.SOFT_INK, lines=1) if is_roomy else None,
        gap=2,
        expand=is_far or None,
    )
    if is_far:
        lines = row(who, lines, ft.Container(points, width=66 * scale), gap=12)
    total = trn("{player}: {count} point", "{player}: {count} points", score, player=player)
    offline = tr("Offline") if absence == "offline" else None
    is_own = seat in session.seats
    lane = tappable(
        statements(commas([total, needs]), fear, scared, offline),
        lines,
        opens(TeamScreen, session, player),
        expand=True,
        bgcolor=theme.TINT if is_own else theme.PANEL,
        padding=ft.Padding(10, 2, 10, 4 if is_roomy else 2),
    )
    label = trc("verb", "Scare")
    width = max(64, narrowest(label) + 6) * scale
    if absence == "left":
        return row(lane, ft.Container(width=width), gap=4, opacity=0.6)
    look = Look.MAIN if is_own else Look.SOFT
    scare = tappable(
        SCARE_BY(player=player),
        column(
            human(30 * scale),
            text(label, 13 * scale, bold=True, colour=look.ink, lines=1),
            gap=0,
            centre=True,
        ),
        opens(ScareScreen, session, player),
        bgcolor=look.fill,
        width=width,
        height=(80 if is_roomy else 62) * scale,
    )
    return row(lane, scare, gap=4)
