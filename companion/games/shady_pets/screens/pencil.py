"""A pencil's marks: the notes on one card, and the cards that I hold now."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import flet as ft

from companion.games.shady_pets.rules.cards import PetCard
from companion.games.shady_pets.rules.hand import Hand
from companion.games.shady_pets.rules.moves import Dealt, Holds, Note, Pencilled
from companion.games.shady_pets.rules.sheet import Crossing, Mark, Sheet
from companion.games.shady_pets.screens.cards import Face, Scribble, faces_of, pet_art
from companion.games.shady_pets.screens.pickers import picker
from companion.games.shady_pets.screens.setup import hand_row
from companion.games.shady_pets.screens.state import Session, sheet_of
from companion.games.shady_pets.wording.cards import card_name
from companion.games.shady_pets.wording.moves import crossing_words
from companion.ui.app import current_app
from companion.ui.screens.faces import face
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, column, equal_row, heading, hint, row, text
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, commas, full_stop, listed, tr, trc, trn

_SHOWN = {Note.SHOWN_BY: Phrase("Shown by {player}"), Note.SHOWN_TO: Phrase("Shown to {player}")}


def scribbles(sheet: Sheet) -> dict[PetCard, Scribble]:
    """What is drawn small in each cell, and how it is read out."""
    hand, found = sheet.hand, {}
    for card in {*hand.shown_by, *hand.shown_to, *hand.gone, *hand.unsure}:
        if card in sheet.crossings and sheet.crossings[card].mark is not Mark.SEEN:
            continue
        drawn, spoken = zip(*_notes(hand, card), strict=True)
        found[card] = Scribble(drawn[0], commas(spoken))
    return found


def _notes(hand: Hand, card: PetCard) -> Iterator[Scribble]:
    by, to = hand.shown_by.get(card), hand.shown_to.get(card)
    if card in hand.unsure:
        yield Scribble("?", trc("follows a card's name", "not sure"))
    if to and card in hand.gone:
        # Translators: a tiny note on a card. Two lines, of about 6 letters each.
        drawn = tr("{player}\ngot it", player=to[-1])
        yield Scribble(drawn, trc("follows a card's name", "{player} got it", player=to[-1]))
    elif card in hand.gone:
        # Translators: a tiny note: the card has left my hand. About 6 letters.
        gone = trc("follows a card's name", "gone")
        yield Scribble(gone, gone)
    elif to and to[1:]:
        # Translators: a tiny note: so many players saw this card. About 6 letters a line.
        drawn = trn("{count}\nsaw it", "{count}\nsaw it", len(to))
        yield Scribble(drawn, trc("follows a card's name", "{players} saw it", players=listed(to)))
    elif to:
        # Translators: a tiny note on a card. Two lines, of about 6 letters each.
        drawn = tr("{player}\nsaw it", player=to[0])
        yield Scribble(drawn, trc("follows a card's name", "{player} saw it", player=to[0]))
    if by:
        # Translators: a tiny note on a card: who showed or gave it. Two lines.
        drawn = tr("from\n{player}", player=by)
        yield Scribble(drawn, trc("follows a card's name", "from {player}", player=by))


def why_crossed(card: PetCard, crossing: Crossing | None) -> str:
    why = (
        crossing_words(crossing)
        if crossing
        else trc("follows a card's name", "you have not seen it")
    )
    return full_stop(tr("{subject}: {detail}", subject=card_name(card), detail=why))


@component
def PencilScreen(session: Session, card: PetCard) -> ft.Control:
    app, mine = current_app(), session.mine
    if mine is None:
        return page(card_name(card))
    me, sheet = mine.seat.name, sheet_of(session, mine)
    hand, crossing = sheet.hand, sheet.crossings.get(card)

    def write(note: Note, other: str | None = None, *, is_there: bool = False) -> None:
        move = Pencilled(me, card, note, other)
        if is_there and move not in mine.play.round.moves:
            if note is Note.MINE:
                opens(MyHandScreen, session)()
            else:
                app.say(tr("The log says so. Change it there if it is wrong."))
            return
        app.close_screens()
        if is_there:
            session.writes.clear(move)
        else:
            session.enter(move)

    def option(label: str, note: Note, is_on: bool, other: str | None = None) -> ft.Control:
        name = _SHOWN[note](player=other) if other else None
        tap = partial(write, note, other, is_there=is_on)
        look = Look.MAIN if is_on else Look.PLAIN
        picture = face(session, other, 22) if other else None
        box: dict[str, Any] = {"selected": is_on, "expand": True, "padding": 2}
        return button(label, tap, look, picture=picture, is_stacked=True, name=name, size=14, **box)

    rivals = [player for player in session.game.players if player != me]
    by = (option(p, Note.SHOWN_BY, hand.shown_by.get(card) == p, p) for p in rivals)
    to = (option(p, Note.SHOWN_TO, p in hand.shown_to.get(card, ()), p) for p in rivals)
    why = why_crossed(card, crossing)
    return page(
        card_name(card),
        row(pet_art(card.pet, mine.play.options, 48), text(why, 17, bold=True, expand=True)),
        column(heading(tr("Who showed it to me?")), row(*by, gap=4), gap=4),
        column(heading(tr("Who did I show it to?")), row(*to, gap=4), gap=4),
        row(
            option(tr("In my hand"), Note.MINE, card in hand.cards),
            option(tr("It is gone"), Note.GONE, card in hand.gone),
            option(tr("? Not sure"), Note.UNSURE, card in hand.unsure),
            gap=4,
        ),
        hint(tr("Only you see these notes. Tap one again to rub it out.")),
    )


@component
def MyHandScreen(session: Session) -> ft.Control:
    """One step puts the hand right, whatever was missed."""
    mine = session.mine
    sheet = sheet_of(session, mine) if mine else None
    held, set_held = ft.use_state(frozenset(sheet.hand.cards if sheet else ()))
    if mine is None or sheet is None:
        return page(tr("My hand"))

    dealt, me, dropped = hand_row(mine), mine.seat.name, sheet.hand.cards - held

    def done(was_a_slip: bool) -> None:
        current_app().close_screens()
        if was_a_slip and dealt:
            cards = {*dealt.move.cards} - dropped | held - sheet.hand.cards
            session.enter(Dealt(me, tuple(sorted(cards))), in_place_of=dealt)
        elif held != sheet.hand.cards:
            session.enter(Holds(me, tuple(sorted(held))))

    is_short = dealt is not None and len(dealt.move.cards) < session.game.deal.each
    foot = button(tr("Done"), partial(done, is_short and not dropped), Look.MAIN)
    # A card that has left a hand was seen. One that was tapped by mistake may be the answer.
    if dealt and dropped and dropped <= {*dealt.move.cards}:
        foot = equal_row(
            button(tr("I never had it"), partial(done, True), size=15),
            button(tr("It left my hand"), partial(done, False), size=15),
        )
    seen = {card: Face.SEEN if f is Face.HELD else f for card, f in faces_of(sheet).items()}
    return picker(
        session,
        tr("My hand: {number}", number=len(held)),
        text(tr("Tap the cards you hold now"), 17, bold=True),
        seen | dict.fromkeys(held, Face.PICKED),
        lambda card: set_held(lambda now: now ^ {card}),
        foot,
    )
