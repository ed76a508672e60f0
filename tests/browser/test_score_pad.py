"""The Score Pad in real browsers: a whole evening, and its largest grid."""

from contextlib import contextmanager

import pytest

from tests.games.score_pad import whole_game
from tests.support.shapes import faults

pytestmark = pytest.mark.thorough


def test_three_phones_and_a_display_play_five_rounds(host, new_phone):
    @contextmanager
    def away(phone):
        phone.context.set_offline(True)
        yield
        phone.sees("Offline")
        phone.context.set_offline(False)

    whole_game.play(host, new_phone, away)


def test_twelve_players_and_fifty_rounds_can_be_read(host, new_phone, tmp_path):
    phone, display = new_phone(), new_phone(width=1280, height=720)
    whole_game.open_the_largest(host, phone, display, tmp_path)
    assert faults(phone) == faults(display) == []
    assert len(phone.buttons("Round")) >= 2 * 9
    last = display.button(f"Round 50, {whole_game.TWELVE[-1]}").bounding_box()
    assert last["y"] + last["height"] <= display.button("Score round").bounding_box()["y"] - 43
