"""Entering what an Action Card did. Each question is asked only if the app can't know it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.action_cards import (
    NAMES_A_PET,
    PICKS_A_PLAYER,
    Step,
    others,
    partner,
)
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import Action, HadNone, Move, Played, Taken
from companion.games.shady_pets.screens.cards import Face, pet_art
from companion.games.shady_pets.screens.countdown import Countdown
from companion.games.shady_pets.screens.pickers import card_picker, picker, public_faces, say_peeked
from companion.games.shady_pets.screens.state import Mine, Session, is_coached, sheet_of
from companion.games.shady_pets.wording.cards import card_name, pet_name, with_meaning
from companion.games.shady_pets.wording.moves import describe, instruction, step_words
from companion.ui.app import current_app
from companion.ui.kit.players import player_choices
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    art,
    button,
    checkbox,
    choices,
    column,
    equal_row,
    grid,
    hint,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.words import Phrase, full_stop, sentences, tr, trn

Answer = Callable[[Pet | None], list[Move]]
"""The moves for one step, once its pet is known."""
_NONE = {
    # Translators: a narrow button: that player has no dog. Likewise for the other pets.
    Pet.DOG: Phrase("No dog"),
    Pet.CAT: Phrase("No cat"),
    Pet.HAMSTER: Phrase("No hamster"),
    Pet.REPTILE: Phrase("No reptile"),
}


def action_art(action: Action | None, size: float) -> ft.Control:
    return art(f"shady_pets/{action or Action.DRAW_2}", size)


def coach_line(session: Session) -> ft.Control | None:
    if not (is_coached(session) and session.mine):
        return None
    from companion.games.shady_pets.screens.coaching.advice import CardAdvice

    return ft.Container(CardAdvice(session, session.mine), height=theme.TARGET)


def details(session: Session, card: ActionCard, *, with_pet: bool = True) -> list[ft.Control]:
    """What the player chooses, so that everyone can be told what to do."""
    players = session.game.players
    found: list[ft.Control] = []
    change = partial(_choose, session, card)

    if card.action in PICKS_A_PLAYER and card.user and len(players) > 2:
        names, chosen = others(players, card.user), partner(card, players)
        found.append(hint(tr("From whom?") if card.action is Action.GRAB_BAG else tr("With whom?")))
        found.append(
            player_choices(
                session, names, chosen, lambda n: change(other=n), Phrase("With {player}"), 4
            )
        )
    if with_pet and card.action in NAMES_A_PET:
        pets = (_pet_tile(session, p, p == card.pet, partial(change, pet=p), 32) for p in Pet)
        found.append(equal_row(*pets, gap=4))
    if card.action is Action.GRAB_BAG:
        found.append(row(_double(session, card)))
    return found


@component
def ExchangeScreen(session: Session, card: ActionCard, on_change: Callable[[], None]) -> ft.Control:
    app, game, mine = current_app(), session.game, session.mine
    skipped, set_skipped = ft.use_state(frozenset[Step]())
    waiting, set_waiting = ft.use_state(list[Answer]())
    left = [step for step in game.round.flow.to_tell(card) if step not in skipped]

    def enter(moves: list[Move], done: int) -> None:
        if done >= len(left):
            app.close_screens()
        if moves:
            session.enter(*moves, again=True)

    def answer(moves_for: Answer, pet: Pet | None = None) -> None:
        pet = pet or card.pet
        if pet is None and card.action in NAMES_A_PET:
            set_waiting([moves_for])
            return
        set_waiting([])
        moves, rest = moves_for(pet), left[1:]
        if mine and pet and rest and rest[0].player == mine.seat.name == card.user:
            only = sheet_of(session, mine).hand.only(pet)
            moves += [rest[0].move(pet, only)] if only else []
        enter(moves, len(moves))

    def skip(step: Step) -> None:
        set_skipped(skipped | {step})
        enter([], 1)

    if waiting:
        return _which_pet(session, card, partial(answer, waiting[0]), partial(set_waiting, []))
    if not left:
        # Choosing the player leads straight on, and a tap meant for a pet would land on a card.
        other_card = button(tr("Change the card"), on_change, Look.PLAIN)
        choosing = details(session, card, with_pet=False)
        return _card_page(session, card, *choosing, coach_line(session), foot=other_card)
    if card.action is Action.EXPOSE:
        return _exposing(session, left, lambda move: enter([move], 1), skip)
    if mine and mine.seat.name == card.user:
        return _own_step(session, mine, card, left[0], answer)
    if card.action is Action.SNEAK_PEEK:
        return _which_pet(session, card, lambda pet: enter([left[0].move(pet, None)], 1))
    if card.pet is None and card.action in NAMES_A_PET:
        return _which_pet(session, card, lambda pet: _choose(session, card, pet=pet))
    return _Onlooker(session, card, left, lambda moves: enter(moves, len(moves)))


def _own_step(
    session: Session, mine: Mine, card: ActionCard, step: Step, answer: Callable[..., None]
) -> ft.Control:
    """The card that I tap tells the table its pet, and crosses it off my sheet."""
    is_from_me = step.taker is not None and step.player == mine.seat.name

    def pick(taken: Taken) -> None:
        if not isinstance(taken, PetCard):
            answer(lambda pet: [step.move(pet, taken)])
        else:
            answer(lambda pet: [step.move(pet, taken)], taken.pet)
            if step.action is Action.SNEAK_PEEK:
                say_peeked(session, taken.pet)

    def had_none(pet: Pet | None) -> list[Move]:
        return [HadNone(step.player, pet, card.id)] if pet else []

    def no(pet: Pet) -> ft.Control:
        tap, name = partial(answer, had_none, pet), describe(HadNone(step.player, pet))
        return button(_NONE[pet](), tap, name=name, expand=True, size=13, padding=2)

    told = full_stop(step_words(step, card.pet))
    more, words = [], sentences(told, tr("Tap the card."))
    if step.action is Action.GRAB_BAG:
        more = [_double(session, card)]
        if card.is_double:
            both = full_stop(instruction(card, session.game.players))
            first = sentences(both, tr("Tap the first."))
            words = (
                first
                if session.game.round.flow.to_tell(card)[1:]
                else tr("Now tap the second card.")
            )
    elif step.taker is not None and card.pet is None and not is_from_me:
        more = [*map(no, Pet)]
        words = sentences(told, tr("Tap the card, or what they have none of."))
    elif step.taker is not None:
        label = tr("Say I have none") if is_from_me else tr("{player} has none", player=step.player)
        more = [button(label, partial(answer, had_none), expand=True, size=15)]
    return card_picker(
        session,
        mine,
        words,
        pick,
        title=with_meaning(step.action),
        pet=card.pet,
        is_from_me=is_from_me,
        is_grab=step.action is Action.GRAB_BAG,
        is_peek=step.action is Action.SNEAK_PEEK,
        more=more,
    )


def _exposing(
    session: Session,
    left: list[Step],
    on_card: Callable[[Move], None],
    on_skip: Callable[[Step], None],
) -> ft.Control:
    faces, step = public_faces(session), left[0]

    def pick(card: PetCard) -> None:
        if faces.get(card) is Face.FACE_UP:
            on_skip(step)
            current_app().say(
                tr("The table knows already that {card} is face up.", card=card_name(card))
            )
        else:
            on_card(step.move(None, card))

    said = sentences(full_stop(step_words(step, None)), tr("Tap the card."))
    words = text(said, 16, bold=True, lines=2)
    foot = button(tr("Skip {player}", player=step.player), partial(on_skip, step), Look.PLAIN)
    # Translators: a title: how many players are still to come. Expose stays English.
    title = trn("Expose: {count} to go", "Expose: {count} to go", len(left))
    return picker(session, title, words, faces, pick, foot)


@component
def _Onlooker(
    session: Session, card: ActionCard, left: list[Step], on_done: Callable[[list[Move]], None]
) -> ft.Control:
    """For someone else's card: all that the table can see is who had one."""
    mine = session.mine
    held = sheet_of(session, mine).hand.cards if mine else set()
    have_none = held and not any(own.pet == card.pet for own in held)
    empty, set_empty = ft.use_state(frozenset([mine.seat.name] if mine and have_none else []))

    def line(step: Step) -> ft.Control:
        def choose(did: bool) -> None:
            set_empty(lambda now: now - {step.player} if did else now | {step.player})

        # Translators: beside a player's name: whether they hold a card of that pet.
        labels = {True: tr("Has one"), False: tr("Has none")}
        both = choices(labels, step.player not in empty, choose, about=step.player)
        name = text(step.player, bold=True, lines=2, expand=True)
        return row(face(session, step.player, 24), name, ft.Container(both, width=190))

    def done() -> None:
        pet = None if is_grab else card.pet
        on_done(
            [
                HadNone(s.player, pet, card.id) if pet and s.player in empty else s.move(pet, None)
                for s in left
            ]
        )

    is_grab = card.action is Action.GRAB_BAG
    lines = details(session, card) if is_grab else map(line, left)
    return _card_page(session, card, *lines, foot=button(tr("Done"), done, Look.MAIN))


