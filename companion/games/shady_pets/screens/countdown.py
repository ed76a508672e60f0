"""What is left of the shared countdown, and its verdict."""

from typing import Literal, NamedTuple

import flet as ft

from companion.games.shady_pets.rules.chain import ActionCard, Outcome
from companion.games.shady_pets.rules.moves import Reacted, Timed
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.wording.moves import instruction, reaction_name, verdict
from companion.table.log.fields import Body
from companion.ui.kit.countdown import LATE_ALARM_SECONDS, Span, ring, use_seconds_left
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, column, icon, labelled, text
from companion.words import Phrase, full_stop, sentences, tr, trn

_VERDICT_SECONDS = 5
_JUDGING_SECONDS = 10
"""After a late reaction the verdict stays this long, so that the table can judge it."""


class VerdictLook(NamedTuple):
    fill: str
    shape: ft.IconData
    name: Phrase
    ink: str = "#FFFFFF"


VERDICTS = {
    Outcome.WORKS: VerdictLook("#1E7A46", ft.Icons.THUMB_UP_ROUNDED, Phrase("The card works")),
    Outcome.STOLEN: VerdictLook(
        "#B0500A", ft.Icons.THEATER_COMEDY_ROUNDED, Phrase("The card is stolen")
    ),
    Outcome.BLOCKED: VerdictLook("#565070", ft.Icons.BLOCK_ROUNDED, Phrase("The card is blocked")),
}


class Timer(NamedTuple):
    """A countdown that is running, or whose verdict is still showing."""

    card: ActionCard
    move: Timed | Reacted
    """What started it."""
    ends_at: float
    shown_until: float
    was_ended: bool


def timer_signal(move: Timed | Reacted, event: Literal["start", "end"]) -> Body:
    """An entry's time is in whole seconds, so a signal tells the very moment."""
    return {event: f"{move.play} {move.place if isinstance(move, Reacted) else 0}"}


def live_timer(session: Session) -> Timer | None:
    connection, cards = session.connection, session.game.round.flow.cards
    rows = (row for row in reversed(session.view.counted()) if row.first.stamp)
    starts = ((row.move, row.first.stamp) for row in rows if isinstance(row.move, Timed | Reacted))
    move, stamp = next(starts, (None, None))
    if not (isinstance(move, Timed | Reacted) and stamp):
        return None
    now, card = connection.clock.now(), cards[move.play]
    signals = connection.signals.recent(now)
    began = next(
        (s.at for s in reversed(signals) if s.body == timer_signal(move, "start")), stamp.at
    )
    ended = [s.at for s in signals if s.body == timer_signal(move, "end") and s.at >= began]
    ends_at = min([began + session.game.options.seconds, *ended])
    shown_until = ends_at + _VERDICT_SECONDS
    if isinstance(move, Reacted) and move.is_late:
        ends_at, shown_until = began, began + _JUDGING_SECONDS
    is_over = now >= shown_until or (now >= ends_at and card is not session.game.round.flow.card)
    # One that begins in the future comes from a faulty clock.
    if is_over or began > now + LATE_ALARM_SECONDS:
        return None
    return Timer(card, move, ends_at, shown_until, bool(ended))


def is_running(session: Session, timer: Timer | None) -> bool:
    return timer is not None and session.connection.clock.now() < timer.ends_at


def use_countdown(session: Session, timer: Timer | None, *, is_heard: bool = True) -> int | None:
    """Whole seconds left. 0 while the verdict shows, then None."""
    return use_seconds_left(session, timer and _span(session, timer), is_heard=is_heard)


def _span(session: Session, timer: Timer) -> Span:
    seconds, card, move = session.game.options.seconds, timer.card, timer.move
    if isinstance(move, Reacted):
        opening = tr("{sentence}!", sentence=reaction_name(move, has_meaning=True))
    else:
        # Translators: said aloud when the timer starts.
        opening = trn("{count} second.", "{count} seconds.", seconds)
    closing = tr("{sentence}!", sentence=verdict(card))
    if words := instruction(card, session.game.players):
        closing = sentences(closing, full_stop(words))
    return Span(seconds, timer.ends_at, timer.shown_until, opening, closing)


def seconds_left(left: int) -> str:
    return trn("{count} second left", "{count} seconds left", left)


@component
def Countdown(session: Session) -> ft.Control:
    """For a screen with no room for the timer's row. It keeps the alarm going too."""
    left = use_countdown(session, live_timer(session))
    if not left:
        return ft.Container()
    number = text(str(left), 22, bold=True, colour=Look.GOLD.ink, centre=True)
    drawn = ft.Container(number, bgcolor=Look.GOLD.fill, border_radius=10, margin=4, padding=3)
    return labelled(seconds_left(left), drawn)


def dial(session: Session, timer: Timer, left: int, size: float) -> ft.Control:
    """A ring that drains, and then the verdict's picture."""
    if not left:
        look = VERDICTS[timer.card.outcome]
        picture = column(icon(look.shape, size * 0.6, look.ink), centre=True)
        disc = ft.Container(picture, width=size, height=size, border_radius=size, bgcolor=look.fill)
        return labelled(look.name(), disc)
    return ring(left, session.game.options.seconds, size)
