"""Screens that ask for one card: a face-up card, a Sneak Peek, or a correction."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.sheet import Sheet
from companion.games.shady_pets.screens.cards import CardGrid, Face, faces_of, under_heads
from companion.games.shady_pets.screens.timer import Countdown
from companion.session.session import TableSession
from companion.table.rows import Row
from companion.table.seat_view import SeatView
from companion.table.seating import Assist
from companion.ui.app import App
from companion.ui.kit.dealer import step_words
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look, button, choices, column, heading, hint, text
from companion.ui.widgets.frame import component, page


def is_coached(session: TableSession) -> bool:
    """Check before importing from `coaching`, so that other tables never load it."""
    return session.view.seating.assist is Assist.COACH


def public_faces(session: TableSession) -> dict[PetCard, Face]:
    return faces_of(Sheet(session.view.play.round, None))


def sheet_of(session: TableSession, mine: SeatView) -> Sheet:
    is_paper = session.view.seating.assist is Assist.PAPER
    return Sheet(mine.play.round, mine.seat.name, with_public=not is_paper)


def own_faces(session: TableSession) -> dict[PetCard, Face]:
    """The sheet of the seat that is showing, if there is one."""
    mine = session.mine
    return faces_of(sheet_of(session, mine)) if mine else public_faces(session)


def is_second_tap(app: App, warning: str) -> bool:
    """For a likely slip: the first tap warns, and another counts while that warning shows."""
    is_warned = app.notice is not None and app.notice.text == warning
    if is_warned:
        app.hush()
    else:
        app.say(warning, is_warning=True)
    return is_warned


def picker(
    session: TableSession,
    title: str,
    above: ft.Control,
    faces: dict[PetCard, Face],
    on_pick: Callable[[PetCard], object],
    foot: ft.Control | None = None,
    on_back: Callable[[], object] | None = None,
) -> ft.Control:
    app = session.app
    grid = CardGrid(app, session.view.seating.options, faces, on_pick)
    # Room for a row of names and a line of words. A notice takes their place, so no card moves.
    height = 48 + 20 * app.window.growth
    words = ft.Container(above, padding=ft.Padding(10, 0, 10, 2), alignment=ft.Alignment(-1, 0))
    words.height = height
    others = 48 + height + 60 * bool(foot)
    return page(
        app,
        title,
        step_words(session, "", None, height) if app.notice else words,
        under_heads(app, grid, app.window.height - others),
        foot=foot,
        corner=ft.Container(Countdown(session), width=48),
        on_back=on_back,
        scrolls=False,
    )


@component
def FaceUpScreen(session: TableSession, whose: str | None = None) -> ft.Control:
    owner, set_owner = ft.use_state(whose)
    names = {name: name for name in session.view.seating.names}
    faces = public_faces(session)

    def pick(card: PetCard) -> None:
        session.app.close_screens()
        if faces.get(card) is Face.FACE_UP:
            session.app.say(f"The table knows already that {card} is face up.")
        else:
            session.enter({"kind": "exposed", "card": card.key, "player": names.get(owner or "")})

    words: ft.Control = hint("Tap the card that was turned over. Everyone will see it.")
    if is_coached(session):
        owners = choices(names, owner, set_owner, across=6, about="Turned up by")
        ask = text("Whose was it? Then tap the card.", 14, colour=theme.SOFT_INK, lines=1)
        words = column(ask, owners, gap=2)
    return picker(session, "Which is face up?", words, faces, pick)


@component
def PeekScreen(session: TableSession, player: str) -> ft.Control:
    faces, public = own_faces(session), public_faces(session)

    def pick(card: PetCard) -> None:
        if card in public:
            words = f"The table says that {card} is{public[card].value[1:]}."
            session.app.say(f"{words} Look again, or fix the log.", is_warning=True)
            return
        slip = f"You have seen {card} elsewhere. If you are sure, tap it again."
        if card in faces and not is_second_tap(session.app, slip):
            return
        session.app.close_screens()
        session.enter({"kind": "peeked", "player": player, "pet": card.pet.value, "card": card.key})
        pet = card.pet
        session.app.say(
            f"You can't guess the {pet} this turn. Hold {pet.title()} to see your peek."
        )

    words = hint("Tap the card that was in the holder. Only you will know which.")
    return picker(session, "What did you see?", words, faces, pick)


@component
def CorrectCardScreen(session: TableSession, row: Row) -> ft.Control:
    def pick(card: PetCard) -> None:
        session.app.close_screens()
        pet = {"pet": card.pet.value} if "pet" in row.body else {}
        session.correct(row, {**row.body, "card": card.key, **pet})

    return picker(session, "Which card was it?", hint(f"Was: {row.text}"), {}, pick)


@component
def CorrectPeekScreen(session: TableSession, row: Row) -> ft.Control:
    app = session.app
    player, set_player = ft.use_state(str(row.body["player"]))
    pet, set_pet = ft.use_state(Pet(row.body["pet"]))

    def save() -> None:
        app.close_screens()
        session.correct(row, {"kind": "peeked", "player": player, "pet": pet.value})

    is_mine = session.seat is not None and session.seat.name == row.body["player"]
    other_card = partial(app.push, partial(CorrectCardScreen, session, row))
    return page(
        app,
        "Correct a peek",
        heading("Who peeked?"),
        choices({name: name for name in session.view.seating.names}, player, set_player),
        heading("At which pet?"),
        choices({pet: pet.title() for pet in Pet}, pet, set_pet),
        button("I saw another card", other_card) if is_mine else None,
        foot=button("Save", save, Look.MAIN),
    )
