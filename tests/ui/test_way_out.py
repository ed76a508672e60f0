"""Whatever goes wrong in a screen, the player is shown a way out, and the game is safe."""

import asyncio
import inspect
from contextlib import contextmanager
from importlib import import_module
from unittest.mock import patch

import flet as ft
import pytest

from companion.games.shady_pets.screens.cards import CardGrid
from companion.games.shady_pets.screens.sheet import SheetScreen
from companion.ui.app import current_app
from companion.ui.screens import menu
from companion.ui.screens.home import HomeScreen
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import button, column, text
from companion.ui.widgets.navigator import navigator
from tests.support.components import components_in_the_source
from tests.support.headless_page import APOLOGY
from tests.support.shady_table import start_as_ann


def fail(*arguments, **more):
    raise KeyError("broken")


async def fail_later():
    await asyncio.sleep(0.01)
    fail()


@contextmanager
def broken(screen):
    """Its code is swapped, since other modules hold the function itself."""
    draw = inspect.unwrap(screen)
    if draw.__closure__:  # `ft.memo` doesn't say what it wraps.
        draw = inspect.unwrap(draw.__closure__[0].cell_contents)
    code, draw.__code__ = draw.__code__, fail.__code__
    try:
        yield
    finally:
        draw.__code__ = code


def in_place_of_the_rules(draw):
    return patch.object(menu, "RulesScreen", component(lambda session: draw()))


@pytest.fixture
def ann(room):
    phone = room.phone().open(room.host.url)
    start_as_ann(phone)
    return phone.tap("Cat 7")


def assert_plays_on(ann):
    ann.lacks(APOLOGY).sees("Cat 7, crossed off").tap("Cat 6").sees("Cat 6, crossed off")


def with_a_button(on_click):
    return lambda: ft.Container(text("Go"), on_click=on_click)


@component
def Counter():
    count, set_count = ft.use_state(0)
    return button(f"Count {count}", lambda: set_count(count + 1))


@component
def FailsWhenTapped():
    is_tapped, set_tapped = ft.use_state(False)
    return fail() if is_tapped else button("Go", lambda: set_tapped(True))


@component
def CannotBeSentWhenTapped():
    is_tapped, set_tapped = ft.use_state(False)
    return ft.Container(button("Go", lambda: set_tapped(True)), opacity=2 if is_tapped else 1)


@component
def FailsInAnEffect():
    is_tapped, set_tapped = ft.use_state(False)

    async def effect():
        if is_tapped:
            await fail_later()

    ft.use_effect(effect, [is_tapped])
    return button("Go", lambda: set_tapped(True))


FAULTS = {
    "a handler": with_a_button(lambda: fail()),
    "an async handler": with_a_button(fail_later),
    "an async effect": lambda: column(FailsInAnEffect()),
    "a job that a tap starts": with_a_button(lambda: current_app().run(fail_later())),
    "a screen that is no component": with_a_button(lambda: navigator().push(fail)),
    "a part that is drawn again": lambda: column(FailsWhenTapped()),
    "a control that Flet refuses": lambda: column(CannotBeSentWhenTapped()),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_after_an_error_back_and_home_both_lead_to_the_game(fault, ann, room):
    with in_place_of_the_rules(FAULTS[fault]):
        with room.expecting_error("broken|opacity"):
            ann.tap("Menu", "Rules", "Go").sees(APOLOGY)
        ann.tap("Back").lacks(APOLOGY)
        while not ann.shows("Cat 7"):
            ann.back()
        with room.expecting_error("broken|opacity"):
            ann.tap("Menu", "Rules", "Go").sees(APOLOGY)
    assert_plays_on(ann.tap("Home", "Carry on"))


def test_back_leaves_any_screen_or_part_that_cannot_be_drawn(ann, room):
    screens = [
        getattr(import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__")), name)
        for path, name in components_in_the_source()
        # The root is what shows the way out.
        if name != "_Root"
    ]
    assert menu.RulesScreen in screens
    with in_place_of_the_rules(lambda: screens[-1]()):
        ann.tap("Menu")
        while screens:
            with broken(screens[-1]), room.expecting_error("broken"):
                ann.tap("Rules").sees(APOLOGY)
            ann.tap("Back").sees("Join code").lacks(APOLOGY)
            screens.pop()
    assert_plays_on(ann.tap("Back"))


@pytest.mark.parametrize("screen", [SheetScreen, CardGrid], ids=["a screen", "a part"])
@pytest.mark.parametrize("way", ["Back", "Home"])
def test_a_table_that_cannot_be_drawn_can_be_left(screen, way, ann, room):
    with broken(screen):
        with room.expecting_error("broken"):
            ann.reload().sees(APOLOGY).tap(way)
        ann.sees("New table").lacks(APOLOGY)
    assert_plays_on(ann.tap("Carry on"))


def test_a_home_screen_that_cannot_be_drawn_is_tried_again(room):
    with broken(HomeScreen), room.expecting_error("broken"):
        phone = room.phone().open(room.host.url).sees(APOLOGY)
    phone.tap("Home").sees("New table").lacks(APOLOGY)


def test_a_component_inside_a_list_view_is_drawn_and_the_app_goes_on(ann):
    with in_place_of_the_rules(lambda: ft.ListView([Counter(), Counter()])):
        ann.tap("Menu", "Rules", "Count 0", "Count 1")
        assert ann.buttons("Count") == ["Count 2", "Count 0"]
        assert_plays_on(ann.back().back())
