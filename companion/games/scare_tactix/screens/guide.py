"""What the guide shows of Scare Tactix."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.screens.pictures import GHOST, human
from companion.games.scare_tactix.screens.scare import ScareScreen
from companion.games.scare_tactix.screens.state import Session
from companion.games.scare_tactix.screens.team import SabotageScreen, TeamScreen
from companion.games.scare_tactix.wording.guide import orders
from companion.table.game.turns import Choice, ToldTurn
from companion.ui.game_guide import Guide
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look, art, button, icon
from companion.ui.widgets.navigator import Screen, opens
from companion.words import Phrase, tr

_SIGNS = {
    "draw": ft.Icons.STYLE_ROUNDED,
    "sabotage": ft.Icons.TRENDING_DOWN_ROUNDED,
    "enhance": ft.Icons.BOLT_ROUNDED,
    "pay": ft.Icons.ADD_CIRCLE_ROUNDED,
    "win": ft.Icons.EMOJI_EVENTS_ROUNDED,
}


def _draw(session: Session, topic: str, size: float) -> ft.Control:
    if topic in _SIGNS:
        return icon(_SIGNS[topic], size, theme.BRAND)
    return human(size) if topic == "scare" else art("scare_tactix/ghost", size, GHOST)


def _players(session: Session) -> list[str]:
    return [player for player in session.game.players if player in session.view.seating.names]


def _entering(session: Session, player: str, choice: Choice) -> Screen | None:
    screens: dict[str, Screen] = {
        "scare": partial(ScareScreen, session, player),
        "buy": partial(TeamScreen, session, player),
        "sabotage": partial(SabotageScreen, session),
    }
    return screens.get(choice.topic)


def _tasks(session: Session, turn: ToldTurn) -> list[ft.Control]:
    """Until a team is entered, a bought ghost would be taken for a dealt one."""
    if session.game.teams[turn.player].is_dealt:
        return []
    enter = opens(TeamScreen, session, turn.player)
    return [button(tr("Enter {player}'s first ghosts", player=turn.player), enter, Look.GOLD)]


_GOAL = Phrase("Scare humans to score points. The first to the target wins.")

GUIDE = Guide(
    pictures={
        _GOAL: ["scare", "win"],
        Phrase("Your ghosts lie face up. Their Fear Power adds up."): ["buy", "buy"],
        Phrase("Reach a human's level with Fear Power, and you scare it."): [
            "buy",
            "enhance",
            "scare",
        ],
        Phrase("Each turn, do one: scare, draw, buy a ghost, or sabotage."): [
            "scare",
            "draw",
            "buy",
            "sabotage",
        ],
    },
    reworded=lambda session: {
        _GOAL: tr(
            "Scare humans to score points. The first to {points} wins.", points=session.game.target
        )
    },
    # Translators: a pushover is someone who gives in easily.
    who_starts=Phrase("The biggest pushover: whoever gives in first."),
    orders=lambda session, turns: orders(session.game, turns, _players(session)),
    draw=_draw,
    entering=_entering,
    players=_players,
    tasks=_tasks,
    play_screen=Phrase("Scores"),
    cards={
        Phrase("Ghosts"): "buy",
        Phrase("Enhancements"): "enhance",
        Phrase("Purchase cards"): "pay",
        Phrase("Humans"): "scare",
        Phrase("Spoiling a move"): "sabotage",
    },
)
