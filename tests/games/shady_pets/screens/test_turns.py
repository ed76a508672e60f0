"""Turns, the timer, Action Cards and the pencil, on three phones with one player on paper."""

import re
from itertools import pairwise

import pytest

from tests.support.shady_table import cards, open_table, start_as_ann

HANDS = {"Ann": "D1 D2 D3 C1 C2 H1 R1", "Bo": "D4 D5 C3 C4 H2 H3 R2", "Cy": "D6 D7 C5 H4 H5 R3 R4"}


@pytest.fixture
def phones(room):
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann", "Bo", "Cy", "Di"])
    ann.tap("Play Ann on this phone")
    bo, cy = (room.phone().open(ann.url).tap(f"I'm {name}") for name in ("Bo", "Cy"))
    ann.tap("Start the game", *["Next"] * 4, "Ready")
    for phone, hand in zip((ann, bo, cy), HANDS.values(), strict=True):
        phone.tap(*cards(hand), "Done")
    return ann, bo, cy


def test_the_marker_follows_what_the_table_enters(room, phones):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds")
    assert bo.sees("Ann's card").shows("Ann's turn")
    ann.tap("End").sees("Bo's turn", "Time! Ann keeps it")
    # Bo enters nothing. Cy's card moves the marker there, and the old verdict goes.
    cy.tap("Face up", "Dog 6")
    assert not ann.sees("Cy turned Dog 6 face up", "Di's turn").shows("keeps it")

    # A lost turn is skipped, and its guess is only warned about.
    bo.tap("Guess").sees("Di guesses").tap("Cat 1", "Ann showed it")
    bo.sees("Ann's turn", "Di, who misses a turn")
    with bo.at_most(1):
        bo.tap("Give the turn to Cy")
    cy.tap("I peeked", "Reptile 8").sees("Ann's turn", "Di, who misses a turn")
    cy.tap("Guess", "Guess by Di", "Dog 8").sees("Di misses this turn. You decide.")
    cy.tap("Back", "Guess by Cy").lacks("was right").tap("Reptile 8").sees("has just peeked")
    cy.tap("Back", "Back")

    # An Expose is one visit and one turn.
    with ann.at_most(5):
        ann.tap("Face up", "An Expose", "Dog 4", "Dog 7", "Hamster 7")
    bo.sees("Di turned Hamster 7 face up", "Bo's turn").lacks("misses a turn")

    # Whoever timed the last card a moment ago is timing for the table.
    ann.tap("Start 10 seconds").sees("Bo's card").tap("End")
    with cy.sees("Cy's turn").at_most(2):
        cy.tap("Guess", "My reptile was right")
    ann.sees("Cy may go on, or Di's turn").tap("Guess").sees("Cy guesses").tap("Back")
    ann.tap("Menu", "Turns", "Don't follow turns", "Back", "Back").lacks("'s turn")


def test_a_stolen_card_is_entered_by_its_thief(room, phones):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds").sees("Hear it tick?").tap("Sound: Yes", "Ambush", "A cat")
    ann.sees("Bo gives Ann a cat").lacks("Hear it tick?")
    bo.tap("Facial", "Back")
    ann.sees("Cy gives Bo a cat")
    # The bar opens the card, and wipes nothing.
    cy.tap(cy.buttons("10 seconds left")[0]).sees("Bo steals it", "Cy gives Bo a cat").tap("Back")
    room.wait(16)
    gaps = [round(b - a, 2) for a, b in pairwise(ann.ticks[-17:])]
    assert gaps == sorted(gaps, reverse=True) and (gaps[0], gaps[-1]) == (1, 0.25)
    assert not bo.ticks
    ann.sees("Ann played Ambush, and Bo stole it: Cy gives Bo a cat", "Bo's turn")
    bo.tap("Your Ambush", "Cat 5").sees("Cat 5, crossed off, in my hand, from Cy")
    cy.sees("Cat 5, crossed off, shown to Bo, gone").lacks("Which cat")

    # Undo takes a start back, and a No Way is for the card that nobody timed.
    bo.tap("Start 10 seconds", "Back", "Undo").sees("Bo's turn").lacks("seconds left")
    cy.tap("No Way").sees("Cy blocks it").lacks("late")
    cy.tap("End", "Menu", "More", "Timer", "Seconds: 5", "Back", "Back")
    room.wait(6)
    ann.tap("Start 5 seconds").sees("5 seconds left")


