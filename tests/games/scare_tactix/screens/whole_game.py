"""Two phones and a seat with none play Scare Tactix, from the QR code to a winner."""

from tests.support.three_seats import seat_three


def play(host, new_phone):
    ann, bo = new_phone(), new_phone()
    ann.open(host.url).tap("New table", "Scare Tactix", "Open the table")
    seat_three(ann, bo)
    deal(ann, bo)

    # A purchase, and a sabotage that lasts.
    ann.tap("Ghosts").sees("Ann's ghosts")
    ann.sees("Bought a ghost for 5?").tap("Add ghost 5")
    bo.sees("Ann bought a ghost with Fear Power 5", "Ann: 0 points, needs 48. Fear 10")
    bo.tap("Sabotage", "Ann's ghost 3", "Change to 2")
    bo.tap("Sabotage", "Ann's ghost 3").sees("Change to 1").lacks("Change to 3").tap("Back", "Back")
    ann.sees("Ann: 0 points, needs 48. Fear 7")

    scare(ann, "Ann", 7)
    ann.tap("Scare by Ann", "Level 10").sees("3 short: 7 Fear against level 10")
    ann.tap("More: Enhancements").sees("2 short").tap("More: Enhancements").sees("1 short")
    ann.tap("More: Strong or weak").sees("Enough: 10 Fear against level 10").tap("Scared! +10")
    # The table has the last word.
    bo.tap("Scare by Bo", "Level 12").sees("4 short").tap("Count it anyway +12")
    for phone in (ann, bo):
        phone.sees("Ann: 17 points, needs 31. Fear 7. Scared: 7 and 10", "Bo: 12 points")

    # Cy has no phone and never entered a ghost. Both phones reach for the same scare.
    scare(bo, "Cy", 20)
    ann.sees("Cy: 20 points").tap("Scare by Cy", "Level 20").sees("Bo entered this already")
    ann.tap("Back", "Menu", "Log", "Cy scared a level 20", "Correct it", "Level 23", "Scared! +23")
    bo.sees("Cy: 23 points, needs 25").tap("Help").sees("One ghost costs 5").tap("Back")
    scare(ann, "Cy", 16)
    ann.tap("Scare by Ann")
    scare(bo, "Cy", 9)
    # Ann's may have come first, so her screen stays.
    bo.sees("Cy wins!")
    ann.sees("Ann scares").tap("Back")
    for phone in (ann, bo):
        phone.sees("Cy wins!", "1st Cy with 48")
    assert '"scared"' in host.on_disk()
    ann.tap("Rematch").sees("Deal for 3")


def deal(ann, bo):
    for title in ("Deal 2 ghosts each", "Deal 4 draw cards each", "Turn 6 face up"):
        ann.sees(title).tap("Next")
    ann.sees("counter-clockwise").tap("Ready")
    ann.tap("Add ghost 1").sees("second ghost").tap("Add ghost 1").sees("Two 1s!").tap("Swap for 4")
    bo.takes_in("Bo's ghosts").tap("Add ghost 3").sees("second ghost").tap("Add ghost 5")
    for phone in (ann, bo):
        phone.sees(
            "First to 48", "Ann: 0 points, needs 48. Fear 5", "Bo: 0 points, needs 48. Fear 8"
        )


def scare(phone, player, level):
    with phone.at_most(3):
        phone.tap(f"Scare by {player}", f"Level {level}", f"Scared! +{level}")
    phone.lacks("What level")
