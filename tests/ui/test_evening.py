"""From one game to the next, and what is shown on the way."""

import flet as ft

from companion.table.evening import LONGEST_BREAK
from companion.ui.kit.moments import SECONDS
from tests.support import evening
from tests.support.headless import STATIC_SITE
from tests.support.shady_table import guess, open_table, start_as_ann


def scare(phone, player, *levels):
    for level in levels:
        phone.tap(f"Scare by {player}", f"Level {level}", "Scared!")


def win(phone, player):
    scare(phone.tap("Skip the steps", "Not now"), player, 20, 19, 18, 17)
    return phone.sees(f"{player} wins!")


def a_won_game(room):
    ann = room.phone().open(room.host.url).tap("New table", "Scare Tactix", "Open the table")
    ann.type("Name", "Ann").tap("Add player", "Play Ann on this phone")
    bo = room.phone().open(ann.url).type("Your name", "Bo").tap("Join", "Start the game")
    return win(ann, "Bo"), bo.sees("Bo wins!")


def drawn(phone):
    return [control.value for control in phone.controls() if isinstance(control, ft.Text)]


def test_one_evening(room):
    evening.play(room.host, room.phone)


def test_a_rematch_takes_everyone_with_their_faces_and_new_players(room):
    ann, bo = a_won_game(room)
    bo.tap("Change players", "Seat 2", "Robot", "Pink", "Back")
    bo.type("Name", "Cy").tap("Add player", "Move Bo up", "Start the rematch")
    ann.sees("Deal for 3").tap("Menu", "Players").sees("1: Bo, on their", "2: Ann, on this phone")
    ann.tap("Seat 2").sees("Robot, taken", "Pink, taken")


def test_a_game_with_no_levels_of_help_names_none(room):
    ann = room.phone().open(room.host.url).tap("New table", "Scare Tactix", "Open the table")
    assert not ann.sees("Scan to join").shows("Help")
    ann.tap("Back", "New table", "Shady Pets", "Open the table").sees("Help: Auto")


def test_the_next_game_offered_has_room_for_everyone(room):
    ann, _ = a_won_game(room)
    ann.tap("Change players")
    for name in ("Cy", "Di", "Ed", "Flo"):
        ann.type("Name", name).tap("Add player")
    ann.tap("Back", "Play something else", "Take everyone there").sees("Mystery Monster")


def test_two_choices_at_once_lead_to_one_table(room):
    ann, bo = a_won_game(room)
    ann.latency = bo.latency = 0.15
    bo.tap("Play something else", "Mystery Monster")
    ann.tap("Rematch")
    bo.tap("Take everyone there")
    room.wait(5)
    assert ann.lacks("Bo wins!").url == bo.lacks("Bo wins!").url


def test_a_look_into_history_does_not_split_the_group(room):
    ann, bo = a_won_game(room)
    ann.tap("Home", "New table", "Open the table").sees("Ann, on this phone")
    ann.tap("Add Bo again")
    bo.follow(ann.url).tap("I'm Bo", "Start the game")
    win(ann, "Ann")
    ann.tap("Home", "History", "Scare Tactix: Bo won", "Open it").sees("Bo wins!")
    for phone in (ann, bo):
        phone.tap("Home")
    for phone in (ann, bo):
        phone.tap("Play Scare Tactix again: Ann 74, Bo 0. Today").sees("Deal for 2")
    assert ann.url == bo.url


def test_playing_again_passes_over_games_that_were_deleted_or_missed(room):
    ann, bo = a_won_game(room)
    bo.tap("Home")
    played = win(ann.tap("Rematch"), "Ann").url
    ann.tap("Home", "History", "Scare Tactix: Ann won", "Delete this game", "Back")
    bo.shelf.read_error = OSError("connection lost")
    bo.tap("Play Scare Tactix again").sees("Not opened")
    bo.shelf.read_error = None
    for phone, way in ((ann, "Play Scare Tactix again"), (bo, "Try again")):
        phone.tap(way).sees("Deal for 2")
    assert ann.url == bo.url != played
    ann.tap("Skip the steps", "Not now").sees("Ann: 0 points", "Bo: 0 points")


def test_playing_again_follows_a_game_that_the_others_chose(room):
    ann, bo = a_won_game(room)
    bo.tap("Home")
    ann.tap("Play something else", "Mystery Monster", "Take everyone there")
    bo.tap("Play Scare Tactix again").sees("Mystery Monster", "Bo, on this phone")
    ann.tap("Play something else", "Shady Pets", "Take everyone there")
    assert bo.sees("Shady Pets", "after 1 game: Bo 1").url == ann.url


def test_an_old_game_can_be_looked_at_after_the_table_moved_on(room):
    ann, _ = a_won_game(room)
    old = ann.url
    ann.tap("Rematch").sees("Deal for 2").follow(old)
    room.wait(5)
    ann.sees("Bo wins!").tap("Join the rematch").sees("Deal for 2")


def test_the_standings_start_afresh_on_another_day(room):
    ann, _ = a_won_game(room)
    ann.tap("Home").close()
    ann.skew += LONGEST_BREAK + 3600
    ann.cut_off().open(room.host.url).tap("Play Scare Tactix again")
    win(ann, "Ann").tap("Play something else", "Take everyone there")
    ann.sees("after 1 game: Ann 1, Bo 0")


