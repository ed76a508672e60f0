"""The timer, Action Cards and the pencil, on three phones with one player who has none."""

from itertools import pairwise

import pytest

from tests.support.shady_table import set_help, start_as_ann, three_phones


@pytest.fixture
def phones(room):
    return three_phones(room)


def test_a_guess_that_may_not_be_allowed_is_only_warned_about(phones):
    _, bo, cy = phones
    bo.tap("Guess", "Guess by Di", "Cat 1", "Ann showed it")
    cy.tap("I peeked", "Reptile 8", "Guess", "Guess by Di").sees("Di lost a turn. Has it gone by?")
    cy.tap("Dog 8").sees("You decide.").tap("Back", "Guess by Cy").lacks("was right")
    cy.tap("Reptile 8").sees("Cy peeked at the reptile. Was that this turn?").tap("Back", "Back")
    bo.tap("Face up", "Dog 4")
    with cy.at_most(2):
        cy.tap("Guess", "My reptile was right")
    bo.sees("Scores: Ann 0, Bo 0, Cy 5, Di -5", "Cy may guess again")


def test_an_expose_is_one_visit(phones):
    ann, bo, _ = phones
    with ann.at_most(5):
        ann.tap("Face up", "My Expose", "Dog 4", "Dog 7", "Hamster 7")
    bo.sees("Di turned Hamster 7 face up", "Dog 4, face up", "Dog 7, face up")
    assert ann.shows("I peeked")


def test_a_stolen_card_is_entered_by_its_thief(room, phones):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds").sees("Hear it tick?").tap("Sound: Yes", "My Ambush", "A cat")
    ann.sees("Bo gives Ann a cat").lacks("Hear it tick?")
    bo.tap("My Facial", "Back")
    ann.sees("Cy gives Bo a cat")
    # The bar opens the card, and wipes nothing.
    cy.tap("10 seconds left").sees("Bo steals it", "Cy gives Bo a cat").tap("Back")
    room.wait(16)
    gaps = [round(b - a, 2) for a, b in pairwise(ann.ticks[-17:])]
    assert gaps == sorted(gaps, reverse=True) and (gaps[0], gaps[-1]) == (1, 0.25)
    assert not bo.ticks
    ann.sees("Bo stole Ann's Ambush: Cy gives Bo a cat")
    bo.tap("Your Ambush", "Cat 5").sees("Cat 5, crossed off, in my hand, from Cy")
    cy.sees("Cat 5, crossed off, Bo got it").lacks("Which cat")

    # Undo takes a start back, and a No Way is for the card that nobody timed.
    assert not bo.tap("Start 10 seconds", "Back", "Undo").shows("seconds left")
    assert not cy.tap("My No Way").sees("Cy blocks it").shows("late")
    cy.tap("End", "Menu", "More", "Timer", "Seconds: 5", "Back", "Back")
    room.wait(6)
    ann.tap("Start 5 seconds").sees("5 seconds left")


def test_a_card_asks_only_those_it_concerns_and_only_about_its_pet(room, phones):
    ann, bo, _ = phones
    set_help(ann, "Bo: Coach").tap("Start 10 seconds", "Played by Di", "Di's Sneak Peek")
    bo.sees("Coach: Ask").tap("My Facial").sees("Bo peeks")
    ann.tap("My No Way")
    room.wait(2)
    assert bo.shows("Di peeks") and not bo.shows("Coach: ")
    ann.tap("End").sees("Which pet?")
    room.wait(6)
    assert not bo.shows("Which pet?") and bo.shows("Dog 4, crossed off")
    ann.tap("A cat", "Start 10 seconds", "My Ambush", "A reptile", "End")
    ann.sees("Bo gives Ann a reptile")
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
    assert phones[sleeper].shows("Time! It works")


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
    ann.tap("Menu", "My hand").sees("Tap the cards you hold now", "My hand: 6")
    ann.tap("Dog 2", "Reptile 6", "It left my hand").reload()
    ann.sees("Dog 2, crossed off, gone", "Reptile 6, crossed off, in my hand")
    assert not any(word in "".join(ann.sent[sent:]) for word in ("pencilled", "holds", "dog-"))
    bo.tap("Face up", "Dog 3")
    ann.sees("Dog 3, face up").lacks("Dog 3, crossed off")

    # Each seat has its own help, which the others can see.
    set_help(ann, "Bo: Coach", "Ann: By hand")
    bo.sees("Coach: ").tap("Face up", "Cat 8")
    ann.sees("turned Cat 8 face up").lacks("Cat 8, face up").lacks("Coach: ")
    cy.sees("Cat 8, face up").tap("Menu").sees("Ann has By hand, Bo has Coach. The table has Auto.")
    ann.tap("Menu", "More", "Settings", "One round", "Save for everyone")
    ann.tap("Menu", "More", "End round", "End the game")
    ann.tap("Rematch", "Menu").sees("Ann has By hand, Bo has Coach")


