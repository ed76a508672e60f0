"""The start of a round: the dealer's steps, then each player's hand, then the face-up cards."""

import asyncio
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS, PetCard
from companion.games.shady_pets.rules.moves import Dealt, Exposed
from companion.games.shady_pets.screens.cards import CardGrid, Face, under_heads
from companion.games.shady_pets.screens.deal_picture import deal_picture
from companion.games.shady_pets.screens.deal_steps import deal_steps, who_starts
from companion.games.shady_pets.screens.pickers import public_faces
from companion.games.shady_pets.screens.state import (
    CHECKING_HAND,
    DEALT,
    ENTERING_FACE_UP,
    HAND_SO_FAR,
    SET_UP,
    Mine,
    Session,
)
from companion.games.shady_pets.wording.cards import card_name
from companion.games.shady_pets.wording.doubts import doubt_words
from companion.storage.local_state import SKIPS_THE_DEAL
from companion.table.log.arrangements import Assist
from companion.table.reading.rows import Row, holds
from companion.ui.app import current_app
from companion.ui.kit.bars import action_row, step_words, title, top_bar, wide_action
from companion.ui.kit.dealer import Dealer, DealStep
from companion.ui.widgets.component import component, use_maybe, use_task
from companion.ui.widgets.controls import Action, row
from companion.ui.widgets.frame import bar_height, frame, page, title_bar
from companion.words import tr, trc

_LOOK_SECONDS = 4
"""To check a full hand, before the sheet comes by itself."""


def setup_screen(session: Session) -> ft.Control | None:
    """The step that this device has come to, or None once it is ready to play."""
    game, mine, saved, round = session.game, session.mine, session.saved, session.view.round
    # Someone who arrives once play is under way needs only their hand.
    is_under_way = saved[SET_UP] == round or game.is_under_way
    has_hand = mine is not None and hand_row(mine) is not None
    if not (is_under_way or has_hand or saved[SKIPS_THE_DEAL] or saved[DEALT] == round):
        return DealerScreen(session, saved.setter(DEALT, round))
    if mine and (not has_hand or session.drafts[CHECKING_HAND]):
        return HandScreen(session, None)
    # A display leaves the face-up cards to the phones, if there are any.
    has_phones = any(seat.device for seat in session.view.seating.seats)
    if saved[SET_UP] == round or (has_phones and not mine):
        return None
    return _FaceUpStep(session) if saved[ENTERING_FACE_UP] == round or game.lacks_face_up else None


def hand_row(mine: Mine) -> Row[Dealt] | None:
    return next((row for row in mine.moves if holds(row, Dealt)), None)


@component
def DealerScreen(session: Session, on_done: Action) -> ft.Control:
    game, deal, round = session.game, session.game.deal, session.view.round
    steps = [
        DealStep(step.title, step.words, partial(deal_picture, game, deal, step.stage))
        for step in deal_steps(deal)
    ]
    first = DealStep(tr("Who starts?"), who_starts(round), steps[-1].picture)
    return Dealer(session, [*steps, first], on_done)


