"""What the tracker and the table display both have at their foot."""

import flet as ft

from companion.games.mystery_monster.screens.guess import GuessScreen
from companion.games.mystery_monster.screens.place import FaceUpScreen, PlaceScreen
from companion.games.mystery_monster.screens.state import Session
from companion.ui.widgets.controls import Look, action
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, tr, trc

EMPTY_PILE = Phrase("The draw pile is empty: play from your hands until someone is out.")


def table_actions(session: Session) -> list[ft.Control]:
    # Translators: both are verbs, on small buttons.
    place, guess = trc("enter a card that was given", "Place"), trc("verb", "Guess")
    return [
        action(place, ft.Icons.SWAP_HORIZ_ROUNDED, opens(PlaceScreen, session), Look.MAIN),
        action(guess, ft.Icons.RECORD_VOICE_OVER_ROUNDED, opens(GuessScreen, session)),
    ]


def face_up_action(session: Session) -> ft.Control:
    # Translators: the cards that lie face up in the middle. It is on a small button.
    return action(tr("Face up"), ft.Icons.VISIBILITY_OUTLINED, opens(FaceUpScreen, session))
