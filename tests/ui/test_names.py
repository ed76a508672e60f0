"""Long names, and names that are written from right to left."""

from itertools import pairwise

import flet as ft
import pytest

from companion.ui.widgets.direction import in_order
from companion.ui.widgets.shortening import shortened
from tests.support.shady_table import open_table

MARK = "\N{LEFT-TO-RIGHT MARK}"
ALIKE = [
    ["Christopher Anderson", "Christopher Brown", "Christopher"],
    ["Christopher", "Christophine", "Christina"],
    ["Grandmother Jo", "Grandfather Jo", "Grandmother Al"],
]


def drawn_texts(phone):
    return [control.value for control in phone.controls() if isinstance(control, ft.Text)]


@pytest.mark.parametrize("names", ALIKE)
@pytest.mark.parametrize("most", range(5, 21))
def test_shortened_names_still_differ(names, most):
    cut = [shortened(name, names, lambda words: len(words) <= most) for name in names]
    assert len(set(cut)) == len(names)
    assert max(map(len, cut)) <= most


def test_the_scores_tell_apart_two_names_that_start_alike(room):
    phone = room.phone().open(room.host.url)
    open_table(phone, ["Christopher Anderson", "Christopher Brown", "Cy", "Di"])
    phone.tap("Play Cy on this phone", "Start the game", "Skip the steps", "Done", "Keep it")
    one, other = (words for words in drawn_texts(phone.sees("Scores:")) if words.startswith("Chr"))
    assert "\u2026A" in one and "\u2026B" in other


def test_a_guess_and_its_moment_tell_apart_names_that_also_end_alike(room):
    phone, names = room.phone().open(room.host.url), ["Christopher A Smith", "Christopher B Smith"]
    open_table(phone, [*names, "Cy"])
    phone.tap("Play Cy on this phone", "Start the game", "Skip the steps", "Done", "Keep it")
    phone.tap("Dog 8", "Dog 7", "Cat 8", "Cat 7", "Play")
    for name, card in zip(names, ("Dog 1", "Cat 1"), strict=True):
        phone.tap("Guess, worth", f"Guess by {name}")
        phone.sees(f"{name} guesses").tap(card, "Right!")
        *_, in_the_moment = (words for words in drawn_texts(phone) if words.startswith("Chr"))
        assert name[12] in in_the_moment


def test_notes_on_a_sheet_tell_apart_names_that_start_and_end_alike(room):
    phone, names = room.phone().open(room.host.url), ["Christopher Anderson", "Christopher Emerson"]
    open_table(phone, [*names, "Cy", "Di"])
    phone.tap("Play Cy on this phone", "Start the game", "Skip the steps", "Done", "Keep it")
    for name, card in zip(names, ("Dog 1", "Cat 1"), strict=True):
        with phone.holding(card):
            phone.sees("Only you see")
        phone.tap(f"Shown by {name}")
    one, other = (name for word, name in pairwise(drawn_texts(phone)) if word == "from")
    assert "\u2026A" in one and "\u2026E" in other


def test_a_long_name_gives_way_to_the_card_on_its_button(room):
    phone = room.phone().open(room.host.url)
    open_table(phone, ["Grandmother", "Bo", "Cy", "Di"])
    phone.tap("Play Cy on this phone", "Start the game", "Skip the steps", "Done", "Keep it")
    phone.tap("Start 10 seconds", "Played by Grandmother")
    (tile,) = (c for c in phone.controls() if isinstance(c, ft.Text) and "Ambush" in c.value)
    assert "\u2026" in tile.value and tile.max_lines == 2 and tile.size >= 12


def test_a_right_to_left_name_ends_before_its_score():
    assert in_order("דן לוי 5, רון -20") == f"דן לוי{MARK} 5, רון{MARK} -20"
    assert in_order("דנ\u2026כה, רו\u2026") == f"דנ\u2026כה{MARK}, רו\u2026\u200f{MARK}"
    assert in_order("Zoë -20") == "Zoë -20"


def test_nothing_moves_under_a_newcomers_finger_when_someone_else_sits_down(room):
    ann = room.phone().open(room.host.url)
    open_table(ann, ["Ann", "Bo"])
    new = room.phone().open(ann.url).sees("I'm Ann")
    before = new.screen().splitlines()
    ann.tap("Play Ann on this phone")
    after = new.sees("Move Ann here").screen().splitlines()
    assert all(after.index(line) == before.index(line) for line in ("[Your name]", "[I'm Bo]"))
