"""What the sheet and the table display both have at their foot."""

import flet as ft

from companion.games.shady_pets.rules.moves import Guess, Played, Reacted
from companion.games.shady_pets.screens.guess import GuessScreen
from companion.games.shady_pets.screens.sightings import FaceUpScreen
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.screens.timer import timer_bar
from companion.games.shady_pets.wording.moves import story
from companion.ui.kit.bars import action_row, news_line
from companion.ui.kit.board import is_board
from companion.ui.widgets.controls import Look, action, row
from companion.ui.widgets.navigator import opens, window
from companion.words import full_stop, tr, trc


def _guess_action(session: Session) -> ft.Control:
    value = session.game.round.next_value
    guess = opens(GuessScreen, session)
    shape = ft.Icons.RECORD_VOICE_OVER_ROUNDED
    # Translators: a narrow button for making a guess, with what it is worth.
    label = tr("Guess +{points}", points=value)
    return action(label, shape, guess, Look.MAIN, name=tr("Guess, worth {points}", points=value))


def _face_up_action(session: Session) -> ft.Control:
    # Translators: a narrow button for entering a card that was turned face up.
    label = trc("button", "Face up")
    return action(label, ft.Icons.VISIBILITY_OUTLINED, opens(FaceUpScreen, session))


def foot_lines(
    session: Session, *actions: ft.Control | None, scale: float = 1
) -> tuple[list[ft.Control], ft.Control | None]:
    """The news and the timer, and the row of actions unless it fits beside the timer."""
    timer = timer_bar(session, scale)
    own = _guess_action(session), _face_up_action(session)
    buttons = action_row(session, *own, *actions)
    if not (window().is_sideways or is_board(session)):
        return [latest_line(session), timer], buttons
    halves = (ft.Container(half, expand=True) for half in (timer, buttons))
    return [latest_line(session), row(*halves, gap=0)], None


def latest_line(session: Session) -> ft.Control:
    game, last = session.game, session.view.latest_move
    if game.is_round_on and isinstance(last, Guess) and last.is_right:
        return news_line(session, tr("{player} may guess again.", player=last.player))
    if isinstance(last, Played | Reacted) and (card := game.round.flow.cards.get(last.play)):
        return news_line(session, in_short=full_stop(story(card, game.players, has_meaning=False)))
    return news_line(session)
