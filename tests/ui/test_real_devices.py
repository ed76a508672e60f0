"""What real phones and browsers do, where the app must make up for it."""

import pytest
from flet.messaging.protocol import MessageAction

from tests.support.headless import STATIC_SITE
from tests.support.headless_page import Page
from tests.support.pairing import pair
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


def linked(room):
    ann, bo = (room.phone().open(STATIC_SITE) for _ in range(2))
    open_table(ann, ["Ann", "Bo"])
    pair(ann.tap("Play Ann on this phone", "Show the code"), bo)
    return ann.tap("Back"), bo.tap("I'm Bo")


def test_the_screen_stays_on_at_a_table_from_its_lobby_to_after_the_win(room):
    ann = won(room)
    assert ann.is_kept_awake
    assert ann.tap("Change players").is_kept_awake
    assert not ann.back().tap("Menu", "Home").is_kept_awake
    assert ann.tap("New table", "Scare Tactix", "Open the table").is_kept_awake


def test_a_linked_phone_stays_on_between_tables(room):
    ann, _ = linked(room)
    assert ann.back().sees("New table").is_kept_awake


@pytest.mark.parametrize("seconds", [30, 32, 34, 36, 38])
def test_a_link_that_is_back_is_used_at_once(room, seconds):
    ann, bo = linked(room)
    bo.cut_off()
    ann.type("Name", "Cy").tap("Add player")
    bo.type("Name", "Di")
    room.wait(seconds)
    bo.sees("not live").tap("Add player")
    assert not bo.shows("Cy, no phone")
    bo.reconnect()
    room.wait(1.5)
    assert bo.shows("Cy, no phone") and ann.shows("Di, no phone")


def test_a_link_that_the_browser_has_ended_is_said_to_be_lost_and_the_code_is_offered(room):
    ann, bo = linked(room)
    for name in ("Cy", "Di"):
        ann.type("Name", name).tap("Add player")
    ann.tap("Start the game")
    bo.tap("Skip the steps", "Dog 1", "Done", "Keep it anyway").cut_off()
    for peer in (peer for peer in room.peers if peer.page.phone is bo):
        peer.page.program.post(peer.events.closed)
    bo.sees("The link is lost").reconnect().tap("Catch up").sees("Play live")
    pair(bo, ann.tap("Menu", "Join code"))
    bo.sees("That phone is live now").lacks("The link is lost")
