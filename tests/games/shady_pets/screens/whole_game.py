"""Three phones and a seat with none play Shady Pets to 50, with the design's tap counts."""

import json
import re

from tests.support.shady_table import assert_fits, enter_hand, face_up, guess, open_table

# The Mystery Pets are Dog 8, Cat 8, Hamster 8 and Reptile 8 in both rounds.
HANDS = ["D1 D2 D3 C1 C2 H1 R1", "D4 D5 C3 C4 H2 H3 R2", "D6 D7 C5 H4 H5 R3 R4"]
NOTE = "Bo keeps asking for lizards"


def play(host, new_phone):
    phones = ann, bo, cy = [new_phone() for _ in range(3)]
    join(host, *phones)
    deal(*phones)
    keep_secrets(ann, bo)
    react(*phones)
    assert_nothing_secret_left(host, phones, unseen=["cat-7", "hamster-8", "dog-1", "reptile-2"])
    first_round(*phones)

    ann.tap("Next round")
    ann.tap("Skip the steps")
    cy.tap("Skip the steps")
    for phone, hand in zip(phones, reversed(HANDS), strict=True):
        enter_hand(phone, hand)
    ann.sees("Dogs: 6 hiding", "Cats: 7 hiding").lacks("Cat 7, crossed off")
    for card in ("Dog 8", "Cat 8", "Hamster 8"):
        guess(ann, card, "Right!")
    for phone in phones:
        phone.sees("Ann wins!", "Total: Ann 55, Bo 15, Cy 0, Di -5")
    assert_nothing_secret_left(host, phones, unseen=["cat-7", "dog-1", "reptile-2"])

    # An earlier round can be corrected even after the win, which takes the win away.
    cy.tap("Menu", "Log", "Di guessed Dog 6", "Strike it out").sees("Struck out by Cy")
    for phone in (ann, bo):
        phone.sees("Scores: Ann 45, Bo 10, Cy 0, Di 0").lacks("Ann wins!")
    cy.tap("Back").sees("Join code").tap("Back")
    cy.tap("Undo")

    ann.tap("Rematch").sees("Deal for 4")
    bo.tap("Skip the steps").sees("My hand: 0 of 7")
    return phones


def join(host, ann, bo, cy):
    ann.open(host.url)
    open_table(ann, ["Ann", "Di", "Bo"])
    ann.type("Name", "  ").tap("Add player").sees("A name can't be blank.")
    ann.type("Name", " ann").tap("Add player").sees("There is already a player called Ann.")
    ann.tap("Play Ann on this phone", "Move Bo up").sees("Seat 2: Bo")

    with bo.open(ann.scan()).at_most(1):
        bo.tap("I'm Bo").sees("Bo, on this phone")
    # Any seated phone can show the code.
    bo.tap("Join code").sees("Join this table")
    with cy.open(bo.scan()).at_most(1):
        cy.type("Your name", "Cy").tap("Join").sees("Cy, on this phone")
    bo.tap("Back")
    ann.tap("Move Cy up").sees("Seat 3: Cy, on their phone", "Seat 4: Di, no phone")
    ann.tap("Start the game")


def deal(ann, bo, cy):
    for title in ("Make four piles", "Hide the Mystery Pets", "Deal 7 each", "Deal 5 more each"):
        ann.sees(title).tap("Next")
    # Bo won't be shown the steps again, and Cy leaves them to Ann.
    bo.tap("Skip the steps")
    ann.sees("The youngest starts").tap("Ready")
    for phone, hand in zip((ann, bo, cy), HANDS, strict=True):
        enter_hand(phone, hand)
    ann.sees("Dogs: 5 hiding", "Dog 1, crossed off").lacks("Dog 4, crossed off")
    if ann.has_layout:
        assert_fits(ann)


def keep_secrets(ann, bo):
    for result in ("Cats: 5 hiding", "Cats: 6 hiding"):
        with ann.at_most(1):
            ann.tap("Cat 7").sees(result)
    with ann.at_most(1):
        ann.tap("Undo").sees("Took back: clearing: Cat 7 crossed off", "Cat 7, crossed off")
    with ann.holding("Dog 2"):
        ann.sees("Dog 2: it was dealt to you.")
    ann.tap("Shown to Bo").sees("Dog 2, crossed off, in my hand, Bo saw it")

    with bo.at_most(2):
        bo.tap("I peeked").sees("What did you see?").tap("Hamster 8")
    bo.sees("You can't guess the hamster this turn").lacks("Your peek").lacks("Hamster 8,")
    with bo.holding("Hold to see the hamster"):
        bo.sees("Your peek: Hamster 8")
    bo.lacks("Your peek")
    ann.sees("Bo peeked at the hamster")

    ann.tap("Menu", "More", "My note").type("Note", NOTE).tap("Done")
    face_up(bo, "Reptile 7")
    ann.sees("Reptile 7, face up", "Reptile 7 is face up. (Entered")

    ann.reload().sees("Cat 7, crossed off", "Dog 1, crossed off", "Reptile 7, face up")
    ann.tap("Menu", "More", "My note").holds_text("Note", NOTE).tap("Done")


def react(ann, bo, cy):
    """On a slow machine a tap may be late, and it counts all the same."""

    def tap(phone, card, verdict):
        with phone.at_most(1):
            phone.tap(card)
        for other in (ann, bo, cy):
            other.sees(verdict)

    with ann.at_most(1):
        ann.tap("Start 10 seconds")
    ann.tap("Back")
    tap(bo, "My Facial", "Bo steals it")
    tap(cy, "My No Way", "It works")
    ann.sees(re.compile("Facial.* > No Way"), "Time! It works")


def first_round(ann, bo, cy):
    guess(cy, "Cat 6", "Di showed it", by="Bo")
    ann.sees("Bo guessed Cat 6: Di showed it, -5, and Bo misses a turn", "Cat 6, face up")
    guess(bo, "Dog 6", "It was Dog 8", by="Di")
    ann.sees("Dog 8, solved", "Guess, worth 10")
    guess(ann, "Cat 8", "Right!")
    cy.sees("Ann may guess again")

    # Cy scores Ann's guess as their own, and Bo puts it right.
    guess(cy, "Hamster 8", "Right!")
    bo.sees("Scores: Ann 10, Bo -5, Cy 15, Di -5").tap("Menu", "Log", "Cy guessed Hamster 8")
    bo.tap("Correct it", "Guess by Ann").sees("Ann guesses").tap("Hamster 8", "Right!")
    cy.reload().sees("Scores: Ann 25, Bo -5, Cy 0, Di -5", "Corrected: Ann guessed Hamster 8")

    guess(bo, "Reptile 8", "Right!")
    for phone in (ann, bo, cy):
        phone.sees("Ann wins round 1", "Total: Ann 25, Bo 15, Cy 0, Di -5")


def assert_nothing_secret_left(host, phones, unseen):
    frames = [frame for phone in phones for frame in phone.sent]
    on_disk = [entry for text in host.files() for entry in json.loads(text)["entries"].values()]
    sent = [entry for frame in frames for entry in json.loads(frame).get("entries", [])]
    for entries in (sent, on_disk):
        bodies = [entry["body"] for entry in entries]
        assert not {"dealt", "marked", "pencilled", "secret", "noted"} & {
            body["kind"] for body in bodies
        }
        assert [sorted(b) for b in bodies if b["kind"] == "peeked"] == [["kind", "pet", "player"]]
        assert not any(".p" in entry["id"] for entry in entries)
    everything = "\n".join(frames) + host.on_disk()
    assert "reptile-7" in everything
    for secret in [*unseen, "lizards"]:
        assert secret not in everything
