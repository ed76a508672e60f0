"""Whole screens. The frame adds up the heights of the bars, and gives the body the rest."""

from collections.abc import Callable

import flet as ft

from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action, column, hint, icon_button, row, text, warning
from companion.ui.widgets.enlarging import FIXED
from companion.ui.widgets.fitting import size_of
from companion.ui.widgets.navigator import navigator, window
from companion.ui.widgets.window import PANE
from companion.words import tr

SIDEWAYS_WIDTH = 760

Stretch = Callable[[float], ft.Control]
"""Draws the part of a screen that stretches, given its height."""
Part = Stretch | ft.Control | None


def frame(*parts: Part, width: float = theme.COLUMN) -> ft.Control:
    """Bars and one body, from top to foot. A bar that is a component needs a box with a height."""
    widest = max(width, SIDEWAYS_WIDTH) if window().is_sideways else width
    stacked = _stacked(parts, window().height)
    if window().boost > 1:
        stacked = column(stacked, scroll=_scrollbar())
    inner = ft.Container(stacked, width=min(widest, window().width))
    return ft.Container(inner, alignment=ft.Alignment(0, -1), expand=True)


def split_frame(top: Part, body: Stretch, *foot: Part) -> ft.Control:
    """On a phone's side, the foot goes under the right thumb and leaves the body its height."""
    if not window().has_two_panes:
        return frame(top, body, *foot)

    def panes(room: float) -> ft.Control:
        beside = _stacked(foot, room)
        beside.width, beside.alignment = PANE, ft.MainAxisAlignment.END
        return row(body(room), beside, gap=0, expand=True, down="stretch")

    return frame(top, panes)


def page(
    title: str,
    *body: Part,
    foot: ft.Control | None = None,
    corner: ft.Control | None = None,
    on_back: Action | None = None,
    lead: int = 0,
) -> ft.Control:
    """A title with Back, a body that scrolls, any notice, and a foot within reach of a thumb.

    On a phone's side the first `lead` parts of the body go over the foot, where there is room.
    """
    top, beside = title_bar(title, corner, on_back), None
    if lead and foot and window().has_two_panes:
        beside, body = scrolling(*body[:lead], side=12), body[lead:]
    middle = scrolling(*body, gap=10, side=12, ends=6, place=f"place in {title}")
    if foot:
        # With a key, a finger on the foot stays on it when a notice comes or goes.
        foot = ft.Container(foot, key="foot")
        return split_frame(top, middle, beside, foot_bar(notice(), foot))
    return frame(top, middle, foot_bar(notice()) if navigator().notice else None)


def title_bar(
    title: str, corner: ft.Control | None = None, on_back: Action | None = None
) -> ft.Control:
    navigator().step_back = on_back
    words = text(title, 20, bold=True, lines=1)
    return row(
        icon_button(tr("Back"), ft.Icons.ARROW_BACK_ROUNDED, on_back or navigator().back),
        ft.Semantics(header=True, container=True, expand=True, content=words),
        corner or ft.Container(width=4),
        gap=4,
    )


def foot_bar(*controls: ft.Control | None) -> ft.Control:
    return ft.Container(column(*controls, gap=6), padding=ft.Padding(12, 4, 12, 8))


def notice() -> ft.Control | None:
    said = navigator().notice
    if said is None:
        return None
    return warning(said.text) if said.is_warning else hint(said.text, centre=True)


def scrolling(
    *parts: Part, gap: float = 6, side: float = 6, ends: float = 2, place: str = ""
) -> Stretch:
    """A thin bar shows if there is more. A part that asks for its room is told all that shows.

    With a name for its `place`, Back returns to where it was scrolled.
    """

    def body(room: float) -> ft.Control:
        drawn = (part(room - 2 * ends) if callable(part) else part for part in parts)
        inner = ft.Container(column(*drawn, gap=gap), padding=ft.Padding(side, ends, side, ends))
        if window().boost > 1:
            return inner
        scroller, kept = column(inner, scroll=_scrollbar(), expand=True, gap=0), navigator().kept
        if place:
            scroller.scroll_interval = 100
            scroller.on_scroll = lambda event: kept.update({place: event.pixels})
            scroller.controls.append(_Return(lambda: scroller, kept.get(place, 0)))
        return scroller

    return body


@component
def _Return(scroller: Callable[[], ft.Column], offset: float) -> ft.Control:
    async def scroll() -> None:
        if offset:
            await scroller().scroll_to(offset)

    ft.use_effect(scroll, [])
    return ft.Container()


def stretched(content: ft.Control, least: float, side: float = 4) -> Stretch:
    """Fills the room that is left, but scrolls sooner than be squeezed under `least`."""

    def body(room: float) -> ft.Control:
        if window().boost > 1:
            padding, height = ft.Padding(side, 0, side, 0), least * window().boost
            return ft.Container(content, padding=padding, height=height, data=FIXED)
        if room >= least:
            return ft.Container(content, padding=ft.Padding(side, 0, side, 0), expand=True)
        return scrolling(ft.Container(content, height=least), side=side)(room)

    return body


def bar_height() -> float:
    """The rows of buttons on a play screen grow where there is room."""
    return theme.TARGET + min(16, max(0, (window().spare_height - 12) / 8))


def news_height() -> float:
    return theme.TARGET if window().spare_height >= 12 else 32


def _scrollbar() -> ft.Scrollbar:
    return ft.Scrollbar(thumb_visibility=True, thickness=3, radius=2, interactive=False)


def _stacked(parts: tuple[Part, ...], height: float) -> ft.Column:
    room = height - sum(size_of(part)[1] for part in parts if part and not callable(part))
    return column(*(part(room) if callable(part) else part for part in parts), gap=0)
