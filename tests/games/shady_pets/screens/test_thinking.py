import asyncio

import pytest

from companion.games.shady_pets.coach.outlook import Coach
from companion.games.shady_pets.coach.tips import tips
from companion.games.shady_pets.screens.coaching import thinking
from tests.support.coach import game_of, simulated
from tests.support.loops import run_async


@pytest.fixture(autouse=True)
def a_slice_for_each_step(monkeypatch):
    monkeypatch.setattr(thinking, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(thinking, "SLICE_SECONDS", 0)


def test_a_tap_gets_in_while_it_thinks_and_only_the_newest_game_is_answered():
    old, new = (game_of(simulated(5, seed).record(30)) for seed in (1, 2))
    thinker = thinking.Thinker("North")

    async def tap_meanwhile():
        first = asyncio.create_task(thinker.think(old))
        for _ in range(10):
            await asyncio.sleep(0.001)
        assert not first.done()
        await asyncio.gather(first, thinker.think(new))

    run_async(tap_meanwhile())
    assert thinker.about is new
    assert thinker.tips == tips(Coach("North").look(new))
