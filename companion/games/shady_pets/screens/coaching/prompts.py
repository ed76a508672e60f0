"""The quiet prompt for which card it was, on the phones of the players who know."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.games.shady_pets.coach.story import Story
from companion.games.shady_pets.rules.cards import CARDS, Pet, PetCard
from companion.games.shady_pets.rules.moves import Grabbed, Peeked, Showed
from companion.games.shady_pets.rules.sheet import Sheet
from companion.games.shady_pets.screens.cards import Face, faces_of, pet_art
from companion.games.shady_pets.screens.pickers import picker
from companion.session.session import TableSession
from companion.table.entry import Entry
from companion.table.fields import Body
from companion.table.rows import Row
from companion.table.seat_view import SeatView
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look, button, column, hint, icon, row, tappable, text
from companion.ui.widgets.frame import component, page

RECENT = 6
"""A prompt that is ignored goes after this many public moves. The log can still take its card."""
_SKIPPED = "skipped prompts"


def prompts(session: TableSession, mine: SeatView) -> list[Row]:
    """Oldest first."""
    skipped = session.flag(_SKIPPED) or []
    blanks = Story(mine.play, mine.seat.name).blanks
    return [
        row
        for row in _recent(mine)
        if any(row.move is move for move in blanks) and f"{mine.seat.id} {row.id}" not in skipped
    ]


def answer_with_tap(session: TableSession, mine: SeatView, card: PetCard) -> bool:
    """Crossing off a new card answers a prompt, if there is just one that it can be about."""
    mine_to_see = (row for row in prompts(session, mine) if row.body.get("to") == mine.seat.name)
    # A grab may have been an Action Card, so it is matched only while it is the latest news.
    fitting = [
        row
        for row in mine_to_see
        if _pet(row) == card.pet or (_pet(row) is None and row is _recent(mine)[-1])
    ]
    if len(fitting) == 1:
        _answer(session, fitting[0], card.key)
    return len(fitting) == 1


def enter_once(session: TableSession, moves: Sequence[Body]) -> None:
    """Enter moves. One that another player has just entered only gets its card filled in."""
    mine, seat, table = session.mine, session.seat, session.table
    theirs = [
        row
        for row in (_recent(mine) if mine else [])
        if seat and row.first.by != seat.id and "card" not in row.body
    ]

    def twin(move: Body) -> Row | None:
        public = {name: value for name, value in move.items() if name != "card"}
        return next((row for row in theirs if row.body == public), None)

    blanks = Story(mine.play, mine.seat.name).blanks if mine else []
    first = twin(moves[0])
    if first is None or not any(first.move is move for move in blanks):
        session.enter(*moves)
        return
    written: list[Entry] = []
    for move in moves:
        same = twin(move)
        written += table.correct(same, move, seat) if same else table.enter(move, seat)
    session.did(f"your card for: {first.text}", written)


def prompt_button(session: TableSession, mine: SeatView) -> ft.Control | None:
    asked = next(iter(prompts(session, mine)), None)
    if asked is None:
        return None
    pet = _pet(asked)
    picture = pet_art(pet, mine.play.options, 26) if pet else icon(ft.Icons.STYLE_ROUNDED, 24)
    words = text(f"Which\n{pet or 'card'}?", 13, bold=True, colour=theme.ON_TINT, centre=True)
    return tappable(
        _question(asked, mine.seat.name),
        column(picture, words, gap=0, centre=True),
        partial(session.app.push, partial(WhichCardScreen, session, asked)),
        bgcolor=theme.TINT,
        width=70,
        margin=ft.Margin(6, 2, 0, 2),
    )


@component
def WhichCardScreen(session: TableSession, asked: Row) -> ft.Control:
    app, mine = session.app, session.mine
    if mine is None:
        return page(app, "Which card?")

    def answer(card: str | None) -> None:
        app.close_screens()
        if card is None:
            skipped = (session.flag(_SKIPPED) or [])[-5 * RECENT :]
            session.set_flag(_SKIPPED, [*skipped, f"{mine.seat.id} {asked.id}"])
        elif (now := session.row(asked.id)) and now.counts and now.entry is asked.entry:
            _answer(session, asked, card)
        else:
            app.say("That entry has just been changed. Look in the log.", is_warning=True)

    return card_picker(
        session,
        mine,
        _question(asked, mine.seat.name),
        answer,
        pet=_pet(asked),
        is_from_me=asked.body.get("from") == mine.seat.name,
        is_grab=isinstance(asked.move, Grabbed),
    )


def card_picker(
    session: TableSession,
    mine: SeatView,
    question: str,
    on_pick: Callable[[str | None], object],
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
            on_pick(card.key)
        else:
            session.app.say(f"The table says that it was a {pet}.", is_warning=True)

    foot = row(
        button("Skip", partial(on_pick, None), Look.PLAIN, expand=True),
        button("An Action Card", partial(on_pick, "action"), expand=True) if is_grab else None,
    )
    above = hint(f"{question} It stays secret.")
    return picker(session, f"Which {pet or 'card'}?", above, faces, pick, foot, on_back)


def _recent(mine: SeatView) -> list[Row]:
    return [row for row in mine.this_round if not row.first.is_private][-RECENT:]


def _answer(session: TableSession, asked: Row, card: str) -> None:
    written = session.table.correct(asked, {**asked.body, "card": card}, session.seat)
    session.did(f"your card for: {asked.text}", written)


def _pet(asked: Row) -> Pet | None:
    return None if isinstance(asked.move, Grabbed) else Pet(asked.move.pet)


def _question(asked: Row, me: str) -> str:
    move = asked.move
    if isinstance(move, Peeked):
        return f"Which {move.pet} did you peek at?"
    if isinstance(move, Grabbed):
        who = f"you grab from {move.giver}" if move.taker == me else f"{move.taker} grab from you"
        return f"Which card did {who}?"
    verb = "show" if isinstance(move, Showed) else "give"
    who = f"{move.giver} {verb} you" if move.taker == me else f"you {verb} {move.taker}"
    return f"Which {move.pet} did {who}?"