@component
def HandScreen(session: Session, old: Row[Dealt] | None) -> ft.Control:
    """Enter a hand or, with `old`, change one."""
    app, deal, mine = current_app(), session.game.deal, session.mine
    doubted, set_doubted = use_maybe(tuple[PetCard, ...])
    # A change lasts only while this screen does. A first hand outlasts a reload.
    changed, set_changed = ft.use_state(old.move.cards if old else ())
    draft = HAND_SO_FAR.of(f"{mine and mine.seat.id} {session.view.round}")
    hand = changed if old else _cards_in(session.saved[draft])
    is_this_round = not old or old.first.round == session.view.round
    doubt = doubt_words(deal.hand_doubt(hand, session.game.dealt_face_up if is_this_round else []))
    is_warned = doubted == hand and doubt is not None

    # Only where the sheet comes next: a late tap there is a private cross, and no face-up card.
    is_sheet_next = not (old or app.stack or session.game.lacks_face_up or session.seats[1:])
    goes_on = session.drafts[CHECKING_HAND] and not doubt and not old

    def enter(cards: tuple[PetCard, ...]) -> None:
        if now := session.mine:
            entered, move = old or hand_row(now), Dealt(now.seat.name, tuple(sorted(cards)))
            if entered is None or entered.move != move:
                session.enter(move, in_place_of=entered)

    def done() -> None:
        if doubt and not is_warned:
            set_doubted(hand)
            return
        app.close_screens()
        enter(hand)
        session.drafts[CHECKING_HAND] = False
        if len(session.seats) > 1 and not old:
            session.hide()

    async def go_on() -> None:
        if goes_on:
            await asyncio.sleep(_LOOK_SECONDS)
            app.bounces.screen_changed()
            session.drafts[CHECKING_HAND] = False

    def toggle(card: PetCard) -> None:
        if old:
            set_changed(partial(_toggled, card))
            return
        now = _toggled(card, _cards_in(session.saved[draft]))
        session.saved[draft] = " ".join(picked.key for picked in now)
        is_full = len(deal.hand_sizes) == 1 and not deal.hand_doubt(now, session.game.dealt_face_up)
        if is_full and is_sheet_next:
            session.drafts[CHECKING_HAND] = True
            enter(now)

    use_task(go_on, [goes_on, hand])
    if mine is None:
        return page(tr("My hand"))
    words = (
        tr("Here comes your sheet.") if goes_on else tr("Tap each Pet Card that you were dealt.")
    )
    lying = (
        session.game.round.face_up if is_this_round and session.assist is not Assist.PAPER else {}
    )
    faces = dict.fromkeys(lying, Face.FACE_UP) | dict.fromkeys(hand, Face.PICKED)
    total = f"{deal.hand_sizes[0]}{'+' * (len(deal.hand_sizes) > 1)}"
    heading = (
        tr(
            "{player}'s hand: {number} of {total}",
            player=mine.seat.name,
            number=len(hand),
            total=total,
        )
        if len(session.seats) > 1
        else tr("My hand: {number} of {total}", number=len(hand), total=total)
    )
    return _grid_step(
        session,
        heading,
        faces,
        toggle,
        step_words(words, doubt if is_warned else None),
        wide_action(tr("Keep it anyway") if is_warned else tr("Done"), done),
        partial(toggle, hand[-1]) if hand else None,
    )


def _cards_in(keys: str) -> tuple[PetCard, ...]:
    return tuple(card for key in keys.split() for card in CARDS if card.key == key)


def _toggled(card: PetCard, hand: tuple[PetCard, ...]) -> tuple[PetCard, ...]:
    return tuple(other for other in hand if other != card) if card in hand else (*hand, card)


@component
def _FaceUpStep(session: Session) -> ft.Control:
    deal, faces = session.game.deal, public_faces(session)
    doubted, set_doubted = ft.use_state(-1)
    hand = hand_row(session.mine) if session.mine else None
    held = hand.move.cards if hand else ()
    doubt = doubt_words(deal.face_up_doubt(faces.keys(), held))
    is_warned = doubted == len(faces) and doubt is not None

    def tap(card: PetCard) -> None:
        name = card_name(card)
        slip = tr("{card} is in your hand. To show it to everyone, tap it again.", card=name)
        if card in held and card not in faces and not current_app().is_second_tap(slip):
            return
        session.saved[ENTERING_FACE_UP] = session.view.round
        entered = next((r for r in session.view.counted_of(Exposed) if r.move.card == card), None)
        if entered is None:
            session.enter(Exposed(card))
        elif entered.entry.device == session.device.id:
            session.writes.strike(entered)
        else:
            # Two people entering the same card must not take it off again.
            author = session.view.author(entered.entry)
            # Translators: that player has entered this card already.
            current_app().say(tr("{card} is in already, from {player}.", card=name, player=author))

    def done() -> None:
        if doubt and not is_warned:
            set_doubted(len(faces))
        else:
            session.saved[SET_UP] = session.view.round

    words = (
        tr("One of you: tap the face-up cards on the table.")
        if session.contact.has_host
        else tr("Tap the face-up cards on the table.")
    )
    return _grid_step(
        session,
        tr("Face up: {number} of {total}", number=len(faces), total=deal.face_up),
        dict.fromkeys(held, Face.SEEN) | dict.fromkeys(faces, Face.PICKED),
        tap,
        step_words(words, doubt if is_warned else None),
        wide_action(tr("Play anyway") if is_warned else trc("start playing", "Play"), done),
    )


def _grid_step(
    session: Session,
    heading: str,
    faces: dict[PetCard, Face],
    on_tap: Callable[[PetCard], object],
    words: ft.Control,
    done: ft.Control,
    on_undo: Action | None = None,
) -> ft.Control:
    grid = under_heads(CardGrid(session.game.options, faces, on_tap))
    if current_app().stack:
        foot = ft.Container(row(done, height=bar_height()), padding=ft.Padding(4, 0, 4, 4))
        return frame(title_bar(heading), grid, words, foot)
    actions = action_row(session, done, on_undo=on_undo)
    return frame(top_bar(session, title(heading)), grid, words, actions)
