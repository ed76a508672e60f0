"""The guide on the real screens. tests/games/test_orders.py checks whole rounds of its orders."""

import re
from itertools import chain

import pytest

from tests.support.shady_table import HANDS, cards, open_table
from tests.support.three_seats import seat_three

SETUPS = {
    "Shady Pets": [[*cards("D1 D2 D3 C1 C2 H1 R1 R2"), "Done"], [*cards("D6 C6 H6 R6"), "Play"]],
    "Mystery Monster": [["Red Yeti"], ["My left"]],
    "Scare Tactix": [["Add ghost 3"], ["Add ghost 4"]],
}
GHOSTS = [f"{name}: Add ghost {power}" for name in ("Ann", "Cy") for power in (3, 4)]
GUIDED_SETUPS = SETUPS | {"Scare Tactix": [GHOSTS]}


def dealing(room, game):
    ann, bo = room.phone().open(room.host.url), room.phone()
    seat_three(ann.tap("New table", game, "Open the table"), bo)
    return ann, bo


def through_the_pictures(phone):
    """Returns their words."""
    read = []
    while phone.shows("How to play"):
        read += words_on(phone)
        phone.tap("Next")
    return read


def words_on(phone):
    """All but the buttons, and the names of the sheet's columns."""
    lines = (line for line in phone.screen().splitlines() if not line.startswith("["))
    said = " ".join(line for line in lines if " " in line and not line.startswith("How to play"))
    return re.findall(r"[A-Za-z][\w'-]*", said)


def shady_pets(room):
    """Ann and Bo have phones. Cy and Di have none. It is Ann's turn."""
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann", "Bo", "Cy", "Di"])
    bo = room.phone().open(ann.tap("Play Ann on this phone").url).tap("I'm Bo")
    ann.tap("Start the game", "New to this game?")
    for phone, name in ((ann, "Ann"), (bo, "Bo")):
        through_the_pictures(phone)
        phone.tap("Skip the steps", *cards(HANDS[name]), "Done")
    return ann.tap("Ann starts"), bo


@pytest.mark.parametrize("game", SETUPS)
def test_there_are_at_most_80_words_before_the_first_turn_even_with_the_pictures(room, game):
    ann, bo = dealing(room, game)
    pictures = through_the_pictures(ann.tap("New to this game?"))
    assert through_the_pictures(bo) == pictures
    ann.tap("Skip the steps")
    after_the_deal = []
    for taps in [*GUIDED_SETUPS[game], ["Ann starts"]]:
        after_the_deal += words_on(ann)
        ann.tap(*taps)
    ann.sees("Ann's turn")
    assert len(pictures) > 30 and len(pictures + after_the_deal) <= 80


@pytest.mark.parametrize("game", SETUPS)
def test_going_on_declines_the_offer_for_good(room, game):
    ann, bo = dealing(room, game)
    ann.sees("New to this game?").tap("Next").lacks("New to this game?").tap("Previous")
    ann.lacks("New to this game?").tap("Skip the steps", *chain(*SETUPS[game]))
    assert not re.search("(?i)guide|starts|'s turn", ann.screen() + bo.screen())
    ann.tap("Menu", "Home", "New table", game, "Open the table")
    ann.type("Name", "Bo").tap("Add player", "Start the game").sees("Deal for 2")
    assert not ann.shows("New to this game?")


def test_a_card_is_explained_with_names_and_in_full_only_the_first_time(room):
    ann, bo = shady_pets(room)
    ann.tap("Play an Action Card", "Ambush", "Ann plays it")
    bo.sees("Anyone may answer Ann's Ambush").lacks("Bo chooses")
    bo.sees("Bo gives Ann one pet of the kind on the card. Bo chooses which.", "passed face down")
    ann.tap("Tell the app", "Cat 3").sees("Bo gives Ann a cat.")
    bo.tap("Which cat did you give Ann?", "Cat 3").lacks("Which cat")
    bo.tap("Next: Bo", "Play an Action Card", "Ambush", "Bo plays it")
    ann.tap("My Facial")
    bo.sees("Ann stole its power.")
    bo.sees("Bo gives Ann one pet of the kind on the card").lacks("passed face down")


def test_it_moves_on_only_when_told_and_goes_back(room):
    ann, bo = shady_pets(room)
    ann.tap("Turn a Pet Card", "Dog 1").sees("Ann draws one more card.")
    room.wait(60)
    ann.tap("Back a turn").sees("Undo that first")
    with ann.frozen():
        bo.sees("Ann's turn").tap("Next: Bo")
    ann.tap("Next: Bo").sees("Bo's turn")
    room.wait(30)
    ann.reload().tap("Back a turn")
    bo.sees("Ann's turn", "Ann draws one more card.")


