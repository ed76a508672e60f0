"""Asking the table what happened, where the log can't tell and the result depends on it."""

from functools import partial
from itertools import takewhile

import flet as ft

from companion.session.session import AnySession
from companion.table.reading.questions import Ask
from companion.table.reading.rows import AnyRow
from companion.table.reading.rulings import Ruling
from companion.ui.app import current_app
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action, Look, button, column, hint, panel, tappable, text
from companion.ui.widgets.frame import page
from companion.words import commas, tr, trc, trn


@component
def QuestionScreen(session: AnySession) -> ft.Control:
    question = session.view.question
    if question is None:
        done = button(tr("Done"), current_app().close_screens, Look.MAIN)
        return page(tr("All settled"), text(tr("Someone has answered.")), foot=done)
    first, second = question.first, question.second

    def answer(*rulings: Ruling) -> None:
        settle(partial(session.writes.answer, *rulings))

    def settle(how: Action) -> None:
        how()
        if session.view.question is None:
            current_app().close_screens()

    def choice(verdict: str, row: AnyRow, on_tap: Action) -> ft.Control:
        by = tr("Entered by {player}", player=session.view.author(row.entry))
        name = f"{verdict}: {row.text}. {by}"
        return tappable(name, _told(session, row), on_tap, bgcolor=Look.SOFT.fill, padding=16)

    as_it_stands, otherwise = (partial(answer, question.ruling(way)) for way in (True, False))
    body: list[ft.Control | None]
    foot = None
    if question.ask is Ask.ORDER:
        body = [
            hint(tr("The app can't tell. Tap the earlier one.")),
            choice(trc("it happened first", "First"), first, as_it_stands),
            choice(trc("it happened first", "First"), second, otherwise),
        ]
    elif question.ask is Ask.WHICH:
        copies = [row for row in session.view.unsettled if row.body == second.body]
        body = [
            hint(tr("Two different things were entered. Tap the right one.")),
            choice(
                trc("it is true", "Right"),
                first,
                partial(settle, partial(session.writes.strike, *copies)),
            ),
            choice(
                trc("it is true", "Right"),
                second,
                partial(settle, partial(session.writes.count_anyway, second)),
            ),
        ]
    elif question.ask is Ask.ROUND:
        body = [
            hint(tr("That phone had not heard that the round was over.")),
            panel(_told(session, first)),
        ]
        later = tr("Round {round}", round=second.round + 1)
        if session.view.round > second.round + 1:
            later = tr("Round {round} or later", round=second.round + 1)
        foot = column(
            button(tr("Round {round}", round=second.round), as_it_stands, Look.MAIN),
            button(later, otherwise, Look.MAIN),
        )
    else:
        body = [
            hint(tr("It was entered on two phones.")),
            panel(_told(session, first)),
            panel(_told(session, second)),
        ]
        repeats = takewhile(lambda other: other.ask is Ask.TWICE, session.view.questions)
        alike = [other.ruling(True) for other in repeats]
        words = trn(
            "We entered {count} thing twice: count it once",
            "We entered {count} things twice: count each once",
            len(alike),
        )
        foot = column(
            button(tr("Once"), as_it_stands, Look.MAIN),
            button(tr("Twice"), otherwise, Look.MAIN),
            button(words, partial(answer, *alike), Look.PLAIN, size=14) if len(alike) > 2 else None,
        )
    # The key makes each question a new screen.
    asked = column(text(question.words, 22, bold=True), *body, key=f"{first.id} {second.id}")
    return page(tr("A question"), asked, foot=foot)


def _told(session: AnySession, row: AnyRow) -> ft.Control:
    stamp, now = row.entry.stamp, session.connection.clock.now()
    minutes = int(now - stamp.at) // 60 if stamp and session.view.order.is_timed(row.entry) else 0
    ago = trn("{count} min ago", "{count} min ago", minutes) if 0 < minutes < 120 else None
    by = hint(commas([tr("Entered by {player}", player=session.view.author(row.entry)), ago]))
    return column(text(row.text, 18, bold=True), by, gap=2)
