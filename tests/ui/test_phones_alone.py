"""Phones on a static site that pair by two scans, with one of them as the relay."""

import random
import re

import pytest

from companion.games import GAMES
from companion.session.platform import CameraFault
from companion.sync.links import state_links
from companion.sync.pairing_codes import MAX_OFFERS
from tests.support.headless import STATIC_SITE
from tests.support.long_game import long_game
from tests.support.pairing import assert_no_secret_was_sent, pair
from tests.support.shady_table import cards, enter_hand, guess, open_table

NAMES = ["Ann", "Bo", "Cy", "Di"]
HAND = "D1 D2 D3 C1 C2 H1 R1"


def inviting(room, site=STATIC_SITE):
    ann = room.phone().open(site)
    open_table(ann, NAMES, "One round")
    return ann.tap("Play Ann on this phone", "Show the code").sees("Play live")


def playing(room, count=3):
    phones = [inviting(room)]
    for name, skew in list(zip(NAMES[1:], (300, -420), strict=False))[: count - 1]:
        phones.append(room.phone(skew=skew).open(STATIC_SITE))
        pair(phones[0], phones[-1])
        phones[-1].tap(f"I'm {name}")
    phones[0].tap("Back", "Start the game")
    for phone in phones:
        phone.tap("Skip the steps", *cards("D1"), "Done", "Keep it anyway")
    return phones


def all_see(phones, *words):
    for phone in phones:
        phone.sees(*words).lacks("Catch up")


def test_a_game_and_its_rematch_are_live_after_two_scans_each(room):
    phones = ann, bo, cy = playing(room)
    assert not any(phone.is_filming for phone in phones)
    bo.tap("Cat 7", "Start 10 seconds")
    room.wait(9)
    assert not any(phone.shows("Time!") for phone in phones)
    room.wait(1.2)
    assert all(phone.shows("Time!") for phone in phones)
    guess(bo, "Dog 8", "Right!")
    all_see(phones, "Scores: Ann 0, Bo 5, Cy 0, Di 0")
    for card in ("Cat 8", "Hamster 8", "Reptile 8"):
        guess(cy, card, "Right!")
    all_see(phones, "Cy wins!")
    assert_no_secret_was_sent(phones, public="dog-8", secrets=["cat-7", "dog-1"])

    cy.tap("Rematch")
    for phone in phones:
        phone.sees("Skip the steps")
    ann.tap("Menu", "Players").sees("Bo, on their phone", "Cy, on their phone")


def test_another_game_needs_no_more_scans(room):
    ann, bo = room.phone().open(STATIC_SITE), room.phone().open(STATIC_SITE)
    ann.tap("New table", "Scare Tactix", "Open the table").type("Name", "Ann")
    pair(ann.tap("Add player", "Play Ann on this phone", "Show the code"), bo)
    bo.type("Your name", "Bo").tap("Join", "Start the game", "Skip the steps", "Not now")
    for level in (20, 19, 18, 17):
        bo.tap("Scare by Bo", f"Level {level}", "Scared!")
    ann.sees("Bo wins!").tap("Play something else", "Shady Pets", "Take everyone there")
    all_see([bo], "Ann, on their phone", "Shady Pets")


def test_all_who_scan_one_code_at_once_need_two_scans_and_one_more_is_told_to_scan_again(room):
    ann = inviting(room)
    code = ann.scan()
    *guests, late = [room.phone().open(code) for _ in range(MAX_OFFERS + 1)]
    for guest in guests:
        ann.scan_from(guest.sees("Show them this")).sees("That phone is live now")
        guest.sees("Who are you?")
    ann.scan_from(late).sees("Ask them to scan this phone again").tap("Back")
    pair(ann, late)
    late.sees("Who are you?")


def test_a_newcomer_pairs_with_any_phone_and_a_new_table_takes_one_scan(room):
    ann, bo = playing(room, 2)
    display = room.phone().open(STATIC_SITE)
    pair(bo.tap("Menu", "Join code"), display)
    guess(ann, "Dog 8", "Right!")
    all_see([display.tap("Just show the table")], "Scores: Ann 5, Bo 0")
    ann.tap("Menu", "Home", "New table", "Scare Tactix", "Open the table", "Show the code")
    bo.scan_from(ann).sees("Scare Tactix", "Who are you?")