def test_a_guess_asks_the_table_first_and_its_lost_turn_is_called(room):
    ann, bo = shady_pets(room)
    bo.tap("Know a Mystery Pet?", "Dog 4").sees("Ann says Dog 4", "Ask the table who has it")
    bo.tap("Bo showed it").sees("Ann loses 5 points, and their next turn.", "holder stays shut")
    ann.tap("Next: Bo", "Next: Cy", "Next: Di", "Next: Ann").sees("Ann misses this turn")
    assert not ann.buttons("Play an Action Card")
    ann.tap("Next: Bo", "Next: Cy", "Next: Di", "Next: Ann").sees("Ann draws 1 card")
    ann.tap("Got it!").sees("Dogs:", "Ann's turn").lacks("lost a turn").tap("Next: Bo")
    bo.sees("Dogs:", "Bo's turn").tap("End the guide")
    ann.lacks("Bo's turn")


def test_a_wrong_guess_takes_the_place_of_the_right_one_before_it(room):
    ann, _ = shady_pets(room)
    ann.tap("Know a Mystery Pet?", "Dog 8", "Right!").sees("and may guess again")
    assert not any(getattr(each, "value", "") == "It's Dog 8!" for each in ann.controls())
    ann.tap("Guess another", "Cat 3", "Bo showed it").sees("Ann loses 10 points")
    assert not ann.shows("may guess again")


def test_from_the_rules_it_covers_only_the_sheet_of_whoever_asked(room):
    ann, bo = shady_pets(room)
    ann.tap("Turn a Pet Card", "Dog 1", "End guide").sees("Dogs:")
    with bo.at_most(2):
        bo.tap("Menu", "Rules").sees("Ambush", "The player on your left")
    through_the_pictures(bo.tap("Teach us"))
    bo.sees("Whose turn is it?").tap("Cy's turn")
    ann.sees("Dogs:").tap("Guide").sees("How to play")


def test_the_first_mark_is_only_practice(room):
    ann, _ = shady_pets(room)
    ann.tap("Make your first mark", "Dog 8").sees("Dog 8, crossed off").tap("Done")
    ann.lacks("first mark").tap("My sheet").sees("Dogs: 5 hiding")


def test_a_shared_phone_goes_round_before_the_first_turn(room):
    phone = room.phone().open(room.host.url)
    open_table(phone, [*HANDS, "Di"])
    phone.tap("Play Ann on this phone", "Play Bo on this phone", "Start the game")
    through_the_pictures(phone.tap("New to this game?"))
    phone.tap("Skip the steps")
    for name in ("Ann", "Bo"):
        phone.tap(f"I'm {name}", *cards(HANDS[name]), "Done")
    phone.tap("Ann starts", "Only Ann", "Done", "Only Bo", "Done", "My sheet").sees(
        "Pass the phone"
    )


def test_a_guess_in_mystery_monster_is_by_the_player_whose_turn_it_is(room):
    ann, _ = dealing(room, "Mystery Monster")
    through_the_pictures(ann.tap("New to this game?"))
    ann.tap("Skip the steps", "Red Yeti", "My left", "Cy starts", "Guess a monster", "Tell the app")
    ann.tap("Bo's monster", "Blue Yeti", "Wrong! Cy is out").sees("Cy is out, and shuffles")
    ann.tap("Next: Ann").sees("Give Bo a card", "Next: Bo").lacks("Give Cy")
    ann.tap("Mark the cards you were dealt").sees("My first hand")


def test_a_ghost_that_was_dealt_is_not_taken_for_a_purchase(room):
    ann, _ = dealing(room, "Scare Tactix")
    ann.sees("The rest is the ghost pile.")
    through_the_pictures(ann.tap("New to this game?").sees("The first to 48 wins."))
    ann.tap("Skip the steps", *GHOSTS[:3]).sees("Dealt ghosts").lacks("Bo: Add ghost")
    ann.tap(GHOSTS[3], "Cy starts", "Buy a ghost", "Tell the app", "Add ghost 5")
    ann.sees("Cy adds the ghost", "Cy bought a ghost", "Next: Bo").lacks("just one of these")


def test_each_player_is_shown_the_steps_of_a_move_once(room):
    ann, _ = dealing(room, "Scare Tactix")
    through_the_pictures(ann.tap("New to this game?"))
    ann.tap("Skip the steps", *GHOSTS, "Cy starts")
    for name in ("Cy", "Bo"):
        ann.tap("Scare a human").sees(f"{name} picks a human").tap("Tell the app", "Level 2")
        ann.tap("Scared!", "Next")
    ann.tap("Next: Cy", "Scare a human").sees("What level")


def guided(room, game, *taps):
    ann, bo = dealing(room, game)
    through_the_pictures(ann.tap("New to this game?"))
    return ann.tap("Skip the steps", *taps), bo


