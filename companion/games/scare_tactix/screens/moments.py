"""A ghost jumps out, and a human jumps back."""

import flet as ft

from companion.games.scare_tactix.rules.moves import Scared
from companion.games.scare_tactix.screens.pictures import GHOST, human
from companion.games.scare_tactix.screens.state import Session
from companion.table.reading.rows import AnyRow
from companion.ui.game_screens import Moment
from companion.ui.kit.moments import MOVE, changing
from companion.ui.widgets.controls import art
from companion.words import tr


def moment(session: Session, row: AnyRow) -> Moment | None:
    scare = row.move
    if not isinstance(scare, Scared):
        return None
    # Translators: what a ghost shouts.
    return Moment(_picture, tr("Boo!"), scare.player, f"+{scare.level}", True)


def _picture(size: float, is_out: bool) -> ft.Control:
    ghost = ft.Container(art("scare_tactix/ghost", size * 0.8, GHOST), left=-size * 0.1, top=0)
    ghost.scale, ghost.animate_scale = float(is_out), MOVE
    victim = ft.Container(human(size * 0.62), right=size * 0.18, bottom=0)
    victim.offset, victim.rotate = ft.Offset(0.42 * is_out, 0), ft.Rotate(0.3 * is_out)
    victim.animate_offset = victim.animate_rotation = MOVE
    return changing(size, ghost, victim)
