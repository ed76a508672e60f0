"""What players see and tap when entries come late, twice, or not at all."""

from tests.support.headless import STATIC_SITE
from tests.support.shady_table import enter_hand, guess, start_as_ann
from tests.support.three_seats import seat_three


def pets_table(room, skew=0):
    ann = room.phone().open(room.host.url)
    bo = room.phone(skew=skew).open(start_as_ann(ann)).tap("I'm Bo", "Skip the steps")
    enter_hand(bo, "D4 D5 C3 C4 H2 H3 R2")
    return ann, bo


def race_table(room):
    ann, bo = room.phone(), room.phone(skew=-400)
    seat_three(ann.open(room.host.url).tap("New table", "Scare Tactix", "Open the table"), bo)
    for phone in (ann, bo):
        phone.tap("Skip the steps", "Not now")
    return ann, bo


def test_a_wrong_clock_keeps_the_tables_time_through_a_sleep_and_a_reload(room):
    ann, bo = pets_table(room, skew=600)
    bo.cut_off()
    with bo.frozen():
        room.wait(30)
    guess(bo.reload(), "Dog 8", "Right!", by="Bo")
    room.wait(12)
    guess(ann, "Cat 8", "Right!", by="Ann")
    bo.reconnect()
    ann.sees("Caught up. Ann has 10, not 5. Bo has 5, not 0.")
    assert not bo.sees("Scores: Ann 10, Bo 5").shows("Tap to answer")


def test_a_close_call_is_asked_on_every_phone_and_answered_on_one(room):
    ann, bo = pets_table(room)
    guess(ann, "Cat 8", "Right!", by="Ann")
    guess(bo.cut_off(), "Dog 8", "Right!", by="Bo")
    guess(ann, "Hamster 8", "Right!", by="Ann")
    bo.reconnect().sees("Tap to answer")
    ann.tap("Tap to answer").sees("Who guessed first?").tap("First: Ann guessed Hamster 8")
    bo.sees("Scores: Ann 15, Bo 15").lacks("Tap to answer")
    ann.tap("Undo")
    bo.sees("Tap to answer")


def test_the_log_moves_an_entry_earlier_and_takes_a_forgotten_one(room):
    ann, bo = pets_table(room)
    guess(ann, "Cat 8", "Right!", by="Ann")
    guess(ann, "Dog 8", "Right!", by="Bo")
    ann.tap("Menu", "Log", "Bo guessed Dog 8", "Move it earlier")
    bo.sees("Scores: Ann 10, Bo 5")
    ann.tap("Add one before it", "Guess by Cy", "Hamster 8", "Right!")
    bo.sees("Scores: Ann 15, Bo 10, Cy 5")
    ann.tap("Undo")
    bo.sees("Scores: Ann 10, Bo 5, Cy 0")


def test_correcting_to_a_guess_scores_as_entering_it_does(room):
    ann, _ = pets_table(room)
    ann.tap("Face up", "Dog 8")
    guess(ann, "Cat 8", "Right!", by="Bo")
    ann.tap("Menu", "Log", "Bo guessed Cat 8", "Correct it", "Dog 8", "Right!")
    ann.sees("Scores: Ann 0, Bo 5", "Dog 8 was entered as face up")


def test_a_player_goes_home_and_the_rest_are_dealt_for_three(room):
    ann, bo = pets_table(room)
    guess(ann, "Cat 8", "Right!", by="Bo")
    ann.tap("Menu", "Players", "Seat 2", "Remove from the table")
    bo.sees("Ann took Bo off the table")
    ann.tap("Back", "More", "End round", "Next round").sees("My hand: 0 of 8")
    ann.tap("Menu", "More", "Scores").sees("Total: Ann 0, Bo 5, Cy 0, Di 0")


def test_a_newcomer_waits_for_the_next_deal(room):
    ann, _ = pets_table(room)
    guess(ann, "Cat 8", "Right!", by="Bo")
    ed = room.phone().open(ann.url).type("Your name", "Ed").tap("Join")
    ed.sees("Ed is in from the next deal")
    ann.tap("Menu", "More", "End round", "Next round")
    ed.sees("Deal for 5")


def test_a_scare_that_was_just_entered_is_asked_about(room):
    ann, bo = race_table(room)
    ann.tap("Scare by Cy", "Level 4", "Scared!")
    room.wait(30)
    bo.tap("Scare by Cy", "Level 4").sees("Is this a new one?").tap("It's in already")
    bo.sees("Cy: 4 points", "Nothing was added").tap("Scare by Cy", "Level 4", "Another +4")
    bo.tap("Scare by Cy", "Level 4").sees("twice already").tap("Another +4")
    assert not ann.sees("Cy: 12 points").shows("Tap to answer")


