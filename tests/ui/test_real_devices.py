"""What real phones and browsers do, where the app must make up for it."""

import pytest
from flet.messaging.protocol import MessageAction

from tests.support.headless import STATIC_SITE
from tests.support.headless_page import Page
from tests.support.shady_table import open_table, start_as_ann

PNG = b"a picture"


def won(room):
    ann = room.phone().open(room.host.url).tap("New table", "Scare Tactix", "Open the table")
    for name in ("Ann", "Bo", "Cy", "Di"):
        ann.type("Name", name).tap("Add player")
    ann.tap("Start the game", "Skip the steps")
    for level in (20, 16):
        ann.tap("Scare by Di", f"Level {level}", "Scared!")
    return ann.sees("Di wins!")


@pytest.fixture
def calls(monkeypatch):
    """What the app asks of Flet's client for a picture. Each waits for the test's answer."""
    waiting, send = {}, Page.send_message

    def hold(page, message):
        body = message.body
        if message.action is not MessageAction.INVOKE_METHOD or body.name == "save_file":
            return send(page, message)
        answer = page.session.handle_invoke_method_results
        waiting[body.name] = lambda result=None, error=None: page.program.post(
            answer, body.control_id, body.call_id, result, error
        )
        return None

    monkeypatch.setattr(Page, "send_message", hold)
    return waiting


def test_a_picture_that_cannot_be_shared_is_saved(room, calls):
    ann = won(room).tap("Picture", "Share")
    calls["capture"](PNG)
    ann.settle()
    calls["share_files"](error="TypeError: x0.canShare is not a function")
    ann.sees("in your files").lacks("TypeError")
    assert [file.data for file in ann.saved] == [PNG]


def test_a_picture_that_is_ready_only_after_back_does_no_harm(room, calls):
    ann = won(room).tap("Picture", "Save the picture", "Back")
    calls["capture"](PNG)
    ann.sees("in your files").tap("Rematch").lacks("Di wins!")
    assert [file.data for file in ann.saved] == [PNG]


def test_a_phone_that_cannot_reach_the_host_is_told_what_to_try_in_safari(room):
    link = start_as_ann(room.phone().open(room.host.url))
    room.phone().cut_off().open(link).sees("Can't reach the host", "turn off iCloud Private Relay")


def test_phones_that_cannot_reach_each_other_are_told_about_an_iphones_hotspot(room):
    ann, bo = (room.phone().open(STATIC_SITE) for _ in range(2))
    open_table(ann, ["Ann", "Bo"])
    bo.network = "its own hotspot"
    ann.scan_from(bo.scan_from(ann.tap("Show the code")).sees("Show them this"))
    for phone in (ann, bo):
        phone.sees("a hotspot (not a player's iPhone)")
