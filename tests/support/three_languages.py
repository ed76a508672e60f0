"""One round of Shady Pets on three phones, written in English, to be followed in any language."""

from tests.support.shady_table import HANDS, cards, guess, open_table

CODES = ["es", "zh-Hans", "en"]


def one_round(host, ann, bo, cy):
    open_table(ann.open(host.url), [*HANDS, "Di"], "One round")
    ann.tap("Play Ann on this phone")
    yield bo.open(ann.url).sees("Who are you?"), "joining"
    bo.tap("I'm Bo")
    cy.open(ann.url).tap("I'm Cy")
    ann.sees("Cy, on their phone").tap("Start the game")
    for phone, hand in zip((ann, bo, cy), HANDS.values(), strict=True):
        phone.tap("Skip the steps", *cards(hand)).takes_in("Dogs:")
    ann.tap("Menu", "More", "Action Card", "My Ambush")
    bo.sees("Ann's Ambush").tap("My Facial", "A cat").sees("Tap the card").tap("Cat 5")
    ann.sees("Take off Bo's Facial").tap("Done")
    for phone in (ann, bo, cy):
        phone.sees("Cy gave Bo a cat").tap("Menu", "Log")
        yield phone.sees("Bo stole Ann's Ambush: Cy gave Bo a cat"), "stolen"
        phone.tap("Back", "Back")
    guess(ann, "Dog 8", "Right!")
    cy.sees("Ann guessed Dog 8").tap("Menu", "Log", "Ann guessed Dog 8", "Correct it")
    cy.tap("Guess by Di", "Dog 8", "Right!")
    for phone in (ann, bo, cy):
        yield phone.sees("Di guessed Dog 8"), "corrected"
    for card in ("Cat 8", "Hamster 8", "Reptile 8"):
        guess(bo, card, "Right!")
    for phone in (ann, bo, cy):
        yield phone.sees("Bo wins!"), "winner"
