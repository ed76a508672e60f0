"""The start of a round: the dealer's steps, then each player's hand, then the face-up cards."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import PetCard
from companion.games.shady_pets.rules.deal import DEALS, Deal
from companion.games.shady_pets.rules.moves import Dealt, Exposed
from companion.games.shady_pets.screens.cards import CardGrid, Face, under_heads
from companion.games.shady_pets.screens.deal_picture import deal_picture
from companion.games.shady_pets.screens.deal_steps import deal_steps
from companion.games.shady_pets.screens.pickers import is_second_tap, public_faces
from companion.table.names import short
from companion.table.rows import Row
from companion.table.seat_view import SeatView
from companion.ui.dealer import Dealer, DealStep, step_words
from companion.ui.layout import bar_height, component, fitted, page, use_maybe
from companion.ui.play import action_row, title, top_bar, wide_action
from companion.ui.sitting import Sitting
from companion.ui.widgets import Action, row


def setup_screen(sitting: Sitting) -> ft.Control | None:
    """The step that this device has come to, or None once it is ready to play."""
    round, mine, deal = sitting.view.play.round, sitting.mine, _deal(sitting)
    # Someone who arrives once play is under way needs only their hand.
    is_under_way = _did(sitting, "face up") or round.guesses or len(round.face_up) > deal.face_up
    has_hand = mine is not None and hand_row(mine) is not None
    if not (is_under_way or has_hand or sitting.flag("knows the deal") or _did(sitting, "deal")):
        return DealerScreen(sitting, partial(_finish, sitting, "deal"))
    if mine and not has_hand:
        return HandScreen(sitting, None)
    if _did(sitting, "face up") or (sitting.seats and not mine):
        return None
    if _did(sitting, "entering face up") or (
        len(round.face_up) < deal.face_up and not is_under_way
    ):
        return _FaceUpStep(sitting)
    # Noted now, so that someone else's correction can't bring a step back over the sheet.
    _finish(sitting, "face up")
    return None


def hand_row(mine: SeatView) -> Row | None:
    return next((row for row in mine.this_round if isinstance(row.move, Dealt)), None)


def _deal(sitting: Sitting) -> Deal:
    return DEALS[len(sitting.view.seating.seats)]


def _did(sitting: Sitting, step: str) -> bool:
    return bool(sitting.flag(step) == sitting.view.round)


def _finish(sitting: Sitting, step: str) -> None:
    sitting.set_flag(step, sitting.view.round)


@component
def DealerScreen(sitting: Sitting, on_done: Action) -> ft.Control:
    game, deal = sitting.view.play, _deal(sitting)
    steps = [
        DealStep(step.title, step.words, partial(deal_picture, game, deal, step.stage))
        for step in deal_steps(deal, sitting.view.round)
    ]
    return Dealer(sitting, steps, on_done)


@component
def HandScreen(sitting: Sitting, old: Row | None) -> ft.Control:
    """Enter a hand or, with `old`, change one."""
    app, deal, mine = sitting.app, _deal(sitting), sitting.mine
    doubted, set_doubted = use_maybe(tuple[PetCard, ...])
    if mine is None:
        return page(app, "My hand")
    draft = (mine.seat.id, old.entry.id if old else sitting.view.round)
    first: tuple[PetCard, ...] = old.move.cards if old else ()
    hand: tuple[PetCard, ...] = sitting.drafts.get(draft, first)
    round = sitting.view.play.round
    # A card that was dealt to a hand and turned face up later is no clash.
    dealt_face_up = [] if old and old.first.round < sitting.view.round else list(round.face_up)
    doubt = deal.hand_doubt(hand, dealt_face_up[: deal.face_up])
    is_warned = doubted == hand and doubt is not None

    def done() -> None:
        if doubt and not is_warned:
            set_doubted(hand)
            return
        move = {"kind": "dealt", "player": mine.seat.name, "cards": [c.key for c in sorted(hand)]}
        app.close_screens()
        if old:
            sitting.correct(old, move)
            return
        sitting.enter(move)
        if len(sitting.seats) > 1:
            sitting.hide()

    def toggle(card: PetCard) -> None:
        now = sitting.drafts.get(draft, first)
        sitting.drafts[draft] = tuple(c for c in now if c != card) if card in now else (*now, card)
        app.redraw()

    faces = dict.fromkeys(dealt_face_up, Face.FACE_UP) | dict.fromkeys(hand, Face.PICKED)
    whose = f"{short(mine.seat.name)}'s" if len(sitting.seats) > 1 else "My"
    count = f"{len(hand)} of {deal.hand_sizes[0]}{'+' * (len(deal.hand_sizes) > 1)}"
    return _grid_step(
        sitting,
        f"{whose} hand: {count}",
        faces,
        toggle,
        step_words(sitting, "Tap each Pet Card that you were dealt.", doubt if is_warned else None),
        wide_action("Keep it anyway" if is_warned else "Done", done),
        partial(toggle, hand[-1]) if hand else None,
    )


@component
def _FaceUpStep(sitting: Sitting) -> ft.Control:
    deal, faces = _deal(sitting), public_faces(sitting)
    doubted, set_doubted = ft.use_state(-1)
    hand = hand_row(sitting.mine) if sitting.mine else None
    held = hand.move.cards if hand else ()
    doubt = deal.face_up_doubt(faces.keys(), held)
    is_warned = doubted == len(faces) and doubt is not None

    def tap(card: PetCard) -> None:
        slip = f"{card} is in your hand. To show it to everyone, tap it again."
        if card in held and card not in faces and not is_second_tap(sitting.app, slip):
            return
        _finish(sitting, "entering face up")
        rows = (r for r in sitting.view.rounds[-1] if r.counts and isinstance(r.move, Exposed))
        entered = next((row for row in rows if row.move.card == card), None)
        if entered is None:
            sitting.enter({"kind": "exposed", "card": card.key})
        elif entered.entry.device == sitting.table.device:
            sitting.strike(entered)
        else:
            # Two people entering the same card must not take it off again.
            sitting.app.say(f"{card} is in already, from {sitting.view.author(entered.entry)}.")

    def done() -> None:
        if doubt and not is_warned:
            set_doubted(len(faces))
        else:
            _finish(sitting, "face up")

    words = f"{'One of you: tap' if sitting.has_host else 'Tap'} the face-up cards on the table."
    return _grid_step(
        sitting,
        f"Face up: {len(faces)} of {deal.face_up}",
        dict.fromkeys(held, Face.SEEN) | dict.fromkeys(faces, Face.PICKED),
        tap,
        step_words(sitting, words, doubt if is_warned else None),
        wide_action("Play anyway" if is_warned else "Play", done),
    )


def _grid_step(
    sitting: Sitting,
    heading: str,
    faces: dict[PetCard, Face],
    on_tap: Callable[[PetCard], object],
    words: ft.Control,
    done: ft.Control,
    on_undo: Action | None = None,
) -> ft.Control:
    app = sitting.app
    cards = CardGrid(app, sitting.view.seating.options, faces, on_tap)
    grid = under_heads(app, cards, app.window.height - 96 - bar_height(app) - 4 * bool(app.stack))
    if app.stack:
        foot = ft.Container(row(done, height=bar_height(app)), padding=ft.Padding(4, 0, 4, 0))
        return page(app, heading, grid, words, foot, scrolls=False)
    return fitted(
        app,
        top_bar(sitting, title(heading)),
        grid,
        words,
        action_row(sitting, done, on_undo=on_undo),
    )
