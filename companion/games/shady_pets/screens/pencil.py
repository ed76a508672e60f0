"""A pencil's marks: the notes on one card, and the cards that I hold now."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.cards import PetCard
from companion.games.shady_pets.rules.moves import Holds, Note, Pencilled
from companion.games.shady_pets.rules.sheet import Mark, Sheet
from companion.games.shady_pets.screens.cards import Face, Scribble, faces_of, pet_art
from companion.games.shady_pets.screens.pickers import picker
from companion.games.shady_pets.screens.setup import HandScreen, hand_row
from companion.games.shady_pets.screens.state import Session, sheet_of
from companion.table.log.names import listed
from companion.ui.app import current_app
from companion.ui.screens.faces import face
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, column, heading, hint, row, text
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.ui.widgets.shortening import shortened


def scribbles(sheet: Sheet, players: Sequence[str]) -> dict[PetCard, Scribble]:
    """What is drawn small in each cell, and how it is read out."""
    hand, found = sheet.hand, {}
    for card in {*hand.shown_by, *hand.shown_to, *hand.gone, *hand.unsure}:
        if card in sheet.crossings and sheet.crossings[card].mark is not Mark.SEEN:
            continue
        by, to = hand.shown_by.get(card), hand.shown_to.get(card)
        parts = [
            ("?", "not sure") if card in hand.unsure else None,
            (f"to {_initials(to, players)}", f"shown to {listed(to)}") if to else None,
            (f"from {_initials([by], players)}", f"from {by}") if by else None,
            ("gone", "gone") if card in hand.gone else None,
        ]
        drawn, spoken = zip(*filter(None, parts), strict=True)
        found[card] = Scribble("\n".join(drawn[:2]), ", ".join(spoken))
    return found


def _initials(names: Iterable[str], players: Sequence[str]) -> str:
    """One letter each, or as many as three where that tells two players apart."""

    def initial(name: str) -> str:
        starts = (name[:size] for size in (1, 2, 3))
        own = (s for s in starts if not any(p != name and p.startswith(s) for p in players))
        return next(own, None) or shortened(name, players, lambda cut: len(cut) <= 3)

    return ",".join(map(initial, names))


@component
def PencilScreen(session: Session, card: PetCard) -> ft.Control:
    app, mine = current_app(), session.mine
    if mine is None:
        return page(str(card))
    me, sheet = mine.seat.name, sheet_of(session, mine)
    hand, crossing = sheet.hand, sheet.crossings.get(card)

    def write(note: Note, other: str | None = None, *, is_there: bool = False) -> None:
        move = Pencilled(me, card, note, other)
        if is_there and move not in mine.play.round.moves:
            dealt = hand_row(mine)
            if note is Note.MINE and dealt and card in dealt.move.cards:
                opens(HandScreen, session, dealt)()
            else:
                app.say("The log says so. Change it there if it is wrong.")
            return
        app.close_screens()
        if is_there:
            session.clear(move, f"a note on {card}")
        else:
            session.enter(move)

    def option(label: str, note: Note, is_on: bool, other: str | None = None) -> ft.Control:
        name = {Note.SHOWN_BY: f"Shown by {other}", Note.SHOWN_TO: f"Shown to {other}"}.get(note)
        tap = partial(write, note, other, is_there=is_on)
        look = Look.MAIN if is_on else Look.PLAIN
        picture = face(session, other, 22) if other else None
        box: dict[str, Any] = {"selected": is_on, "expand": True, "padding": 2}
        return button(label, tap, look, picture=picture, is_stacked=True, name=name, size=14, **box)

    rivals = [player for player in session.game.players if player != me]
    by = (option(p, Note.SHOWN_BY, hand.shown_by.get(card) == p, p) for p in rivals)
    to = (option(p, Note.SHOWN_TO, p in hand.shown_to.get(card, ()), p) for p in rivals)
    why = f"{card}: {crossing.why if crossing else 'you have not seen it'}."
    return page(
        str(card),
        row(pet_art(card.pet, mine.play.options, 48), text(why, 17, bold=True, expand=True)),
        column(heading("Who showed it to me?"), row(*by, gap=4), gap=4),
        column(heading("Whom did I show it to?"), row(*to, gap=4), gap=4),
        row(
            option("In my hand", Note.MINE, card in hand.cards),
            option("It is gone", Note.GONE, card in hand.gone),
            option("? Not sure", Note.UNSURE, card in hand.unsure),
            gap=4,
        ),
        hint("Only you see these notes. Tap one again to rub it out."),
    )


@component
def HoldsScreen(session: Session) -> ft.Control:
    """One step puts the hand right, whatever was missed."""
    mine = session.mine
    sheet = sheet_of(session, mine) if mine else None
    held, set_held = ft.use_state(frozenset(sheet.hand.cards if sheet else ()))
    if mine is None or sheet is None:
        return page("My cards now")

    def done() -> None:
        current_app().close_screens()
        session.enter(Holds(mine.seat.name, tuple(sorted(held))))

    seen = {card: Face.SEEN if f is Face.HELD else f for card, f in faces_of(sheet).items()}
    return picker(
        session,
        f"My cards now: {len(held)}",
        text("Tap the cards you hold now", 17, bold=True),
        seen | dict.fromkeys(held, Face.PICKED),
        lambda card: set_held(lambda now: now ^ {card}),
        button("Done", done, Look.MAIN),
    )
