"""Pasted links, and lists that are come back to."""

import pytest

from tests.support.shady_table import open_table


@pytest.mark.parametrize("sentence", ["{}.", "Join us ({})!", '"{}",'])
def test_a_link_in_a_sentence_opens_and_the_last_error_goes(room, sentence):
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann"])
    bo = room.phone().open(room.host.url).tap("Paste a link")
    bo.type("Link", "hello").tap("Open the link").sees("not a table's link")
    bo.type("Link", sentence.format(ann.url)).tap("Open the link").sees("Who are you?")
    assert not bo.shows("not a table's link")


def test_statistics_keep_their_game_after_a_look_at_a_player(room):
    ann = room.phone().open(room.host.url).tap("New table", "Scare Tactix", "Open the table")
    for name in ("Ann", "Bo"):
        ann.type("Name", name).tap("Add player")
    ann.tap("Start the game", "Skip the steps", *["Scare by Bo", "Level 20", "Scared!"])
    for _ in range(2):
        room.wait(60)
        ann.tap("Scare by Bo", "Level 20", "Scared!")
    ann.tap("Home", "History", "Statistics", "Scare Tactix", "Bo", "Back").sees("Best 60")