def test_a_card_asks_only_those_it_concerns_and_only_about_its_pet(room, phones):
    ann, bo, _ = phones
    ann.tap(
        "Menu", "More", "Help level", "Help for Bo: Coach", "Back", "Back", "Give the turn to Di"
    )
    ann.tap("Start 10 seconds", "Sneak Peek")
    bo.sees("Coach: Ask").tap("Facial").sees("Bo peeks")
    ann.tap("No Way")
    room.wait(2)
    assert bo.shows("Di peeks") and not bo.shows("Coach: ")
    ann.tap("End").sees("Which pet?")
    room.wait(6)
    assert not bo.shows("Which pet?") and bo.shows("Dog 4, crossed off")
    ann.tap("A cat", "Ambush: start", "A reptile", "End").sees("Bo gives Ann a reptile")
    assert len(ann.buttons("Reptile")) == 8 and not ann.buttons("Dog")


@pytest.mark.parametrize("sleeper", [0, 1], ids=["its own screen", "the sheet"])
def test_a_countdown_is_right_as_soon_as_a_phone_wakes(room, phones, sleeper):
    ann, _, cy = phones
    ann.tap("Start 10 seconds")
    room.wait(1.2)
    with phones[sleeper].frozen():
        room.wait(4)
        assert phones[sleeper].shows("9 seconds left")
    room.wait(0.15)
    assert cy.shows("5 seconds left") and phones[sleeper].shows("5 seconds left")
    room.wait(5)
    assert phones[sleeper].shows("Time! Ann keeps it")


def test_the_pencil(room, phones):
    ann, bo, cy = phones
    sent = len(ann.sent)

    def note(card, words):
        with ann.holding(card):
            pass
        return ann.tap(words)

    note("Dog 5", "Shown by Bo").sees("Dog 5, crossed off, from Bo", "Dogs: 4 hiding")
    note("Dog 5", "Shown by Bo").sees("Dogs: 5 hiding")
    note("Cat 7", "? Not sure").sees("Cat 7, not sure", "Cats: 6 hiding")
    ann.tap("Cat 7").sees("Cat 7, crossed off").lacks("not sure")
    note("Dog 1", "It is gone").sees("Dog 1, crossed off, gone")
    ann.tap("Menu", "My cards now").sees("Tap the cards you hold now", "My cards now: 6")
    ann.tap("Dog 2", "Reptile 6", "Done").reload()
    ann.sees("Dog 2, crossed off, gone", "Reptile 6, crossed off, in my hand")
    assert not any(word in "".join(ann.sent[sent:]) for word in ("pencilled", "holds", "dog-"))
    bo.tap("Face up", "Dog 3")
    ann.sees("Dog 3, face up").lacks("Dog 3, crossed off")

    # Each seat has its own help, which the others can see.
    ann.tap(
        "Menu", "More", "Help level", "Help for Bo: Coach", "Help for Ann: Paper", "Back", "Back"
    )
    bo.sees("Coach: ").tap("Face up", "Cat 8")
    ann.sees("turned Cat 8 face up").lacks("Cat 8, face up").lacks("Coach: ")
    cy.sees("Cat 8, face up").tap("Menu").sees("Ann has Paper, Bo has Coach. The table has Auto.")
    ann.tap(
        "Menu",
        "More",
        "Settings",
        "One round",
        "Save for everyone",
        "Menu",
        "More",
        "End round",
        "End the game",
    )
    ann.tap("Rematch", "Menu").sees("Ann has Paper, Bo has Coach")


def test_whoever_names_their_cards_starts_the_timer_with_one(room, phones):
    ann, bo, cy = phones
    assert not ann.buttons("Showtime")
    ann.tap("Start 10 seconds", "Sound: Yes", "Draw 2", "Back")
    room.wait(16)
    # The screen that was left has fallen silent.
    assert len(ann.alarms) == 2 and all(b - a > 0.2 for a, b in pairwise(ann.ticks))
    cy.tap("Give the turn to Ann")
    assert not bo.buttons("Showtime")
    with ann.at_most(1):
        ann.tap("Showtime: start 10 seconds").sees("10 seconds left")

    # A thief makes their own choices, and is taken straight to them.
    ann.tap("With Cy", "A dog")
    bo.tap("Facial").sees("Bo picks a player and a pet")
    with bo.at_most(3):
        bo.tap("End", "With Cy", "Cy has no reptile").lacks("Tap the card")
    cy.sees("Bo showed Cy a reptile").tap("Menu", "Log")
    assert len(cy.buttons(re.compile("Bo stole it: Bo picks"))) == 1

    # One tap says that a grab took no Pet Card.
    ann.tap("Menu", "More", "Action Card", "Played by Cy", "Grab Bag", "With Ann", "Done")
    with ann.sees("Which card did Cy grab").at_most(1):
        ann.tap("No pet").lacks("Which card").sees("Dog 1, crossed off, in my hand")


