"""Text is sized to its box, and the app to its window."""

import string

import flet as ft
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from companion.settings import home
from companion.ui.widgets.controls import action, button, button_row, choices, hint, text
from companion.ui.widgets.fitting import Room, fit_texts
from companion.ui.widgets.navigator import Navigator
from companion.ui.widgets.text_metrics import LINE_HEIGHT, SMALLEST, fit, lines_needed, width_of
from companion.ui.widgets.window import Window


@pytest.fixture(autouse=True)
def with_no_page(monkeypatch):
    monkeypatch.setattr("companion.ui.widgets.controls.navigator", Navigator)


def sizes(control, width, growth=1):
    fit_texts(control, Room(width, growth=growth))
    return {text.value: (text.size, text.max_lines) for text in texts_in(control)}


def texts_in(control):
    if isinstance(control, ft.Text):
        yield control
    for part in getattr(control, "controls", None) or [getattr(control, "content", None)]:
        if part is not None:
            yield from texts_in(part)


def test_the_estimate_is_close_to_the_font_and_never_much_under():
    font = TTFont(home() / "assets/fonts/Nunito.ttf")
    glyphs, names = font.getGlyphSet(location={"wght": 800}), font.getBestCmap()
    for letter in string.ascii_letters + string.digits + " .,'!?:-+()%é":
        assert -0.015 < width_of(letter) - glyphs[names[ord(letter)]].width / 1000 < 0.08, letter


@pytest.mark.parametrize(
    ("words", "width", "lines"),
    [
        ("Jo Jo", 3, 1),
        ("Jo Jo", 2, 2),
        ("Jo\nJo", 9, 2),
        ("Anna-Lena", 3.2, 2),
        ("Annalena", 3.2, None),
    ],
)
def test_lines_break_at_spaces_and_hyphens(words, width, lines):
    assert lines_needed(words, width) == lines


def test_a_button_grows_with_the_readers_text_as_far_as_its_box_allows():
    assert sizes(button("Done", print), 300) == {"Done": (16, 2)}
    assert sizes(button("Done", print), 300, 1.5) == {"Done": (24, 2)}
    assert 16 < sizes(button("Done", print), 74, 1.5)["Done"][0] < 24


def test_a_long_name_shrinks_and_then_ends_in_dots_but_is_not_broken():
    names = {name: name for name in ("Jo", "Grandmother", "W" * 20)}
    found = sizes(choices(names, None, print), 290)
    assert found["Jo"] == (16, 2) and found["W" * 20] == (SMALLEST, 1)
    assert SMALLEST < found["Grandmother"][0] < 16


def test_words_that_would_be_cut_give_way_to_the_first_shorter_ones_that_fit():
    def said():
        return text("No Way to the last card", lines=1, shorter=["No Way to it", "No Way"])

    assert [*sizes(said(), 140)] == ["No Way to the last card"]
    assert [*sizes(said(), 80)] == ["No Way to it"]
    assert [*sizes(short := said(), 50)] == ["No Way"]
    assert short.semantics_label == "No Way to the last card"


def test_a_long_label_takes_width_from_the_other_buttons_and_leaves_them_a_target():
    def widths(label):
        buttons = [action(words, ft.Icons.ADD, print, width=60) for words in (label, "Go", "Go")]
        fit_texts(button_row(*buttons, gap=0), Room(180))
        return [each.width for each in buttons]

    assert widths("Undo") == [60, 60, 60]
    for label in ("Rückgängig", "W" * 20):
        long, *others = widths(label)
        assert long > 70 and min(others) >= 44 and long + sum(others) == pytest.approx(180)


def test_a_label_with_no_room_takes_its_icons_place():
    assert sizes(action("Meins zurück", ft.Icons.ADD, print), 60) == {"Meins zurück": (13, 2)}


def test_a_paragraph_is_not_shrunk_for_one_word():
    words = f"It is the turn of {'W' * 20} now"
    assert sizes(ft.Container(hint(words), padding=12), 200, 1.5) == {words: (21, None)}


@given(
    st.text(max_size=40),
    st.integers(SMALLEST, 28),
    st.sampled_from([None, 1, 2]),
    st.floats(-10, 400),
    st.floats(-10, 100),
    st.floats(1, 2),
)
def test_any_text_fits_its_box_or_is_as_small_as_it_may_be(
    words, size, most, width, height, growth
):
    found, _ = fit(words, size, most, width, height, growth)
    assert SMALLEST <= found <= size * growth
    if found > max(SMALLEST, round(size * 0.7)):
        lines = lines_needed(words, width / found)
        assert lines * found * LINE_HEIGHT <= height + 1e-6 and lines <= (most or lines)


@pytest.mark.parametrize(
    ("screen", "zoom", "growth"),
    [
        ((320, 480, 1), 1, 1),
        ((412, 800, 1), 1, 1),
        ((360, 560, 1.5), 1, 1.5),
        ((432, 800, 1.5), 1.2, 1.25),
        ((780, 1200, 1), 1.5, 1),
        ((740, 320, 2), 1, 2),
    ],
)
def test_the_whole_app_is_enlarged_only_while_a_sheet_still_fits(screen, zoom, growth):
    window = Window.of(*screen)
    assert (window.zoom, window.growth) == pytest.approx((zoom, growth))
    assert window.width * zoom == pytest.approx(screen[0], abs=0.1)
