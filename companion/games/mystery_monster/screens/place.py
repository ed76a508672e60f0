"""Entering or correcting a placement: who got the card, which card, and which side."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.moves import Drew, Exposed, Guess, Placed
from companion.games.mystery_monster.rules.posing import side_to_show
from companion.games.mystery_monster.screens.cards import CardGrid, Face, card_banner
from companion.games.mystery_monster.screens.sides import side_picker
from companion.games.mystery_monster.screens.state import TRACKING, Session
from companion.games.mystery_monster.wording.facts import words
from companion.games.mystery_monster.wording.names import card_name, sided
from companion.table.log.arrangements import Assist
from companion.table.reading.rows import AnyRow, Row
from companion.ui.app import current_app
from companion.ui.kit.entering import as_it_was
from companion.ui.kit.players import player_choices, who_page
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Action, Look, button, column, hint, panel, text
from companion.ui.widgets.frame import page
from companion.words import Phrase, sentences, tr

_CARD_FOR = Phrase("Card for {player}")
_GIVEN_A_UNICORN = Phrase(
    "Being given a Unicorn is no free choice. It is related only if it has the monster's colour."
)
_NO_COLOUR = Phrase("Being given a Unicorn is no free choice. With no colour, it is not related.")
_Wrong = Row[Placed | Guess | Exposed | Drew]


def table_faces(session: Session, wrong: _Wrong | None = None) -> dict[Card, Face]:
    """The cards that can't be played now are crossed off, unless the table marks by hand."""
    game = session.game
    if wrong:
        picked = Face(spoken=tr("picked"), is_picked=True)
        return {wrong.move.card: picked} if wrong.move.card and not wrong.is_gap else {}
    if session.assist is Assist.PAPER:
        return {}
    lying = Face(spoken=tr("already placed"), is_out=True)
    return {card: lying for card in game.deck if not game.sightings.can_turn_up(card)}


@component
def PlaceScreen(
    session: Session, wrong: Row[Placed] | None = None, on: str | None = None
) -> ft.Control:
    """With `wrong`, the placement entered here takes that one's place."""
    game = session.game
    victim, set_victim = ft.use_state(wrong.move.victim if wrong else on)
    card, set_card = use_maybe(Card)
    names = session.view.players_for(wrong) if wrong else game.alive
    if victim is None or victim not in names:
        return who_page(session, tr("Who gets the card?"), names, set_victim, _CARD_FOR)
    if card is None or card not in game.deck:
        return page(
            tr("Which card for {player}?", player=victim),
            player_choices(session, names, victim, set_victim, _CARD_FOR),
            CardGrid(game.deck, table_faces(session, wrong), set_card),
        )
    return SideScreen(session, victim, card, wrong, partial(set_card, None))


@component
def SideScreen(
    session: Session,
    victim: str,
    card: Card,
    wrong: Row[Placed] | None,
    go_back: Action | None = None,
) -> ft.Control:
    game, mine = session.game, session.mine
    is_mine = mine is not None and mine.seat.name == victim
    is_across, set_across = ft.use_state(not is_mine)

    def place(side: Side) -> None:
        if mine and not is_mine:
            session.saved[TRACKING.of(mine.seat.id)] = session.seat_id(victim)
        _enter(session, Placed(victim, card, side), wrong)

    advice = None
    shown = None
    if mine and is_mine:
        before = session.view.game_before(wrong) if wrong else None
        shown = side_to_show(mine.play, victim, card, session.code, before)
    if shown:
        # Others may be looking, so it reads the same for every monster.
        put = sided(shown, Phrase("Put it on your left."), Phrase("Put it on your right."))
        unless = tr("You have no choice, unless your own secret monster is a Unicorn.")
        advice = panel(text(put, 18, bold=True, centre=True), hint(unless, centre=True))
    if is_across:
        seen_from = tr("{player} is facing you.", player=victim)
        turn_round = tr("I sit next to {player}", player=victim)
    else:
        seen_from = tr("You are looking the same way as {player}.", player=victim)
        turn_round = tr("I sit across from {player}", player=victim)
    how = sentences(seen_from, tr("Tap the side where the card lies."))
    unicorn = _GIVEN_A_UNICORN if card.colour else _NO_COLOUR
    given = tr("{card} for {player}", card=card_name(card), player=victim)
    return page(
        tr("Which side?"),
        card_banner(session.game.deck, card, given),
        advice,
        text(unicorn(), 14, centre=True) if card.is_unicorn else None,
        side_picker(game, victim, place, is_mine=is_mine, is_across=is_across, marked=shown),
        None if is_mine else hint(how, centre=True),
        foot=None
        if is_mine
        else button(
            turn_round,
            partial(set_across, not is_across),
            Look.PLAIN,
            shape=ft.Icons.SCREEN_ROTATION_ALT_ROUNDED,
        ),
        on_back=go_back,
    )


@component
def FaceUpScreen(session: Session, wrong: Row[Exposed | Drew] | None = None) -> ft.Control:
    """With `wrong`, the card picked here takes the place of that row's."""
    game = session.game

    def pick(card: Card) -> None:
        _enter(session, replace(wrong.move, card=card) if wrong else Exposed(card), wrong)

    said = as_it_was(wrong) if wrong else hint(tr("Tap a card that was turned up in the middle."))
    heading = tr("Which card was it?") if wrong else tr("Which is face up?")
    return page(heading, said, CardGrid(game.deck, table_faces(session, wrong), pick))


def _enter(session: Session, move: Exposed | Placed | Drew, wrong: AnyRow | None) -> None:
    if not wrong and not isinstance(move, Drew) and session.game.may_be_second_copy(move):
        current_app().push(partial(_SecondCopyScreen, session, move))
    else:
        current_app().close_screens()
        session.enter(move, in_place_of=wrong)


@component
def _SecondCopyScreen(session: Session, move: Exposed | Placed) -> ft.Control:
    """Counting one card as two could rule out a true monster, so the table is asked."""
    app = current_app()

    def count() -> None:
        app.close_screens()
        session.enter(move, again=True)

    return page(
        tr("The same card?"),
        card_banner(
            session.game.deck, move.card, tr("Entered already: {entry}", entry=words(move))
        ),
        hint(tr("Your deck has more than one of these. Has another one turned up?")),
        foot=column(
            button(tr("It is another copy"), count, Look.PLAIN),
            button(tr("The same card"), app.close_screens, Look.MAIN),
        ),
    )
