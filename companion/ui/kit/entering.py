"""Entering a move that someone else may have entered too, or may overtake meanwhile."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.session.session import AnySession
from companion.table.log.log import Since
from companion.table.reading.rows import AnyRow
from companion.ui.app import SCORING, current_app
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    button,
    column,
    hint,
    panel,
    row,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.words import listed, sentences, tr, trn


def use_since(session: AnySession) -> Since:
    """For a screen that enters a score. It stays open if another score wins the game first."""
    current_app().kept[SCORING] = True
    return ft.use_memo(lambda: Since(session.view.order, session.connection.clock.stamp()), [])


def entered_elsewhere(session: AnySession, move: Any) -> list[AnyRow]:
    """The like of a move, entered on other phones. Only the table knows if this is one of them."""
    events = session.view.like(move)
    return [rows[0] for rows in events if all(r.first.device != session.device.id for r in rows)]


def enter_or_ask(session: AnySession, move: Any, enter: Callable[[bool], object]) -> None:
    """For a button with no room for two. `enter` is told whether it is a move of its own."""
    if entered_elsewhere(session, move):
        current_app().push(partial(_AgainScreen, session, move, partial(enter, True)))
    else:
        enter(False)


def same_or_another(session: AnySession, move: Any, label: str, on_another: Action) -> ft.Control:
    """Two buttons in the place of one. The safe answer is where the finger was already going."""
    app, rows = current_app(), [event[0] for event in session.view.like(move)]
    authors = list(dict.fromkeys(session.view.author(told.first) for told in rows))
    asked = sentences(_entered_already(authors, len(rows)), tr("Is this a new one?"))

    def leave() -> None:
        app.close_screens()
        app.say(tr("Nothing was added: that was in already."))

    return column(
        warning(asked) if rows else None,
        row(
            button(label, on_another, Look.PLAIN, expand=True),
            # Translators: a short button: that move has been entered already.
            button(tr("It's in already"), leave, Look.MAIN, expand=True),
        ),
        gap=6,
    )


def _entered_already(authors: Sequence[str], times: int) -> str:
    who = listed(authors)
    if times == 1:
        return tr("{player} entered this already.", player=who)
    if times == 2:
        # Translators: the plural goes by how many {players} there are.
        return trn(
            "{players} entered this twice already.",
            "{players} entered this twice already.",
            len(authors),
            players=who,
        )
    # Translators: {players} is one name or several, so avoid a verb that agrees with it.
    return trn(
        "{players} entered this {count} time already.",
        "{players} entered this {count} times already.",
        times,
        players=who,
    )


@component
def _AgainScreen(session: AnySession, move: Any, on_another: Action) -> ft.Control:
    def another() -> None:
        current_app().back()
        on_another()

    told = (panel(text(event[0].text, 18, bold=True)) for event in session.view.like(move))
    return page(tr("Again?"), *told, foot=same_or_another(session, move, tr("A new one"), another))


def as_it_was(wrong: AnyRow) -> ft.Control:
    if wrong.is_gap:
        return hint(tr("Enter the one that was forgotten."))
    # Translators: the entry before it is corrected.
    return hint(tr("Was: {entry}", entry=wrong.text))
