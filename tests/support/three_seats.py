"""Steps that the tests of any game's screens share."""


def seat_three(ann, bo):
    """From an empty lobby: Ann on this phone, Bo on his by the QR code, and Cy on paper."""
    for name in ("Ann", "Bo", "Cy"):
        ann.type("Name", name).tap("Add player").sees(f": {name}, no phone")
    ann.tap("Play Ann on this phone").sees("Ann, on this phone")
    with bo.open(ann.scan()).at_most(1):
        bo.tap("I'm Bo").sees("Bo, on this phone")
    ann.sees("Bo, on their phone", "Cy, no phone").tap("Start the game")
