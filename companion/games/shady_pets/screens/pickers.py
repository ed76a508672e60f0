"""Screens that ask for one card: a face-up card, a Sneak Peek, or a correction."""

from collections.abc import Callable
from dataclasses import replace

import flet as ft

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.moves import Drew, Exposed, Marked, Peeked
from companion.games.shady_pets.rules.sheet import Sheet
from companion.games.shady_pets.screens.cards import CardGrid, Face, faces_of, under_heads
from companion.games.shady_pets.screens.countdown import Countdown
from companion.games.shady_pets.screens.state import Session, is_coached, sheet_of
from companion.table.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.bars import step_words
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, choices, column, heading, hint, text
from companion.ui.widgets.frame import foot_bar, frame, page, title_bar
from companion.ui.widgets.navigator import opens, window


def public_faces(session: Session) -> dict[PetCard, Face]:
    return faces_of(Sheet(session.game.round, None))


def own_faces(session: Session) -> dict[PetCard, Face]:
    """The sheet of the seat that is showing, if there is one."""
    mine = session.mine
    return faces_of(sheet_of(session, mine)) if mine else public_faces(session)


def picker(
    session: Session,
    title: str,
    above: ft.Control,
    faces: dict[PetCard, Face],
    on_pick: Callable[[PetCard], object],
    foot: ft.Control | None = None,
    on_back: Callable[[], object] | None = None,
) -> ft.Control:
    # Room for a row of names and a line of words. A notice takes their place, so no card moves.
    height = 48 + 20 * window().growth
    words = ft.Container(above, padding=ft.Padding(10, 0, 10, 2), alignment=ft.Alignment(-1, 0))
    words.height = height
    return frame(
        title_bar(title, ft.Container(Countdown(session), width=48), on_back),
        step_words("", None, height) if current_app().notice else words,
        under_heads(CardGrid(session.game.options, faces, on_pick)),
        foot_bar(foot) if foot else ft.Container(height=4),
    )


@component
def FaceUpScreen(session: Session, whose: str | None = None) -> ft.Control:
    owner, set_owner = ft.use_state(whose)
    names = {name: name for name in session.game.players}
    faces = public_faces(session)

    def pick(card: PetCard) -> None:
        current_app().close_screens()
        if faces.get(card) is Face.FACE_UP:
            current_app().say(f"The table knows already that {card} is face up.")
        else:
            session.enter(Exposed(card, names.get(owner or "")))

    words: ft.Control = hint("Tap the card that was turned over. Everyone will see it.")
    if is_coached(session):
        owners = choices(names, owner, set_owner, across=6, about="Turned up by")
        ask = text("Whose was it? Then tap the card.", 14, colour=theme.SOFT_INK, lines=1)
        words = column(ask, owners, gap=2)
    return picker(session, "Which is face up?", words, faces, pick)


@component
def PeekScreen(session: Session, player: str) -> ft.Control:
    faces, public = own_faces(session), public_faces(session)

    def pick(card: PetCard) -> None:
        if card in public:
            words = f"The table says that {card} is{public[card].value[1:]}."
            current_app().say(f"{words} Look again, or fix the log.", is_warning=True)
            return
        slip = f"You have seen {card} elsewhere. If you are sure, tap it again."
        if card in faces and not current_app().is_second_tap(slip):
            return
        current_app().close_screens()
        session.enter(Peeked(player, card.pet, card))
        pet = card.pet
        current_app().say(
            f"You can't guess the {pet} this turn. Hold {pet.title()} to see your peek."
        )

    words = hint("Tap the card that was in the holder. Only you will know which.")
    return picker(session, "What did you see?", words, faces, pick)


@component
def CorrectCardScreen(session: Session, row: Row[Exposed | Marked | Drew | Peeked]) -> ft.Control:
    def pick(card: PetCard) -> None:
        current_app().close_screens()
        move = row.move
        if isinstance(move, Peeked):
            move = replace(move, pet=card.pet)
        session.enter(replace(move, card=card), in_place_of=row)

    return picker(session, "Which card was it?", hint(f"Was: {row.text}"), {}, pick)


@component
def CorrectPeekScreen(session: Session, row: Row[Peeked]) -> ft.Control:
    app = current_app()
    player, set_player = ft.use_state(row.move.player)
    pet, set_pet = ft.use_state(row.move.pet)

    def save() -> None:
        app.close_screens()
        session.enter(Peeked(player, pet, None), in_place_of=row)

    is_mine = session.player == row.move.player
    other_card = opens(CorrectCardScreen, session, row)
    return page(
        "Correct a peek",
        heading("Who peeked?"),
        choices({name: name for name in session.game.players}, player, set_player),
        heading("At which pet?"),
        choices({pet: pet.title() for pet in Pet}, pet, set_pet),
        button("I saw another card", other_card) if is_mine else None,
        foot=button("Save", save, Look.MAIN),
    )
