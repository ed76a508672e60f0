"""A coached round on two phones, with two more players on paper."""

import json
import re

from tests.support.shady_table import cards, guess, open_table

CROSSING = ("Dog 7, crossed off", "Coach: Ask", "Coach: Wait")


def sit_down(room):
    ana = room.phone().open(room.host.url)
    open_table(ana, ["Ana", "Ben", "Cy", "Di"], "Coach", "One round")
    ana.tap("Play Ana on this phone")
    ben = room.phone(height=680).open(ana.url).tap("I'm Ben")
    ana.tap("Start the game")
    for phone, hand in ((ana, "D1 D2 D3 D4 C1 C2 H1"), (ben, "D5 D6 C3 C4 H2 R1 R2")):
        phone.tap("Skip the steps", *cards(hand)).sees("7 of 7").tap("Done").sees("Coach: Ask")
    return ana, ben


def test_a_coached_round(room):
    ana, ben = sit_down(room)

    # An Ambush. The card is Ana's mark, and Ben is asked quietly.
    with ana.at_most(4):
        ana.tap("Start 10 seconds", "My Ambush", "End").sees("Ben gives Ana a pet").tap("Dog 5")
    ana.sees("Dog 5, crossed off, in my hand, from Ben")
    ben.sees("Ben gave Ana a dog", "Which dog did you give Ana?", "Dog 7")
    ben.tap("Which dog").sees("It stays secret")
    ben.tap("Dog 5").sees("Dog 5, crossed off, Ana got it").lacks("Which dog")

    # Ben enters Ana's grab, and she is asked.
    ben.tap("Menu", "More", "Action Card", "Played by Ana", "Ana's Grab Bag from Ben", "Done")
    ben.tap("Which card did Ana grab", "An Action Card")
    ana.tap("Which card did you grab from Ben?", "An Action Card").lacks("Which card")

    # A Showtime. Ana answers both prompts on her sheet, and Ben has only one dog to show.
    ben.tap("Menu", "More", "Action Card", "My Showtime with Ana")
    ben.sees("Ana shows Ben").tap("Dog 2")
    ana.sees("Which dog did Ben show you?")
    ana.tap("Dog 6").sees("Dog 6, crossed off, from Ben", "Which dog did you show Ben?")
    ana.tap("Dog 2").sees("Dog 2, crossed off, in my hand, Ben saw it").lacks("Which dog")
    ben.sees("Dog 2, crossed off").lacks("Which dog")

    # Anyone enters for the players on paper.
    ben.tap("Menu", "More", "Action Card", "Played by Cy", "Cy's Wild Ass")
    ben.tap("A hamster", "Di Has none", "Done")
    ana.tap("Menu", "More", "Action Card", "Played by Cy", "Cy's Grab Bag from Di", "Done")
    ben.tap("Cy grabbed a card from Di").tap("Cy's Grab Bag", "Cy grabbed a card from Di")
    ben.tap("Correct it", "From Cy", "To Di").tap("Save")
    ana.sees("Corrected: Di grabbed a card from Cy")
    ana.tap("Coach").sees("Dog: 1 in 2", "Wait to guess", "Best to turn up").lacks("rough")
    ana.tap("To show").sees("Dog 2. Ben has probably seen it already.")
    ana.tap("Who has").sees("Di, Dog: Likely", "Cy, Hamster: Very likely, over 95%")
    ben.tap("I peeked", "Someone else", "Played by Di", "A cat")
    ana.tap("Who's close").sees("Di, Cat: Peeked", "Ben, Dog: About")
    ana.tap("Back")

    # The mark is drawn while the coach is still to come, and a mark with no story is a gap.
    for face, old, new in [CROSSING, ("Dog 7", "Coach: Wait", "Coach: Ask"), CROSSING]:
        ana.sees(old).tap("Dog 7").sees(face)
        assert not ana.shows(new)
        ana.sees(new)
    ana.sees("Coach: Wait to guess (rough). Save your dog")
    ana.tap("Coach").sees("I don't know where you saw some cards.")
    ana.tap("Back")
    ana.tap("Face up", "Turned up by Cy", "Reptile 5")
    ben.sees("Cy turned Reptile 5 face up")

    for player, card in (("Di", "Cat 8"), ("Cy", "Hamster 8"), (None, "Reptile 8")):
        guess(ben, card, "Right!", by=player)
    ana.sees("Coach: Guess the dog (rough). It is the last pet, and worth 20.")
    guess(ana, "Dog 8", "Right!")
    ben.sees("Ana wins!")

    sent = json.dumps([*ana.sent, *ben.sent]) + room.host.on_disk()
    assert "reptile-5" in sent
    assert not re.search(r"dog-[1-7]", sent)
