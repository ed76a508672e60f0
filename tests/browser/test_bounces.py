"""Real double touches, on each kind of button that changes what is under the finger."""

from tests.support.shady_table import start_as_ann

GAPS = (0.1, 0.25, 0.4)


def test_a_bounce_is_one_tap(host, new_phone):
    phone = new_phone().open(host.url)
    start_as_ann(phone)

    def bounce(gap, name, *words):
        place = phone.middle_of(name)
        phone.touch(place, place, gap=gap).sees(*words)
        # Once more, now that the second touch has surely been answered.
        phone.settle()
        assert all(map(phone.shows, words)), f"{name} at {gap} s: {phone.buttons()}"

    for gap, card, worth in zip(GAPS, ("Dog 7", "Cat 7", "Hamster 7"), (5, 10, 15), strict=True):
        bounce(gap, "Reptile 3", "Reptile 3, crossed off")
        bounce(gap, "Undo", "Reptiles: 7 hiding", "Dog 1, crossed off")
        bounce(gap, "Guess, worth", "Ann guesses")
        bounce(gap, card, "What happened?")
        bounce(gap, "Back", "Ann guesses")
        phone.tap(card)
        bounce(gap, "Right!", f"{card}, solved", f"Guess, worth {worth + 5}")
        bounce(gap, "Menu", "Help for")
        bounce(gap, "My hand", "My hand: 7")
        phone.tap("Back", "Back")
        bounce(gap, "Hide my sheet", "Sheet hidden")
        bounce(gap, "Show my sheet", "Reptiles: 7 hiding")

    # Quick touches on neighbours are no bounces.
    places = [phone.middle_of(f"Reptile {number}") for number in (4, 5, 6)]
    phone.touch(*places, gap=0.1).sees("Reptiles: 4 hiding")

    for gap in GAPS:
        phone.tap("Guess, worth", "Reptile 8")
        bounce(gap, "Right!", "Ann wins")
        bounce(gap, "Undo", "Guess, worth 20")