def test_a_countdown_that_was_left_ticks_and_rings_once(room, phones):
    ann, *_ = phones
    ann.tap("Start 10 seconds", "Sound: Yes", "My Draw 2", "Back")
    room.wait(16)
    # The first was a taste of the sound.
    assert len(ann.alarms) == 2 and all(b - a > 0.2 for a, b in pairwise(ann.ticks))


def test_a_thief_makes_their_own_choices_and_is_taken_straight_to_them(phones):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds", "My Showtime with Cy", "A dog")
    bo.tap("My Facial").sees("Bo picks a player and a pet")
    with bo.at_most(3):
        bo.tap("End", "With Cy", "Cy has no reptile").lacks("Tap the card")
    cy.sees("Bo showed Cy a reptile").tap("Menu", "Log")
    cy.sees("Bo stole Ann's Showtime: Cy has no reptile, Bo showed Cy a reptile")


def test_one_tap_says_that_a_grab_took_no_pet_card(phones):
    ann, *_ = phones
    ann.tap("Menu", "More", "Action Card", "Played by Cy", "Cy's Grab Bag from Ann", "Done")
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


def test_a_waiting_question_leaves_the_timer_its_buttons_even_offline(phones):
    ann, bo, _ = phones
    bo.tap("Menu", "More", "Action Card", "Played by Di", "Di's Grab Bag from Ann", "Done")
    ann.sees("Which card did Di grab", "My No Way", "My Facial")
    ann.cut_off().sees("Start 10 seconds, this phone only").tap("Which card", "Dog 1")
    ann.sees("Dog 1, crossed off, Di got it")


def test_the_news_names_who_entered_it_only_if_that_was_someone_else(phones):
    ann, bo, _ = phones
    set_help(ann, "Cy: Coach").tap("Face up", "Dog 1")
    assert bo.buttons("Ann turned") == ["Ann turned Dog 1 face up."]
    ann.tap("Face up", "Turned up by Di", "Dog 8")
    assert bo.buttons("Di turned") == [
        "Di turned Dog 8 face up. (Entered\N{NO-BREAK SPACE}by\N{NO-BREAK SPACE}Ann)"
    ]


def test_a_reaction_on_the_players_own_phone_is_someone_elses(phones):
    ann, bo, _ = phones
    assert not ann.tap("Start 10 seconds", "My Grab Bag", "No Way").shows("Ann blocks")
    ann.sees("It is blocked").tap("My No Way")
    bo.sees("It works")
    assert not ann.tap("Facial").sees("It is stolen").shows("Ann grabs")
    ann.tap("Stolen by Di").sees("Di grabs")
    bo.sees("Di steals it")


