"""A table forgets taps and helps its neighbours, and no screen says more than it was told."""

import re
from random import Random
from unittest.mock import patch

import pytest

from companion.games.shady_pets.rules.cards import CARDS
from companion.games.shady_pets.screens import sheet
from companion.games.shady_pets.screens.pickers import own_faces
from tests.support.shady_table import HANDS, cards, guess, open_table, set_help, three_phones
from tests.support.three_seats import seat_three

ASKED = "Tap to answer"


@pytest.fixture
def phones(room):
    return three_phones(room)


def two_phones(room, game):
    """Ann and Bo, past the deal. Cy has no phone."""
    ann, bo = room.phone(), room.phone()
    seat_three(ann.open(room.host.url).tap("New table", game, "Open the table"), bo)
    return ann.tap("Skip the steps"), bo.tap("Skip the steps")


@pytest.fixture
def racers(room):
    return [phone.tap("Not now") for phone in two_phones(room, "Scare Tactix")]


def note(phone, card, words):
    with phone.holding(card):
        phone.sees("Only you see")
    return phone.tap(words)


def test_a_card_is_its_own_players_after_a_turn_that_nobody_entered(room, phones):
    ann, _, cy = phones
    ann.tap("Start 10 seconds", "My Draw 2", "End")
    room.wait(20)
    cy.tap("Start 10 seconds", "My Ambush", "A hamster")
    for phone in phones:
        assert not phone.sees("Di gives Cy a hamster").shows("gives Bo")


def test_a_guess_on_my_own_phone_is_mine_whoever_played_last(phones):
    ann, bo, _ = phones
    ann.tap("Start 10 seconds", "My Draw 2", "End")
    ann.tap("Guess", "Dog 8", "Right! I was right! +5")
    ann.tap("Guess", "Cat 8", "Right! I was right! +10")
    bo.sees("Scores: Ann 15, Bo 0, Cy 0, Di 0")


def test_starting_the_timer_names_nobody(room, phones):
    ann, bo, _ = phones
    display = room.phone(width=1280, height=720).open(ann.url).tap("Just show the table")
    guess(ann, "Dog 8", "Right!")
    display.sees("Ann played last")
    assert bo.buttons("Start") == ["Start 10 seconds"]
    bo.tap("Start 10 seconds")
    ann.sees("10 seconds left")
    room.wait(20)
    for phone in (*phones, display):
        phone.sees("An Action Card. (Entered")
        assert not phone.shows(re.compile(r"'s (turn|card)|played"))


@pytest.mark.parametrize("leave", [lambda p: p.tap("Back"), lambda p: p.reload()], ids=["", "anew"])
def test_a_steal_stands_though_the_cards_player_has_left_its_screen(room, phones, leave):
    ann, _, cy = phones
    leave(ann.tap("Start 10 seconds", "My Ambush", "A cat"))
    cy.tap("My Facial", "Back")
    room.wait(130)
    for phone in (*phones, ann.reload()):
        assert phone.shows("Cy stole Ann's Ambush: Di gives Cy a cat")
    assert cy.buttons("Your Ambush") and not ann.buttons("Your Ambush")


@pytest.mark.parametrize("has_heard", [True, False])
def test_two_players_no_ways_a_second_apart_are_two_cards(room, phones, has_heard):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds", "My Draw 2")
    bo.latency = bo.latency if has_heard else 0.7
    bo.tap("My No Way")
    room.wait(0.9 * has_heard)
    assert cy.shows("Bo blocks it") == has_heard
    cy.tap("My No Way")
    room.wait(3)
    assert all(phone.shows("It works") for phone in phones)
    assert sorted(ann.buttons("Take off")) == ["Take off Bo's No Way", "Take off Cy's No Way"]


