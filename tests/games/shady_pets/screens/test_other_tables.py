"""A display that runs a table with no phones, and two people who share a phone."""

from tests.support.shady_table import cards, enter_hand, face_up, guess, open_table


def test_the_display_alone_runs_a_table_with_no_phones(room):
    display = room.phone(width=1100, height=700).open(room.host.local_url)
    open_table(display, ["Ann", "Bo", "Cy", "Di", "Ed"], "One round")
    # The page is on localhost, but its code must be one that phones can use.
    assert display.scan().startswith(f"{room.host.url}#/t/")

    display.tap("Start the game", "Next").sees("Hide").tap("Next").sees("Deal 5 each")
    display.tap("Next").sees("Turn 3 face up").tap("Next")
    display.sees("Deal 5 more").tap("Next", "Ready").sees("Face up: 0 of 3")
    display.tap("Dog 1", "Cat 1", "Play").sees("2 entered, but this deal has 3 face up.")
    display.tap("Cat 2").sees("3 of 3").tap("Play").sees("Cats face up: 1 and 2")
    assert display.scan().startswith(f"{room.host.url}#/t/")

    display.tap("Start 10 seconds", "No Way", "Back", "Face up").sees("seconds left")
    display.tap("Back").sees("Time! It is blocked")
    display.tap("No Way").sees("No Way was late", "Time! It works").tap("Time!", "Played by Ed")
    display.tap("Ed's Draw 2").sees("Ed draws 2 cards").tap("Back").sees("Ed's Draw 2")

    guess(display, "Dog 1", "It is already face up", by="Ann")
    display.sees("Ann misses a turn", "Scores: Ann -5,")
    # Cat 2 was entered as face up by mistake, and that must not block a score.
    guess(display, "Cat 2", "Right!", by="Bo")
    display.sees("Cat 2 was entered as face up, so that is struck out.")
    guess(display, "Dog 5", "Right!", by="Bo")
    guess(display, "Hamster 5", "Right!", by="Cy")
    guess(display, "Reptile 5", "It was Reptile 6", by="Di")
    display.sees("Bo and Cy win!", "Total: Ann -5, Bo 15, Cy 15, Di -20, Ed 0")

    display.tap("Home", "New table", "Scare Tactix", "Open the table")
    display.tap("Add Ann, Bo, Cy, Di and Ed again").sees("Seat 5: Ed, no phone")


def test_two_share_a_phone_and_mark_by_hand(room):
    phone = room.phone().open(room.host.url)
    open_table(phone, ["Ann", "Bo"], "By hand")
    phone.tap("Play Ann on this phone", "Play Bo on this phone", "Start the game")
    for title in ("four piles", "Hide the", "Deal 10 each", "Turn 4 face up", "last 4 Pet Cards"):
        phone.sees(title).tap("Next")
    phone.tap("Ready").sees("Pass the phone to Ann").tap("I'm Ann").sees("0 of 10+")

    phone.tap(*cards("D1 D2 D3 D4 D5 D6 D7 C1 C2"), "Done")
    phone.sees("You picked 9, but a hand has 10 to 14 Pet Cards.").tap("Cat 3", "Cat 4", "Cat 8")
    phone.sees("hand: 12 of").tap("Undo").sees("hand: 11 of")
    phone.tap("Menu", "Back").sees("hand: 11 of").tap("Done")
    phone.sees("Pass the phone to Bo").lacks("Dog 1").tap("I'm Bo")
    # Dog 1 is in Ann's hand too. A warning would give that away.
    enter_hand(phone, "D1 C5 H1 H2 H3 H4 R1 R2 R3 R4")
    phone.tap("I'm Ann").sees("Face up: 0 of 4").tap("Dog 2, crossed off")
    phone.sees("Dog 2 is in your hand.", "Face up: 0 of 4").tap("Dog 2").sees("Face up: 1 of 4")
    # Having been sure once, or warned earlier, is no reason to give a card away now.
    phone.tap("Undo").sees("Face up: 0 of 4").tap("Dog 2").sees("Dog 2 is in your hand.", "0 of 4")
    phone.tap("Hamster 5").sees("1 of 4").tap("Dog 2").sees("Dog 2 is in your hand.", "1 of 4")
    phone.tap("Hamster 5", "Hide my sheet", "I'm Bo", *cards("H5 H6 R5 R6")).sees("4 of 4")
    phone.tap("Hide my sheet", "I'm Ann", "Play")
    phone.sees("Dogs: 1 hiding", "Hamsters: 8 hiding").lacks("Hamster 5, face up")

    phone.tap("Guess").sees("Cat 1, crossed off").lacks("Hamster 5, face up").tap("Back")
    phone.tap("I peeked").sees("Cat 4, crossed off").lacks("Hamster 5, face up")
    phone.tap("Hamster 5").sees("The table says that Hamster 5 is face up.")
    phone.tap("Cat 4").sees("You have seen Cat 4 elsewhere")
    phone.tap("Cat 4").sees("You can't guess the cat").tap("Undo")
    phone.tap("Dog 8").sees("That was your last dog")
    phone.tap("Undo").sees("Dogs: 1 hiding").tap("Redo").sees("Dogs: 0 hiding")
    face_up(phone, "Cat 6")
    phone.sees("Cat 6 is face up", "Cats: 3 hiding")

    with phone.at_most(1):
        phone.tap("Hide my sheet").sees("Pass the phone to Bo").lacks("Dog 8")
    phone.tap("I'm Bo").sees("Dogs: 7 hiding").lacks("Dog 8, crossed off")
    phone.tap("Menu", "Log", "Only mine").sees("Bo's hand").lacks("Dog 8")
    phone.back()
    phone.sees("Help for everyone at this table: By hand")
    phone.back()
    with phone.sees("Dogs: 7 hiding").at_most(2):
        phone.tap("Menu", "Rules").sees("On your turn")
    phone.tap("Cards").sees("Ambush")

    phone.tap("Back", "Back")
    guess(phone, "Dog 8", "Right!")
    phone.tap("I peeked", "Dog 1").sees("The table says that Dog 1 is ruled out.").tap("Back")

    phone.reload().sees("Pass the phone to").lacks("Dogs: 7 hiding")
    phone.back()
    phone.tap("Carry on with Shady Pets").sees("Pass the phone to")
