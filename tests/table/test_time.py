"""Things count in the order that they happened, and as often as they happened."""

from dataclasses import replace

import pytest

from companion.games.mystery_monster.rules.box import EXAMPLE
from companion.table.log.entry import Stamp
from companion.table.reading.rows import Status
from companion.table.reading.rulings import Ruling, Verdict
from companion.table.trials import would_count
from companion.table.undo import Deed, Undo
from tests.support.tables import Clock, device, enter, own_seat, public, right, seated, sync

MONSTERS = {"game": "mystery-monster", "options": {"box": replace(EXAMPLE, copies=2).to_options()}}


def later(seconds):
    Clock.now += seconds - Clock.step


def scores(table):
    return table.view.rules.history.scores(table.view.play)


def answer(table, is_as_it_stands):
    table.rule(table.view.question.ruling(is_as_it_stands), None)


def test_guesses_entered_with_the_host_down_keep_their_values():
    north, east = seated("North", "East", options={"play_to": None})
    for table, card in (
        (north, "dog-1"),
        (east, "cat-1"),
        (east, "hamster-1"),
        (north, "reptile-1"),
    ):
        right(table, own_seat(table).name, card)
    sync(north, east)
    assert scores(north) == scores(east) == {"North": 25, "East": 25}
    assert (north.view.winners, north.view.question) == (["North", "East"], None)


def test_a_guess_from_a_phone_that_was_away_takes_its_true_place():
    north, east, south = seated("North", "East", "South")
    right(east, "East", "dog-1")
    right(north, "North", "cat-1")
    right(north, "South", "hamster-1")
    sync(north, east, south)
    enter(south, "guessed", player="South", card="reptile-1", revealed="reptile-2")
    assert scores(south) == {"North": 10, "East": 5, "South": -5}


def test_a_scare_from_before_the_win_still_counts():
    north, east = seated("North", "East", game="scare-tactix")
    enter(east, "scared", player="East", level=9)
    enter(north, "scared", player="North", level=60)
    sync(north, east)
    assert (scores(north), north.view.winners) == ({"North": 60, "East": 9}, ["North"])


def test_a_player_who_is_out_can_have_put_another_out_first():
    north, east, _, _ = seated("North", "East", "South", "West", **MONSTERS)
    enter(east, "guessed", player="East", victim="South", card="red/yeti", correct=True)
    enter(north, "guessed", player="North", victim="East", card="blue/yeti", correct=True)
    sync(north, east)
    assert (north.view.play.alive, north.view.unsettled) == (["North", "West"], [])


@pytest.mark.parametrize("is_north_first", [True, False])
@pytest.mark.parametrize("why", ["too close", "a clock that never met the table's"])
def test_the_table_is_asked_who_was_first_and_its_answer_stands(why, is_north_first):
    north, east = seated("North", "East")
    right(north, "North", "dog-1")
    if why == "too close":
        later(2)
    else:
        east.log.stamp = lambda: Stamp(Clock.now + 500, None)
    right(east, "East", "cat-1")
    sync(north, east)
    assert north.view.question.words == "Who guessed first?"
    answer(north, is_north_first)
    sync(north, east)
    assert scores(east) == (
        {"North": 5, "East": 10} if is_north_first else {"North": 10, "East": 5}
    )
    assert east.view.question is None


def test_nobody_is_asked_about_an_order_that_changes_nothing():
    north, east = seated("North", "East", game="scare-tactix")
    enter(north, "scared", player="North", level=5)
    later(1)
    enter(east, "scared", player="East", level=9)
    sync(north, east)
    assert (scores(north), north.view.question) == ({"North": 5, "East": 9}, None)


def test_a_clock_that_was_set_forward_is_not_believed_once_the_log_contradicts_it():
    north, east = seated("North", "East")
    east.log.stamp = lambda: Stamp(Clock.now + 900, 1)
    right(east, "East", "cat-1")
    right(north, "North", "dog-1")
    sync(north, east)
    right(north, "North", "hamster-1")
    assert north.view.question.words == "Who guessed first?"


def test_an_entry_with_no_time_is_asked_about_against_one_that_has():
    north, east = seated("North", "East")
    east.log.stamp = lambda: None
    right(north, "North", "dog-1")
    right(east, "East", "cat-1")
    sync(north, east)
    question = north.view.question
    answer(north, question.first.body["player"] == "North")
    assert (scores(north), north.view.question) == ({"North": 5, "East": 10}, None)