@pytest.mark.parametrize("late_by", [1, 5, 60])
def test_a_late_no_way_starts_no_countdown_and_any_phone_can_take_it_off(room, phones, late_by):
    ann, bo, cy = phones
    ann.tap("Start 10 seconds", "My Draw 2", "Back")
    room.wait(10 + late_by)
    bo.tap("My No Way to Ann's Draw 2" if late_by > 1 else "My No Way")
    for phone in phones:
        assert phone.shows("(a No Way was late)") and not phone.shows("seconds left")
    cy.tap("Time! Bo blocks it", "Take off Bo's No Way (late)").sees("Ann draws 2 cards")
    assert not ann.shows("blocked")


@pytest.mark.parametrize(("answer", "points"), [("It's in already", 7), ("Another +7", 14)])
def test_a_scare_that_a_neighbour_entered_has_two_buttons(room, racers, answer, points):
    ann, bo = racers
    bo.tap("Scare by Ann", "Level 7", "Scared!", "Scare by Bo", "Level 3", "Scared!")
    room.wait(3)
    assert not ann.tap("Scare by Ann", "Level 7").sees("Bo entered this already").buttons("Scared!")
    ann.tap(answer)
    for phone in racers:
        assert not phone.sees(f"Ann: {points} points", "Bo: 3 points").shows(ASKED)


def test_a_guess_that_was_overtaken_on_its_way_in_asks_who_was_first(room, phones):
    ann, bo, _ = phones
    ann.tap("Guess", "Dog 8").sees("I was right! +5")
    room.wait(20)
    guess(bo, "Cat 8", "Right!")
    room.wait(20)
    assert ann.buttons("Right!") == ["Right! I was right!"]
    ann.tap("Right!", ASKED).sees("Who guessed first?").tap("First: Ann guessed Dog 8")
    for phone in phones:
        assert not phone.sees("Scores: Ann 5, Bo 10").shows(ASKED)


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("order", [("Ann", "Bo"), ("Bo", "Ann")])
def test_a_clock_that_is_set_back_offline_costs_one_question_at_most(room, phones, reloads, order):
    ann, bo, _ = phones
    bo.cut_off().set_clock(-300)
    guessers = {"Ann": ann, "Bo": bo.reload() if reloads else bo}
    for name, card in zip(order, ("Cat 8", "Dog 8"), strict=True):
        room.wait(20)
        guess(guessers[name], card, "Right!")
    bo.reconnect()
    if ann.sees("Cat 8, solved", "Dog 8, solved").shows(ASKED):
        ann.tap(ASKED).sees("Who guessed first?").tap(f"First: {order[0]}")
    room.wait(20)
    for phone in phones:
        assert not phone.sees(f"{order[0]} 5,", f"{order[1]} 10,").shows(ASKED)


def test_a_placement_that_a_neighbour_entered_is_not_credited_to_them(room):
    ann, bo = two_phones(room, "Mystery Monster")
    ann.tap("Red Yeti", "My left")
    bo.tap("Green Troll", "My left")
    ann.tap("Place").sees("Who gets the card?").tap("Card for Cy", "Blue Yeti", "Cy's left")
    (news,) = bo.buttons(re.compile("Blue Yeti.*Entered"))
    assert "Cy" in news and "Ann" not in news.partition("(Entered")[0]
    assert not bo.shows("'s turn")


def test_undo_on_a_shared_phone_takes_back_the_guess_in_the_news(room):
    phone = room.phone().open(room.host.url)
    open_table(phone, [*HANDS, "Di"])
    phone.tap("Play Ann on this phone", "Play Bo on this phone", "Start the game", "Skip the steps")
    for name in ("Ann", "Bo"):
        phone.tap(f"I'm {name}", *cards(HANDS[name]), "Done")
    guess(phone, "Dog 8", "Right!", by="Cy")
    guess(phone.tap("I'm Ann"), "Cat 8", "Right!")
    phone.tap("Hamster 7", "Hide my sheet").sees("Ann guessed Cat 8")
    phone.tap("Undo").sees("Took back: Ann guessed Cat 8", "Scores: Ann 0, Bo 0, Cy 5")
    phone.tap("I'm Ann").sees("Hamster 7, crossed off")


