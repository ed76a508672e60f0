"""A visit to every screen, at a full table with the longest names.

Each tour yields a phone and a name for what it is showing.
"""

import json
import re

from companion.table.log.arrangements import SeatRenamed
from tests.support.guided_tour import guided
from tests.support.history import exported
from tests.support.review_tour import reviews
from tests.support.shady_table import cards, guess
from tests.support.shapes import SHAPES
from tests.support.tables import right, seated

ME, AUNT, WOLF, GRAN, JO, WIDE = NAMES = (
    "Maximiliana-Theodora",
    "Great Auntie Beatrix",
    "Wolfgang Bartholomew",
    "Grandmother",
    "Jo",
    "W" * 20,
)


def seat(phone, names):
    for name in names:
        phone.type("Name", name).tap("Add player").sees(f": {name}, no phone")
    phone.tap(f"Play {ME} on this phone").sees(f"{ME}, on this phone")


def visits(phone, *paths):
    """Each path is a screen's name and the taps that lead to it from the screen before."""
    for name, *taps in paths:
        yield phone.tap(*taps), name


def joining(host, phone, other):
    yield phone.open(host.url), "home"
    yield from visits(
        phone,
        ("paste", "Paste a link"),
        ("just my sheet", "Back", "Just my sheet"),
        ("paper", "Back", "Paper sheet"),
        ("no history", "Back", "History"),
        ("new table", "Back", "New table", "Shady Pets", "Coach"),
        ("empty lobby", "Open the table"),
    )
    seat(phone, NAMES[:5])
    yield phone, "lobby"
    yield from visits(
        phone,
        ("seat", "Seat 2"),
        ("settings", "Back", "Table settings"),
        ("join", "Back", "Join code"),
        ("state code", "No Wi-Fi?"),
    )
    phone.tap("Back", "Back")
    yield other.open(f"{host.url}#/t/{'A' * 22}").sees("doesn't have this table"), "waiting"
    other.follow(phone.url)
    yield other.sees("Who are you?"), "seat picker"
    yield other.tap(f"Move {ME} here"), "move a seat"
    other.tap("Back", "Just show the table")


def shady_pets(host, phone, display):
    yield from joining(host, phone, display)
    yield from visits(
        phone,
        ("first deal step", "Start the game"),
        ("late deal step", *["Next"] * 4),
        ("who starts", "Next"),
        ("hand", "Ready", *cards("D1 D4 C3 H2")),
        ("hand in doubt", "Done"),
        ("face-up step", "Reptile 4", "Done", *cards("D6 C1 H7")),
    )
    yield phone.tap("Play").sees("Coach: Ask"), "sheet"
    display.sees("Dogs face up")
    yield from visits(
        phone,
        ("guess", "Guess, worth"),
        ("outcome", "Reptile 5"),
        ("outcome of a face-up card", "Back", "Dog 6"),
        ("another pet face up", "Back", "Dog 5"),
        ("face up", "Back", "Reptile 5", f"{AUNT} showed it", "Face up"),
        ("peek", "Back", "I peeked"),
        ("after a peek", "Hamster 5"),
        ("action card", "Menu", "More", "Action Card"),
        ("another's card", f"Played by {AUNT}"),
        ("with whom", f"Played by {ME}", "My Showtime"),
        ("which card", f"With {WOLF}"),
        ("which pet", "Skip"),
        ("shown card", "A dog"),
        ("an expose", "Dog 1", "Face up", "My Expose"),
        ("whose peek", "Back", "I peeked", "Someone else"),
        ("another's peek", f"Played by {AUNT}"),
        ("a short name's card", "A reptile", "Menu", "More", "Action Card", f"Played by {JO}"),
        ("who had one", f"{JO}'s Wild Ass", "A dog"),
    )
    yield phone.tap("Done").sees("Which dog"), "prompt"
    # Opened from the menu, a card's screen stays however slow the machine is.
    phone.tap("Menu", "More", "Action Card", "My Draw 2", f"Reaction by {AUNT}")
    phone.tap(f"{AUNT}'s No Way", "My No Way", f"Reaction by {WOLF}")
    yield phone.tap(f"{WOLF}'s Facial"), "chain"
    phone.tap("Back", "Timer", "Seconds: 20", "Back", "Back")
    yield phone.tap("Start 20"), "countdown"
    yield phone.tap("My Ambush", "A cat"), "named card"
    yield phone.tap("Back", "No Way"), "timer"
    yield phone.tap("Menu", "More", "Timer"), "timer settings"
    yield phone.tap("Back", "Back", "Which dog"), "prompted card"
    with phone.tap("Dog 4").holding("Cat 3"):
        phone.sees("Only you see")
    yield phone, "pencil"
    yield phone.tap(f"Shown to {GRAN}", "Menu", "My hand"), "my hand"
    yield phone.tap("Dog 1"), "a card less"
    yield phone.tap("It left my hand", "Coach").sees("I think you hold"), "coach"
    yield from visits(
        phone,
        ("to show", "To show"),
        ("who has", "Who has"),
        ("who is close", "Who's close"),
        ("menu", "Back", "Menu"),
        ("rules", "Rules"),
        ("whole menu", "Back", "More"),
        ("note", "My note"),
        ("scores", "Back", "Scores"),
        ("deal again", "Back", "How to deal"),
        ("end round", "Back", "End round"),
        ("players", "Back", "Players"),
        ("help level", "Back", "Help level"),
        ("export", "Back", "Export"),
        ("table paper", "Back", "Paper sheet"),
        ("log", "Back", "Log"),
        ("an action card's entries", f"{ME}'s Showtime"),
        ("entry", f"{WOLF} showed {ME} a dog"),
        ("correct an exchange", "Correct it"),
        ("correct a peek", "Back", "Back", "Back", f"{ME} peeked", "Correct it"),
        ("correct a card", "I saw another card"),
    )
    phone.tap("Hamster 6")
    with phone.holding("Hold to see the hamster"):
        phone.sees("Your peek: Hamster 6")
    yield phone.tap("Hide my sheet"), "curtain"
    yield display, "display"
    yield display.take_shape(SHAPES["laptop"]), "board"
    display.take_shape(SHAPES["tall"])
    yield display.tap("Guess, worth"), "who guesses"

    host.kill()
    display.tap(f"Guess by {GRAN}", "Dog 2")
    phone.tap("Show my sheet", "Guess, worth", f"Guess by {ME}", "Dog 3", "Right!")
    if room := getattr(phone, "room", None):
        room.wait(1)  # Within one second, the order of two entries is a matter of chance.
    display.tap("Right!")
    yield phone.sees("Offline"), "offline"
    host.start()
    yield phone.sees("Tap to answer"), "a question waiting"
    yield phone.tap("Tap to answer").sees("Who guessed first?"), "question"
    phone.tap(f"First: {ME}")
    yield phone.sees("1 to settle").tap("1 to settle"), "clash in the log"
    yield phone.tap(re.compile(r"guessed Dog .*Entered by")), "clash"
    phone.tap("Strike it out", "Back", "Menu", "Players", f"Play {AUNT} on this phone")
    yield phone.tap("Back", "Back").sees("Pass the phone"), "shared phone"
    for card, by in (("Cat 8", WOLF), ("Hamster 6", ME), ("Reptile 8", AUNT)):
        guess(display, card, "Right!", by=by)
    yield phone.sees("round 1"), "round over"
    yield display.take_shape(SHAPES["laptop"]).sees("round 1"), "board between rounds"
    yield (
        phone.tap("Menu", "More", "Settings", "One round", "Save for everyone"),
        "a change that ends it",
    )
    yield phone.tap("Yes, change it").sees("wins!"), "winner"
    yield from history(phone)