def test_players_with_no_phone_are_sent_to_the_paper_sheet(room):
    ann, _ = guided(room, "Shady Pets", *chain(*SETUPS["Shady Pets"]))
    ann.sees("the box's score sheet").tap("Bo starts").lacks("paper sheet")
    ann.tap("Next: Cy").sees("Cy: on your paper sheet")
    ann.tap("Next: Ann", "Next: Bo", "Next: Cy").lacks("paper sheet")


def test_a_table_where_all_have_a_phone_hears_nothing_of_paper(room):
    ann, _ = guided(room, "Shady Pets", *chain(*SETUPS["Shady Pets"]))
    cy = room.phone().open(ann.url).tap("I'm Cy")
    cy.sees("How to play")
    ann.sees("Who starts?").lacks("score sheet").tap("Cy starts").lacks("paper sheet")


def test_a_guess_is_offered_before_the_draw(room):
    screen = shady_pets(room)[0].screen()
    assert screen.index("Guess it") < screen.index("Not guessing?") < screen.index("Play an Action")


def test_anyone_can_answer_in_two_taps_and_after_the_time_it_is_late(room):
    ann, bo = shady_pets(room)
    ann.tap("Play an Action Card", "Ambush", "Ann plays it").sees("this turn's Action Card")
    with ann.at_most(2):
        ann.tap("Someone played No Way", "Cy's No Way")
    room.wait(30)
    ann.sees("stopped the card").lacks("Entered late").tap("Someone played No Way", "Di's No Way")
    bo.sees("Bo gives Ann", "Entered late").tap("Take off Di's No Way").sees("stopped the card")


def test_the_time_can_run_out_while_an_answer_is_entered(room):
    ann, _ = shady_pets(room)
    ann.tap("Play an Action Card", "Ambush", "Ann plays it", "Someone played No Way")
    room.wait(30)
    ann.tap("Cy's Facial").sees("Cy stole its power.", "Entered late")


def test_being_given_a_unicorn_is_no_free_choice(room):
    ann, _ = guided(room, "Mystery Monster", "Red Dragon")
    ann.lacks("Unicorn").tap("My left", "Cy starts", "Give Ann a card", "Tell the app", "Unicorn")
    ann.sees("Put it on your right", "your own secret monster", "no free choice").tap("My left")
    ann.sees("Ann, check Unicorn").tap("Fix it", "My right").sees("Next: Ann").lacks("wrong side")


@pytest.mark.parametrize("monster", ["Red Dragon", "Unicorn"])
def test_the_warning_about_a_side_is_the_same_for_a_unicorn(room, monster):
    ann, _ = guided(room, "Mystery Monster", monster, "My left", "Cy starts")
    ann.tap("Give Ann a card", "Tell the app", "Blue Yeti")
    named, other = ("left", "right") if ann.shows("Put it on your left") else ("right", "left")
    ann.tap(f"My {other}").sees("Ann, check Blue Yeti").lacks("Unicorn")
    ann.tap("Fix it").sees(f"Put it on your {named}").tap(f"My {named}").lacks("wrong side")


def test_a_player_with_no_phone_may_swap_two_ones(room):
    ann, _ = guided(room, "Scare Tactix", *GHOSTS[:2], "Cy: Add ghost 1", "Cy: Add ghost 1")
    ann.sees("Two 1s!").tap("Swap for 4").sees("Who starts?")


def test_ghosts_that_were_skipped_are_asked_for_by_a_sabotage_and_a_purchase(room):
    ann, _ = guided(room, "Scare Tactix", *GHOSTS[:2], "Not now", "Ann starts")
    ann.tap("Sabotage", "Tell the app", "Enter Cy's first ghosts", *GHOSTS[2:], "Done")
    ann.tap("Cy's ghost 2", "Change to 1", "Next: Cy", "Next: Bo", "Buy a ghost", "Tell the app")
    ann.sees("First the two ghosts that Bo was dealt")
    ann.tap("Add ghost 1", "Add ghost 2", "Add ghost 5").sees("Bo bought a ghost with Fear Power 5")


@pytest.mark.parametrize("entered", [[], ["Add ghost 5"]])
def test_a_stopped_purchase_leaves_no_ghost_and_ends_the_turn(room, entered):
    ann, _ = guided(room, "Scare Tactix", *GHOSTS, "Cy starts", "Buy a ghost", "Tell the app")
    ann.tap(*entered, "A card stopped the purchase").sees("Cy gets no ghost").tap("Next: Bo")
    ann.sees("Bo does just one").tap("Sabotage", "Tell the app").sees("Cy's ghost 2")
    ann.lacks("Cy's ghost 3")
