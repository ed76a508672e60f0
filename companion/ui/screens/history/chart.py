"""Each player's total through a game. Lines end in names, so colour is never needed."""

from collections.abc import Sequence

import flet as ft
import flet.canvas as cv

from companion.history.past_game import Step
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import labelled
from companion.ui.widgets.direction import in_order
from companion.ui.widgets.shortening import cut_to

HEIGHT, LEFT, NAMES, MARGIN, NAME_HEIGHT = 170, 30, 96, 10, 16
MOST_POINTS = 100
# Each can be seen on the light page and on the dark one.
_PENS: Sequence[tuple[str, list[float] | None]] = (
    ("#8B63E6", None),
    ("#D9730D", [9, 4]),
    ("#14968B", [3, 4]),
    ("#DB4B85", [14, 4, 3, 4]),
    ("#3B86DB", [18, 5]),
    ("#7F8F1F", [6, 7]),
    ("#A9744F", [12, 3, 3, 3, 3, 3]),
    ("#85818F", [3, 9]),
)


@component
def ScoreChart(players: Sequence[str], steps: Sequence[Step]) -> ft.Control:
    width = use_room().width
    steps = steps[:: -(1 + len(steps) // MOST_POINTS)][::-1]
    totals = {player: [0, *(step.scores[player] for step in steps)] for player in players}
    low, high = min(map(min, totals.values())), max(map(max, totals.values()))
    right = width - NAMES

    def x(at: float) -> float:
        return LEFT + (right - LEFT) * at / len(steps)

    def y(score: float) -> float:
        return MARGIN + (HEIGHT - 2 * MARGIN) * (high - score) / max(1, high - low)

    faint = ft.Paint(color=theme.LINE, stroke_width=1.5)
    shapes: list[cv.Shape] = []
    for score in {0, *(end for end in (low, high) if abs(y(end) - y(0)) > 12)}:
        shapes.append(cv.Line(LEFT, y(score), right, y(score), faint))
        shapes.append(_label(str(score), LEFT - 5, y(score), theme.SOFT_INK, side=1))
    for at in range(1, len(steps)):
        if steps[at].round != steps[at - 1].round:
            shapes.append(cv.Line(x(at), 0, x(at), HEIGHT, faint))

    ranked = sorted(players, key=lambda player: -totals[player][-1])
    name_y = -float(NAME_HEIGHT)
    for place, player in enumerate(ranked):
        colour, dashes = _PENS[players.index(player) % len(_PENS)]
        pen = ft.Paint(
            color=colour, stroke_width=3, style=ft.PaintingStyle.STROKE, stroke_dash_pattern=dashes
        )
        lowest = HEIGHT - MARGIN - NAME_HEIGHT * (len(ranked) - 1 - place)
        name_y = min(lowest, max(y(totals[player][-1]), name_y + NAME_HEIGHT))
        path: list[cv.Path.PathElement] = [cv.Path.MoveTo(x(0), y(0))]
        path += [cv.Path.LineTo(x(at), y(score)) for at, score in enumerate(totals[player])][1:]
        lead = ft.Paint(color=colour, stroke_width=1)
        shapes += [
            cv.Path(path, pen),
            cv.Line(right, y(totals[player][-1]), right + 10, name_y, lead),
            _label(cut_to(NAMES - 12, 13, player, players), right + 12, name_y, theme.INK, side=-1),
        ]
    ends = (f"{p} ended on {totals[p][-1]}, at most {max(totals[p])}" for p in ranked)
    canvas = cv.Canvas(shapes, width=width, height=HEIGHT)
    return labelled(f"Chart of the scores: {'; '.join(ends)}", canvas)


def _label(words: str, x: float, y: float, colour: str, side: int) -> cv.Text:
    style = ft.TextStyle(size=13, color=colour, weight=ft.FontWeight.W_700, font_family="Nunito")
    return cv.Text(x, y, in_order(words), style, alignment=ft.Alignment(side, 0))
