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
from companion.session.session import TableSession
from companion.table.names import short
from companion.table.rows import Row
from companion.table.seat_view import SeatView
from companion.ui.kit.bars import action_row, title, top_bar, wide_action
from companion.ui.kit.dealer import Dealer, DealStep, step_words
from companion.ui.widgets.controls import Action, row
from companion.ui.widgets.frame import bar_height, component, fitted, page, use_maybe


def setup_screen(session: TableSession) -> ft.Control | None:
    """The step that this device has come to, or None once it is ready to play."""
    round, mine, deal = session.view.play.round, session.mine, _deal(session)
    # Someone who arrives once play is under way needs only their hand.
    is_under_way = _did(session, "face up") or round.guesses or len(round.face_up) > deal.face_up
    has_hand = mine is not None and hand_row(mine) is not None
    if not (is_under_way or has_hand or session.flag("knows the deal") or _did(session, "deal")):
        return DealerScreen(session, partial(_finish, session, "deal"))
    if mine and not has_hand:
        return HandScreen(session, None)
    if _did(session, "face up") or (session.seats and not mine):
        return None
    if _did(session, "entering face up") or (
        len(round.face_up) < deal.face_up and not is_under_way
    ):
        return _FaceUpStep(session)
    # Noted now, so that someone else's correction can't bring a step back over the sheet.
    _finish(session, "face up")
    return None


def hand_row(mine: SeatView) -> Row | None:
    return next((row for row in mine.this_round if isinstance(row.move, Dealt)), None)


def _deal(session: TableSession) -> Deal:
    return DEALS[len(session.view.seating.seats)]


def _did(session: TableSession, step: str) -> bool:
    return bool(session.flag(step) == session.view.round)


def _finish(session: TableSession, step: str) -> None:
    session.set_flag(step, session.view.round)


@component
def DealerScreen(session: TableSession, on_done: Action) -> ft.Control:
    game, deal = session.view.play, _deal(session)
    steps = [
        DealStep(step.title, step.words, partial(deal_picture, game, deal, step.stage))
        for step in deal_steps(deal, session.view.round)
    ]
    return Dealer(session, steps, on_done)


@component
def HandScreen(session: TableSession, old: Row | None) -> ft.Control:
    """Enter a hand or, with `old`, change one."""
    app, deal, mine = session.app, _deal(session), session.mine
    doubted, set_doubted = use_maybe(tuple[PetCard, ...])
    if mine is None:
        return page(app, "My hand")
    draft = (mine.seat.id, old.entry.id if old else session.view.round)
    first: tuple[PetCard, ...] = old.move.cards if old else ()
    hand: tuple[PetCard, ...] = session.drafts.get(draft, first)
    round = session.view.play.round
    # A card that was dealt to a hand and turned face up later is no clash.
    dealt_face_up = [] if old and old.first.round < session.view.round else list(round.face_up)
    doubt = deal.hand_doubt(hand, dealt_face_up[: deal.face_up])
    is_warned = doubted == hand and doubt is not None

    def done() -> None:
        if doubt and not is_warned:
            set_doubted(hand)
            return
        move = {"kind": "dealt", "player": mine.seat.name, "cards": [c.key for c in sorted(hand)]}
        app.close_screens()
        if old:
            session.correct(old, move)
            return
        session.enter(move)
        if len(session.seats) > 1:
            session.hide()

    def toggle(card: PetCard) -> None:
        now = session.drafts.get(draft, first)
        session.drafts[draft] = tuple(c for c in now if c != card) if card in now else (*now, card)
        app.redraw()

    faces = dict.fromkeys(dealt_face_up, Face.FACE_UP) | dict.fromkeys(hand, Face.PICKED)
    whose = f"{short(mine.seat.name)}'s" if len(session.seats) > 1 else "My"
    count = f"{len(hand)} of {deal.hand_sizes[0]}{'+' * (len(deal.hand_sizes) > 1)}"
    return _grid_step(
        session,
        f"{whose} hand: {count}",
        faces,
        toggle,
        step_words(session, "Tap each Pet Card that you were dealt.", doubt if is_warned else None),
        wide_action("Keep it anyway" if is_warned else "Done", done),
        partial(toggle, hand[-1]) if hand else None,
    )


@component
def _FaceUpStep(session: TableSession) -> ft.Control:
    deal, faces = _deal(session), public_faces(session)
    doubted, set_doubted = ft.use_state(-1)
    hand = hand_row(session.mine) if session.mine else None
    held = hand.move.cards if hand else ()
    doubt = deal.face_up_doubt(faces.keys(), held)
    is_warned = doubted == len(faces) and doubt is not None

    def tap(card: PetCard) -> None:
        slip = f"{card} is in your hand. To show it to everyone, tap it again."
        if card in held and card not in faces and not is_second_tap(session.app, slip):
            return
        _finish(session, "entering face up")
        rows = (r for r in session.view.rounds[-1] if r.counts and isinstance(r.move, Exposed))
        entered = next((row for row in rows if row.move.card == card), None)
        if entered is None:
            session.enter({"kind": "exposed", "card": card.key})
        elif entered.entry.device == session.table.device:
            session.strike(entered)
        else:
            # Two people entering the same card must not take it off again.
            session.app.say(f"{card} is in already, from {session.view.author(entered.entry)}.")

    def done() -> None:
        if doubt and not is_warned:
            set_doubted(len(faces))
        else:
            _finish(session, "face up")

    words = f"{'One of you: tap' if session.has_host else 'Tap'} the face-up cards on the table."
    return _grid_step(
        session,
        f"Face up: {len(faces)} of {deal.face_up}",
        dict.fromkeys(held, Face.SEEN) | dict.fromkeys(faces, Face.PICKED),
        tap,
        step_words(session, words, doubt if is_warned else None),
        wide_action("Play anyway" if is_warned else "Play", done),
    )


def _grid_step(
    session: TableSession,
    heading: str,
    faces: dict[PetCard, Face],
    on_tap: Callable[[PetCard], object],
    words: ft.Control,
    done: ft.Control,
    on_undo: Action | None = None,
) -> ft.Control:
    app = session.app
    cards = CardGrid(app, session.view.seating.options, faces, on_tap)
    grid = under_heads(app, cards, app.window.height - 96 - bar_height(app) - 4 * bool(app.stack))
    if app.stack:
        foot = ft.Container(row(done, height=bar_height(app)), padding=ft.Padding(4, 0, 4, 0))
        return page(app, heading, grid, words, foot, scrolls=False)
    return fitted(
        app,
        top_bar(session, title(heading)),
        grid,
        words,
        action_row(session, done, on_undo=on_undo),
    )
