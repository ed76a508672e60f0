"""A phone on a static site, which has only links and QR codes."""

import random

import pytest

from companion.sync.links import read_link, state_links
from tests.support.host import NAME, run_command
from tests.support.long_game import long_game
from tests.support.web_servers import static_server


@pytest.fixture
def site_url(tmp_path):
    assert run_command("build", tmp_path / "www/some/path").returncode == 0
    with static_server(tmp_path / "www") as port:
        yield f"http://{NAME}:{port}/some/path/"


@pytest.mark.thorough
def test_a_long_game_is_read_back_whole_from_one_code_on_a_small_screen(site_url, new_phone):
    table = long_game(random.Random(0), 120)
    (link,) = state_links(site_url, table.code, table.log.order.entries)
    phone = new_phone(scale=2).open(link).tap("Just show the table")
    phone.follow(link).sees("Nothing new")
    phone.tap("Menu", "Join code").sees("The game so far")
    assert read_link(phone.scan()).entries == table.log.order.entries
    assert phone.sent == []