def test_a_full_hand_leads_to_the_sheet_by_itself(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    room.wait(10)
    # Done took the hand once, and it waits to be changed once it is taken back.
    ann.tap("Undo")
    room.wait(10)
    assert ann.shows("My hand: 7 of 7")
    ann.tap("Dog 1", "Dog 4", "Dog 5")
    room.wait(10)
    assert ann.shows("My hand: 8 of 7")
    ann.tap("Dog 5").sees("Here comes your sheet", "Dog 4, crossed off, in my hand")


def test_a_waiting_question_leaves_the_pictures_of_my_cards(room, phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Draw 2", "End")
    bo.tap("Menu", "More", "Action Card", "Played by Di", "Grab Bag", "With Ann", "Done")
    room.wait(6)
    assert ann.sees("Ann's turn", "Which card did Di grab").buttons("Showtime: start")
    ann.cut_off().sees("Start 10 seconds, this phone only").tap("Which card", "Dog 1")
    ann.sees("Dog 1, crossed off, shown to Di, gone", "Showtime: start")


def test_the_news_names_who_entered_it_only_if_that_was_someone_else(phones):
    ann, bo, _ = phones
    ann.tap("Face up", "Dog 1")
    assert bo.buttons("Ann turned") == ["Ann turned Dog 1 face up."]
    ann.tap("Face up", "Turned up by Di", "Dog 8")
    assert bo.buttons("Di turned") == [
        "Di turned Dog 8 face up. (Entered\N{NO-BREAK SPACE}by\N{NO-BREAK SPACE}Ann)"
    ]


def test_a_reaction_on_the_players_own_phone_is_someone_elses(room, phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Grab Bag", "No Way").sees("It is blocked").lacks("Ann blocks")
    with ann.at_most(2):
        ann.tap("No Way").sees("No Way, tapped twice").tap("That was a second No Way")
    bo.sees("Ann keeps it")
    assert not ann.tap("Facial").sees("Stolen: by whom?").shows("Ann grabs")
    ann.tap("Stolen by Di").sees("Di grabs")
    bo.sees("Di steals it")


def test_one_phone_can_enter_a_no_way_and_its_answer_and_say_who_blocked(room, phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "No Way", "Blocked by Di")
    bo.sees("Di blocks it")
    room.wait(1)
    assert ann.tap("No Way").shows("Ann keeps it")


def test_a_showtime_that_is_still_open_asks_one_thing_at_a_time_and_doubts_my_own_card(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Showtime", "End").sees("With whom?").lacks("A dog")
    ann.tap("With Bo", "Dog 1").sees("Dog 1 is in your hand")
    assert not bo.shows("Bo showed")
    ann.tap("Dog 1")
    bo.sees("Bo showed Ann a dog")


def test_a_stolen_peek_does_not_forbid_a_guess_on_the_thiefs_own_turn(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Sneak Peek")
    bo.tap("Facial", "End", "Cat 8").sees("Bo's turn", "Hold Cat to see your peek")
    assert not bo.shows("can't guess")


@pytest.mark.parametrize("reaction", ["No Way", "Facial"])
def test_the_coach_has_no_tip_for_a_card_that_is_no_longer_mine(room, phones, reaction):
    ann, bo, _ = phones
    ann.tap(
        "Menu", "More", "Help level", "Help for Ann: Coach", "Back", "Back", "Sneak Peek: start"
    )
    ann.sees("Coach: Peek at")
    bo.tap(reaction)
    assert not ann.shows("Coach: Peek at")


def test_a_paper_sheet_has_the_face_up_cards_that_its_player_tapped(phones):
    ann, bo, _ = phones
    ann.tap("Menu", "More", "Help level", "Help for Ann: Paper", "Back", "Back", "Face up", "Dog 8")
    bo.tap("Face up", "Cat 8")
    assert "Cat 8" in ann.sees("Dog 8, face up", "turned Cat 8").buttons()
    assert "Dog 8" in ann.tap("Undo").buttons()


def test_one_tap_lets_a_late_reaction_stand(room, phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds")
    room.wait(11)
    bo.tap("No Way")
    ann.sees("Ann keeps it").tap("Allow the late No Way").sees("Bo blocks it")


@pytest.mark.parametrize("ending", [["End"], []])
def test_a_block_is_news_even_if_nobody_named_the_card(room, phones, ending):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds")
    bo.tap("No Way")
    ann.tap(*ending)
    bo.sees("Ann played an Action Card, and it was blocked")


@pytest.mark.parametrize("is_crossed_early", [False, True])
def test_a_showtime_asks_the_other_player_once_for_what_they_have_not_marked(
    phones, is_crossed_early
):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Showtime", "With Bo", "A dog", "End")
    if is_crossed_early:
        bo.tap("Dog 2")
    ann.tap("Dog 4", "Dog 2")
    if is_crossed_early:
        bo.tap("Which dog did you show Ann", "Dog 4")
    else:
        bo.tap("Which dog did Ann show you", "Dog 2")
        assert bo.shows("One more. Which dog did you show Ann?")
        bo.tap("Dog 4")
    assert not bo.sees("Dog 2, crossed off, from Ann", "shown to Ann").shows("Which dog")


def test_the_news_says_whose_turn_is_being_skipped(phones):
    ann, bo, cy = phones
    bo.tap("Guess", "Guess by Bo", "Dog 1", "Ann showed it")
    cy.tap("Face up", "Dog 6", "Face up", "Dog 8")
    assert not ann.sees("Ann's turn").shows("misses this turn")
    ann.tap("Face up", "Dog 2")
    cy.sees("Ann turned Dog 2 face up. Bo misses this turn.", "Cy's turn")
    # While the table may still react to Ann's card, it is not Bo's turn yet.
    assert not ann.tap("Undo", "Start 10 seconds", "Back").shows("misses this turn")
    ann.tap("End").sees("Bo misses this turn")


def test_rubbing_out_a_dealt_card_leads_to_the_hand(phones):
    ann, *_ = phones
    with ann.holding("Dog 1"):
        pass
    ann.tap("In my hand").sees("My hand: 7 of 7").tap("Dog 1", "Dog 8", "Done")
    assert "Dog 1" in ann.sees("Dog 8, crossed off, in my hand").buttons()


def test_a_card_asks_its_questions_once_its_block_is_taken_back(room, phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Wild Ass")
    bo.tap("No Way")
    ann.tap("End").sees("and it was blocked")
    room.wait(6)
    ann.tap("Undo", "Your Wild Ass", "Dog 4")
    bo.sees("Bo gave Ann a dog")


def test_a_double_grab_says_which_of_its_cards_it_is_asking_for(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Grab Bag", "With Bo", "It says +2", "End")
    ann.sees("Ann grabs 2 cards from Bo. Tap the first.").tap("Dog 4")
    ann.sees("Now tap the second card.").tap("Cat 3")
    bo.tap("Which card did Ann grab", "Dog 4").sees("One more.").tap("Cat 3").lacks("Which card")


def test_someone_elses_slip_leads_to_the_log_and_not_to_my_undo(phones):
    ann, bo, _ = phones
    bo.tap("Cat 8")
    ann.tap("Face up", "Hamster 6")
    assert (ann.buttons("Undo"), bo.buttons("Undo")) == (["Undo"], ["Undo mine"])
    bo.tap("Hamster 6", "Hamster 6: Ann turned it face up. Wrong? Tap here.", "Ann turned")
    bo.tap("Correct it", "Hamster 7").sees("Hamster 7, face up", "Cat 8, crossed off")


def test_the_news_agrees_with_the_timer_and_with_a_guesser_who_may_go_on(room, phones):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds", "Draw 2")
    bo.tap("No Way")
    assert cy.shows("Ann played Draw 2, and it was blocked") and not cy.shows("draws 2")
    room.wait(16)
    cy.tap("Guess", "Guess by Di", "Dog 8", "Right!")
    assert ann.buttons("Start 10") == ["Start 10 seconds. Di may go on, or Ann's turn"]


def test_a_touch_that_was_meant_for_a_screen_that_closed_itself_crosses_nothing_off(room, phones):
    ann, *_ = phones
    ann.tap("Start 10 seconds")
    room.wait(14)
    ann.lacks("Which card is it?").finger("Reptile 7")
    assert ann.shows("Reptiles: 7 hiding")
    room.wait(0.6)
    assert ann.finger("Reptile 7").shows("Reptiles: 6 hiding")


def test_taps_on_the_sheet_answer_both_halves_of_a_double_grab(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "Grab Bag", "With Bo", "It says +2", "End", "Dog 4", "Cat 3")
    bo.tap("Dog 4", "Cat 3").sees("Cat 3, crossed off, shown to Ann, gone").lacks("Which card")