@pytest.mark.parametrize("game", ["Shady Pets", "Mystery Monster", "Scare Tactix"])
def test_the_menu_has_at_most_eight_buttons(room, game):
    def check(phone):
        folded = [name for name in phone.tap("Menu").buttons() if name != "Back"]
        assert len(folded) <= 8 and {"Log", "Home", "More"} <= {*folded}, folded
        assert {*folded, "Settings", "Join code", "Players"} - {*phone.tap("More").buttons()} == {
            "More"
        }
        return phone.tap("Back")

    ann, bo = two_phones(room, game)
    check(room.phone().open(ann.url).tap("Just show the table"))
    check(bo)
    ann.tap("Menu", "Players").type("Name", "Di").tap("Add player", "Play Cy on this phone")
    check(ann.tap("Play Di on this phone", "Back", "Back"))
    check(ann.tap("Menu", "I'm Cy", "Back"))


def test_a_late_guess_is_put_in_its_place_in_two_taps(room, phones):
    ann, bo, _ = phones
    guess(bo, "Cat 8", "Right!")
    room.wait(60)
    guess(ann, "Dog 8", "Right!")
    with bo.sees("Scores: Ann 10, Bo 5").at_most(2):
        bo.tap("Ann guessed Dog 8", "Earlier: Ann guessed Dog 8")
    assert not ann.sees("Scores: Ann 5, Bo 10").shows(ASKED)


def test_a_late_scare_is_put_in_its_place_in_two_taps(room, racers):
    ann, bo = racers
    bo.tap("Scare by Bo", "Level 5", "Scared!")
    room.wait(60)
    ann.tap("Scare by Ann", "Level 7", "Scared!")
    with bo.at_most(2):
        bo.tap("Ann scared", "Earlier: Ann scared")
    told = ann.tap("Menu", "Log").buttons(re.compile(r"^\w+ scared"))
    assert [words.split()[0] for words in told] == ["Bo", "Ann"]


def test_the_log_has_one_row_for_an_action_card_and_all_that_came_of_it(phones):
    ann, bo, cy = phones
    before = len(cy.tap("Menu", "Log").buttons())
    ann.tap("Start 10 seconds", "My Ambush", "A cat")
    bo.tap("My Facial", "End", "Cat 5")
    assert len(cy.buttons()) == before + 1
    cy.tap("Bo stole Ann's Ambush: Cy gave Bo a cat. Entered by Ann and Bo")
    cy.sees("The timer was started", "Bo's Facial").tap("Strike it all out")
    assert len(cy.buttons()) == before + 1 and not cy.shows("Bo stole")
    bo.sees("Cat 5, crossed off").lacks("Cat 5, crossed off, in my hand")


@pytest.mark.parametrize(
    "taps",
    [
        ["Bo lost a turn"],
        ["Scores:", "Bo's lost turn has gone by", "Back"],
        ["Guess", "Guess by Bo", "Dog 8", "Right!"],
        ["Start 10 seconds", "Played by Bo", "Bo's Draw 2", "Back"],
    ],
)
def test_a_lost_turn_shows_until_it_is_tapped_away_or_they_next_play(room, phones, taps):
    ann, bo, cy = phones
    guess(bo, "Dog 1", "Ann showed it")
    for phone in (cy, ann, cy):
        phone.tap("Start 10 seconds", "My Draw 2", "End")
        room.wait(100)
    assert all(phone.shows("Bo lost a turn") for phone in phones)
    cy.tap(*taps)
    assert not any(phone.shows("Bo lost a turn") for phone in phones)


def test_a_mis_tap_on_ann_has_none_leaves_her_hand_alone(phones):
    ann, _, cy = phones
    held = ann.buttons("Dog")
    cy.tap("Menu", "More", "Action Card", "Played by Di", "Di's Ambush", "A dog")
    cy.tap("Ann Has none", "Done")
    assert ann.sees("Ann has no dog").buttons("Dog") == held
    assert "Dog 1, crossed off, in my hand" in held


