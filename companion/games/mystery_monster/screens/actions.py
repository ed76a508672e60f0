"""What the tracker and the table display both have at their foot."""

import flet as ft

from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Placed
from companion.games.mystery_monster.screens.guess import GuessScreen
from companion.games.mystery_monster.screens.place import FaceUpScreen, PlaceScreen
from companion.session.session import TableSession
from companion.ui.kit.bars import news_line
from companion.ui.screens.menu import opens
from companion.ui.widgets.controls import Look, action

EMPTY_PILE = "The draw pile is empty: play from your hands until someone is out."


def table_actions(session: TableSession) -> list[ft.Control]:
    return [
        action("Place", ft.Icons.SWAP_HORIZ_ROUNDED, opens(session, PlaceScreen), Look.MAIN),
        action("Guess", ft.Icons.RECORD_VOICE_OVER_ROUNDED, opens(session, GuessScreen)),
    ]


def face_up_action(session: TableSession) -> ft.Control:
    return action("Face up", ft.Icons.VISIBILITY_OUTLINED, opens(session, FaceUpScreen))


def latest_line(session: TableSession) -> ft.Control:
    view = session.view
    game: Game = view.play
    row = view.rows.by_id.get(view.latest.id) if view.latest else None
    is_turn = row and row.counts and isinstance(row.move, Placed | Guess)
    return news_line(
        session, f"{game.next_player} is next." if is_turn and game.next_player else ""
    )
