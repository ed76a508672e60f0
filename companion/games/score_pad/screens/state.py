"""What the pad's screens share."""

import flet as ft

from companion.games.score_pad.rules.game import Game
from companion.games.score_pad.rules.moves import Move, Side
from companion.session.session import TableSession
from companion.ui.screens.faces import face
from companion.ui.widgets.controls import row

Session = TableSession[Move, Game]


def faces(session: Session, side: Side, size: float) -> ft.Control:
    """A team has room for two."""
    shown = session.game.members(side)[:2]
    return row(*(face(session, p, size if len(shown) < 2 else size * 0.7) for p in shown), gap=0)
