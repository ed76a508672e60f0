"""The way to a seat's review of a finished round, at a table and in History."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.history.past_game import PastGame
from companion.table.reading.seating import Seat
from companion.table.reading.view import AnyView
from companion.ui.app import current_app
from companion.ui.game_screens import screens_of
from companion.ui.screens.faces import draw_face
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, button, grid, hint
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, tr

# Translators: a look back at how they played a round.
LABEL, SHAPE = Phrase("My review"), ft.Icons.INSIGHTS_ROUNDED


def opens_review(game: PastGame, round: int | None = None) -> Callable[[], None] | None:
    """None where this device has nothing to review. With no `round`, the player picks one."""
    has_some = _finished(game.view) and _seats(game) and screens_of(game.view.rules.key).review
    return opens(_Reviews, game, round) if has_some else None


def review_button(game: PastGame, round: int | None = None) -> ft.Control | None:
    tap = opens_review(game, round)
    return button(LABEL(), tap, Look.PLAIN, shape=SHAPE) if tap else None


def _finished(view: AnyView) -> range:
    """A round that is still on has secrets in it."""
    if not view.is_playable:
        return range(0)
    is_over = view.is_over or view.rules.is_between_rounds(view.play)
    return range(1, view.round + is_over)


def _seats(game: PastGame) -> list[Seat]:
    return [s for s in game.own_seats(current_app().device.id) if s.name in game.view.players]


@component
def _Reviews(game: PastGame, wanted: int | None) -> ft.Control:
    """It asks whose and which round, where there is a choice."""
    whose, set_whose = use_maybe(str)
    picked, set_picked = use_maybe(int)
    seats = {seat.id: seat for seat in _seats(game)}
    rounds = [number for number in _finished(game.view) if wanted in (None, number)]
    review = screens_of(game.view.rules.key).review
    if not (seats and rounds and review):
        return page(LABEL(), hint(tr("The review opens when the round is over.")))
    seat = seats.get(whose or "") if len(seats) > 1 else next(iter(seats.values()))
    if seat is None:
        names = [
            button(
                tr("I'm {player}", player=s.name),
                partial(set_whose, s.id),
                picture=draw_face(s.face, 28),
            )
            for s in seats.values()
        ]
        return page(tr("Whose review?"), *names)
    back: Callable[[], None] | None = partial(set_whose, None) if len(seats) > 1 else None
    if len(rounds) > 1 and picked not in rounds:
        numbers = [button(tr("Round {round}", round=n), partial(set_picked, n)) for n in rounds]
        return page(tr("Which round?"), grid(numbers, 2), on_back=back)
    if len(rounds) > 1:
        back = partial(set_picked, None)
    round = picked if picked in rounds else rounds[0]
    return review(game.table.seat_view(seat, whole=True), round, back)
