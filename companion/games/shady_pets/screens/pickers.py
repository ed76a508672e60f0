"""Screens that ask for one card: what they share, and the corrections."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS, Pet, PetCard
from companion.games.shady_pets.rules.moves import Drew, Exposed, Marked, Peeked, Taken
from companion.games.shady_pets.rules.sheet import Sheet
from companion.games.shady_pets.screens.cards import CardGrid, Face, faces_of, under_heads
from companion.games.shady_pets.screens.countdown import Countdown
from companion.games.shady_pets.screens.state import Mine, Session, players_for, sheet_of
from companion.games.shady_pets.wording.cards import card_name, pet_name, the_pet
from companion.table.reading.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.bars import step_words
from companion.ui.kit.entering import as_it_was
from companion.ui.kit.players import player_choices
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, button_row, choices, heading, text
from companion.ui.widgets.frame import foot_bar, frame, page, stretched, title_bar
from companion.ui.widgets.navigator import opens, window
from companion.words import Phrase, sentences, tr

_KNOWN = {
    Face.FACE_UP: Phrase("The table says that {card} is face up."),
    Face.SOLVED: Phrase("The table says that {card} is solved."),
    Face.RULED_OUT: Phrase("The table says that {card} is ruled out."),
}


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
    only: Pet | None = None,
) -> ft.Control:
    # Room for a row of names and a line of words. A notice takes their place, so no card moves.
    height = 48 + 20 * window().growth
    words = ft.Container(above, padding=ft.Padding(10, 0, 10, 2), alignment=ft.Alignment(-1, 0))
    words.height = height
    cards = CardGrid(session.game.options, faces, on_pick, only=only)
    rows = 2 if window().is_sideways else 4
    return frame(
        title_bar(title, ft.Container(Countdown(session), width=48), on_back),
        step_words("", None, height) if current_app().notice else words,
        stretched(cards, rows * theme.TARGET) if only else under_heads(cards),
        foot_bar(foot) if foot else ft.Container(height=4),
    )


def card_picker(
    session: Session,
    mine: Mine,
    words: str,
    on_pick: Callable[[Taken], object],
    *,
    title: str,
    pet: Pet | None = None,
    is_from_me: bool = False,
    is_grab: bool = False,
    is_peek: bool = False,
    more: Sequence[ft.Control] = (),
) -> ft.Control:
    """For a secret card. Unlikely ones are dimmed but can be picked, as the sheet may be wrong."""
    sheet = sheet_of(session, mine)
    faces = faces_of(sheet)
    if is_from_me and sheet.hand.cards:
        faces = {card: Face.RULED_OUT for card in CARDS if card not in sheet.hand.cards}

    def pick(card: PetCard) -> None:
        slip = tr("{card} is in your hand. If you are sure, tap it again.", card=card_name(card))
        if is_peek:
            is_meant = is_peek_believable(session, card)
        else:
            is_likely = is_from_me or card not in sheet.hand.cards
            is_meant = is_likely or current_app().is_second_tap(slip)
        if is_meant:
            on_pick(card)

    action = button(tr("An Action Card"), partial(on_pick, "action"), expand=True, size=15)
    skip = button(tr("Skip"), partial(on_pick, None), Look.PLAIN, expand=True, size=15)
    foot = button_row(skip, *more, action if is_grab else None, gap=4)
    return picker(session, title, text(words, 16, bold=True, lines=2), faces, pick, foot, only=pet)


def is_peek_believable(session: Session, card: PetCard) -> bool:
    """If it isn't, the player is told why."""
    public, name = public_faces(session), card_name(card)
    if card in public:
        words = sentences(_KNOWN[public[card]](card=name), tr("Look again, or fix the log."))
        current_app().say(words, is_warning=True)
        return False
    slip = tr("You have seen {card} elsewhere. If you are sure, tap it again.", card=name)
    return card not in own_faces(session) or current_app().is_second_tap(slip)


def say_peeked(session: Session, pet: Pet) -> None:
    must_wait = session.game.round.flow.has_just_peeked(session.player or "", pet)
    rule = tr("You can't guess {pet} this turn.", pet=the_pet(pet)) if must_wait else None
    # Translators: keep a finger on the heading that has this pet's name.
    how = tr("Hold {pet} to see your peek.", pet=pet_name(pet))
    current_app().say(sentences(rule, how))


@component
def CorrectCardScreen(session: Session, wrong: Row[Exposed | Marked | Drew | Peeked]) -> ft.Control:
    def pick(card: PetCard) -> None:
        current_app().close_screens()
        move = wrong.move
        if isinstance(move, Peeked):
            move = replace(move, pet=card.pet)
        session.enter(replace(move, card=card), in_place_of=wrong)

    return picker(session, tr("Which card was it?"), as_it_was(wrong), {}, pick)


@component
def CorrectPeekScreen(session: Session, wrong: Row[Peeked]) -> ft.Control:
    app = current_app()
    player, set_player = ft.use_state(wrong.move.player)
    pet, set_pet = ft.use_state(wrong.move.pet)

    def save() -> None:
        app.close_screens()
        session.enter(Peeked(player, pet, None, wrong.move.play), in_place_of=wrong)

    is_mine = session.player == wrong.move.player
    other_card = opens(CorrectCardScreen, session, wrong)
    return page(
        tr("Add a peek") if wrong.is_gap else tr("Correct a peek"),
        heading(tr("Who peeked?")),
        player_choices(session, players_for(session, wrong), player, set_player),
        heading(tr("At which pet?")),
        choices({pet: pet_name(pet) for pet in Pet}, pet, set_pet),
        button(tr("Say which card") if wrong.is_gap else tr("I saw another card"), other_card)
        if is_mine
        else None,
        foot=button(tr("Save"), save, Look.MAIN),
    )