def test_a_locked_phone_catches_up_by_itself_whether_or_not_it_is_the_relay(room):
    phones = ann, bo = playing(room, 2)
    for asleep, awake, card, total in ((ann, bo, "Dog 8", 5), (bo, ann, "Cat 8", 15)):
        with asleep.frozen():
            guess(awake, card, "Right!", by="Di")
            room.wait(130)
            awake.sees("Catch up. Scores are 2 min old.")
        all_see(phones, f"Scores: Ann 0, Bo 0, Cy 0, Di {total}")


def test_after_a_reload_one_tap_shows_the_code_and_nobody_else_is_dropped(room):
    phones = ann, bo, cy = playing(room)
    guess(bo.reload(), "Dog 8", "Right!")
    ann.sees("Bo 0 (offline)")
    with bo.at_most(1):
        bo.tap("Catch up").sees("Play live", "QR code")
    pair(bo, ann.tap("Menu", "Join code"))
    all_see(phones, "Scores: Ann 0, Bo 5, Cy 0, Di 0")
    # Either may show the code, and the other need not be the relay.
    for inviter, replier in ((bo, cy), (cy, bo)):
        bo.reload().tap("Catch up")
        cy.sees("Bo 5 (offline)").tap("Menu", "Join code")
        pair(inviter, replier)
        all_see(phones, "Scores: Ann 0, Bo 5, Cy 0, Di 0")


@pytest.mark.parametrize("reloads", [0, 1], ids=["the relay", "another"])
def test_a_scan_straight_after_a_reload_is_not_taken_for_a_live_phone(room, reloads):
    phones = playing(room, 2)
    inviter, replier = phones[reloads], phones[1 - reloads].tap("Menu", "Join code")
    pair(inviter.reload().tap("Catch up"), replier)
    all_see(phones, "Scores: Ann 0, Bo 0, Cy 0, Di 0")


def test_a_scan_of_a_phone_that_is_live_already_asks_for_no_reply(room):
    ann, bo = playing(room, 2)
    bo.tap("Menu", "Join code").scan_from(ann.tap("Menu", "Join code"))
    for _ in range(12):
        assert bo.shows("Scores: Ann 0, Bo 0")
        room.wait(1)


def test_entries_from_the_new_phone_do_not_hide_that_it_is_live(room):
    ann, bo = inviting(room), room.phone().open(STATIC_SITE)
    pair(ann, bo)
    bo.tap("I'm Bo")
    assert ann.shows("That phone is live now")


def test_no_more_offers_are_made_once_the_code_is_put_away(room):
    inviting(room).tap("Back")
    room.wait(125)
    assert len(room.peers) == MAX_OFFERS


def test_a_site_may_have_any_path_and_a_code_may_end_a_sentence(room):
    site = STATIC_SITE.replace("/some/", "/r/")
    ann, bo = inviting(room, site), room.phone().open(site).tap("Paste a link")
    bo.type("Link", f"{ann.scan()}.").tap("Open the link").sees("Show them this")
    ann.tap("Scan a code", "Paste a link").type("Link", f"Here: {bo.scan()}!").submit("Link")
    bo.sees("Who are you?")


def test_an_invitation_does_not_open_a_table_that_cannot_be_read_as_an_empty_one(room):
    ann, bo = playing(room, 2)
    bo.shelf.read_error = OSError("connection lost")
    bo.open(ann.tap("Menu", "Join code").scan()).sees("Not opened")
    bo.shelf.read_error = None
    ann.scan_from(bo.tap("Try again").sees("Show them this"))
    bo.sees("Dog 1, crossed off")


def test_another_phone_takes_over_with_the_tables_time_and_the_old_relay_follows_it(room):
    phones = ann, bo, cy = playing(room)
    with ann.frozen():
        # Bo's clock is 12 minutes ahead of Cy's, but Cy's guess is the later, and worth more.
        guess(bo, "Dog 8", "Right!")
        room.wait(20)
        guess(cy, "Cat 8", "Right!")
        pair(bo.tap("Catch up"), cy.tap("Catch up"))
        all_see([bo.tap("Back"), cy], "Scores: Ann 0 (offline), Bo 5, Cy 10, Di 0")
        times = re.findall(r'"now":([\d.]+)', "".join(bo.sent))
        assert abs(float(times[-1]) - room.timeline.began - room.timeline.elapsed) < 3
    all_see(phones, "Scores: Ann 0, Bo 5, Cy 10, Di 0")


