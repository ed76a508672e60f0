"""What the sheet and the table display both have at their foot."""

import flet as ft

from companion.games.shady_pets.rules.moves import Guess
from companion.games.shady_pets.screens.guess import GuessScreen
from companion.games.shady_pets.screens.pickers import FaceUpScreen, is_coached
from companion.games.shady_pets.screens.timer import TimerRow
from companion.session.session import TableSession
from companion.ui.kit.bars import action_row, news_line
from companion.ui.screens.menu import opens
from companion.ui.widgets.controls import Look, action, row


def _guess_action(session: TableSession) -> ft.Control:
    value = session.view.play.round.next_value
    guess = opens(session, GuessScreen)
    shape = ft.Icons.RECORD_VOICE_OVER_ROUNDED
    return action(f"Guess +{value}", shape, guess, Look.MAIN, name=f"Guess, worth {value}")


def _face_up_action(session: TableSession) -> ft.Control:
    return action("Face up", ft.Icons.VISIBILITY_OUTLINED, opens(session, FaceUpScreen))


def _swap_action(session: TableSession) -> ft.Control | None:
    if not is_coached(session):
        return None
    from companion.games.shady_pets.screens.coaching.swap import SwapScreen

    return action("Swap", ft.Icons.SWAP_HORIZ_ROUNDED, opens(session, SwapScreen))


def foot_lines(
    session: TableSession, *actions: ft.Control | None, scale: float = 1
) -> tuple[list[ft.Control], ft.Control | None]:
    """The news and the timer, and the row of actions unless it fits beside the timer."""
    timer = TimerRow(session, scale)
    own = _guess_action(session), _face_up_action(session), _swap_action(session)
    buttons = action_row(session, *own, *actions)
    if not session.app.window.is_sideways:
        return [latest_line(session), timer], buttons
    halves = (ft.Container(half, expand=True) for half in (timer, buttons))
    return [latest_line(session), row(*halves, gap=0)], None


def latest_line(session: TableSession) -> ft.Control:
    view = session.view
    last = view.rows.by_id.get(view.latest.id) if view.latest else None
    is_right = last and last.counts and isinstance(last.move, Guess) and last.move.is_right
    goes_on = is_right and view.play.round.next_value and not view.play.winners
    return news_line(session, f"{last.move.player} may guess again." if last and goes_on else "")
