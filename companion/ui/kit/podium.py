"""The players of a finished game in order of score, and what there is to tell of it."""

import flet as ft

from companion.history.highlights import Place, highlights, places
from companion.session.session import AnySession
from companion.ui.screens.faces import ON_PAINT, colour_of, face
from companion.ui.widgets import theme
from companion.ui.widgets.controls import CENTRE, art, column, icon, labelled, row, text
from companion.ui.widgets.navigator import window
from companion.words import Phrase, commas, number, tr

# Translators: places on the podium. They must be very short.
_ORDINALS = {1: Phrase("1st"), 2: Phrase("2nd"), 3: Phrase("3rd")}
_STEPS = {1: 72, 2: 56, 3: 46}
_MOST_STANDS = 6
"""Long scores need stands that are twice as wide."""
HEIGHT = 172


def podium(session: AnySession, scale: float) -> ft.Control:
    """The winner stands in the middle, with the others on alternate sides."""
    ranked = places(session.view)
    digits = max(len(str(place.score)) for place in ranked)
    shown = ranked[: _MOST_STANDS if digits < 5 else _MOST_STANDS // 2]
    if window().boost > 1:
        lines = (f"{_ordinal(p)}: {commas([p.player, _score(p)])}" for p in ranked)
        return column(*(text(line, bold=True) for line in lines))
    size = (1 if len(shown) < 6 else 0.85) * scale

    def stand(place: Place) -> ft.Control:
        is_first = place.player in session.view.winners
        score = _score(place)
        said = column(
            text(score, (24 if is_first else 18) * scale, bold=True, colour=ON_PAINT, lines=1)
            if score
            else None,
            text(_ordinal(place), (12 if score else 18) * scale, bold=True, colour=ON_PAINT),
            gap=0,
            centre=True,
        )
        step = ft.Container(
            said,
            height=_STEPS.get(place.number, 39) * scale,
            bgcolor=colour_of(session, place.player),
            border_radius=ft.BorderRadius(10 * scale, 10 * scale, 0, 0),
            alignment=CENTRE,
        )
        return column(
            art("crown", 28 * size) if is_first else None,
            face(session, place.player, (52 if is_first else 40) * size),
            text(
                place.player, min(20, 14 * scale), bold=True, centre=True, lines=1 + (scale > 1.5)
            ),
            step,
            gap=0,
            centre=True,
            tight=True,
            expand=True,
        )

    in_line = [*shown[1::2][::-1], *shown[::2]]
    stands = row(*map(stand, in_line), gap=3 * scale, down="end")
    spoken = tr("Podium: {list}", list=commas(map(_spoken, ranked)))
    drawn = ft.Container(stands, height=HEIGHT * scale, alignment=ft.Alignment(0, 1))
    confetti = art("confetti", 0)
    confetti.width, confetti.height, confetti.fit = None, 90 * scale, ft.BoxFit.COVER
    above = ft.Container(
        confetti if session.view.winners else None, left=0, right=0, top=0, opacity=0.7
    )
    return labelled(spoken, ft.Stack([above, drawn], height=HEIGHT * scale))


def story(session: AnySession, scale: float) -> ft.Control:
    lines = (
        row(
            icon(ft.Icons.AUTO_AWESOME_ROUNDED, 16 * scale, theme.BRAND),
            text(line, 15 * scale, expand=True),
        )
        for line in highlights(session.view)
    )
    return column(*lines, gap=3 * scale)


def _score(place: Place) -> str | None:
    return None if place.score is None else number(place.score)


def _ordinal(place: Place) -> str:
    if place.number in _ORDINALS:
        return _ORDINALS[place.number]()
    # Translators: a place on the podium, from 4th on.
    return tr("{number}th", number=place.number)


def _spoken(place: Place) -> str:
    rank = _ordinal(place)
    if place.score is None:
        return f"{rank} {place.player}"
    # Translators: such as "1st Ann with 50".
    return tr("{rank} {player} with {points}", rank=rank, player=place.player, points=place.score)
