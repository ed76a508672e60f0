"""Words for a screen that corrects an entry, or adds one that was forgotten."""

import flet as ft

from companion.table.reading.rows import AnyRow
from companion.ui.widgets.controls import hint


def mending_title(row: AnyRow, thing: str) -> str:
    return f"{'Add' if row.is_gap else 'Correct'} {thing}"


def as_it_was(row: AnyRow) -> ft.Control:
    return hint("Enter the one that was forgotten." if row.is_gap else f"Was: {row.text}")
