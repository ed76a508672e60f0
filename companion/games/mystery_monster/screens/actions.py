"""What the tracker and the table display both have at their foot."""

import flet as ft

from companion.games.mystery_monster.screens.guess import GuessScreen
from companion.games.mystery_monster.screens.place import FaceUpScreen, PlaceScreen
from companion.games.mystery_monster.screens.state import Session
from companion.ui.widgets.controls import Look, action
from companion.ui.widgets.navigator import opens

EMPTY_PILE = "The draw pile is empty: play from your hands until someone is out."


def table_actions(session: Session) -> list[ft.Control]:
    return [
        action("Place", ft.Icons.SWAP_HORIZ_ROUNDED, opens(PlaceScreen, session), Look.MAIN),
        action("Guess", ft.Icons.RECORD_VOICE_OVER_ROUNDED, opens(GuessScreen, session)),
    ]


def face_up_action(session: Session) -> ft.Control:
    return action("Face up", ft.Icons.VISIBILITY_OUTLINED, opens(FaceUpScreen, session))
