"""What the tracker and the table display both have at their foot."""

import flet as ft

from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Placed
from companion.games.mystery_monster.screens.guess import GuessScreen
from companion.games.mystery_monster.screens.place import FaceUpScreen, PlaceScreen
from companion.ui.play import news_line
from companion.ui.screens.menu import opens
from companion.ui.sitting import Sitting
from companion.ui.widgets import Look, action

EMPTY_PILE = "The draw pile is empty: play from your hands until someone is out."


def table_actions(sitting: Sitting) -> list[ft.Control]:
    return [
        action("Place", ft.Icons.SWAP_HORIZ_ROUNDED, opens(sitting, PlaceScreen), Look.MAIN),
        action("Guess", ft.Icons.RECORD_VOICE_OVER_ROUNDED, opens(sitting, GuessScreen)),
    ]


def face_up_action(sitting: Sitting) -> ft.Control:
    return action("Face up", ft.Icons.VISIBILITY_OUTLINED, opens(sitting, FaceUpScreen))


def latest_line(sitting: Sitting) -> ft.Control:
    view = sitting.view
    game: Game = view.play
    row = view.rows.by_id.get(view.latest.id) if view.latest else None
    is_turn = row and row.counts and isinstance(row.move, Placed | Guess)
    return news_line(
        sitting, f"{game.next_player} is next." if is_turn and game.next_player else ""
    )
