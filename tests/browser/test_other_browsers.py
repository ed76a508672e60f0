"""A game in WebKitGTK and one in Firefox, each at a table with Chromium."""

import json
import re

import pytest

from companion.games import replay
from tests.support.context_loss import LOSE_CONTEXTS, WATCH_CONTEXTS
from tests.support.firefox import FirefoxPhone
from tests.support.shady_table import enter_hand, guess, open_table
from tests.support.webkit import WebKitPhone


@pytest.mark.parametrize("kind", [WebKitPhone, FirefoxPhone], ids=["webkit", "firefox"])
def test_a_game_at_a_table_with_chromium(kind, host, new_phone, tmp_path):
    with kind(tmp_path / "other") as bo:
        ann = new_phone().open(host.url)
        open_table(ann, ["Ann", "Cy", "Di"])
        ann.tap("Play Ann on this phone").sees("Ann, on this phone")
        bo.open(ann.url).type("Your name", "Bo").tap("Join").sees("Bo, on this phone")
        assert bo.evaluate("() => isSecureContext") is False
        ann.sees("Bo, on their phone").tap("Start the game", "Skip the steps")
        enter_hand(bo.tap("Skip the steps"), "D4 D5 C3 C4 H2 H3 R2")
        bo.sees("Guess, worth").tap("Cat 7").sees("Cat 7, crossed off")

        # On a slow machine the reaction may be late, but it still reaches the other phone.
        enter_hand(ann, "D1 D2 D3 C1 C2 H1 R1")
        ann.tap("Start 10 seconds", "Back")
        bo.sees(re.compile("seconds left|Time!")).tap("My Facial")
        ann.sees(re.compile("Bo steals it|was late"))

        guess(bo, "Dog 8", "Right!")
        ann.sees("Dog 8, solved", "Bo guessed Dog 8")
        bo.reload().sees("Cat 7, crossed off", "Dog 4, crossed off", "Dog 8, solved")
        assert "cat-7" not in host.on_disk()

        bo.evaluate(WATCH_CONTEXTS)
        bo.tap("Menu", "More", "Export").sees("Safe to share")
        record = json.loads(bo.download("Save a file").data)
        assert replay(record)["scores"]["Bo"] == 5
        bo.tap("Copy the file's JSON").sees("Copied.")
        assert json.loads(bo.clipboard()) == record
        assert bo.errors == []

        # Firefox has no WebGL without a screen. This tests CanvasKit, as iPhones use it.
        if kind is WebKitPhone:
            bo.evaluate(LOSE_CONTEXTS)
            bo.sees("Safe to share").tap("Back").sees("Join code").tap("Back").sees("Guess, worth")
            bo.tap("Cat 6").sees("Cat 6, crossed off")
            assert bo.evaluate("() => [...contexts].some((each) => !each.isContextLost())")
