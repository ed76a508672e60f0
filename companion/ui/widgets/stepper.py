"""A number that goes up and down a tap at a time."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.ui.widgets.controls import icon_button, labelled, row, text
from companion.words import tr


def stepper(
    label: str, value: int, allowed: range, on_change: Callable[[int], object]
) -> ft.Control:
    """Where the number can be negative, it is shown with its sign."""

    def step(name: str, shape: ft.IconData, to: int) -> ft.Control:
        change = partial(on_change, to) if to in allowed else None
        return icon_button(name, shape, change, repeats=True)

    shown = f"{value:+}" if value and allowed.start < 0 else str(value)
    number = ft.Container(text(shown, 20, bold=True, centre=True), width=40)
    return row(
        text(label, 15, lines=2, expand=True),
        # Translators: the minus button of a number. {label} says what the number is.
        step(tr("Less: {label}", label=label), ft.Icons.REMOVE_CIRCLE_OUTLINE_ROUNDED, value - 1),
        labelled(f"{label}: {shown}", number),
        step(tr("More: {label}", label=label), ft.Icons.ADD_CIRCLE_OUTLINE_ROUNDED, value + 1),
        gap=0,
    )
