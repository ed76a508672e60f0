"""The grid: a line for each player or team, with a few rounds at a time and the total."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.games.score_pad.rules.moves import Scored, Side
from companion.games.score_pad.screens.keypad import KeypadScreen
from companion.games.score_pad.screens.state import Session, faces
from companion.games.score_pad.wording import name_of
from companion.table.reading.rows import holds
from companion.ui.screens.faces import away_sign
from companion.ui.screens.question import QuestionScreen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_kept, use_room
from companion.ui.widgets.controls import (
    Look,
    art,
    column,
    grid,
    icon_button,
    labelled,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page, scrolling
from companion.ui.widgets.navigator import opens
from companion.words import commas, number, tr, trc

_MOST_COLUMNS = 10
_DIGIT = 0.62
"""A digit's width, for a text of size 1."""


@component
def Sheet(session: Session, room: float | None = None) -> ft.Control:
    """Given its `room`, it scrolls under its head. The latest rounds show, unless it is paged."""
    game, width = session.game, use_room().width
    sides, leaders, disputed = game.sides, game.leaders, _disputed(session)
    last = max(1, game.last_round) if session.is_over else game.rounds_on_offer
    tallest = 96 if width > theme.COLUMN else 60
    height = min(tallest, max(theme.TARGET, ((room or 0) - theme.TARGET) // len(sides)))
    totals = [game.total(side) for side in sides]
    longest = max(len(str(n)) for n in [*totals, *(cell.points for cell in game.cells.values())])
    # A number is never cut short, so long ones make all the text smaller.
    size = min(height * (0.5 if width > theme.COLUMN else 0.36), width / 2.6 / (longest + 1))

    def across(numbers: list[float], size: float) -> float:
        longest = max((len(str(n)) for n in numbers), default=1)
        return max(theme.TARGET, (longest + 1) * size * _DIGIT + 2)

    cell_width = across([cell.points for cell in game.cells.values()], size)
    total_width = max(size * 3.6, across(totals, size * 1.2))
    # A team's names get more room, but never that of the one round which must show.
    for_team = min(160, width - total_width - cell_width) if game.options.teams else 0
    spare = width - total_width - max(112, for_team, width * 0.24)
    count = max(1, min(_MOST_COLUMNS, last, int(spare // cell_width)))
    cell_width = min(spare / count, cell_width * 1.6)
    paged, set_paged = use_kept("paged to", (0, 0))
    # A new round brings the latest back into view.
    end = max(count, paged[0]) if paged[1] == last else last
    rounds = range(end - count + 1, end + 1)

    def turn(name: str, shape: ft.IconData, step: int) -> ft.Control | None:
        to = min(last, max(count, end + step))
        tap = partial(set_paged, (to, last)) if to != end else None
        return icon_button(name, shape, tap, repeats=True) if count < last else None

    def title(words: str, width: float) -> ft.Control:
        said = text(
            words, max(13, size * 0.8), bold=True, colour=theme.SOFT_INK, centre=True, lines=1
        )
        return ft.Container(said, width=width)

    def line(side: Side) -> ft.Control:
        name, is_leader, members = name_of(game, side), side in leaders, game.members(side)
        seat = session.view.seats_by_name[members[0]] if len(members) == 1 else None
        who = row(
            (seat and away_sign(session, seat, size * 1.2)) or faces(session, side, size * 1.5),
            _names(name, members, max(13, size * 0.8)),
            art("crown", size) if is_leader else None,
            gap=3,
        )
        look = Look.GOLD if is_leader else Look.SOFT
        total = f"{number(game.total(side))}{'?' * any(side == other for _, other in disputed)}"
        drawn = ft.Container(
            text(total, size * 1.2, bold=True, colour=look.ink, centre=True, lines=1),
            bgcolor=look.fill,
            border_radius=10,
            alignment=ft.Alignment(0, 0),
            margin=1,
        )
        spoken = (
            tr("{players}: total {total}, in the lead", players=name, total=total)
            if is_leader
            else tr("{players}: total {total}", players=name, total=total)
        )
        story = opens(_LineScreen, session, side)
        return row(
            tappable(
                tr("All rounds for {players}", players=name), who, story, expand=True, padding=2
            ),
            *(_cell(session, n, side, size, disputed, width=cell_width) for n in rounds),
            labelled(spoken, ft.Container(drawn, width=total_width)),
            gap=0,
            height=height,
            down="stretch",
        )

    label = text(" " + trc("noun", "Round"), max(13, size * 0.8), colour=theme.SOFT_INK)
    pager = row(
        turn(tr("Earlier rounds"), ft.Icons.CHEVRON_LEFT_ROUNDED, -count),
        turn(tr("Later rounds"), ft.Icons.CHEVRON_RIGHT_ROUNDED, count),
        None if count < last else label,
        gap=0,
        expand=True,
    )
    numbers = (title(str(round), cell_width) for round in rounds)
    head = row(pager, *numbers, title(tr("Total"), total_width), gap=0, height=theme.TARGET)
    lines = column(*map(line, sides), gap=0)
    if room is None:
        return column(head, lines, gap=0)
    return column(head, scrolling(lines, side=0, ends=0)(room), gap=0, height=room)


def _names(name: str, members: Sequence[str], size: float) -> ft.Control:
    """Each half of a team has its own line, so that one long name can't push the rest out."""
    if len(members) < 2:
        return text(name, size, bold=True, lines=2, expand=True)
    halves = members[: len(members) // 2], members[len(members) // 2 :]
    lines = (text(commas(half), size, bold=True, lines=1) for half in halves)
    return column(*lines, gap=0, expand=True, alignment=ft.MainAxisAlignment.CENTER)


@component
def _LineScreen(session: Session, side: Side) -> ft.Control:
    game, disputed = session.game, _disputed(session)

    def numbered(round: int) -> ft.Control:
        label = text(
            tr("Round {round}", round=round), 12, colour=theme.SOFT_INK, centre=True, lines=1
        )
        return column(label, _cell(session, round, side, 17, disputed, height=44), gap=0)

    cells = [numbered(round) for round in range(1, game.rounds_on_offer + 1)]
    title = tr("{subject}: {detail}", subject=name_of(game, side), detail=game.total(side))
    return page(title, grid(cells, 4, gap=2))


def _disputed(session: Session) -> set[tuple[int, Side]]:
    rows = (row for row in session.view.unsettled if row.rival and row.rival.counts)
    return {(row.move.round, row.move.side) for row in rows if holds(row, Scored)}


def _cell(
    session: Session,
    round: int,
    side: Side,
    size: float,
    disputed: set[tuple[int, Side]],
    **box: float,
) -> ft.Control:
    game, is_disputed = session.game, (round, side) in disputed
    points, look = game.points(round, side), Look.WARNING if is_disputed else Look.PLAIN
    words = "" if points is None else f"{number(points)}{'?' * is_disputed}"
    tap = (
        opens(QuestionScreen, session) if is_disputed else opens(KeypadScreen, session, round, side)
    )
    content = words or trc("no score yet", "empty")
    cell = commas([tr("Round {round}", round=round), name_of(game, side)])
    return tappable(
        f"{cell}: {content}",
        text(words, size, colour=look.ink, centre=True, lines=1),
        tap if points is not None or side in game.playing else None,
        bgcolor=look.fill,
        border_radius=8,
        margin=1,
        **box,  # type: ignore[arg-type]
    )