def test_with_no_host_each_phone_finds_the_same_next_game(room):
    ann = room.phone().open(STATIC_SITE).tap("New table", "Scare Tactix", "Open the table")
    for name in ("Ann", "Bo"):
        ann.type("Name", name).tap("Add player")
    win(ann.tap("Play Ann on this phone", "Start the game", "Back"), "Bo").tap("Menu", "Join code")
    bo = room.phone().open(ann.scan()).tap("I'm Bo")
    for phone in (ann.tap("Back", "Back"), bo):
        phone.tap("Play something else", "Take everyone there").sees("after 1 game: Bo 1")
    assert ann.url == bo.url


def test_an_opened_holder_has_its_moment_on_every_screen_and_then_goes(room):
    ann = room.phone().open(room.host.url)
    display = room.phone().open(start_as_ann(ann)).tap("Just show the table")
    ann.tap("I peeked", "Dog 5")
    assert not any("Dog 5" in words for words in drawn(display))
    guess(ann, "Dog 4", "It was Dog 5")
    for phone in (ann, display):
        assert {"No, it's Dog 5!", "-5"} <= {*drawn(phone)}
    ann.tap("Cat 8").sees("Cat 8, crossed off")
    room.wait(SECONDS)
    assert "No, it's Dog 5!" not in drawn(ann) + drawn(display)

    with display.frozen():
        guess(ann, "Cat 4", "Right!")
        assert "It's Cat 4!" in drawn(ann)
        room.wait(30)
    assert "It's Cat 4!" not in drawn(display.sees("The holder had Cat 4"))


def test_a_display_shrinks_its_code_and_shows_who_goes_out(room):
    ann = room.phone().open(room.host.url).tap("New table", "Mystery Monster", "Open the table")
    for name in ("Ann", "Bo", "Cy"):
        ann.type("Name", name).tap("Add player")
    display = room.phone(width=1280, height=720).open(ann.url).tap("Just show the table")
    ann.tap("Play Ann on this phone", "Start the game", "Skip the steps", "Not now")

    def code_size():
        images = (c for c in display.controls() if isinstance(c, ft.Image))
        return next(image.width for image in images if image.semantics_label == "QR code")

    waiting = code_size()
    ann.tap("Place", "Card for Bo", "Red Yeti", "Bo's left")
    assert code_size() < waiting / 2
    ann.tap("Guess", "Guess by Cy", "Bo's monster", "Red Troll", "Right!")
    assert {"Red Troll!", "Out"} <= {*drawn(display)}


def test_the_lines_about_a_game_are_true(room):
    ann, _ = a_won_game(room)
    ann.tap("Rematch", "Skip the steps", "Not now")
    for player, level in (("Ann", 20), ("Ann", 14), ("Bo", 19), ("Bo", 18), ("Bo", 17), ("Bo", 16)):
        scare(ann, player, level)
    ann.sees("Bo came back from 34 points behind.", "was level 20, by Ann.", "Bo scared 4 humans.")


def test_a_tie_has_its_lines_too(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    for card, by in (("Dog 1", "Ann"), ("Cat 2", "Bo"), ("Hamster 3", "Bo"), ("Reptile 4", "Ann")):
        guess(ann, card, "Right!", by=by)
    ann.tap("Menu", "More", "Settings", "One round", "Save for everyone", "Yes, change it")
    ann.sees("Ann and Bo could not be parted.", "Right guesses: 4 of 4.")


def test_undo_ends_a_moment_for_good(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    guess(ann, "Dog 4", "Right!")
    assert "It's Dog 4!" in drawn(ann)
    assert "It's Dog 4!" not in drawn(ann.tap("Undo")) + drawn(ann.tap("Redo"))


def test_a_moment_keeps_off_a_screen_that_is_being_filled_in(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    guess(ann, "Dog 4", "Right!")
    assert "It's Dog 4!" in drawn(ann)
    assert "It's Dog 4!" not in drawn(ann.tap("Guess").sees("Ann guesses"))


def test_a_display_follows_a_deal_from_a_phone_with_no_seat(room):
    phone = room.phone().open(room.host.url)
    open_table(phone, ["Ann", "Bo"])
    display = room.phone(width=1280, height=720).open(phone.url).tap("Just show the table")
    phone.tap("Start the game", "Next", "Next")
    display.sees("step 3 of")
    phone.tap("Previous").sees("step 2 of")
    display.sees("step 2 of")


def test_a_phone_that_has_left_the_deal_to_another_goes_on_when_that_one_is_ready(room):
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann", "Bo", "Cy", "Di"])
    ann.tap("Play Ann on this phone")
    bo, cy, di = (room.phone().open(ann.url).tap(f"I'm {name}") for name in ("Bo", "Cy", "Di"))
    ann.tap("Start the game", *["Next"] * 4)
    di.tap("Skip the steps")
    assert cy.tap("Next").shows("step 2 of") and bo.shows("step 1 of")
    ann.tap("Ready")
    assert bo.sees("My hand: 0 of") and cy.shows("step 2 of")
