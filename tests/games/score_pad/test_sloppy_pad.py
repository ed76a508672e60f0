"""A few of the games that benchmarks/sloppy_tables.py plays by the hundred."""

import pytest

from companion.games.score_pad.rules.game import Game
from tests.support.sloppy_pad import SloppyPad
from tests.support.sloppy_table import Fault


@pytest.mark.parametrize("seed", [1, 93])
def test_a_sloppy_table_ends_with_the_true_totals(room, seed):
    assert SloppyPad(room, "score-pad", seed).sit_down().play()["totals read"] > 0


def test_it_catches_a_second_number_that_is_dropped(room, monkeypatch):
    score = Game._score
    monkeypatch.setattr(
        Game,
        "_score",
        lambda game, move: (move.round, move.side) in game.cells or score(game, move),
    )
    with pytest.raises(Fault, match="silently wrong"):
        SloppyPad(room, "score-pad", 1).sit_down().play()
