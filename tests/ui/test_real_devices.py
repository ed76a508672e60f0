"""What real phones and browsers do, where the app must make up for it."""

import pytest
from flet.messaging.protocol import MessageAction

from tests.support.headless_page import Page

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
