"""A game night is kept, and moves to another phone in a file."""

import csv
import json
import re
from unittest.mock import patch

from companion import replay
from tests.support.history import exported
from tests.support.shady_table import enter_hand, guess, open_table
from tests.support.tables import Clock, right, seated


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


def won_by_first(players):
    entries = [
        {"kind": "scared", "player": players[0], "level": level} for level in (20, 19, 18, 17)
    ]
    entries = entries[: 4 if len(players) == 2 else 3]
    return json.dumps({"format": 1, "game": "scare-tactix", "players": players, "entries": entries})


def test_a_lobby_is_not_a_game_and_can_be_cleared_away(room):
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann", "Bo"])
    ann.back().sees("Carry on with Shady Pets").tap("History").sees("No games yet")
    ann.tap("Delete tables that never began").lacks("never began").tap("Undo", "Back")
    ann.sees("Carry on with").tap("History", "Delete tables that never began", "Back")
    ann.sees("New table").lacks("Carry on with")


def test_a_stand_in_is_nobody_in_statistics(room):
    phone = room.phone().open(room.host.url).tap("History", "Import")
    for players in (["Ann", "Player 2"], ["Player 1", "Player 2", "Bo"]):
        phone.type("Or paste", won_by_first(players)).tap("Import the text").sees("Added")
        phone.tap("Import")
    phone.tap("Back", "Statistics").sees("Ann: Plays 1, Wins 1", "Bo: Plays 1, Wins 0")
    assert not phone.buttons("Player")


def test_an_import_asks_before_it_changes_my_game_or_my_people(room):
    ann, _ = seated("Ann", "Bo")
    older = exported(ann).decode()
    right(ann, "Ann", "cat-1")
    newer = json.dumps(
        {"backup": 1, "same": [["Annie", "Ann"]], "games": [json.loads(exported(ann))]}
    )
    phone = room.phone().open(room.host.url).tap("History")
    for text in (older, won_by_first(["Annie", "Bo"]), newer):
        phone.sees("Export all").tap("Import").type("Or paste", text).tap("Import the text")
    phone.sees("Ann has 5, not 0", "Annie and Ann are one person").tap("Leave mine as they are")
    phone.sees("Ann 0, Bo 0").tap("Statistics").sees("Annie: Plays 1").tap("Back")
    phone.tap("Import").type("Or paste", newer).tap("Import the text", "Add what is missing")
    phone.sees("Brought 1 game up to date").tap("Merge Annie").sees("Ann 5, Bo 0")
    phone.tap("Statistics").sees("Ann: Plays 1")


def with_games(room, *winners):
    """Ann and Bo's games of Shady Pets, the last of which was just now and the first last year."""
    phone = room.phone().open(room.host.url).tap("History")
    for number, winner in enumerate(winners):
        ago = 500 - number * 100 if number else 400 * 86_400
        with patch.object(Clock, "now", int(room.timeline.began) - ago):
            table, _ = seated("Ann", "Bo", options={"play_to": 5})
            right(table, winner, "dog-1")
        phone.tap("Import").type("Or paste", exported(table).decode()).tap("Import the text")
        phone.sees("Added 1 game")
    return phone


def test_a_players_figures_follow_the_game_and_the_period(room):
    phone = with_games(room, "Ann", "Ann", "Bo", "Ann")
    phone.tap("Import").type("Or paste", won_by_first(["Bo", "Ann"])).tap("Import the text")
    phone.tap("Statistics", "Ann").sees("Win rate 60%. Won 3 of 5", "Fair share 50%")
    phone.sees("Streak now 1", "Longest streak 2", "Against Bo: Games 5, Wins 3 to 2, Ahead 3 to 2")
    phone.sees("Shady Pets: Plays 4, Wins 3, Best 5, Average 3.8", "Ann 3; Bo 1")
    phone.tap("Back", "Scare Tactix").sees("Bo: Plays 1, Wins 1")
    phone.tap("All time", "Tonight").sees("No finished games")
    phone.tap("Tonight", "Shady Pets").sees("Ann: Plays 3, Wins 2, Best 5")
    phone.tap("Bo").sees("Shady Pets. Tonight.", "Win rate 33%", "Streak now 0", "Ann 2; Bo 1")


def test_a_note_is_kept_however_its_screen_is_left(room):
    phone = with_games(room, "Ann").tap("Shady Pets", "Add a note")
    phone.type("Note", "Rainy day", is_heard=False).tap("Done").sees("Note: Rainy day")
    phone.tap("Note:").type("Note", "Rainy Sunday").back().sees("Note: Rainy Sunday")
    phone.tap("Note:").type("Note", "Wet Sunday").reload().tap("History").sees("Wet Sunday")


def test_a_phone_that_was_closed_for_days_has_the_same_date_and_length(room):
    ann = room.phone().open(room.host.url).tap("New table", "Scare Tactix", "Open the table")
    for name in ("Ann", "Bo"):
        ann.type("Name", name).tap("Add player")
    bo = room.phone(skew=-2 * 86_400).open(link := ann.url).tap("Just show the table")
    bo.close()
    ann.tap("Start the game", "Skip the steps")
    for _ in range(3):
        room.wait(60)
        ann.tap("Scare by Bo", "Level 20", "Scared!")
    ann.tap("Home", "History").sees("Bo won")
    bo.skew = 3 * 86_400
    bo.open(link).sees("wins!").tap("Home", "History").sees("Bo won", ", 3 min")
    assert bo.buttons("Scare Tactix") == ann.buttons("Scare Tactix")
