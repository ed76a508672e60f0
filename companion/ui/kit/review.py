"""A review on the screen: its moments first, and then the round a step at a time."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.table.game.review import Known, Remark, Review
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    Look,
    announced,
    button,
    column,
    equal_row,
    filled,
    hint,
    icon,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.words import sentences, tr, trc


@component
def ReviewScreen(
    title: str,
    review: Review[Known] | None,
    draw: Callable[[Known, Known | None], ft.Control],
    on_back: Callable[[], object] | None,
) -> ft.Control:
    """`draw` is given what the seat knew after a step, and before it."""
    step, set_step = use_maybe(int)
    if review is None:
        too_little = tr("Too little was entered to tell what you knew.")
        return page(title, text(too_little, 18, bold=True, centre=True), on_back=on_back)
    if step is None or step >= len(review.steps):

        def moment(remark: Remark) -> ft.Control:
            happened = review.steps[remark.step]
            words = column(
                text(remark.words, 17, bold=True, colour=Look.SOFT.ink),
                text(happened, 14, colour=Look.SOFT.ink),
                gap=2,
                expand=True,
            )
            return tappable(
                sentences(remark.words, happened),
                row(words, icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, 24, Look.SOFT.ink)),
                partial(set_step, remark.step),
                bgcolor=Look.SOFT.fill,
                padding=12,
            )

        return page(
            title,
            *map(moment, review.moments),
            None if review.moments else text(tr("No one moment stands out."), 18, centre=True),
            hint(tr("This goes only by your own marks and what the table entered."), centre=True),
            foot=button(tr("From the start"), partial(set_step, 0), Look.MAIN),
            on_back=on_back,
        )

    def go(label: str, to: int, look: Look) -> ft.Control:
        tap = partial(set_step, to) if 0 <= to < len(review.steps) else None
        return button(label, tap, look, repeats=True)

    remarks = (
        filled(text(remark.words, 15, bold=True, colour=Look.GOLD.ink), theme.GOLD, 12, padding=8)
        for remark in review.moments
        if remark.step == step
    )
    return page(
        tr("Step {number} of {total}", number=step + 1, total=len(review.steps)),
        # The sheet comes first, so that it stays still while the words change length.
        draw(review.known_at(step), review.known_at(step - 1) if step else None),
        announced(column(text(review.steps[step], 15), *remarks, gap=6)),
        foot=equal_row(
            go(trc("step of a review", "Earlier"), step - 1, Look.SOFT),
            go(trc("step of a review", "Later"), step + 1, Look.MAIN),
        ),
        on_back=partial(set_step, None),
    )
