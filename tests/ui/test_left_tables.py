"""A table that a phone has left still gets its entries, and gives it the others'."""

import pytest

from tests.support.headless import STATIC_SITE
from tests.support.pairing import pair
from tests.support.rough_evening import RoughEvening
from tests.support.sloppy_players import session_of
from tests.ui.test_evening import a_won_game, scare, win

DAY = 24 * 3600


def in_play(room, site):
    ann, bo = room.phone().open(site), room.phone().open(site)
    ann.tap("New table", "Scare Tactix", "Open the table")
    for name in ("Ann", "Bo"):
        ann.type("Name", name).tap("Add player")
    ann.tap("Play Ann on this phone")
    pair(ann.tap("Show the code"), bo) if site == STATIC_SITE else bo.open(ann.url)
    bo.tap("I'm Bo", "Start the game", "Skip the steps", "Not now")
    return ann.tap(*ann.buttons("Back")[: site == STATIC_SITE]), bo


@pytest.mark.parametrize("way", ["Rematch", "Home"])
def test_a_win_that_was_entered_offline_arrives_after_leaving_and_a_reload(room, way):
    ann, bo = in_play(room, room.host.url)
    old = ann.url
    win(ann.cut_off(), "Ann").tap(way).lacks("Ann wins!").reload()
    room.wait(10)
    assert not bo.shows("Ann wins!")
    ann.reconnect()
    bo.sees("Deal for 2" if way == "Rematch" else "Ann wins!")
    assert bo.url == ann.url or way == "Home"
    room.wait(3)
    assert not ann.cut_off().follow(old).sees("Offline").shows("unsent")


def test_one_who_played_on_ends_with_the_same_history(room):
    ann, bo = in_play(room, room.host.url)
    win(ann.cut_off(), "Ann").tap("Rematch").sees("Deal for 2")
    room.wait(60)
    scare(bo, "Bo", 16, 15, 14, 13, 12)
    bo.sees("Bo wins!").tap("Home")
    ann.reconnect()
    bo.sees("An earlier game has changed. Ann wins.").tap("History").sees("Ann won")
    ann.tap("Menu", "Home", "History").sees("Ann won")


def test_it_is_still_owed_a_week_later_and_then_the_table_is_let_go(room):
    ann, bo = in_play(room, room.host.url)
    win(ann.cut_off(), "Ann").tap("Home").close()
    ann.skew += 7 * DAY
    ann.reconnect().open(room.host.url)
    bo.sees("Ann wins!")
    room.wait(25)
    ann.sent.clear()
    room.wait(10)
    assert ann.reload().sent == []


def test_linked_phones_pay_after_a_reload(room):
    ann, bo = in_play(room, STATIC_SITE)
    win(ann.reload(), "Ann").tap("Rematch").sees("Deal for 2").reload()
    bo.follow(ann.tap("Menu", "Join code").sees("Play live").scan())
    ann.scan_from(bo.sees("Show them this"))
    bo.tap("I'm Bo", "Menu", "Home")
    room.wait(5)
    bo.tap("History").sees("Scare Tactix: Ann won")


def test_a_phone_that_has_just_left_a_dead_relay_behind_takes_over(room):
    ann, bo = in_play(room, STATIC_SITE)
    ann.reload()
    scare(bo, "Bo", 20, 19, 18, 17)
    ann.follow(bo.tap("Rematch").sees("Deal for 2").tap("Menu", "Join code").scan())
    bo.scan_from(ann.sees("Show them this"))
    ann.sees("Who are you?")


def test_another_groups_phone_is_told_nothing_of_an_older_game(room):
    ann, _ = in_play(room, STATIC_SITE)
    code = session_of(win(ann, "Ann")).code
    ann.close()
    ann.skew += 7 * DAY
    cy = room.phone(skew=7 * DAY).open(STATIC_SITE)
    ann.open(STATIC_SITE).sent.clear()
    pair(cy.tap("New table", "Scare Tactix", "Open the table", "Show the code"), ann)
    room.wait(15)
    assert session_of(cy).code in "".join(ann.sent) and code not in "".join(ann.sent)


def test_a_win_that_is_struck_out_after_the_rematch_leaves_the_standings(room):
    ann, bo = a_won_game(room)
    first = ann.url
    win(ann.tap("Rematch"), "Ann").tap("Play something else", "Take everyone there")
    third = bo.sees("after 2 games: Ann 1, Bo 1").url
    ann.follow(first).tap("Menu", "Log", "Bo scared", "Strike it out", "Back", "Back")
    bo.sees("An earlier game has changed. The game is not over.", "after 1 game: Ann 1, Bo 0")
    scare(ann, "Ann", 20, 19, 18, 17)
    newcomer = room.phone().open(third).tap("Just show the table")
    for phone in (ann.follow(third), bo, newcomer):
        phone.sees("after 2 games: Ann 2, Bo 0")


def test_a_phone_gets_a_game_that_it_missed_only_if_it_comes_to_a_later_one(room):
    ann, bo = a_won_game(room)
    bo.tap("Home")
    win(ann.tap("Rematch"), "Ann").tap("Rematch").sees("Deal for 2")
    room.wait(10)
    bo.tap("History").sees("History: 1 game").follow(ann.url)
    room.wait(10)
    bo.tap("I'm Bo", "Menu", "Home", "History").sees("Ann won", "Bo won")


def test_a_deleted_game_stays_deleted(room):
    ann, bo = a_won_game(room)
    ann.tap("Home")
    room.wait(5)
    ann.tap("History", "Scare Tactix", "Delete this game", "Back")
    bo.tap("Rematch")
    room.wait(10)
    ann.tap("History").sees("No games yet")


@pytest.mark.parametrize("seed", [0, 1, 7])
def test_a_rough_evening(room, seed):
    assert RoughEvening(room, seed, has_host=seed % 2 == 0).play()["entries"] > 50


def test_damage_that_was_found_in_the_background_is_still_told_at_its_table(room):
    ann, _ = in_play(room, room.host.url)
    link = ann.url
    ann.tap("Menu", "Home").close()
    for name in [name for name in ann.shelf.texts if name.startswith("table-")]:
        ann.shelf.texts[name] = ann.shelf.texts[name][:200]
    ann.open(room.host.url).sees("was damaged")
    ann.follow(link).tap("Menu").sees("was damaged")
