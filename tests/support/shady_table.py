"""Steps that the tests of the Shady Pets screens share."""

from playwright.sync_api import expect

PETS = {"D": "Dog", "C": "Cat", "H": "Hamster", "R": "Reptile"}
HANDS = {"Ann": "D1 D2 D3 C1 C2 H1 R1", "Bo": "D4 D5 C3 C4 H2 H3 R2", "Cy": "D6 D7 C5 H4 H5 R3 R4"}


def cards(hand):
    """'D1 C2' as ['Dog 1', 'Cat 2']."""
    return [f"{PETS[card[0]]} {card[1]}" for card in hand.split()]


def open_table(phone, names, *settings):
    phone.tap("New table", "Shady Pets", *settings, "Open the table")
    for name in names:
        phone.type("Name", name).tap("Add player").sees(f": {name}, no phone")


def start_as_ann(phone):
    """With Bo, Cy and Di on paper. Returns the table's link."""
    open_table(phone, ["Ann", "Bo", "Cy", "Di"])
    phone.tap("Play Ann on this phone").sees("Ann, on this phone")
    link = phone.scan()
    phone.tap("Start the game", "Skip the steps")
    enter_hand(phone, "D1 D2 D3 C1 C2 H1 R1")
    return link


def three_phones(room):
    """Ann, Bo and Cy at their sheets, with no browser. Di has no phone."""
    ann = room.phone().open(room.host.url)
    open_table(ann, [*HANDS, "Di"])
    ann.tap("Play Ann on this phone")
    bo, cy = (room.phone().open(ann.url).tap(f"I'm {name}") for name in ("Bo", "Cy"))
    ann.tap("Start the game", *["Next"] * 4, "Ready")
    for phone, hand in zip((ann, bo, cy), HANDS.values(), strict=True):
        phone.tap(*cards(hand), "Done")
    return ann, bo, cy


def set_help(phone, *levels):
    """Each as "Bo: Coach"."""
    choices = (f"Help for {level}" for level in levels)
    return phone.tap("Menu", "More", "Help level", *choices, "Back", "Back")


def enter_hand(phone, hand):
    phone.takes_in("hand: 0 of")
    with phone.at_most(len(cards(hand)) + 1):
        phone.tap(*cards(hand))
        if phone.has_layout and len(cards(hand)) == 7:
            # It goes on by itself, and on a slow machine Done could go just before the tap.
            phone.takes_in("Dogs:")
        else:
            phone.tap("Done")


def guess(phone, card, outcome, by=None):
    with phone.at_most(5 if by else 3):
        phone.tap("Guess, worth")
        if by:
            phone.tap(f"Guess by {by}")
        phone.sees(f"{by or ''} guesses").tap(card, outcome)
    phone.lacks("What happened?")


def face_up(phone, card):
    with phone.at_most(2):
        phone.tap("Face up").sees("Which is face up?").tap(card)
    phone.lacks("Which is face up?")


def assert_fits(phone):
    """Every button is whole on the screen and 44 px both ways, bar the line of news."""
    size = phone.page.viewport_size
    buttons = phone.page.get_by_role("button")
    expect(buttons.nth(32)).to_be_attached()
    boxes = buttons.evaluate_all("all => all.map(b => b.getBoundingClientRect().toJSON())")
    for box in boxes:
        assert box["left"] >= 0 and box["right"] <= size["width"] + 0.5
        assert box["top"] >= 0 and box["bottom"] <= size["height"] + 0.5
    small = [box for box in boxes if min(box["width"], box["height"]) < 43.5]
    assert [box["width"] > size["width"] * 0.6 for box in small] == [True]
