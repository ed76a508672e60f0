"""Runs the coach after a tap has been drawn, in steps short enough to let the next tap in."""

import asyncio
from time import monotonic
from weakref import WeakKeyDictionary

import flet as ft

from companion.games.shady_pets.coach.outlook import Coach
from companion.games.shady_pets.coach.tips import Tips, tips
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.screens.state import Mine, Session
from companion.ui.widgets.component import use_redraw

PAUSE_SECONDS = 0.4
"""The tap is drawn in this time, and a run of taps is thought about once."""
SLICE_SECONDS = 0.01


class Thinker:
    """One seat's. Python has one thread in a browser, so it takes turns with the taps."""

    def __init__(self, seat: str) -> None:
        self._coach = Coach(seat)
        self._wanted: object = None
        self.tips: Tips | None = None
        self.about: Game | None = None
        """The game that `tips` are for."""

    async def think(self, game: Game) -> None:
        """Gives up if it is asked again before it has finished."""
        self._wanted = wanted = object()
        if self.about is game:
            return
        await asyncio.sleep(PAUSE_SECONDS)
        if self._wanted is not wanted:
            return
        outlook, began = self._coach.look(game), monotonic()
        for _ in outlook.prepare():
            if monotonic() - began >= SLICE_SECONDS:
                await asyncio.sleep(0.001)
                began = monotonic()
                if self._wanted is not wanted:
                    return
        self.tips, self.about = tips(outlook), game


_THINKERS: WeakKeyDictionary[Session, dict[tuple[str, str], Thinker]] = WeakKeyDictionary()


def use_tips(session: Session, mine: Mine) -> Tips | None:
    """None while the coach is thinking: advice for the game as it was could be wrong."""
    thinkers, seat = _THINKERS.setdefault(session, {}), mine.seat
    thinker = thinkers.setdefault((seat.id, seat.name), Thinker(seat.name))
    redraw = use_redraw()

    async def think() -> None:
        if thinker.about is not mine.play:
            await thinker.think(mine.play)
            redraw()

    ft.use_effect(think, [mine.play])
    return thinker.tips if thinker.about is mine.play else None
