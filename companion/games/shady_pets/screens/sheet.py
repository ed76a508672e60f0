"""The play screen: the private sheet, the scores, the timer and the actions."""

import asyncio
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.moves import Marked
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.rules.sheet import Mark, Sheet
from companion.games.shady_pets.screens.actions import foot_lines
from companion.games.shady_pets.screens.cards import CardGrid, Face, found_pet, pet_art, under_heads
from companion.games.shady_pets.screens.labels import is_translated
from companion.games.shady_pets.screens.pencil import PencilScreen, scribbles, why_crossed
from companion.games.shady_pets.screens.pickers import own_faces
from companion.games.shady_pets.screens.prompts import (
    answer_with_tap,
    answered_by_tap,
    prompt_button,
)
from companion.games.shady_pets.screens.sightings import PeekScreen
from companion.games.shady_pets.screens.state import Mine, Session, is_coached, sheet_of
from companion.games.shady_pets.screens.tally import scores_bar
from companion.games.shady_pets.wording.cards import card_name, pet_name, pets_name, the_pet
from companion.ui.app import current_app
from companion.ui.kit.bars import top_bar
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room, use_task
from companion.ui.widgets.controls import action, column, labelled, row, tappable, text
from companion.ui.widgets.frame import bar_height, frame, news_height
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, sentences, tr, trc, trn

GLANCE_SECONDS = 3
_LAST = {
    Pet.DOG: Phrase("That was your last dog, but one is in the holder."),
    Pet.CAT: Phrase("That was your last cat, but one is in the holder."),
    Pet.HAMSTER: Phrase("That was your last hamster, but one is in the holder."),
    Pet.REPTILE: Phrase("That was your last reptile, but one is in the holder."),
}


@component
def SheetScreen(session: Session, mine: Mine) -> ft.Control:
    game, sheet = mine.play, sheet_of(session, mine)
    heads = [ft.Container(_Head(game.options, pet, sheet), expand=True) for pet in Pet]
    peek = opens(PeekScreen, session, mine.seat.name)
    scores = scores_bar(session)
    # Translators: a narrow button: I looked into a holder, with a Sneak Peek.
    peeked = action(tr("I peeked"), ft.Icons.SEARCH_ROUNDED, peek)
    lines, actions = foot_lines(session, peeked)
    if prompt := prompt_button(session, mine):
        beside = ft.Container(prompt, height=news_height() + bar_height())
        lines = [row(beside, column(*lines, gap=0, expand=True), gap=0)]
    if is_coached(session):
        from companion.games.shady_pets.screens.coaching.beside_sheet import with_coach

        scores, lines = with_coach(session, mine, scores, lines)
    return frame(top_bar(session, scores), under_heads(_Cards(session), heads), *lines, actions)


@component
def _Cards(session: Session) -> ft.Control:
    """A tapped card is drawn first, then written down, and the rest of the screen follows."""

    def tap(card: PetCard) -> None:
        current_app().hold_redraw()
        _tap(session, card)

    def hold(card: PetCard) -> None:
        opens(PencilScreen, session, card)()

    game, mine = session.game, session.mine
    notes = scribbles(sheet_of(session, mine)) if mine else {}
    return CardGrid(game.options, own_faces(session), tap, hold, notes, partial(foresee, session))


def foresee(session: Session, card: PetCard) -> Face | None:
    """The face that a tap will leave, where that is plain."""
    mine = session.mine
    if mine is None or answered_by_tap(session, mine, card):
        return None
    crossing = sheet_of(session, mine).crossings.get(card)
    return Face.SEEN if crossing is None else Face.OPEN if crossing.is_bare_mark else None


def _tap(session: Session, card: PetCard) -> None:
    # Asked for afresh: a quick second tap can come before the screen is redrawn.
    mine = session.mine
    if mine is None:
        return
    sheet, mark = sheet_of(session, mine), Marked(mine.seat.name, card)
    if card not in sheet.crossings:
        if not answer_with_tap(session, mine, card):
            session.enter(mark)
        if sheet.is_last(card):
            words = sentences(_LAST[card.pet](), tr("Check your marks."))
            current_app().say(words, is_warning=True)
    elif sheet.crossings[card].is_bare_mark:
        session.writes.clear(mark)
    elif not (card in sheet.hand.cards and answer_with_tap(session, mine, card)):
        crossing = sheet.crossings[card]
        more = (
            tr("Hold it to add a note.") if crossing.mark is Mark.SEEN else tr("Wrong? Tap here.")
        )
        current_app().say(sentences(why_crossed(card, crossing), more))


@component
def _Head(options: Options, pet: Pet, sheet: Sheet) -> ft.Control:
    """A pet's name and how many are left. After a peek it shows the answer while pressed."""
    is_pressed, set_pressed = ft.use_state(False)
    is_glancing, set_glancing = ft.use_state(False)

    async def end_the_glance() -> None:
        if is_glancing:
            await asyncio.sleep(GLANCE_SECONDS)
            set_glancing(False)

    use_task(end_the_glance, [is_glancing])
    is_shown = is_pressed or is_glancing
    peek, left = sheet.peeks.get(pet), len(sheet.left(pet))
    if peek and is_shown:
        # Translators: under a pet's name: the number in its holder. About 9 letters.
        state = tr("It's {number}", number=peek.number)
    elif peek:
        # Translators: under a pet's name: keep a finger here. About 9 letters.
        state = tr("hold me")
    elif pet in sheet.solved:
        # Translators: under a pet's name. About 9 letters.
        state = trc("of a Mystery Pet", "solved")
    else:
        # Translators: under a pet's name: its cards not crossed off yet. About 9 letters.
        state = trn("{count} hiding", "{count} hiding", left)
    ink = theme.ALERT if sheet.is_used_up(pet) and not peek else theme.SOFT_INK
    words = column(
        text(pet_name(pet), 13, bold=use_room().boost == 1, lines=1),
        text(state, 13, bold=bool(peek), colour=theme.INK if peek else ink, lines=1),
        gap=0,
        tight=True,
        expand=True,
    )
    drawing = found_pet if pet in sheet.solved else pet_art
    size = 26 if use_room().width >= 84 else 20
    if is_translated() and use_room().width < 100:
        size = 14
    head = ft.Container(
        row(drawing(pet, options, size), words, gap=2),
        bgcolor=theme.TINT if peek else None,
        border_radius=10,
        padding=ft.Padding(2, 0, 2, 0),
        alignment=ft.Alignment(0, 0),
    )
    if peek is None:
        return labelled(tr("{subject}: {detail}", subject=pets_name(pet), detail=state), head)
    if is_shown:
        name = tr("Your peek: {card}", card=card_name(peek))
    else:
        how = tr("Hold to see {pet} you peeked at", pet=the_pet(pet))
        name = tr("{subject}: {detail}", subject=how, detail=state)
    held = ft.GestureDetector(
        head,
        on_tap_down=lambda: set_pressed(True),
        on_tap_up=lambda: set_pressed(False),
        on_tap_cancel=lambda: set_pressed(False),
    )
    # A finger is taken by `held`. A keyboard or a screen reader can't hold, and gets a glance.
    return tappable(name, held, partial(set_glancing, not is_glancing))