def test_phones_that_cannot_reach_each_other_say_so_and_play_by_codes(room):
    ann, bo = inviting(room), room.phone()
    bo.network = "mobile data"
    ann.scan_from(bo.open(ann.scan()))
    room.wait(14)
    assert ann.shows("can't reach each other") and bo.shows("can't reach each other")
    bo.scan_from(ann.sees("The game so far")).tap("I'm Bo")
    ann.tap("Back", "Start the game").sees("The game so far")
    enter_hand(bo.scan_from(ann).tap("Skip the steps"), HAND)
    enter_hand(ann.tap("Back", "Skip the steps"), HAND)
    guess(ann, "Dog 8", "Right!")
    room.wait(180)
    bo.sees("Scores are 3 min old").scan_from(ann.tap("Menu", "Join code"), "Catch up")
    bo.sees("Scores: Ann 5, Bo 0", "Scores are under 1 min old")

    bo.network = ann.network
    pair(ann.tap("Go live"), bo.tap("Menu", "Join code"))
    bo.sees("Scores: Ann 5, Bo 0").lacks("Catch up")


def test_a_link_that_opens_late_takes_the_warning_away(room):
    ann, bo = inviting(room), room.phone().cut_off()
    ann.scan_from(bo.open(ann.scan())).sees("can't reach each other")
    bo.reconnect().sees("Who are you?")
    ann.sees("That phone is live now", "Play live")


def test_a_phone_on_no_network_shows_the_game_as_a_code(room):
    ann = room.phone().open(STATIC_SITE)
    ann.network = None
    open_table(ann, NAMES)
    ann.tap("Show the code").sees("on no network", "The game so far")


def test_a_reply_to_another_table_is_refused(room):
    ann, neighbour = inviting(room), inviting(room)
    bo = room.phone().open(neighbour.scan())
    ann.scan_from(bo).sees("not for this phone's code")
    room.phone().open(STATIC_SITE).scan_from(bo).sees("That is a reply")
    assert ann.sent == []


def test_with_no_camera_the_reply_is_pasted(room):
    ann = inviting(room)
    for fault in CameraFault:
        ann.camera_fault = fault
        ann.tap("Scan a code").sees("tap Copy the link", "Try again").tap("Back")
    bo = room.phone().open(ann.tap("Copy the link").copied[-1]).sees("QR code")
    ann.tap("Scan a code").sees("tap Copy the link").tap("Paste a link")
    ann.type("Link", bo.tap("Copy the link").copied[-1]).tap("Open the link").sees("Play live")
    bo.sees("Who are you?")


def test_the_parts_of_a_long_code_are_scanned_in_any_order(room):
    table = long_game(random.Random(0), 280)
    first, *others = state_links(STATIC_SITE, table.code, table.log.order.entries)
    phone = room.phone().open(STATIC_SITE).tap("Scan a code")
    phone.point_at("https://example.org/menu").sees("That is not a table's code")
    for count, part in enumerate(reversed(others), 1):
        phone.point_at(part).sees(f"Got {count} of {len(others) + 1}. Now ask them to tap Code 1")
    phone.point_at(first).tap("Just show the table").lacks("The scores need them all")
    assert others and not phone.is_filming


def test_back_stops_the_camera_and_plain_http_offers_none(room):
    phone = room.phone().open(STATIC_SITE).tap("Scan a code")
    assert phone.is_filming and not phone.back().is_filming
    assert not room.phone().open(room.host.url).buttons("Scan a code")


def test_just_my_sheet_uses_a_name_that_the_phone_knows(room):
    ann = inviting(room).tap("Back", "Back", "Just my sheet", "Shady Pets for 4")
    enter_hand(ann, HAND)
    ann.sees("Scores: Ann 0, Player 2 0, Player 3 0, Player 4 0", "Dog 1, crossed off")


@pytest.mark.parametrize("game", list(GAMES))
def test_just_my_sheet_takes_two_taps(room, game):
    rules = GAMES.rules(game)
    phone, count = room.phone().open(STATIC_SITE), rules.players[-1]
    with phone.at_most(2):
        phone.tap("Just my sheet", f"{rules.title} for {count}")
    phone.sees("Menu").lacks("Skip the steps").lacks("Catch up")
    phone.tap("Menu", "Players").sees("Player 1, on this phone", f"Player {count}, no phone")
