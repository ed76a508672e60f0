"""The quiet prompt for which card it was, on the phones of the players who know."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.shady_pets.coach.exchanges import answered_by, with_card
from companion.games.shady_pets.coach.story import Story
from companion.games.shady_pets.rules.cards import CARDS, Pet, PetCard
from companion.games.shady_pets.rules.moves import Grabbed, Move, Passed, Peeked, Showed, Taken
from companion.games.shady_pets.rules.sheet import Sheet
from companion.games.shady_pets.screens.cards import Face, faces_of, pet_art
from companion.games.shady_pets.screens.pickers import picker
from companion.games.shady_pets.screens.state import Mine, Session, is_passed
from companion.storage.local_state import Key
from companion.table.rows import Row, holds
from companion.ui.app import current_app
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, column, hint, icon, row, tappable, text
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens

Asked = Row[Passed | Peeked]
RECENT = 6
"""A prompt that is ignored goes after this many public moves."""
_SKIPPED = Key("skipped prompts", list[str]())


def prompts(session: Session, mine: Mine) -> list[Asked]:
    """Oldest first. One that is ignored soon goes, though the log can still take its card."""
    skipped, rows = session.saved[_SKIPPED], _recent(mine)
    secrets = [
        row
        for row in rows
        if is_passed(row) or holds(row, Peeked)
        if f"{mine.seat.id} {row.id}" not in skipped
    ]
    blanks = Story(mine.play, mine.seat.name).blanks if secrets else []
    return [row for row in secrets if any(row.move is move for move in blanks)]


def answer_with_tap(session: Session, mine: Mine, card: PetCard) -> bool:
    """Crossing off a new card answers a prompt, if there is just one that it can be about."""
    asked = prompts(session, mine)
    moves = [row.move for row in asked]
    move = answered_by(card, mine.seat.name, moves, _recent(mine)[-1].move) if asked else None
    if move is not None:
        session.add_secret(asked[moves.index(move)], with_card(move, card))
    return move is not None


def prompt_button(session: Session, mine: Mine) -> ft.Control | None:
    asked = next(iter(prompts(session, mine)), None)
    if asked is None:
        return None
    pet = _pet(asked)
    picture = pet_art(pet, mine.play.options, 26) if pet else icon(ft.Icons.STYLE_ROUNDED, 24)
    words = text(f"Which\n{pet or 'card'}?", 13, bold=True, colour=theme.ON_TINT, centre=True)
    return tappable(
        _question(asked, mine.seat.name),
        column(picture, words, gap=0, centre=True),
        opens(WhichCardScreen, session, asked),
        bgcolor=theme.TINT,
        width=70,
        margin=ft.Margin(6, 2, 0, 2),
    )


@component
def WhichCardScreen(session: Session, asked: Asked) -> ft.Control:
    app, mine = current_app(), session.mine
    if mine is None:
        return page("Which card?")

    def answer(card: Taken) -> None:
        app.close_screens()
        if card is None:
            skipped = session.saved[_SKIPPED][-5 * RECENT :]
            session.saved[_SKIPPED] = [*skipped, f"{mine.seat.id} {asked.id}"]
        elif (now := session.row(asked.id)) and now.counts and now.entry is asked.entry:
            session.add_secret(asked, with_card(asked.move, card))
        else:
            app.say("That entry has just been changed. Look in the log.", is_warning=True)

    return card_picker(
        session,
        mine,
        _question(asked, mine.seat.name),
        answer,
        pet=_pet(asked),
        is_from_me=isinstance(asked.move, Passed) and asked.move.giver == mine.seat.name,
        is_grab=isinstance(asked.move, Grabbed),
    )


def card_picker(
    session: Session,
    mine: Mine,
    question: str,
    on_pick: Callable[[Taken], object],
    *,
    pet: Pet | None = None,
    is_from_me: bool = False,
    is_grab: bool = False,
    on_back: Callable[[], object] | None = None,
) -> ft.Control:
    """Unlikely cards are dimmed but can be picked, since the sheet may be wrong."""
    faces = faces_of(Sheet(mine.play.round, mine.seat.name))
    if is_from_me and (hand := Story(mine.play, mine.seat.name).hand):
        faces = {card: Face.RULED_OUT for card in CARDS if card not in hand}
    faces |= {card: Face.RULED_OUT for card in CARDS if pet not in (None, card.pet)}

    def pick(card: PetCard) -> None:
        if pet in (None, card.pet):
            on_pick(card)
        else:
            current_app().say(f"The table says that it was a {pet}.", is_warning=True)

    foot = row(
        button("Skip", partial(on_pick, None), Look.PLAIN, expand=True),
        button("An Action Card", partial(on_pick, "action"), expand=True) if is_grab else None,
    )
    above = hint(f"{question} It stays secret.")
    return picker(session, f"Which {pet or 'card'}?", above, faces, pick, foot, on_back)


def _recent(mine: Mine) -> list[Row[Move]]:
    return [row for row in mine.moves if not row.first.is_private][-RECENT:]


def _pet(asked: Asked) -> Pet | None:
    return None if isinstance(asked.move, Grabbed) else asked.move.pet


def _question(asked: Asked, me: str) -> str:
    move = asked.move
    if isinstance(move, Peeked):
        return f"Which {move.pet} did you peek at?"
    if isinstance(move, Grabbed):
        who = f"you grab from {move.giver}" if move.taker == me else f"{move.taker} grab from you"
        return f"Which card did {who}?"
    verb = "show" if isinstance(move, Showed) else "give"
    who = f"{move.giver} {verb} you" if move.taker == me else f"you {verb} {move.taker}"
    return f"Which {move.pet} did {who}?"
