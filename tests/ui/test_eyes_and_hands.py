"""Very large text, the keys, and a display that nobody touches."""

import flet as ft
import pytest
from flet.components.component import Component

from tests.support.headless import Room
from tests.support.headless_reader import children
from tests.support.shady_table import cards, guess, open_table, start_as_ann


def sizes(control, found):
    """Of the words on a screen. Those in a drawing keep their places in it."""
    if isinstance(control, ft.Text):
        found[control.value] = min(control.size, found.get(control.value, 999))
    for part in children(control) if not _is_a_drawing(control) else ():
        sizes(part, found)
    return found


def _is_a_drawing(control):
    return not isinstance(control, Component) and isinstance(control, ft.Stack) and control.height


def main_path(text_scale):
    with Room() as room:
        phone = room.phone(text_scale=text_scale).open(room.host.url)
        screens = [sizes(phone._page.view, {})]
        open_table(phone, ["Ann", "Bo", "Cy", "Di"], "One round")
        for taps in (
            ["Play Ann on this phone"],
            ["Start the game"],
            ["Skip the steps"],
            [*cards("D1 D2 D3 C1 C2 H1 R1"), "Done"],
            ["Start 10 seconds"],
            ["My Ambush", "Back"],
            ["Menu"],
            ["Back", "Guess, worth"],
            ["Dog 8"],
            ["Right!", "Menu", "Log"],
        ):
            screens.append(sizes(phone.tap(*taps)._page.view, {}))
        return screens


def test_at_200_percent_every_text_is_at_least_1_7_times_its_size():
    for usual, large in zip(main_path(1), main_path(2), strict=True):
        growth = {words: large[words] / usual[words] for words in usual.keys() & large.keys()}
        assert len(growth) > 2
        assert {words: times for words, times in growth.items() if times < 1.7} == {}


def press(phone, key):
    held = dict.fromkeys(("shift", "ctrl", "alt", "meta"), False)
    phone._page.send_event(phone._page.session.page, "keyboard_event", {"key": key, **held})
    return phone.settle()


def test_the_timer_has_keys_and_escape_goes_back(room):
    ann = room.phone().open(room.host.url)
    start_as_ann(ann)
    assert press(ann, "S").shows("10 seconds left") and ann.buttons("Back")
    assert not press(ann, "Escape").buttons("Back")
    assert press(ann, "N").shows("Ann blocks it")
    assert press(ann, "E").shows("Time!")
    assert press(ann, "Escape").shows("Dogs:")
    press(ann.tap("Menu"), "N").tap("Back")
    assert not ann.shows("No Way > No Way")


@pytest.mark.parametrize("screen", ["Join code", "Log"])
def test_the_display_follows_the_table_whatever_it_has_open(room, screen):
    ann = room.phone().open(room.host.url)
    display = room.phone(width=1280, height=720).open(start_as_ann(ann)).tap("Just show the table")
    for card in ("Dog 8", "Cat 8", "Hamster 8", "Reptile 8"):
        guess(ann, card, "Right!")
    display.sees("Ann wins!").tap("Menu", screen)
    ann.tap("Rematch")
    display.sees("Deal for 4")
