"""What the sheet and the table display both have at their foot."""

import flet as ft

from companion.games.shady_pets.rules.moves import Guess
from companion.games.shady_pets.screens.guess import GuessScreen
from companion.games.shady_pets.screens.pickers import FaceUpScreen, is_coached
from companion.ui.play import news_line
from companion.ui.screens.menu import opens
from companion.ui.sitting import Sitting
from companion.ui.widgets import Look, action


def guess_action(sitting: Sitting) -> ft.Control:
    value = sitting.view.play.round.next_value
    guess = opens(sitting, GuessScreen)
    shape = ft.Icons.RECORD_VOICE_OVER_ROUNDED
    return action(f"Guess: {value}", shape, guess, Look.MAIN, name=f"Guess, worth {value}")


def face_up_action(sitting: Sitting) -> ft.Control:
    return action("Face up", ft.Icons.VISIBILITY_OUTLINED, opens(sitting, FaceUpScreen))


def swap_action(sitting: Sitting) -> ft.Control | None:
    if not is_coached(sitting):
        return None
    from companion.games.shady_pets.screens.coaching.swap import SwapScreen

    return action("Swap", ft.Icons.SWAP_HORIZ_ROUNDED, opens(sitting, SwapScreen))


def latest_line(sitting: Sitting) -> ft.Control:
    view = sitting.view
    row = view.rows.by_id.get(view.latest.id) if view.latest else None
    is_right = row and row.counts and isinstance(row.move, Guess) and row.move.is_right
    goes_on = is_right and view.play.round.next_value and not view.play.winners
    return news_line(sitting, f"{row.move.player} may guess again." if row and goes_on else "")
