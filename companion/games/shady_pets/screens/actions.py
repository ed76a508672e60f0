"""What the sheet and the table display both have at their foot."""

import flet as ft

from companion.games.shady_pets.rules.moves import Guess
from companion.games.shady_pets.screens.guess import GuessScreen
from companion.games.shady_pets.screens.pickers import FaceUpScreen, is_coached
from companion.games.shady_pets.screens.timer import TimerRow
from companion.ui.play import action_row, news_line
from companion.ui.screens.menu import opens
from companion.ui.sitting import Sitting
from companion.ui.widgets import Look, action, row


def _guess_action(sitting: Sitting) -> ft.Control:
    value = sitting.view.play.round.next_value
    guess = opens(sitting, GuessScreen)
    shape = ft.Icons.RECORD_VOICE_OVER_ROUNDED
    return action(f"Guess +{value}", shape, guess, Look.MAIN, name=f"Guess, worth {value}")


def _face_up_action(sitting: Sitting) -> ft.Control:
    return action("Face up", ft.Icons.VISIBILITY_OUTLINED, opens(sitting, FaceUpScreen))


def _swap_action(sitting: Sitting) -> ft.Control | None:
    if not is_coached(sitting):
        return None
    from companion.games.shady_pets.screens.coaching.swap import SwapScreen

    return action("Swap", ft.Icons.SWAP_HORIZ_ROUNDED, opens(sitting, SwapScreen))


def foot_lines(
    sitting: Sitting, *actions: ft.Control | None, scale: float = 1
) -> tuple[list[ft.Control], ft.Control | None]:
    """The news and the timer, and the row of actions unless it fits beside the timer."""
    timer = TimerRow(sitting, scale)
    own = _guess_action(sitting), _face_up_action(sitting), _swap_action(sitting)
    buttons = action_row(sitting, *own, *actions)
    if not sitting.app.window.is_sideways:
        return [latest_line(sitting), timer], buttons
    halves = (ft.Container(half, expand=True) for half in (timer, buttons))
    return [latest_line(sitting), row(*halves, gap=0)], None


def latest_line(sitting: Sitting) -> ft.Control:
    view = sitting.view
    last = view.rows.by_id.get(view.latest.id) if view.latest else None
    is_right = last and last.counts and isinstance(last.move, Guess) and last.move.is_right
    goes_on = is_right and view.play.round.next_value and not view.play.winners
    return news_line(sitting, f"{last.move.player} may guess again." if last and goes_on else "")