def test_one_phone_can_enter_anyones_no_way_and_any_phone_can_take_it_off(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Draw 2", "Reaction by Di", "Di's No Way")
    bo.sees("Di blocks it")
    assert ann.tap("My No Way").shows("It works")
    bo.tap("10 seconds left", "Take off Ann's No Way")
    ann.sees("Di blocks it").lacks("Ann's No Way")


def test_a_showtime_that_is_still_open_asks_one_thing_at_a_time_and_doubts_my_own_card(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Showtime", "End").sees("With whom?").lacks("A dog")
    ann.tap("With Bo", "Dog 1").sees("Dog 1 is in your hand")
    assert not bo.shows("Bo showed")
    ann.tap("Dog 1")
    bo.sees("Bo showed Ann a dog")


def test_a_stolen_peek_does_not_forbid_a_guess_on_the_thiefs_own_turn(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Sneak Peek")
    bo.tap("My Facial", "End", "Cat 8").sees("Hold Cat to see your peek")
    assert not bo.shows("can't guess")


@pytest.mark.parametrize("reaction", ["My No Way", "My Facial"])
def test_the_coach_has_no_tip_for_a_card_that_is_no_longer_mine(room, phones, reaction):
    ann, bo, _ = phones
    set_help(ann, "Ann: Coach").tap("Start 10 seconds", "My Sneak Peek")
    ann.sees("Coach: Peek at")
    bo.tap(reaction)
    assert not ann.shows("Coach: Peek at")


def test_a_sheet_marked_by_hand_has_the_face_up_cards_that_its_player_tapped(phones):
    ann, bo, _ = phones
    set_help(ann, "Ann: By hand").tap("Face up", "Dog 8")
    bo.tap("Face up", "Cat 8")
    assert "Cat 8" in ann.sees("Dog 8, face up", "Cat 8 is face up").buttons()
    assert "Dog 8" in ann.tap("Undo").buttons()


@pytest.mark.parametrize("ending", [["End"], []])
def test_a_block_is_news_even_if_nobody_named_the_card(room, phones, ending):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds")
    bo.tap("My No Way")
    ann.tap(*ending)
    bo.sees("An Action Card was blocked")


@pytest.mark.parametrize("is_crossed_early", [False, True])
def test_a_showtime_asks_the_other_player_once_for_what_they_have_not_marked(
    phones, is_crossed_early
):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Showtime with Bo", "A dog", "End")
    if is_crossed_early:
        bo.tap("Dog 2")
    ann.tap("Dog 4", "Dog 2")
    if is_crossed_early:
        bo.tap("Which dog did you show Ann", "Dog 4")
    else:
        bo.tap("Which dog did Ann show you", "Dog 2")
        assert bo.shows("One more. Which dog did you show Ann?")
        bo.tap("Dog 4")
    assert not bo.sees("Dog 2, crossed off, from Ann", "Ann saw it").shows("Which dog")


def test_rubbing_out_a_dealt_card_leads_to_the_hand(phones):
    ann, *_ = phones
    with ann.holding("Dog 1"):
        pass
    ann.tap("In my hand").sees("My hand: 7").tap("Dog 1", "Dog 8", "I never had it")
    assert "Dog 1" in ann.sees("Dog 8, crossed off, in my hand").buttons()


def test_a_card_asks_its_questions_once_its_block_is_taken_back(room, phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Wild Ass")
    bo.tap("My No Way")
    ann.tap("End").sees("Ann's Wild Ass was blocked")
    room.wait(6)
    bo.tap("Undo")
    ann.tap("Your Wild Ass", "Dog 4")
    bo.sees("Bo gave Ann a dog")


def test_a_double_grab_says_which_of_its_cards_it_is_asking_for(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Grab Bag from Bo", "It says +2", "End")
    ann.sees("Ann grabs 2 cards from Bo. Tap the first.").tap("Dog 4")
    ann.sees("Now tap the second card.").tap("Cat 3")
    bo.tap("Which card did Ann grab", "Dog 4").sees("One more.").tap("Cat 3").lacks("Which card")


def test_someone_elses_slip_leads_to_the_log_and_not_to_my_undo(phones):
    ann, bo, _ = phones
    bo.tap("Cat 8")
    ann.tap("Face up", "Hamster 6")
    assert (ann.buttons("Undo"), bo.buttons("Undo")) == (["Undo"], ["Undo mine"])
    bo.tap("Hamster 6", "Hamster 6: it is face up on the table. Wrong? Tap here.")
    bo.tap("Hamster 6 is face up", "Correct it", "Hamster 7")
    bo.sees("Hamster 7, face up", "Cat 8, crossed off")


def test_the_news_agrees_with_the_timer(phones):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds", "My Draw 2")
    assert cy.shows("Ann's Draw 2: Ann draws 2 cards")
    bo.tap("My No Way")
    assert cy.shows("Ann's Draw 2 was blocked") and not cy.shows("draws 2")


def test_a_touch_that_was_meant_for_a_screen_that_closed_itself_crosses_nothing_off(room, phones):
    ann, *_ = phones
    ann.tap("Start 10 seconds")
    room.wait(14)
    ann.lacks("Played by").finger("Reptile 7")
    assert ann.shows("Reptiles: 7 hiding")
    room.wait(0.6)
    assert ann.finger("Reptile 7").shows("Reptiles: 6 hiding")


def test_taps_on_the_sheet_answer_both_halves_of_a_double_grab(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Grab Bag from Bo", "It says +2", "End", "Dog 4", "Cat 3")
    bo.tap("Dog 4", "Cat 3").sees("Cat 3, crossed off, Ann got it").lacks("Which card")
