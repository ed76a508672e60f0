"""A game night is kept, and moves to another phone in a file."""

import csv
import json
import re

from companion import replay
from tests.support.shady_table import enter_hand, guess, open_table


def sheet(phone):
    phone.sees("Dogs: 5 hiding", "Cat 7, crossed off", "Scores: Ann 5, =1+1 0")
    return phone.buttons(re.compile(r"^(Dog|Cat|Hamster|Reptile) \d"))


def history(phone):
    phone.sees("History: 2 games", "Ann and =1+1 won")
    return phone.buttons("Shady Pets:")


def test_a_night_moves_to_another_phone(room, tmp_path):
    old = room.phone().open(room.host.url)
    open_table(old, ["Ann", "=1+1"], "One round")
    old.tap("Play Ann on this phone", "Start the game", "Skip the steps").sees("hand: 0 of")
    old.tap("Menu", "More", "End round", "End the game").sees("win!")
    old.tap("Menu", "Home")
    with old.at_most(1):
        old.tap("Play Shady Pets again: Ann 0, =1+1 0").sees("Deal for 2")
    old.tap("Skip the steps")
    enter_hand(old, "D1 D2 D3 C1 C2 C3 H1 H2 R1 R2")
    old.sees("face-up cards").tap("Hamster 5", "Hamster 6", "Reptile 5", "Reptile 6", "Play")
    old.sees("Dogs: 5 hiding").tap("Cat 7")
    guess(old, "Hamster 8", "Right!")
    marks = sheet(old)
    assert len(marks) == 32

    old.tap("Menu", "More", "Export").sees("Safe to share")
    shared = old.download("Save a file").data.decode()
    assert replay(json.loads(shared))["scores"] == {"Ann": 5, "=1+1": 0}
    assert "cat-7" not in shared and old.url.rpartition("/")[2] not in shared
    old.tap("Back", "Paper sheet")
    assert "=1+1" in old.download("Save the sheet").data.decode()

    old.tap("Back", "Home", "History")
    listed = history(old)
    old.tap("Export all").sees("Save a file").tap("With my secrets").sees("It has your sheets")
    backup = tmp_path / "backup.json"
    backup.write_bytes(old.download("Save a file").data)
    lines = old.download("Spreadsheet").data.decode("utf-8-sig").splitlines()
    assert [row["Player"] for row in csv.DictReader(lines)] == ["Ann", "'=1+1"] * 2
    old.close()

    # Another origin, as when the host has a new address.
    new = room.phone().open(room.host.local_url).tap("History").sees("No games yet")
    new.tap("Import").type("Or paste", shared[:200]).tap("Import the text")
    new.sees("Nothing was imported: not JSON").upload("Choose a file", backup).sees("Added 2 games")
    assert history(new) == listed and len(listed) == 2
    new.tap("Import").type("Or paste", shared).tap("Import the text").sees("Nothing new")

    new.tap("Shady Pets: Not finished").sees("Chart of the scores: Ann ended on 5")
    new.tap("Log").sees("Ann guessed Hamster 8").tap("Back", "Delete this game")
    new.sees("History: 1 game").tap("Undo")
    assert history(new) == listed
    new.tap("Statistics").sees("Ann: Plays 1, Wins 1, Right 0, Wrong 0")

    new.reload().tap("Carry on with Shady Pets", "Move Ann here", "Yes")
    assert sheet(new) == marks
