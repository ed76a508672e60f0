"""Two phones and a seat on paper play Mystery Monster, from the QR code to a winner."""

import json

from tests.support.three_seats import seat_three

# Ann is a Red Elf with her left related. Bo is a Unicorn. Cy, no phone, is a Blue Imp.
ANNS_HAND = ["Pink Yeti", "Pink Troll", "Pink Elf"]


def play(host, new_phone):
    ann, bo = new_phone(), new_phone()
    describe_the_deck(ann.open(host.url))
    seat_three(ann, bo)
    deal(ann, bo)
    track_cy(ann, bo)
    mend_a_wrong_monster(ann)
    place_on_oneself(ann, bo)

    # Any phone can correct any entry, and the trackers follow.
    bo.tap("Menu", "Log", "Cy put Green Imp", "Correct it").sees("Which card for Cy?")
    bo.tap("Green Imp", "Cy's left")
    ann.sees("Blue Imp, ruled out")
    bo.sees("Track Cy").tap("Undo")
    ann.sees("Blue Imp, possible if right is related")

    ann.tap("Hide my sheet").sees("Cy's right: Blue Yeti and Green Imp").lacks("ruled out")
    ann.tap("Show my sheet").sees("Track Cy")
    ann.tap("Guess", "Cy's monster").sees("Cy is...").tap("Blue Imp")
    ann.sees("The risk that you are wrong is").tap("Right! Cy is out")
    bo.sees("Ann guessed Cy is Blue Imp: right, so Cy is out.").lacks("Track Cy")
    bo.tap("Guess", "Ann's monster").sees("Ann is...").tap("Red Yeti", "Wrong! Bo is out")
    for phone in (ann, bo):
        phone.sees("Ann wins!", "Cy is out. Ann found their Blue Imp.")
    assert_no_secret_left(host, ann, bo)

    ann.tap("Menu", "Home", "New table").sees("18 cards: enough for 3").lacks("only an example")


def describe_the_deck(ann):
    ann.tap("New table", "Mystery Monster").sees("This deck is only an example")
    ann.tap("Coach", "Type other").type("Colours", "Red").sees("This deck is too small").lacks(
        "only an example"
    )
    ann.type("Colours", "Red, blue, green, pink").type("Beasts", "yeti, troll, imp, elf")
    ann.sees("18 cards: enough for 3 players").tap("The victim", "Open the table")


def deal(ann, bo):
    for title in ("Deal the monsters", "Deal 3 more each", "Turn 3 face up", "Pick a side"):
        ann.sees(title).tap("Next")
    ann.sees("Whoever gets a card plays next").tap("Ready", "Red Elf")
    ann.tap("Show my monster").sees("Red Elf").tap("My left")
    bo.takes_in("Bo's monster").tap("Unicorn").lacks("You are a Unicorn").tap("My right")
    ann.tap("My monster", "My first hand").sees("0 of 3").tap(*ANNS_HAND).sees("3 of 3").tap("Done")
    ann.sees("Track Cy: 1 of 14", "Pink Elf, ruled out", "Red Elf, possible")
    ann.tap("My monster", "Cross mine off", "Back").sees("Red Elf, ruled out", "Track Cy: 1 of 13")
    bo.sees("Track Cy: 1 of 17")


def place(phone, victim, card, side):
    with phone.at_most(4):
        phone.tap("Place", f"Card for {victim}").sees(f"Which card for {victim}?").tap(card, side)
    phone.lacks("Which side?")


def track_cy(ann, bo):
    # Seen from across the table, Cy's right is on the left of the screen.
    bo.tap("Place", "Card for Cy").sees("Which card for Cy?").tap("Blue Yeti").sees("Which side?")
    assert_left_of(bo, "Cy's right", "Cy's left")
    bo.tap("I sit next to Cy").sees("the same way as Cy")
    assert_left_of(bo, "Cy's left", "Cy's right")
    bo.tap("Cy's right")
    ann.sees("Cy put Blue Yeti on their right.")
    place(ann, "Cy", "Green Imp", "Cy's right")
    place(bo, "Cy", "Red Troll", "Cy's left")

    # Left: Blue Imp, Green Yeti and a Unicorn. Bo has not seen Ann's Red Elf or Pink Troll.
    ann.tap("Track Cy").sees("Track Cy: 1 of 3", "Blue Imp, possible if right is related")
    bo.tap("Track Cy").sees("Track Cy: 1 of 5", "Red Elf, possible if left is related")
    bo.tap("If right is related").sees("Red Elf, ruled out").tap("Either side")
    ann.tap("Blue Elf").sees("Green Imp is not related, but it went right.").tap("Back")
    ann.tap("Coach").sees("If you guess now").tap("Blue Troll")
    ann.sees("Give Blue Troll to Cy", "Cy: a big clue").tap("Back")
    ann.sees("If you guess now").tap("Back")


def mend_a_wrong_monster(ann):
    ann.tap("My monster", "Change monster", "Blue Yeti", "My left")
    ann.sees("your monster is not the card you picked")
    ann.tap("Fix it", "Change monster", "Red Elf", "My left")
    ann.sees("Track Cy").lacks("not the card you picked")


def place_on_oneself(ann, bo):
    ann.tap("My monster", "Where does this card go?").sees("Which card for Ann?").tap("Green Elf")
    ann.sees("Put it on your left.").tap("My left")
    bo.sees("The draw pile is empty")
    bo.tap("My monster", "Where does this card go?").sees("Which card for Bo?").tap("Green Troll")
    bo.sees("Put it on your").tap("My left")


def assert_left_of(phone, left, right):
    if phone.has_layout:
        phone.frames()
        assert phone.button(left).bounding_box()["x"] < phone.button(right).bounding_box()["x"]
    else:
        place = phone.buttons().index
        assert place(*phone.buttons(left)) < place(*phone.buttons(right))


def assert_no_secret_left(host, *phones):
    everything = "\n".join(frame for phone in phones for frame in phone.sent) + host.on_disk()
    assert "green/troll" in host.on_disk()
    hand = [card.lower().replace(" ", "/") for card in ANNS_HAND]
    for secret in ["red/elf", '"unicorn"', "related_side", '"monster"', '"drew"', *hand]:
        assert secret not in everything
    sent = [e for phone in phones for f in phone.sent for e in json.loads(f).get("entries", [])]
    assert sent and not any(".p" in entry["id"] for entry in sent)
