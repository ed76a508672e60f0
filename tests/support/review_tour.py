"""A visit to the reviews of both games. Like the other tours, it yields a phone and a name."""

from tests.support.shady_table import guess, start_as_ann


def reviews(host, phone, other):
    start_as_ann(phone.open(host.url))
    phone.tap("Dog 4", "Dog 5", "Dog 6", "Dog 7", "Cat 8", "Hamster 2", "Hamster 3")
    guess(phone, "Cat 8", "Right!", by="Bo")
    guess(phone, "Dog 8", "Right!")
    guess(phone, "Hamster 8", "Right!")
    guess(phone, "Reptile 8", "Right!", by="Cy")
    yield phone.sees("round 1"), "round over"
    yield phone.tap("My review"), "moments of a round"
    yield phone.tap("You knew the dog"), "a step with a moment"
    yield phone.tap("Back", "That guess was"), "a guess"

    other.open(host.url).tap("New table", "Mystery Monster", "Open the table")
    for name in ("Ann", "Bo", "Cy"):
        other.type("Name", name).tap("Add player").sees(f": {name}, no phone")
    other.tap("Play Ann on this phone", "Start the game", *["Next"] * 4, "Ready")
    other.tap("Green Troll", "My left")
    for card, side in [("Red Troll", "left"), ("Blue Yeti", "left"), ("Blue Troll", "right")]:
        yield other.tap("Place", "Card for Cy", card, f"Cy's {side}"), f"tracker after {card}"
    other.tap("Guess", "Cy's monster", "Red Yeti", "Right!")
    other.tap("Guess", "Guess by Bo", "Ann's monster", "Red Dragon", "Wrong!")
    yield other.sees("wins!"), "game over"
    yield other.tap("My review"), "moments of a game"
    yield other.tap("From here"), "a known monster"
    yield other.tap("Earlier"), "the step before"
