"""What the guide shows of Scare Tactix."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.moves import GhostJoined
from companion.games.scare_tactix.rules.orders import turn_so_far
from companion.games.scare_tactix.screens.pictures import GHOST, human
from companion.games.scare_tactix.screens.scare import ScareScreen
from companion.games.scare_tactix.screens.state import Session
from companion.games.scare_tactix.screens.team import (
    SabotageScreen,
    TeamScreen,
    dealt_ghosts_button,
    stopped_button,
)
from companion.games.scare_tactix.wording.guide import orders
from companion.table.game.turns import Choice, ToldTurn, Turn
from companion.ui.app import current_app
from companion.ui.game_guide import Guide
from companion.ui.kit.turn_bar import guided, turn_goes_to
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, art, button, icon, text
from companion.ui.widgets.frame import page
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
        "buy": partial(TeamScreen, session, player, opens(_StoppedScreen, session, player)),
        "sabotage": partial(SabotageScreen, session),
    }
    return screens.get(choice.topic)


def _tasks(session: Session, turn: ToldTurn) -> list[ft.Control | None]:
    if _bought(session, turn):
        return [stopped_button(opens(_StoppedScreen, session, turn.player))]
    return [dealt_ghosts_button(session, turn.player)]


def _bought(session: Session, turn: ToldTurn) -> list[GhostJoined]:
    taken_by = turn_so_far(session.game, [turn], _players(session)).taken_by
    return [move for move in taken_by if isinstance(move, GhostJoined)]


@component
def _StoppedScreen(session: Session, player: str) -> ft.Control:
    """It passes the turn on too: with no ghost entered, the player would be offered another go."""
    found = guided(session)
    turns = found[1].turns if found else []
    turn = next((t for t in reversed(turns) if t.player == player), ToldTurn(player, []))
    following = turn_so_far(session.game, [turn], _players(session)).following or player

    def go_on() -> None:
        if rows := [row for move in _bought(session, turn) if (row := session.view.row_of(move))]:
            session.writes.strike(*rows)
        if turns and turn is turns[-1]:
            turn_goes_to(session, Turn(following))
        else:
            current_app().close_screens()

    words = tr(
        "{player} gets no ghost, and the turn is over. Discard the cards that paid, the card "
        "that stopped them, and the ghost if it was turned up. Whoever stopped it still "
        "gets their own turn.",
        player=player,
    )
    return page(
        tr("Buy a ghost"),
        text(tr("{player}'s purchase was stopped.", player=player), 19, bold=True),
        text(words, 17),
        foot=button(tr("Next: {player}", player=following), go_on, Look.MAIN),
    )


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
