"""A moment: a picture of what has just happened at the table, shown briefly on every device."""

import asyncio
from collections.abc import Callable

import flet as ft

from companion.session.session import AnySession
from companion.table.reading.rows import AnyRow
from companion.ui.game_screens import Moment
from companion.ui.kit.guide import is_teaching
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, column, row, text
from companion.ui.widgets.navigator import navigator, window

SECONDS = 2.6
_BEFORE_SECONDS = 0.5
_FRESH_SECONDS = 8
"""What is older was missed, and comes with no fuss."""
MOVE = ft.Animation(450, ft.AnimationCurve.EASE_OUT_BACK)
"""Flutter cuts it to an instant for someone who has asked for less motion."""


FindMoment = Callable[[AnySession, AnyRow], Moment | None]


@component
def Moments(session: AnySession, find: FindMoment) -> ft.Control:
    """It sees only the table's public rows."""
    view = session.view
    showing, set_showing = use_maybe(str)
    is_after, set_after = ft.use_state(False)
    newest = next((r for r in reversed(view.counted()) if find(session, r)), None)

    async def play() -> None:
        stamp = newest and newest.first.stamp
        is_fresh = stamp and session.connection.clock.now() - stamp.at < _FRESH_SECONDS
        if newest and is_fresh and newest.id not in shown:
            shown.add(newest.id)
            set_showing(newest.id)
            set_after(False)
            await asyncio.sleep(_BEFORE_SECONDS)
            set_after(True)
            await asyncio.sleep(SECONDS - _BEFORE_SECONDS)
        set_showing(None)

    shown = ft.use_memo(set[str], [])
    ft.use_effect(play, [newest and newest.id])
    moment = find(session, newest) if newest and newest.id == showing else None
    # The guide's page says the same, and its orders must not be covered.
    if moment is None or navigator().stack or is_teaching(session):
        return ft.Container()
    # It goes over the scores, where it hides least of a sheet, or else under a winner's name.
    is_low = moment.ends_round or session.is_over
    return ft.Container(
        # The line of news tells a screen reader the same.
        ft.Semantics(exclude_semantics=True, content=_card(session, moment, is_after)),
        alignment=ft.Alignment(0, 0 if window().is_wide else 0.6 if is_low else -1),
        padding=8,
    )


def changing(size: float, *layers: ft.Control) -> ft.Control:
    """Pictures on top of each other, which may move outside their square."""
    return ft.Stack(list(layers), width=size, height=size, clip_behavior=ft.ClipBehavior.NONE)


def _card(session: AnySession, moment: Moment, is_after: bool) -> ft.Control:
    scale = (2.4 if window().is_wide else 1) * window().zoom
    look = Look.GOLD if moment.is_good else Look.SOFT
    who = row(
        face(session, moment.player, 30 * scale),
        text(moment.player, 17 * scale, colour=look.ink, lines=1, expand=True),
        text(moment.outcome, 30 * scale, bold=True, colour=look.ink),
        gap=6 * scale,
    )
    headline = text(moment.headline, 22 * scale, bold=True, colour=look.ink, lines=1)
    words = column(headline, who, gap=4 * scale, tight=True, expand=True)
    return ft.Container(
        row(moment.picture(80 * scale, is_after), words, gap=12 * scale),
        width=min(344 * scale, window().width * window().zoom - 16),
        height=116 * scale,
        padding=ft.Padding(14 * scale, 8 * scale, 14 * scale, 0),
        bgcolor=look.fill,
        border=ft.Border.all(3 * scale, theme.BRAND),
        border_radius=22 * scale,
    )
