"""Every screen at its tightest, and a round with no touch at all."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.shady_table import cards, open_table, start_as_ann
from tests.support.shapes import SHAPES, faults
from tests.support.tour import TOURS

pytestmark = pytest.mark.thorough

ALSO_SIDEWAYS = {"home", "hand", "timer", "guess", "display", "tracker", "race", "past game"}


@pytest.mark.parametrize("tour", TOURS)
def test_each_control_is_named_and_within_reach(tour, host, new_phone):
    """On the smallest phone, with the largest text and the longest names."""
    phones = [new_phone().use_largest_text().take_shape(SHAPES["tall"]) for _ in range(2)]
    for phone, name in tour(host, *phones):
        for shape in ["tiny", "sideways"][: 1 + (name in ALSO_SIDEWAYS)]:
            assert faults(phone.take_shape(SHAPES[shape])) == [], f"{name}, {shape}"
        phone.take_shape(SHAPES["tall"])


def press(phone, *names):
    """Tab to each button, and press Enter. The arrows lead to a card, and have their own test."""
    for name in names:
        button = phone.button(name)
        expect(button).to_be_attached()
        is_a_card = re.fullmatch(r"\w+ \d", name)
        for _ in range(60):
            phone.page.keyboard.press("Tab")
            if is_a_card:
                button.focus()
            phone.frames(2)
            if button.evaluate("button => button === document.activeElement"):
                break
        expect(button).to_be_focused()
        ring = phone.page.locator("#focus").bounding_box()
        assert ring == pytest.approx(button.bounding_box(), abs=1)
        phone.page.keyboard.press("Enter")
        phone.settle()
    return phone


def test_a_keyboard_plays_and_large_text_is_larger(host, new_phone):
    phone = new_phone(width=540, height=840).use_largest_text().open(host.url)
    assert phone.button("New table").bounding_box()["height"] == pytest.approx(56 * 1.5)
    open_table(phone, ["Ann", "Bo", "Cy", "Di"])
    press(phone, "Play Ann on this phone", "Start the game", "Next", "Menu", "Back")
    press(phone.sees("step 2 of"), "Previous", "Skip the steps")
    press(phone.tap(*cards("D1 D2 D3 C1 C2 H1 R1")).sees("Dogs:"), "Cat 3").sees(
        "Cat 3, crossed off"
    )
    press(phone, "I peeked", "Dog 4").lacks("Your peek")
    phone.button("Dog 1").focus()
    for key in ("ArrowUp", "Enter"):
        phone.page.keyboard.press(key)
        phone.settle()
    phone.sees("Your peek: Dog 4").lacks("Your peek")
    press(phone, "Guess, worth 5", "Dog 4", "Right!").sees("Scores: Ann 5")


def test_the_sheet_is_one_stop_for_tab_and_focus_is_kept(host, new_phone):
    phone = new_phone()
    start_as_ann(phone.open(host.url))

    def after(*keys):
        for key in keys:
            phone.page.keyboard.press(key)
            phone.settle()
        return phone.page.evaluate("document.activeElement.textContent")

    phone.button("Dog 4").focus()
    stops = [after("Tab") for _ in range(5)]
    assert [name.split()[1] for name in stops[1:4]] == ["10", "No", "Facial"]
    assert stops[4].startswith("Guess") and after(*["Shift+Tab"] * 5).startswith("Dog")
    phone.button("Dog 4").focus()
    assert after("ArrowRight", "ArrowDown", "Enter").startswith("Cat 5")
    phone.sees("Cat 5, crossed off")
    after("s")
    phone.sees("An Action Card", "My Ambush")
    after("Escape")
    phone.sees("Dogs:")
    assert after("Shift").startswith("Cat 5")
