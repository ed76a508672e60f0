"""One evening: two phones, a seat on paper and a display play two games, with one scan each."""

from tests.support.shady_table import guess


def play(host, new_phone):
    ann, bo, display = new_phone(), new_phone(), new_phone(width=1280, height=720)
    ann.open(host.url).tap("New table", "Shady Pets", "One round", "Open the table")
    for name in ("Ann", "Cy"):
        ann.type("Name", name).tap("Add player").sees(f": {name}, no phone")
    link = ann.tap("Play Ann on this phone").scan()
    bo.open(link).type("Your name", "Bo").tap("Join")
    display.open(link).tap("Just show the table")
    taps = bo.taps, display.taps

    ann.sees("Bo, on their phone").tap("Start the game", "Next")
    display.sees("step 2 of")
    ann.tap("Previous", "Skip the steps")
    display.sees("Scores: Ann 0, Cy 0, Bo 0")
    assert (bo.taps, display.taps) == taps
    for card, by in (("Dog 1", "Ann"), ("Cat 2", "Cy"), ("Hamster 3", "Bo"), ("Reptile 4", "Bo")):
        guess(display, card, "Right!", by=by)
    taps = bo.taps, display.taps
    bo.sees("Bo wins!", "Podium: 1st Bo with 35, 2nd Cy with 10, 3rd Ann with 5")

    ann.tap("Play something else", "Scare Tactix", "Take everyone there")
    ann.sees("Ann, on this phone", "Bo, on their phone", "Cy, no phone")
    display.sees("Wins tonight, after 1 game: Bo 1, Ann 0, Cy 0")
    # Cy's row needs no scrolling to, which a script's tap can outrun.
    ann.type("Name", "Di").tap("Add player").sees("Di, no phone").tap("Move Cy up")
    bo.sees("Seat 1: Cy, no phone", "Seat 4: Di, no phone")
    ann.tap("Start the game", "Skip the steps")
    display.sees("First to 36")
    assert (bo.taps, display.taps) == taps
    for level in (20, 16):
        display.tap("Scare by Di")
        display.tap(f"Level {level}", "Scared!")
    for phone in (ann, bo, display):
        phone.sees("Di wins!", "Wins tonight, after 2 games: Bo 1, Di 1, Cy 0, Ann 0")
    assert ann.url == bo.url == display.url != link
    return ann, bo, display
