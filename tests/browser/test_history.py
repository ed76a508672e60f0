"""A game moves to another phone through a real download and upload."""

import pytest

from tests.support.shady_table import start_as_ann

pytestmark = pytest.mark.thorough


def test_a_backup_moves_a_sheet_to_another_origin(host, new_phone, tmp_path):
    old = new_phone().open(host.local_url)
    # The page is on localhost, but its code must be one that phones can use.
    assert start_as_ann(old).startswith(f"{host.url}#/t/")
    old.tap("Menu", "Home", "History", "Export all", "With my secrets").sees("It has your sheets")
    backup = old.download("Save a file")
    (tmp_path / backup.name).write_bytes(backup.data)
    old.page.close()

    new = new_phone().open(host.url).tap("History").sees("No games yet").tap("Import")
    new.upload("Choose a file", tmp_path / backup.name).sees("Added 1 game")
    new.reload().tap("Carry on with Shady Pets", "Move Ann here", "Yes")
    new.sees("Dogs: 5 hiding", "Cat 1, crossed off")
