"""Phones with no browser notice what they should, or every test on them would prove little."""

import asyncio
import time

import flet as ft
import pytest

from tests.support import headless_page
from tests.support.headless_reader import read


def fail():
    raise KeyError("broken")


async def fail_later():
    fail()


HELD = []
FAULTS = {
    "a handler": lambda page: fail(),
    "a callback": lambda page: asyncio.get_running_loop().call_soon(fail),
    "a task that is held": lambda page: HELD.append(asyncio.create_task(fail_later())),
    "a crash": lambda page: page.session.error("broken"),
    "an apology": lambda page: page.add(ft.Text("This can't be shown")),
}


def phone_with_a_button(room, monkeypatch, on_tap):
    async def start(page, platform, *more):
        page.add(ft.Container(ft.Text("Go"), on_click=lambda: on_tap(page)))
        platform.drawn()

    monkeypatch.setattr(headless_page, "start", start)
    return room.phone(skew=3600).open(room.host.url)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_fails_the_test_unless_it_is_expected(fault, room, monkeypatch):
    phone = phone_with_a_button(room, monkeypatch, FAULTS[fault])
    with pytest.raises(AssertionError, match="the app failed"):
        phone.tap("Go")
    with room.expecting_error("broken|can't be shown"):
        phone.tap("Go")


def test_what_is_not_there_is_not_found(room):
    phone = room.phone().open(room.host.url)
    for check, words in ((phone.sees, "Dog 1"), (phone.tap, "New tab"), (phone.lacks, "New table")):
        with pytest.raises(AssertionError, match=words):
            check(words)


def test_a_screen_reader_gets_nothing_that_is_hidden_from_it():
    covered = ft.Semantics(label="A card", exclude_semantics=True, content=ft.Text("Dog 1"))
    screen = ft.Column([covered, ft.Text("Cat 1", visible=False), ft.Text("Cat 2")])
    assert [node.name for node in read(screen)] == ["A card", "Cat 2"]


def test_a_phone_has_its_own_clocks_and_the_steady_one_stops_while_frozen(room, monkeypatch):
    times = []
    phone = phone_with_a_button(
        room, monkeypatch, lambda page: times.append((time.time(), time.monotonic()))
    )
    with phone.tap("Go").frozen():
        room.wait(500)
    phone.tap("Go")
    assert [day - room.timeline.began for day, _ in times] == pytest.approx([3600, 4100], abs=1)
    assert times[1][1] - times[0][1] < 1
