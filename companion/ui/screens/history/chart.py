"""Totals through a game, or wins through many. Lines end in names, so colour is never needed."""

from collections.abc import Mapping, Sequence

import flet as ft
import flet.canvas as cv

from companion.history.past_game import Step
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import column, hint, labelled
from companion.ui.widgets.direction import in_order
from companion.ui.widgets.shortening import cut_to
from companion.words import date_words, number, tr, trc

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
    ("#D9483B", [22, 3, 6, 3]),
    ("#3F9E3F", [2, 3, 2, 9]),
    ("#B85CC9", [9, 3, 9, 9]),
    ("#A88A00", [26, 9]),
)


@component
def ScoreChart(players: Sequence[str], steps: Sequence[Step]) -> ft.Control:
    steps = steps[:: -(1 + len(steps) // MOST_POINTS)][::-1]
    totals = {player: [0, *(step.scores[player] for step in steps)] for player in players}
    rounds = [at for at in range(1, len(steps)) if steps[at].round != steps[at - 1].round]
    ends = "; ".join(
        # Translators: a player's final score, and the highest that it was during the game.
        tr(
            "{player} ended on {points}, at most {most}",
            player=p,
            points=totals[p][-1],
            most=max(totals[p]),
        )
        for p in _ranked(totals)
    )
    return labelled(tr("Chart of the scores: {scores}", scores=ends), _lines(totals, rounds))


@component
def WinsChart(dates: Sequence[int], wins: Mapping[str, Sequence[int]]) -> ft.Control:
    step = -(1 + len(dates) // MOST_POINTS)
    totals = {player: [0, *counts[::step][::-1]] for player, counts in wins.items()}
    first, last = date_words(dates[0]), date_words(dates[-1])
    span = first if first == last else trc("dates", "{first} to {last}", first=first, last=last)
    ends = "; ".join(f"{player} {totals[player][-1]}" for player in _ranked(totals))
    chart = column(_lines(totals), hint(span, centre=True), gap=0)
    return labelled(tr("Chart of the wins, {dates}: {wins}", dates=span, wins=ends), chart)


def _ranked(totals: Mapping[str, Sequence[float]]) -> list[str]:
    return sorted(totals, key=lambda player: -totals[player][-1])


def _lines(totals: Mapping[str, Sequence[float]], marks: Sequence[int] = ()) -> ft.Control:
    """Every line starts at 0. An upright is drawn at each of the `marks`."""
    players, width = list(totals), use_room().width
    low, high = min(map(min, totals.values())), max(map(max, totals.values()))
    right, height = width - NAMES, max(HEIGHT, NAME_HEIGHT * len(players) + MARGIN)
    left = max(LEFT, 6 + 8 * max(len(str(low)), len(str(high))))

    def x(at: float) -> float:
        return left + (right - left) * at / (len(totals[players[0]]) - 1)

    def y(score: float) -> float:
        return MARGIN + (height - 2 * MARGIN) * (high - score) / max(1, high - low)

    faint = ft.Paint(color=theme.LINE, stroke_width=1.5)
    shapes: list[cv.Shape] = []
    for score in {0, *(end for end in (low, high) if abs(y(end) - y(0)) > 12)}:
        shapes.append(cv.Line(left, y(score), right, y(score), faint))
        shapes.append(_label(number(score), left - 5, y(score), theme.SOFT_INK, side=1))
    shapes += [cv.Line(x(at), 0, x(at), height, faint) for at in marks]

    ranked = _ranked(totals)
    name_y = -float(NAME_HEIGHT)
    for place, player in enumerate(ranked):
        colour, dashes = _PENS[players.index(player) % len(_PENS)]
        pen = ft.Paint(
            color=colour, stroke_width=3, style=ft.PaintingStyle.STROKE, stroke_dash_pattern=dashes
        )
        lowest = height - MARGIN - NAME_HEIGHT * (len(ranked) - 1 - place)
        name_y = min(lowest, max(y(totals[player][-1]), name_y + NAME_HEIGHT))
        path: list[cv.Path.PathElement] = [cv.Path.MoveTo(x(0), y(0))]
        path += [cv.Path.LineTo(x(at), y(score)) for at, score in enumerate(totals[player])][1:]
        lead = ft.Paint(color=colour, stroke_width=1)
        shapes += [
            cv.Path(path, pen),
            cv.Line(right, y(totals[player][-1]), right + 10, name_y, lead),
            _label(cut_to(NAMES - 12, 13, player, players), right + 12, name_y, theme.INK, side=-1),
        ]
    return cv.Canvas(shapes, width=width, height=height)


def _label(words: str, x: float, y: float, colour: str, side: int) -> cv.Text:
    style = ft.TextStyle(size=13, color=colour, weight=ft.FontWeight.W_700, font_family=theme.FONT)
    style.font_family_fallback = theme.FALLBACKS
    return cv.Text(x, y, in_order(words), style, alignment=ft.Alignment(side, 0))
