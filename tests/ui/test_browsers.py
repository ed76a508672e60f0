"""What the screens do about browsers that can't read, can't vibrate, or clear their storage."""

import pytest

from tests.support.shady_table import guess, start_as_ann

LOST = OSError("connection lost")
UNREAD = "can't read its saved games: connection lost"


def iphone(room):
    phone = room.phone()
    phone.is_iphone = True
    return phone.open(room.host.url)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_table_that_cannot_be_read_does_not_open_as_an_empty_one(room, reloads):
    ann = room.phone().open(room.host.url)
    link = start_as_ann(ann)
    ann.tap("Cat 7")
    if not reloads:
        ann.tap("Menu", "Home")
    saved, ann.shelf.read_error = dict(ann.shelf.texts), LOST
    ann.reload() if reloads else ann.tap("Carry on")
    ann.sees(UNREAD).tap("Try again").sees(UNREAD)
    assert ann.shelf.texts == saved and ann.url == link

    ann.shelf.read_error = None
    ann.tap("Try again").sees("Cat 7, crossed off").tap("Cat 6")
    ann.reload().sees("Cat 6, crossed off")


def test_a_phone_that_can_never_read_may_still_join(room):
    link = start_as_ann(room.phone().open(room.host.url))
    bo = room.phone()
    bo.shelf.read_error = LOST
    bo.open(link).tap("Play anyway", "I'm Bo", "Skip the steps").sees("hand: 0 of")
    assert not any(name.startswith(("table-", "device")) for name in bo.shelf.texts)


def test_the_opening_screen_gets_the_scores_of_the_open_table_and_no_more(room):
    ann = room.phone().open(room.host.url)
    link = start_as_ann(ann)
    guess(ann.tap("Cat 7"), "Dog 8", "Right!")
    rows = [("Ann", 5), ("Bo", 0), ("Cy", 0), ("Di", 0)]
    assert ann.kept_scores == (link.partition("#")[2], "Shady Pets", rows)
    assert ann.tap("Menu", "Home").kept_scores is None


def test_vibrate_is_offered_only_where_it_works(room):
    for phone in (room.phone().open(room.host.url), iphone(room)):
        start_as_ann(phone)
        phone.tap("Start 10 seconds", "Timer settings").sees("Sound")
        assert phone.shows("Vibrate") != phone.is_iphone


def test_safari_asks_for_a_backup_while_there_is_something_to_lose(room):
    ann = iphone(room).tap("History").sees("may clear your games").lacks("to back up").tap("Back")
    start_as_ann(ann)
    ann.tap("Menu", "Home", "History").sees("Tap Export all to back up 1 game.")
    ann.tap("Export all").download("Save a file")
    ann.tap("Back").sees("may clear your games").lacks("to back up").tap("Back", "Carry on")
    room.wait(60)
    guess(ann, "Dog 8", "Right!")
    ann.tap("Menu", "Home", "History").sees("to back up 1 game.")

    other = room.phone().open(room.host.url).tap("History").sees("No games yet")
    assert not other.shows("may clear")
