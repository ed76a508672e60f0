"""What the screens offer and say when a player joins or leaves, or a ghost is corrected."""

from tests.games.scare_tactix.screens.test_ghosts import exported, open_entry, start
from tests.support.three_seats import seat_three
from tests.ui.test_true_order import race_table


def remove(phone, seat):
    return phone.tap("Menu", "Players", f"Seat {seat}", "Remove from the table")


def test_a_leaver_is_not_offered_a_scare_a_ghost_or_a_sabotage(room):
    ann, bo = race_table(room)
    ann.tap("Ghosts", "Team of Cy", "Add ghost 3", "Done", "Scare by Cy", "Level 20", "Count it")
    bo.tap("Scare by Cy", "Level 9")
    remove(ann, 3).tap("Back", "Back")
    assert bo.sees("Who scared").buttons("Scare by") == ["Scare by Ann", "Scare by Bo"]
    ann.tap("Scare by Bo").lacks("Scare by Cy").tap("Back", "Sabotage").lacks("Cy's ghost")
    ann.tap("Back", "Cy: 20 points").sees("Cy has left").lacks("Add ghost").tap("Done")
    open_entry(ann, "Cy scared").tap("Correct it").sees("Scare by Cy")


def test_a_correction_does_not_offer_a_player_who_joined_after_it(room):
    ann, _ = race_table(room)
    ann.tap("Scare by Bo", "Level 8", "Scared!", "Menu", "Players")
    ann.type("Name", "Di").tap("Add player", "Back", "Back").sees("Scare by Di")
    open_entry(ann, "Bo scared").tap("Correct it").sees("Scare by Cy").lacks("Scare by Di")


def test_the_last_one_at_the_table_wins_mystery_monster(room):
    ann, bo = room.phone(), room.phone()
    seat_three(ann.open(room.host.url).tap("New table", "Mystery Monster", "Open the table"), bo)
    bo.tap("Skip the steps", "Not now")
    ann.tap("Skip the steps", "Not now", "Place", "Card for Bo", "Red Yeti", "Bo's left")
    remove(ann, 3).tap("Back", "Back").lacks("Track Cy")
    bo.tap("Guess").lacks("Cy").tap("Ann's monster", "Red Troll", "Wrong!")
    ann.sees("Ann wins!", "Podium: 1st Ann, 2nd Bo, 3rd Cy")


def test_the_news_goes_on_for_a_player_who_is_added_again(room):
    ann, bo = race_table(room)
    remove(ann.tap("Scare by Bo", "Level 8", "Scared!"), 2)
    bo.sees("Ann took Bo off the table")
    ann.type("Name", "Bo").tap("Add player", "Back", "Back", "Scare by Cy", "Level 5", "Scared!")
    bo.sees("Cy scared a level 5").lacks("off the table")


def test_a_sabotage_never_strengthens_a_ghost_that_was_corrected(room):
    ann, bo = start(room, 5, 1)
    bo.tap("Sabotage", "Ann's ghost 1", "Change to 4", "Sabotage", "Ann's ghost 1", "Change to 3")
    open_entry(ann, "Ann's ghost went from 5").tap("Correct it").lacks("Change to 5")
    assert exported(ann.tap("Change to 1"))["Ann"] == 2
    open_entry(ann, "Ann's ghost went from 5").tap("Strike it out", "Back", "Back")
    open_entry(ann, "Ann was dealt", -1).tap("Correct it", "Change to 2")
    assert exported(ann)["Ann"] == 3
    ann.tap("Menu", "Log").sees("Ann's ghost stayed at Fear Power 2")
