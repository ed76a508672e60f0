"""A coached round on two phones, with two more players on paper."""

import json
import re

from tests.support.shady_table import assert_fits, cards, guess, open_table

# What the coach's button says at the first moment that a mark is on the screen.
WATCH_THE_MARK = """mark => {
    const host = document.querySelector('flt-semantics-host');
    const names = () => [...host.querySelectorAll('[role=button]')].map(
        node => node.getAttribute('aria-label') || node.textContent);
    window.coachAtMark = new Promise(resolve => new MutationObserver(() => {
        if (names().includes(mark)) resolve(names().find(name => name.startsWith('Coach')));
    }).observe(host, {subtree: true, childList: true, attributes: true, characterData: true}));
}"""


def sit_down(host, new_phone):
    ana = new_phone().open(host.url)
    open_table(ana, ["Ana", "Ben", "Cy", "Di"], "Coach", "One round")
    ana.tap("Play Ana on this phone")
    ben = new_phone(height=680).open(ana.page.url).tap("I'm Ben")
    ana.tap("Start the game")
    for phone, hand in ((ana, "D1 D2 D3 D4 C1 C2 H1"), (ben, "D5 D6 C3 C4 H2 R1 R2")):
        phone.tap("Skip the steps", *cards(hand)).sees("7 of 7").tap("Done").sees("Coach: Ask")
    return ana, ben


def test_a_coached_round(host, new_phone):
    ana, ben = sit_down(host, new_phone)

    # An Ambush. The card is Ana's mark, and Ben is asked quietly.
    with ana.at_most(4):
        ana.tap("Swap", "Got a card", "With Ben").sees("Which card?").tap("Dog 5")
    ana.sees("Dog 5, crossed off")
    ben.sees("Ben gave Ana a dog", "Which dog did you give Ana?", "Dog 7")
    ben.tap("Which dog").sees("It stays secret")
    ben.tap("Dog 5").sees("Swap").lacks("Which dog")

    # Both enter the same grab, and it counts once.
    with ben.at_most(4):
        ben.tap("Swap", "Lost a card", "With Ana", "An Action Card")
    ana.sees("Which card did you grab from Ben?")
    assert_fits(ana)
    ana.tap("Swap", "Grabbed", "With Ben", "An Action Card")
    ana.sees("Ana grabbed a card from Ben. (by\N{NO-BREAK SPACE}Ben)").lacks("Which card")

    # A Showtime. Ana answers one prompt on her sheet, and the other on its screen.
    with ben.at_most(4):
        ben.tap("Swap", "Both showed", "With Ana").sees("Which card?").tap("Dog 2")
    ana.sees("Which dog did you show Ben?")
    ana.tap("Dog 6").sees("Dog 6, crossed off")
    ana.tap("Which dog").sees("It stays secret").tap("Dog 2").sees("Swap").lacks("Which dog")
    ben.sees("Dog 2, crossed off").lacks("Which dog")  # It was his only dog.

    # Anyone enters for the players on paper.
    ben.tap("Swap", "About Cy", "Asked everyone", "A hamster", "Di Had none", "Done")
    ana.sees("Di has no hamster").tap("Swap", "About Di", "Lost a card", "With Cy")
    ben.tap("Cy grabbed a card from Di").sees("Tap an entry").tap("Cy grabbed a card from Di")
    ben.tap("Correct it", "From Cy", "To Di").tap("Save")
    ana.sees("Corrected: Di grabbed a card from Cy")
    ana.tap("Coach").sees("Dog: 1 in 2", "Wait to guess", "Best to turn up").lacks("rough")
    ana.tap("To show").sees("Dog 2. Ben has probably seen it already.")
    ana.tap("Who has").sees("Di, dog: Likely", "Cy, hamster: Very likely, over 95%")
    ben.tap("Swap", "About Di", "Peeked", "A cat")
    ana.tap("Who's close").sees("Di, cat: Peeked", "Ben, dog: About")
    ana.tap("Back")

    # The mark is drawn while the coach is still to come, and a mark with no story is a gap.
    # A busy machine can draw both in one frame, so there are three tries.
    crossing, mark_came_first = ("Dog 7, crossed off", "Coach: Ask", "Coach: Wait"), []
    for face, old, new in [crossing, ("Dog 7", "Coach: Wait", "Coach: Ask"), crossing]:
        ana.sees(old).page.evaluate(WATCH_THE_MARK, face)
        at_mark = ana.tap("Dog 7").page.evaluate("window.coachAtMark")
        ana.sees(new)
        mark_came_first.append(not at_mark.startswith(new))
    assert any(mark_came_first)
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

    sent = json.dumps([*ana.sent, *ben.sent]) + host.on_disk()
    assert "reptile-5" in sent
    assert not re.search(r"dog-[1-7]", sent)
