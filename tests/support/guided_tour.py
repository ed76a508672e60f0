"""The guide's screens in each game, for the tours."""

from tests.support.shady_table import cards

ME, AUNT, JO = NAMES = ("Maximiliana-Theodora", "Great Auntie Beatrix", "Jo")


def _start(host, phone, game, pictures):
    phone.open(host.url).tap("New table", game, "Open the table")
    for name in NAMES:
        if not phone.shows(f"{name}, on this phone"):
            phone.type("Name", name).tap("Add player").sees(f": {name}, no phone")
    if not phone.shows(f"{ME}, on this phone"):
        phone.tap(f"Play {ME} on this phone").sees(f"{ME}, on this phone")
    yield phone.tap("Start the game").sees("New to this game?"), f"{game}: offer"
    phone.tap("New to this game?")
    for number in range(1, pictures + 1):
        yield phone.sees(f"How to play: {number}"), f"picture {number}"
        phone.tap("Next")
    phone.tap("Skip the steps")


def _visits(phone, *paths):
    for name, *taps in paths:
        yield phone.tap(*taps), name


def guided(host, phone, _other):
    yield from _start(host, phone, "Shady Pets", 4)
    phone.tap(*cards("D1 D2 D3 C1 C2 H1 R1 R2"), "Done", *cards("D6 C6 H6 R6"))
    yield from _visits(
        phone,
        ("who starts", "Play"),
        ("a turn", f"{ME} starts"),
        ("first mark", "Make your first mark", "Dog 4"),
        ("action cards", "Done", "Play an Action Card"),
        ("one card", "Ambush"),
        ("waiting", f"{ME} plays it"),
        ("who answered", "Someone played No Way"),
        ("its orders", "Back", "End the timer"),
        ("turning up", "Tell the app", "Cat 3", f"Next: {AUNT}", "Turn a Pet Card"),
        ("turned up", "Hamster 2"),
        ("guess", f"Next: {JO}", "Know a Mystery Pet?", "Dog 5"),
        ("shown", f"{AUNT} showed it"),
        ("sheet", "My sheet"),
        ("lost turn", "Guide", f"Next: {ME}", f"Next: {AUNT}", f"Next: {JO}"),
        ("whose turn", f"{JO} misses"),
        ("cards", "Back", "Cards"),
        ("learnt", "Back", f"Next: {ME}"),
        ("turns only", "Got it!"),
    )
    yield from _start(host, phone, "Mystery Monster", 5)
    yield from _visits(
        phone,
        ("a turn", "Red Yeti", "My left", f"{ME} starts"),
        ("how", f"Give {JO} a card"),
        ("placed", "Tell the app", "Blue Yeti", f"{JO}'s left"),
        ("how to guess", f"Next: {AUNT}", "Guess a monster"),
    )
    yield from _start(host, phone, "Scare Tactix", 4)
    ghosts = [f"{name}: Add ghost {power}" for name in NAMES for power in (3, 4)]
    yield from _visits(
        phone,
        ("dealt ghosts", *ghosts[:3]),
        ("a turn", *ghosts[3:], f"{ME} starts"),
        ("how to draw", "Draw 2 cards"),
        ("how to scare", f"Next: {JO}", "Scare a human"),
        ("scared", "Tell the app", "Level 5", "Scared!"),
        ("bought", f"Next: {AUNT}", "Buy a ghost", "Tell the app", "Add ghost 5"),
        ("stopped", "A card stopped"),
    )
