"""A few of the games that benchmarks/sloppy_tables.py plays by the hundred."""

import pytest

from companion.games.shady_pets.rules.chain import ActionCard
from companion.table.reading import playthrough
from tests.support.sloppy_table import Fault, SloppyTable

GAMES = ["shady-pets", "mystery-monster", "scare-tactix"]


@pytest.mark.parametrize("seed", [2, 6, 11])
@pytest.mark.parametrize("game", GAMES)
def test_a_sloppy_table_ends_with_the_true_result_and_no_wrong_name(room, game, seed):
    assert SloppyTable(room, game, seed).sit_down().play()["sentences"] > 0


@pytest.mark.parametrize("game", GAMES)
def test_a_careful_table_is_asked_nothing(room, game):
    assert SloppyTable(room, game, 0, is_careful=True).sit_down().play().keys() == {"sentences"}


def test_it_catches_a_repeat_that_counts_twice(room, monkeypatch):
    monkeypatch.setattr(playthrough, "twin", lambda *_: None)
    with pytest.raises(Fault, match="silently wrong"):
        SloppyTable(room, "scare-tactix", 6).sit_down().play()


def test_it_catches_a_sentence_that_names_the_wrong_player(room, monkeypatch):
    monkeypatch.setattr(ActionCard, "user", property(lambda card: "South"))
    with pytest.raises(Fault, match="wrong player"):
        SloppyTable(room, "shady-pets", 6).sit_down().play()
