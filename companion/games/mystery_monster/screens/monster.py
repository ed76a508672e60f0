"""A seat's own secrets: its monster, its related side, and the hand it was dealt."""

from collections import Counter
from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.deal import HAND
from companion.games.mystery_monster.rules.deck import Deck
from companion.games.mystery_monster.rules.moves import Drew, Monster
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.screens.cards import CardGrid, Face, card_banner
from companion.games.mystery_monster.screens.place import PlaceScreen
from companion.games.mystery_monster.screens.sides import mat, side_picker
from companion.games.mystery_monster.screens.state import MONSTER_ASKED, UNMASKED, Session
from companion.games.mystery_monster.wording.names import (
    beast_name,
    card_name,
    colour_in_sentence,
    sided,
)
from companion.table.log.arrangements import Assist
from companion.ui.app import current_app
from companion.ui.kit.bars import wide_action
from companion.ui.kit.layouts import step_screen
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    Look,
    button,
    checkbox,
    column,
    hint,
    panel,
    row,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, tr, trn


def own_doubt(notes: Notes) -> str | None:
    """What looks wrong with a seat's own monster. It never names the monster."""
    if notes.is_monster_in_doubt:
        return tr("The table has seen that your monster is not the card you picked. Look again.")
    if misplaced := notes.misplaced:
        card = card_name(misplaced[0].card)
        return tr("{card} is on the wrong side of your monster. Tell the table.", card=card)
    return None


@component
def PickMonsterScreen(session: Session) -> ft.Control:
    app, mine = current_app(), session.mine
    card, set_card = use_maybe(Card)
    if mine is None:
        return page(tr("My monster"), hint(tr("Take a seat first.")))
    game, name = mine.play, mine.seat.name

    def leave() -> None:
        is_setup = not app.stack
        session.saved[MONSTER_ASKED.of(mine.seat.id)] = True
        app.close_screens()
        if is_setup and len(session.seats) > 1:
            session.hide()

    def choose(card: Card, side: Side) -> None:
        session.enter(Monster(name, card, side))
        leave()

    if card is None or card not in game.deck:
        return step_screen(
            session,
            tr("{player}'s monster", player=name),
            hint(tr("Peek at your face-down card, and tap it here. Don't let anyone see!")),
            CardGrid(game.deck, {}, set_card),
            foot=wide_action(tr("Not now"), leave, Look.PLAIN),
        )
    return step_screen(
        session,
        tr("Your related side"),
        _Secret(game.deck, card, None),
        text(tr("Whatever your monster, pick a side for cards with its colour or beast.")),
        side_picker(game, name, partial(choose, card), is_mine=True, is_across=False),
        foot=wide_action(tr("Pick another card"), partial(set_card, None), Look.PLAIN),
        on_back=partial(set_card, None),
    )


@component
def MonsterScreen(session: Session) -> ft.Control:
    mine = session.mine
    if mine is None:
        return page(tr("My monster"), hint(tr("Take a seat first.")))
    game, name = mine.play, mine.seat.name
    notes = Notes(game, name)
    card, side, doubt = notes.monster, notes.related_side, own_doubt(notes)
    unknown = text(tr("Tell the app your monster, and it will show you where cards go."))
    change = tr("Change monster") if card else tr("Pick my monster")
    unmasked = UNMASKED.of(mine.seat.id)
    flip = session.saved.setter(unmasked, not session.saved[unmasked])
    cross = checkbox(tr("Cross mine off on every grid"), session.saved[unmasked], flip, size=15)
    given = opens(PlaceScreen, session, on=name)
    return page(
        tr("My monster"),
        warning(doubt) if doubt else None,
        _Secret(game.deck, card, side) if card else panel(unknown),
        row(cross) if card and session.assist is not Assist.PAPER else None,
        mat(session, name, is_across=False),
        foot=column(
            row(
                button(change, opens(PickMonsterScreen, session), size=15, expand=True),
                button(tr("My first hand"), opens(HandScreen, session), size=15, expand=True),
            ),
            button(
                tr("Where does this card go?"),
                given if card and name in game.alive else None,
                Look.MAIN,
            ),
        ),
    )


@component
def HandScreen(session: Session) -> ft.Control:
    app, mine = current_app(), session.mine
    if mine is None:
        return page(tr("My first hand"), hint(tr("Take a seat first.")))
    name, deck = mine.seat.name, mine.play.deck

    def tap(card: Card) -> None:
        # Asked for afresh: a quick second tap can come before the screen is redrawn.
        notes = Notes((session.mine or mine).play, name)
        if notes.can_hold(card):
            session.enter(Drew(name, card))
        elif card in notes.hand:
            session.writes.clear(Drew(name, card))
        else:
            # Translators: {number} is always 3, the cards in a hand.
            full = tr("You have {number} already. Tap one to take it off.", number=HAND)
            app.say(full, is_warning=True)

    hand = Notes(mine.play, name).hand
    faces = {}
    for card, n in Counter(hand).items():
        spoken = trn("{count} in your hand", "{count} in your hand", n)
        faces[card] = Face(f"x{n}" if n > 1 else "", spoken, is_picked=True)
    return page(
        tr("My first hand: {number} of {total}", number=len(hand), total=HAND),
        hint(tr("Tap the cards you were dealt. They can't be anyone's monster.")),
        CardGrid(deck, faces, tap),
        foot=button(tr("Done"), app.close_screens, Look.MAIN),
    )


@component
def _Secret(deck: Deck, card: Card, side: Side | None) -> ft.Control:
    """Face down until its owner asks, like the real card."""
    is_shown, set_shown = ft.use_state(False)
    if not is_shown:
        eye = ft.Icons.VISIBILITY_OUTLINED
        return button(tr("Show my monster"), partial(set_shown, True), Look.PLAIN, shape=eye)
    about = []
    if card.is_unicorn:
        about = [
            text(tr("You may choose the side for every card. The app names one, as a disguise."))
        ]
    elif side:
        related = sided(
            side,
            Phrase("On your left: any {colour} card, or any {kind}."),
            Phrase("On your right: any {colour} card, or any {kind}."),
            colour=colour_in_sentence(card.colour or ""),
            kind=beast_name(card.beast),
        )
        left, right = Phrase("On your left: all the rest."), Phrase("On your right: all the rest.")
        about = [text(related, bold=True), text(sided(side.other, left, right))]
    hide = button(tr("Hide it"), partial(set_shown, False), Look.PLAIN, width=84, padding=2)
    banner = ft.Container(card_banner(deck, card, card_name(card)), expand=True)
    return panel(row(banner, hide), *about)