def test_no_winner_is_named_while_a_question_is_open(room):
    ann, bo = race_table(room)
    bo.cut_off()
    for phone, name in ((ann, "Ann"), (bo, "Bo")):
        phone.tap(f"Scare by {name}", "Higher levels", "Level 50", "Scared!")
    bo.reconnect()
    ann.sees("Not settled yet. Who scared first?").lacks("wins!")
    ann.tap("Not settled yet", "First: Bo").sees("Bo wins!")


def test_two_phones_that_scan_each_other_agree_and_say_what_changed(room):
    ann = room.phone().open(STATIC_SITE).tap("New table", "Scare Tactix", "Open the table")
    for name in ("Ann", "Bo"):
        ann.type("Name", name).tap("Add player")
    bo = room.phone().open(ann.tap("Start the game").scan()).tap("Just show the table")
    ann.tap("Back")
    for phone, name in ((ann, "Ann"), (bo, "Bo")):
        phone.tap("Skip the steps")
        phone.tap(f"Scare by {name}", "Higher levels", "Level 60", "Scared!")
        room.wait(90)
    codes = [phone.tap("Menu", "Join code").scan() for phone in (ann, bo)]
    bo.follow(codes[0]).sees("Caught up. Ann wins. Ann has 60, not 0. Bo has 0, not 60.")
    ann.follow(codes[1]).sees("Caught up. The scores are as they were.", "Ann wins!")


def test_a_forgotten_entry_is_offered_only_to_those_who_were_playing(room):
    ann, _ = race_table(room)
    ann.tap("Scare by Cy", "Level 4", "Scared!", "Scare by Bo", "Level 5", "Scared!")
    ann.tap("Menu", "Players").type("Name", "Di").tap("Add player", "Back")
    ann.tap("Log", "Bo scared", "Add one before it").sees("Scare by Cy").lacks("Scare by Di")


def test_a_forgotten_entry_is_not_called_a_correction(room):
    ann, _ = race_table(room)
    ann.tap("Ghosts", "Add ghost 3", "Done", "Scare by Bo", "Level 5", "Scared!")
    ann.tap("Menu", "Log", "Ann was dealt", "Add one after it")
    ann.sees("Add a ghost", "Enter the one that was forgotten").lacks("Correct").lacks("Was:")
    ann.tap("Back", "Back", "Bo scared", "Add one before it").sees("Tap a level")


def test_a_player_who_left_is_marked_and_scares_no_more(room):
    ann, _ = race_table(room)
    ann.tap("Scare by Cy", "Level 4", "Scared!", "Menu", "Players", "Seat 3", "Remove from")
    ann.tap("Back", "Back").sees("Cy: 4 points, has left").lacks("Scare by Cy")


def test_history_opens_a_game_that_someone_joined_late(room):
    ann, _ = race_table(room)
    ann.tap("Scare by Cy", "Level 4", "Scared!")
    ann.tap("Menu", "Players").type("Name", "Di").tap("Add player", "Back", "Back")
    ann.tap("Scare by Di", "Level 6", "Scared!", "Menu", "Home", "History", "Scare Tactix")
    ann.sees("Di ended on 6")


def test_a_guess_is_corrected_among_those_who_played_its_round(room):
    ann, _ = pets_table(room)
    guess(ann, "Cat 8", "Right!", by="Cy")
    ann.tap("Menu", "Players", "Seat 3", "Remove from the table", "Back")
    ann.tap("More", "End round", "Next round")
    ann.tap("Menu", "Log", "Cy guessed Cat 8", "Correct it").sees("Cy guesses")
    ann.tap("Dog 8", "Bo showed it", "Menu", "More", "Scores").sees(
        "Total: Ann 0, Bo 0, Cy -5, Di 0"
    )


def test_a_newcomer_to_mystery_monster_is_told_to_wait_for_the_next_game(room):
    ann, bo = room.phone(), room.phone()
    seat_three(ann.open(room.host.url).tap("New table", "Mystery Monster", "Open the table"), bo)
    ann.tap("Skip the steps")
    ann.tap("Red Yeti", "My left", "Place", "Card for Bo", "Blue Yeti", "Bo's left")
    room.phone().open(ann.url).type("Your name", "Di").tap("Join").sees("You play next game")