def test_the_coach_uses_who_showed_it_to_me(phones):
    ann, *_ = phones
    set_help(ann, "Ann: Coach").tap("Dog 6", "Coach").sees("I don't know where you saw")
    ann.tap("Who has").sees("Cy, Dog: Likely")
    note(ann.tap("Back"), "Dog 6", "Shown by Cy").tap("Coach").sees("only from your notes")
    ann.lacks("I don't know where you saw").tap("Who has")
    # One of Cy's dogs has been seen, so Cy is the least likely to hold another.
    ann.sees("Bo, Dog: Likely", "Cy, Dog: Maybe", "Di, Dog: Likely")


@pytest.mark.parametrize(
    ("ending", "cell"),
    [("I never had it", "Dog 1"), ("It left my hand", "Dog 1, crossed off, gone")],
)
def test_my_hand_asks_why_a_dealt_card_is_not_in_it(phones, ending, cell):
    ann, *_ = phones
    assert ann.tap("Menu", "My hand", "Dog 8").buttons("Done")
    assert not ann.tap("Dog 1").buttons("Done")
    ann.tap(ending).reload().sees("Dog 8, crossed off, in my hand")
    assert ann.buttons("Dog 1") == [cell]


def test_a_hand_that_was_just_completed_outlasts_a_reload(room):
    ann = room.phone().open(room.host.url)
    open_table(ann, [*HANDS, "Di"])
    ann.tap("Play Ann on this phone", "Start the game", "Skip the steps", *cards(HANDS["Ann"]))
    ann.sees("Here comes your sheet").reload()
    assert len(ann.buttons(re.compile(".*in my hand"))) == 7
    ann.tap("Menu", "Log", "Only mine")
    assert len(ann.buttons("Ann's hand")) == 1


@pytest.mark.parametrize("seed", range(4))
def test_the_face_that_is_drawn_ahead_is_the_one_that_the_log_gives(phones, seed):
    (ann, bo, _), random, foreseen, tap = phones, Random(seed), [], sheet._tap
    # Few cards, so that marks, notes and exchanges meet on the same ones.
    few = [str(card) for card in random.sample(CARDS, 8)]

    def checked(session, card):
        face = sheet.foresee(session, card)
        tap(session, card)
        foreseen.append((face, own_faces(session).get(card, sheet.Face.OPEN)))

    def pencil(card):
        note(ann, card, random.choice(["Shown by Bo", "Shown to Cy", "It is gone", "? Not sure"]))
        if ann.buttons("Back"):
            ann.tap("Back")

    def exchange(card):
        player, action = random.choice([("Di", "Showtime with Ann"), ("Ann", "Ambush")])
        bo.tap("Menu", "More", "Action Card", f"Played by {player}", f"{player}'s {action}")
        bo.tap(f"A {card.split()[0].lower()}", "Done")
        ann.tap(f"{card.split()[0]} {random.randint(1, 8)}")

    def undo(card):
        ann.tap(card, "Undo")
        if ann.buttons("Done"):
            ann.tap("Redo")

    def face_up(card):
        bo.tap("Face up", card)

    def settle(card):
        while ann.buttons("Which"):
            ann.tap("Which", "Skip")

    if seed % 2:
        set_help(ann, "Ann: By hand")
    steps = {ann.tap: 14, pencil: 3, exchange: 2, undo: 1, face_up: 0.5, settle: 3}
    with patch.object(sheet, "_tap", checked):
        for step in random.choices([*steps], [*steps.values()], k=70):
            step(random.choice(few))
    assert [pair for pair in foreseen if pair[0] not in (None, pair[1])] == []
    assert {face for face, _ in foreseen} == {None, sheet.Face.SEEN, sheet.Face.OPEN}
