"""The way to a review, and who may see it."""

import subprocess
import sys

from tests.support.host import TOP
from tests.support.shady_table import guess, three_phones
from tests.support.three_seats import seat_three


def test_each_phone_reviews_its_own_round_then_and_later_and_sends_nothing(room):
    ann, bo, cy = three_phones(room)
    ann.tap("Dog 4", "Dog 5", "Dog 6", "Dog 7", "Cat 8")
    bo.tap("Cat 1", "Menu", "More").lacks("My review").tap("Back")
    guess(bo, "Cat 8", "Right!")
    for card in ("Dog 8", "Hamster 8", "Reptile 8"):
        guess(ann, card, "Right!")
    sent = [frame for frame in ann.sent if "entries" in frame]
    ann.tap("My review").sees("You had crossed off the real cat: a slip?")
    ann.tap("You knew the dog from here, when it was worth 5. You won 10!")
    ann.sees("Step 5 of 10", "Dog 7: you crossed it off.", "Dogs: known. Left: 8")
    ann.tap("Earlier").sees("Dogs: 1 in 2. Left: 7 and 8").tap("Back").sees("My round 1")
    assert sent == [frame for frame in ann.sent if "entries" in frame]
    cy.tap("My review").sees("Too little was entered").lacks("From the start")

    bo.tap("Next round", "Skip the steps", "Menu", "More", "My review")
    bo.sees("That guess was 1 in 5. You got it!").lacks("You knew")
    ann.tap("Menu", "Home", "History", "Shady Pets", "My review").sees("My round 1", "You knew")


def test_a_monster_review_waits_for_the_end_and_never_names_my_own_monster(room):
    ann, bo = room.phone().open(room.host.url), room.phone()
    seat_three(ann.tap("New table", "Mystery Monster", "Open the table"), bo)
    ann.tap(*["Next"] * 4, "Ready", "Green Troll", "My left")
    bo.tap("Unicorn", "My left")
    for card, side in [("Red Troll", "left"), ("Blue Yeti", "left"), ("Blue Troll", "right")]:
        ann.tap("Place", "Card for Cy", card, f"Cy's {side}")
    ann.tap("Guess", "Cy's monster", "Red Yeti", "Right!")
    ann.tap("Menu", "More").lacks("My review").tap("Back")
    bo.tap("Guess", "Ann's monster", "Red Dragon", "Wrong!")
    ann.tap("My review").sees("From here, Cy had to be Red Yeti or a Unicorn.")
    ann.tap("From the start").sees("Bo", "1 of 31")
    for _ in range(5):
        ann.lacks("Green Troll").tap("Later")
    bo.tap("Undo")
    ann.sees("The review opens when the round is over.")


def test_no_review_is_loaded_until_it_is_opened():
    games = "companion.games.shady_pets.screens, companion.games.mystery_monster.screens"
    script = f"import sys, companion.ui.shell, {games}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=TOP, text=True).split()
    assert [name for name in loaded if name.endswith(".review")] == []


def test_a_game_that_was_stopped_with_no_winner_has_a_review(room):
    ann, bo = room.phone().open(room.host.url), room.phone()
    seat_three(ann.tap("New table", "Mystery Monster", "Open the table"), bo)
    ann.tap("Skip the steps", "Not now", "Place", "Card for Cy", "Red Yeti", "Cy's left")
    ann.tap("Menu", "Stop here", "My review", "From the start").sees("Step 1 of 2")