def test_an_entry_can_be_moved_into_the_round_before():
    north, _ = seated("North", "East")
    right(north, "North", "dog-1")
    ending, forgotten = enter(north, "next_round"), right(north, "East", "cat-1")
    assert north.view.move_before(forgotten).id == ending.id
    moved = north.rule(Ruling(Verdict.MOVED, forgotten.id, ending.id), None)
    assert (scores(north), north.view.play.round.solved) == ({"North": 5, "East": 10}, {})
    north.strike([moved.id], None)
    assert scores(north) == {"North": 5, "East": 5}


@pytest.mark.parametrize("seconds", [5, 60, 600])
@pytest.mark.parametrize(("is_once", "total"), [(True, 4), (False, 8)])
def test_two_peoples_equal_scares_are_asked_about_however_far_apart(seconds, is_once, total):
    north, east = seated("North", "East", game="scare-tactix")
    enter(north, "scared", player="North", level=4)
    later(seconds)
    enter(east, "scared", player="North", level=4)
    sync(north, east)
    assert (scores(north)["North"], bool(north.view.question)) == (4, True)
    answer(north, is_once)
    assert (scores(north)["North"], north.view.question) == (total, None)


def test_two_scares_with_a_reload_between_are_two():
    north, east = seated("North", "East", game="scare-tactix")
    reloaded = device("North", north.code, opening=1)
    reloaded.merge(public(north))
    for table in (north, reloaded):
        enter(table, "scared", player="North", level=5)
    sync(north, reloaded, east)
    assert scores(east)["North"] == 10


@pytest.mark.parametrize(
    "move", [{"kind": "exposed"}, {"kind": "placed", "victim": "East", "side": "left"}]
)
def test_one_card_noted_by_two_players_is_not_both_copies(move):
    north, east = seated("North", "East", **MONSTERS)
    card = enter(north, **move, card="red/yeti").move.card
    enter(north, **move, card="blue/troll")
    sync(north, east)
    later(300)
    repeat = enter(east, **move, card="red/yeti")
    assert east.view.play.sightings.unseen(card) == 1
    east.count_anyway(repeat, None)
    assert east.view.play.sightings.unseen(card) == 0


def test_naming_a_face_up_card_on_a_later_turn_costs_again():
    north, _ = seated("North", "East")
    for _ in range(2):
        later(45)
        enter(north, "guessed", player="North", card="dog-1", face_up=True)
    assert scores(north)["North"] == -10


def test_undo_takes_back_an_event_that_two_phones_entered():
    north, east = seated("North", "East")
    undos = {table: Undo(table, {}) for table in (north, east)}
    for table, undo in undos.items():
        undo.did(Deed.ENTERED, [right(table, "North", "dog-1").first])
    sync(north, east)
    guess = "North guessed Dog 1: right, +5"
    assert (undos[north].undo(None), scores(north)["North"]) == (guess, 0)
    assert (undos[north].redo(None), scores(north)["North"]) == (guess, 5)
    assert (undos[east].undo(None), scores(east)["North"]) == (f"only your copy of: {guess}", 5)


def test_an_ambush_that_both_players_enter_counts_once_and_outlasts_the_givers_undo():
    north, east = seated("North", "East")
    gave = {"from": "North", "to": "East", "pet": "dog", "card": "dog-3", "play": "p"}
    enter(north, "dealt", player="North", cards=["dog-3"])
    row = enter(north, "gave", **gave)
    sync(north, east)
    later(40)
    assert enter(east, "gave", **gave).status is Status.REPEAT
    sync(north, east)
    Undo(north, {"acts": [{"text": "", "ids": [row.id], "until": 1}]}).undo(own_seat(north))
    sync(north, east)
    mine = east.seat_view(own_seat(east))
    assert east.view.counted() == []
    assert "dog-3" not in east.view.rules.result(mine.play, "East")["candidates"]["dog"]


def test_counting_is_offered_only_where_it_does_something():
    north, east = seated("North", "East")
    for table in (north, east):
        right(table, "North", "dog-1")
    for table in (north, east):
        enter(table, "guessed", player="East", card="cat-1", refuted_by="North")
    for number in range(1, 9):
        enter(north, "exposed", card=f"hamster-{number}")
    sync(north, east)
    uncounted = [row for row in north.view.rows.by_id.values() if not row.counts]
    offered = {row.body["card"]: would_count(north, row, None) for row in uncounted}
    assert offered == {"dog-1": False, "cat-1": True, "hamster-8": False}