def _which_pet(
    session: Session,
    card: ActionCard,
    on_pick: Callable[[Pet], object],
    on_back: Callable[[], object] | None = None,
) -> ft.Control:
    pets = [_pet_tile(session, pet, False, partial(on_pick, pet), 64) for pet in Pet]
    return _card_page(session, card, hint(tr("Which pet?")), grid(pets, 2), on_back=on_back)


def _card_page(
    session: Session,
    card: ActionCard,
    *body: ft.Control | None,
    foot: ft.Control | None = None,
    on_back: Callable[[], object] | None = None,
) -> ft.Control:
    words = text(instruction(card, session.game.players), 19, bold=True, expand=True)
    title = with_meaning(card.action) if card.action else ""
    head, clock = (
        row(action_art(card.action, 56), words),
        ft.Container(Countdown(session), width=48),
    )
    return page(title, head, *body, foot=foot, corner=clock, on_back=on_back)


def _pet_tile(
    session: Session, pet: Pet, is_chosen: bool, on_tap: Callable[[], object], size: float
) -> ft.Control:
    look = Look.MAIN if is_chosen else Look.PLAIN
    name = text(pet_name(pet), 18 if size > 40 else 12, bold=True, colour=look.ink, lines=1)
    picture = column(pet_art(pet, session.game.options, size), name, gap=0, centre=True)
    box: dict[str, Any] = {"bgcolor": look.fill, "height": size * 1.7}
    entry = describe(Played("", pet=pet))
    return tappable(entry, picture, on_tap, selected=is_chosen, **box)


def _choose(session: Session, card: ActionCard, **chosen: Any) -> None:
    session.enter(Played(card.id, place=card.users_place, **chosen))


def _double(session: Session, card: ActionCard) -> ft.Control:
    flip = partial(_choose, session, card, is_double=not card.is_double)
    return checkbox(tr("It says +2"), card.is_double, flip, size=15, padding=2)
