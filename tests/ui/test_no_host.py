"""Phones on a static site, with nothing between them but QR codes."""

from companion.sync.links import read_link
from tests.support.headless import STATIC_SITE
from tests.support.shady_table import enter_hand, guess, open_table


def show_code(phone):
    phone.tap("Menu", "Join code").sees("The game so far")
    link = phone.scan()
    phone.tap("Back").sees("Help for everyone").tap("Back")
    return link


def test_two_phones_finish_a_game_by_qr_alone(room):
    ann, bo = room.phone().open(STATIC_SITE), room.phone()
    open_table(ann, ["Ann", "Bo", "Cy", "Di"])
    ann.tap("Play Ann on this phone").sees("Ann, on this phone").tap("Start the game").sees(
        "The game so far"
    )
    first_code = ann.scan()
    ann.tap("Back", "Skip the steps")
    enter_hand(ann, "D1 D2 D3 C1 C2 H1 R1")
    bo.open(first_code).tap("I'm Bo", "Skip the steps")
    enter_hand(bo, "D4 D5 C3 C4 H2 H3 R2")

    # Ann keeps the scores. Bo keeps a sheet, and gets to round 2 with no scan.
    for card, by in (("Dog 8", "Bo"), ("Cat 8", "Bo"), ("Hamster 8", "Bo"), ("Reptile 8", "Ann")):
        guess(ann, card, "Right!", by=by)
    ann.tap("Next round")
    enter_hand(ann, "D1 D2 D3 C1 C2 H1 R1")
    bo.tap("Menu", "More", "End round", "Next round")
    enter_hand(bo, "D6 D7 C5 H4 H5 R3 R4")
    guess(ann, "Dog 8", "Right!", by="Bo")

    for code in (show_code(ann), first_code):
        bo.follow(code)
        bo.sees("Nothing new" if code is first_code else "Caught up")
        bo.sees("Scores: Ann 20, Bo 35, Cy 0, Di 0", "Cat 5, crossed off", "Dog 8, solved")
    guess(bo, "Cat 8", "Right!")
    guess(bo, "Hamster 8", "Right!")
    last_code = show_code(bo)
    assert not any("cat-5" in str(entry.body) for entry in read_link(last_code).entries)

    ann.tap("Menu", "Join code", "Paste a link").type("Link", last_code).tap("Open the link")
    for phone in (ann, bo):
        phone.sees("Bo wins!", "Total: Ann 20, Bo 60, Cy 0, Di 0").lacks("to settle")
        assert phone.sent == []
