"""Telling the guide whose turn it is, and its bar over a play screen."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.session.session import AnySession
from companion.storage.local_state import Key
from companion.table.game.turns import Guiding, Orders, Turn
from companion.table.reading.guidance import Guidance, guidance
from companion.table.reading.seating import Seat
from companion.ui.app import current_app
from companion.ui.game_guide import Guide
from companion.ui.game_screens import screens_of
from companion.ui.kit.players import who_page
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, action, button, icon_button, row
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, tr


def guided(session: AnySession) -> tuple[Guide, Guidance] | None:
    view = session.view
    is_on = view.is_playable and not (view.is_over or view.rules.is_between_rounds(view.play))
    told = guidance(view) if is_on else None
    guide = told and screens_of(view.rules.key).guide
    return (guide, told) if guide and told else None


def at_the_guide(session: AnySession, told: Guidance) -> Key[bool]:
    """It never covers a sheet in play, or a display, because someone else asked for it."""
    is_own = told.asked.first.device == session.device.id
    is_meant = is_own or (told.is_from_the_deal and bool(session.seats))
    return Key("at the guide", is_meant).of(told.asked.id)


def ask_for(session: AnySession, guiding: Guiding | None) -> None:
    session.enter(Turn(None, guiding=guiding))
    if guiding is None:
        current_app().say(tr("The guide is off. You can have it again from Rules, in the menu."))


def turn_goes_to(session: AnySession, *moves: object) -> None:
    current_app().close_screens()
    session.enter(*moves)
    draw_the_curtain(session)


def draw_the_curtain(session: AnySession) -> None:
    """A shared phone changes hands between turns, and while it shows the guide."""
    if session.seat and session.seats[1:]:
        session.hide()


def turn_back(session: AnySession, told: Guidance) -> None:
    if told.turns[-1].moves:
        words = tr("Something is entered for this turn. Undo that first.")
        current_app().say(words, is_warning=True)
    else:
        session.writes.strike(*told.tellings)


def whose_turn(told: Guidance, orders: Orders) -> str:
    player = told.turns[-1].player
    if orders.is_missed:
        return tr("{player} misses this turn", player=player)
    return tr("{player}'s turn", player=player)


def next_button(session: AnySession, orders: Orders, look: Look, **box: Any) -> ft.Control:
    if (player := orders.following) is None:
        return button(
            tr("Who is next?"), opens(WhoseTurnScreen, session, orders.closing), look, **box
        )
    go = partial(turn_goes_to, session, *orders.closing, Turn(player))
    # Translators: whose turn comes next.
    label = tr("Next: {player}", player=player)
    return button(label, go, look, picture=face(session, player, 24), **box)


@component
def WhoseTurnScreen(session: AnySession, closing: Sequence[object] = ()) -> ft.Control:
    def pick(player: str) -> None:
        turn_goes_to(session, *closing, Turn(player))

    players = found[0].players(session) if (found := guided(session)) else ()
    return who_page(session, tr("Whose turn is it?"), players, pick, Phrase("Turn for {player}"))


def way_back(session: AnySession) -> ft.Control | None:
    """From a play screen to the explanations. It takes no height from a sheet."""
    found = guided(session)
    if not (found and found[1].explains) or session.saved[key := at_the_guide(session, found[1])]:
        return None
    back = session.saved.setter(key, True)
    box: dict[str, Any] = {"width": 52, "height": theme.TARGET}
    # Translators: what teaches a game turn by turn. A narrow button, of 7 letters at most.
    return action(tr("Guide"), ft.Icons.ARROW_BACK_ROUNDED, back, Look.GOLD, **box)


def turn_bar(session: AnySession) -> ft.Control | None:
    """For a table that wants the turns without the explanations."""
    if not (found := guided(session)) or found[1].explains:
        return None
    guide, told = found
    orders = guide.orders(session, told.turns) if told.turns else None
    words = whose_turn(told, orders) if orders else tr("Whose turn is it?")
    box: dict[str, Any] = {"expand": True, "margin": 2, "height": None, "padding": 2, "size": 14}
    back = partial(turn_back, session, told) if orders else None
    return row(
        # Translators: go back to the turn before.
        icon_button(tr("Back a turn"), ft.Icons.SKIP_PREVIOUS_ROUNDED, back),
        button(words, opens(WhoseTurnScreen, session), Look.GOLD, **box),
        next_button(session, orders, Look.SOFT, **box) if orders else None,
        icon_button(tr("End the guide"), ft.Icons.CLOSE_ROUNDED, partial(ask_for, session, None)),
        gap=0,
        height=theme.TARGET,
        down="stretch",
    )


def only(session: AnySession, seat: Seat, words: str) -> str:
    """A shared phone says whom a secret step is for."""
    if not session.seats[1:]:
        return words
    # Translators: {detail} is a step that the other players must not see.
    return tr("Only {player}: {detail}", player=seat.name, detail=words)
