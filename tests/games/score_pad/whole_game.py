"""Three phones and a display play Shady Pets, and then five rounds in which the lowest wins.

        1     2     3     4     5   total
Ann    12    -5    52     0     3      62
Bo     -3    10     4    -7   2.5     6.5
Cy      8     6   -10    25    -1      28
"""

import json
from contextlib import contextmanager

from tests.support.shady_table import guess
from tests.support.sloppy_pad import keys_for


def save(phone, *typed):
    """On the keypad, which goes on to the next empty cell of the round."""
    for words in typed:
        phone.sees("Type the score for").tap(*keys_for(words), "Save")
    return phone


@contextmanager
def cut_off(phone):
    phone.cut_off()
    yield
    phone.reconnect()


def play(host, new_phone, away=cut_off):
    ann, bo, cy = new_phone(), new_phone(), new_phone()
    display = new_phone(width=1280, height=720)
    everyone = ann, bo, cy, display
    ann.open(host.url).tap("New table", "Shady Pets", "One round", "Open the table")
    ann.type("Name", "Ann").tap("Add player", "Play Ann on this phone")
    for name, phone in (("Bo", bo), ("Cy", cy)):
        phone.open(ann.url).type("Your name", name).tap("Join").sees(f"{name}, on this phone")
    display.open(ann.url).tap("Just show the table")
    ann.sees("Cy, on their phone").tap("Start the game", "Skip the steps")
    for card in ("Dog 1", "Cat 2", "Hamster 3", "Reptile 4"):
        guess(display, card, "Right!", by="Ann")
    ann.takes_in("Ann wins!").tap("Play something else", "Score Pad")
    ann.type("Name of the game", "Golf").tap("Lowest wins", "After some rounds")
    ann.tap("Take everyone there").sees("Bo, on their phone", "Cy, on their phone")
    ann.takes_in("Golf").tap("Start the game")

    save(ann.tap("Score round 1"), "12", "-3", "8")
    for phone, words in ((ann, "-5"), (bo, "1"), (cy, "6")):
        phone.takes_in("Score round 2").tap("Score round 2", *keys_for(words))
    ann.tap("Save -5 for Ann", "Back")
    bo.tap("Save 1 for Bo", "Back")
    cy.tap("Save 6 for Cy")

    display.sees("Round 2, Cy: 6", "Bo: total -2, in the lead")
    with away(cy):
        save(cy.tap("Score round 3"), "-10").tap("Back").sees("Cy: total 4")
        save(ann.tap("Score round 3"), "20+16+16", "4").tap("Skip")
        save(bo.tap("Round 2, Bo: 1"), "10")
        display.sees("Round 3, Bo: 4", "Round 3, Cy: empty", "Round 2, Bo: 10")
    for phone in everyone:
        phone.sees("Ann: total 59", "Bo: total 11", "Cy: total 4, in the lead")

    ann.tap("Round 4, Cy: empty", "5", "2")
    save(cy.tap("Score round 4"), "25", "0", "-7")
    ann.sees("Someone has just entered 25").tap("Save 52 for Cy")
    display.sees("Round 4, Cy: 25?", "Which is right?")
    bo.tap("Tap to answer", "Right: Cy scored 25")
    display.lacks("25?")

    bo.tap("Score round 5").type("Score", "2,5")
    save(bo.tap("Save 2.5 for Bo"), "-1", "3")
    for phone in everyone:
        phone.sees("Bo wins!", "Podium: 1st Bo with 6.5, 2nd Cy with 28, 3rd Ann with 62")
        phone.sees("Wins tonight, after 2 games: Ann 1, Bo 1, Cy 0")
    return everyone


TWELVE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Grandmother", "W" * 20]


def points_of(round, place):
    return (round * 37 + place * place * 11) % 140 - 15 + 0.5 * (round == place + 40)


def open_the_largest(host, phone, display, folder):
    """12 players and 50 rounds, from a file."""
    entries = [
        {"kind": "scored", "round": round, "player": player, "points": points_of(round, place)}
        for round in range(1, 51)
        for place, player in enumerate(TWELVE)
    ]
    record = {"format": 3, "game": "score-pad", "players": TWELVE, "entries": entries}
    (file := folder / "largest.json").write_text(json.dumps(record))
    phone.open(host.url).tap("History", "Import").upload("Choose a file", file)
    phone.tap("Score Pad", "Carry on", "I'm Ann").sees("Score round 51")
    display.open(phone.url).tap("Just show the table").sees("Round 50, Jo")