def _an_earlier_game():
    table = seated("Ann", "Bo", options={"play_to": 5})[0]
    for seat, name in zip(table.view.seating.seats, (AUNT, JO), strict=True):
        table.arrange(SeatRenamed(seat.id, name))
    right(table, AUNT, "dog-1")
    return exported(table).decode()


def history(phone):
    yield phone.tap("Menu", "Home").sees("again"), "home with a game"
    yield phone.tap("History").sees("History: 1 game"), "history"
    yield phone.tap("Shady Pets").sees("Chart of"), "past game"
    yield from visits(
        phone,
        ("note on a game", "Add a note"),
        ("past log", "Done", "Log"),
        ("past export", "Back", "Export"),
    )
    phone.tap("Back", "Back", "Import").type("Or paste", _an_earlier_game())
    yield from visits(
        phone.tap("Import the text").sees("Added 1 game"),
        ("statistics", "Statistics"),
        ("which games count", "All time"),
        ("person", "Back", AUNT),
        ("import", "Back", "Back", "Import"),
    )
    phone.type("Or paste", json.dumps({"backup": 1, "same": [[WIDE, AUNT]], "games": []}))
    yield phone.tap("Import the text").sees("are one person"), "import's offers"
    yield phone.tap("Back", "Export all").sees("Save a file"), "backup"
    phone.tap("Back", "Back").fill_storage().tap("New table", "Open the table", "Back")
    yield phone.sees("make room"), "home with full storage"
    yield phone.tap("Save a backup and make room").sees("no old games"), "make room"


def mystery_monster(host, phone, display):
    yield phone.open(host.url).tap("New table", "Mystery Monster", "Coach"), "new table"
    yield phone.tap("Some cards have"), "odd cards"
    seat(phone.tap("Open the table"), NAMES)
    display.open(phone.url).tap("Just show the table")
    yield from visits(
        phone,
        ("deal step", "Start the game", "Next", "Next"),
        ("who starts", "Next", "Next"),
        ("pick a monster", "Ready"),
        ("related side", "Red Yeti"),
        ("tracker", "My left"),
        ("my monster", "My monster"),
        ("my monster shown", "Show my monster"),
        ("first hand", "My first hand", "Green Yeti"),
        ("who gets it", "Done", "Place"),
        ("which card", f"Card for {AUNT}"),
        ("which side", "Blue Yeti"),
        ("my side", f"{AUNT}'s left", "Place", f"Card for {ME}", "Red Troll"),
    )
    yield phone.tap("My right"), "wrong side"
    phone.tap("Undo", "Place", f"Card for {AUNT}", "Green Troll", f"{AUNT}'s left")
    yield from visits(
        phone,
        ("tracker in play",),
        ("why", "Blue Yeti"),
        ("coach", "Back", "Coach"),
        ("who should get it", "Blue Dragon"),
        ("guess", "Back", "Back", "Guess"),
        ("guessed card", f"{WOLF}'s monster"),
        ("verdict", "Blue Troll"),
        ("the table", "Right!", "Menu", "More", "The table"),
        ("face up", "Back", "Face up"),
        ("a second copy", "Unicorn", "Menu", "Face up", "Unicorn"),
        ("curtain", "The same card", "Hide my sheet"),
    )
    yield display.sees("still in"), "display"
    for player in (AUNT, GRAN, JO, WIDE):
        display.tap("Guess", f"Guess by {player}", f"{ME}'s monster", "Green Yeti", "Wrong!")
    yield phone.sees("wins!"), "winner"


def scare_tactix(host, phone, display):
    yield phone.open(host.url).tap("New table", "Scare Tactix"), "new table"
    seat(phone.tap("Open the table"), NAMES)
    display.open(phone.url).tap("Just show the table")
    yield from visits(
        phone,
        ("deal step", "Start the game", "Next", "Next"),
        ("who starts", "Next"),
        ("first ghosts", "Ready", "Add ghost 1"),
        ("two 1s", "Add ghost 1"),
        ("race", "Swap for 4"),
        ("team", "Ghosts", f"Team of {ME}"),
        ("sabotage", "Add ghost 5", "Sabotage"),
        ("ghost", f"{ME}'s ghost 3"),
        ("scare", "Change to 2", f"Scare by {ME}", "Level 12"),
        ("high levels", "Higher levels"),
        ("reference", "Count it anyway", "Help"),
        ("correct a ghost", "Back", "Menu", "Log", f"{ME} bought", "Correct it"),
        ("correct a sabotage", "Back", "Back", f"{ME}'s ghost went", "Correct it"),
    )
    yield display.sees("First to 36"), "display"
    yield display.tap(f"Scare by {ME}", "Level 12"), "the same scare"
    display.tap("It's in already", "Ghosts", f"Team of {ME}")
    yield display.tap("Add ghost 5"), "again"
    display.tap("It's in already")
    for _ in range(2):
        display.tap(f"Scare by {AUNT}", "Level 20", "Scared!")
    yield display.sees("wins!"), "winner"
    yield from visits(
        phone.sees("wins!"),
        ("picture", "Picture"),
        ("next players", "Back", "Change players"),
        ("next game", "Back", "Play something else"),
        ("next lobby", "Mystery Monster", "Take everyone there"),
    )


def score_pad(host, phone, display):
    phone.open(host.url).tap("New table", "Score Pad").type("Name of the game", "W" * 30)
    yield phone.tap("Lowest wins", "At a score", "Teams: 3").type("Target score", "2000000"), "new"
    seat(phone.type("Target score", "1000000").tap("Open the table"), NAMES)
    display.open(phone.url).tap("Just show the table")
    yield from visits(
        phone,
        ("empty pad", "Start the game"),
        ("who starts", "Who starts?"),
        ("teams", "Menu", "Teams"),
        ("timer", "Back", "Back", "Timer"),
        ("running timer", "Start 5:00", "Timer"),
        ("keypad", "Back", "Score round 1", "Minus", "9", "00", "00", "0", ".5"),
    )
    display.tap(f"Round 1, {ME}", "7")
    phone.tap("Save", "1", "Save", "2", "Save")
    yield display.sees("has just entered"), "overtaken"
    display.tap("Save")
    yield phone.sees("Tap to answer"), "pad"
    yield display.take_shape(SHAPES["laptop"]), "board"
    yield from visits(
        phone,
        ("which number", "Tap to answer"),
        ("all rounds", "Right:", f"All rounds for {ME}"),
        ("finish", "Round 2", "3", "Save", "Back", "Back", "Finish"),
        ("winner", "Yes, finish it"),
        ("named game", "Play something else"),
    )


def phones_alone(site, phone, other):
    """It makes WebRTC connections, so a browser may take it only inside a network namespace."""
    yield phone.open(site), "home with a camera"
    yield phone.tap("Scan a code"), "scanner"
    yield phone.tap("Back", "New table", "Open the table"), "lobby with no host"
    yield phone.tap("Show the code").sees("QR code"), "invitation"
    yield other.open(phone.scan()).sees("Show them this", "QR code"), "reply"
    yield phone.tap("No Wi-Fi?"), "state code with no host"


TOURS = (shady_pets, mystery_monster, scare_tactix, score_pad, guided, reviews)
