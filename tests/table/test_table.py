"""One table in step: seats, secrets, corrections, undo and the rematch."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games import replay
from companion.games.shady_pets.rules.result import result
from companion.games.shady_pets.rules.sheet import Sheet
from companion.table.game.secrecy import outgoing
from companion.table.log.arrangements import SeatRemoved, SeatRenamed, SeatTaken
from companion.table.reading.rows import Status
from companion.table.rematch import opening_entries, rematch_code
from companion.table.undo import Deed, Undo
from tests.support.shady_games import play_live, random_game
from tests.support.tables import Clock, device, enter, own_seat, public, right, seated, sync


def crossed(table):
    mine = table.seat_view(own_seat(table))
    return [card.key for card in Sheet(mine.play.round, mine.seat.name).crossings]


@settings(max_examples=5)
@given(st.integers())
def test_a_live_table_gives_each_seat_the_result_of_its_record(seed):
    game = random_game(random.Random(seed), most=60)
    tables = seated(*game.players)
    play_live(game, tables, sync)
    for name, table in zip(game.players, tables, strict=True):
        live = result(table.seat_view(own_seat(table)).play, name)
        assert live.items() <= replay(game.record(), name).items()


def test_not_even_the_number_of_secrets_leaves_a_device():
    def sent(marks):
        Clock.now = 1_800_000_000
        ann, _ = seated("Ann", "Bo")
        for number in range(marks):
            enter(ann, "marked", player="Ann", card=f"dog-{number + 1}")
            ann.note("hm", own_seat(ann))
        enter(ann, "peeked", player="Ann", pet="cat", card=f"cat-{marks + 1}")
        return json.dumps(outgoing([*ann.log.public.values(), *ann.log.private.values()]))

    assert sent(0) == sent(5)
    assert "peeked" in sent(0) and "cat-1" not in sent(0)


def test_nobody_can_enter_another_players_secret():
    ann, _ = seated("Ann", "Bo")
    with pytest.raises(ValueError, match="Only a player who knows"):
        enter(ann, "peeked", player="Bo", pet="cat", card="cat-1")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "blank"),
        ("\u200b", "blank"),
        ("ANN ", "already a player called Ann"),
        ("Zoe\u0308", "already a player called Zoë"),
        ("x" * 21, "20 letters at most"),
        ("a\x00b", "can't be shown"),
    ],
)
def test_a_name_that_cannot_be_used(name, cause):
    table, _ = seated("Ann", "Bo")
    table.add_seat("Zoë")
    with pytest.raises(ValueError, match=cause):
        table.add_seat(name)


def test_a_sixth_player_is_refused():
    with pytest.raises(ValueError, match="5 players at most"):
        seated(*"ABCDE")[0].add_seat("F")


def test_a_renamed_seat_keeps_its_score_and_sheet():
    ann, _ = seated("Ann", "Bo")
    enter(ann, "marked", player="Ann", card="cat-1")
    enter(ann, "guessed", player="Ann", card="dog-1", refuted_by="Bo")
    ann.arrange(SeatRenamed(own_seat(ann).id, "Anna"))
    assert (ann.view.play.scores, crossed(ann)) == ({"Anna": -5, "Bo": 0}, ["cat-1", "dog-1"])


def test_a_correction_in_an_earlier_round_works_out_all_that_follows_even_after_a_win():
    ann, _ = seated("Ann", "Bo", options={"play_to": 20})
    first = right(ann, "Ann", "dog-1")
    right(ann, "Ann", "cat-1")
    enter(ann, "next_round")
    right(ann, "Ann", "dog-2")
    too_late = right(ann, "Bo", "cat-2")
    assert (ann.view.play.winners, too_late.status) == (["Ann"], Status.IDLE)

    ann.correct(first, ann.view.read({**first.body, "player": "Bo"}), own_seat(ann))
    assert (ann.view.play.winners, ann.view.play.scores) == ([], {"Ann": 15, "Bo": 15})
    assert ann.view.describe(ann.view.latest) == "Corrected: Bo guessed Dog 1: right, +5"
    ann.strike_row(first, own_seat(ann))
    assert ann.view.play.scores == {"Ann": 10, "Bo": 10}
    ann.put_back(first, own_seat(ann))
    assert ann.view.play.scores == {"Ann": 15, "Bo": 15}


def test_taking_the_next_round_back_restores_the_old_sheet_and_keeps_the_new_for_later():
    ann, _ = seated("Ann", "Bo")
    enter(ann, "marked", player="Ann", card="dog-1")
    early = enter(ann, "next_round")
    enter(ann, "marked", player="Ann", card="cat-1")
    enter(ann, "exposed", card="cat-2")
    assert crossed(ann) == ["cat-1", "cat-2"]
    ann.strike_row(early, None)
    assert crossed(ann) == ["dog-1"]
    enter(ann, "next_round")
    assert (ann.view.round, crossed(ann)) == (2, ["cat-1"])


def test_undo_takes_back_my_own_acts_in_turn_and_redo_restores_them():
    ann, bo = seated("Ann", "Bo")
    undo = Undo(ann, {})
    for move in ({"kind": "exposed"}, {"kind": "marked", "player": "Ann"}):
        card = f"dog-{len(move)}"
        undo.did(Deed.ENTERED, ann.enter(ann.view.read({**move, "card": card}), own_seat(ann)))
    enter(bo, "exposed", card="cat-1")
    sync(ann, bo)
    first, second = "Dog 1 is face up", "Dog 2 crossed off"
    assert [undo.undo(own_seat(ann)) for _ in range(3)] == [second, first, None]
    assert crossed(ann) == ["cat-1"]
    assert [undo.redo(own_seat(ann)) for _ in range(3)] == [first, second, None]
    assert sorted(crossed(ann)) == ["cat-1", "dog-1", "dog-2"]


def test_undo_does_not_reach_into_a_round_that_someone_else_ended():
    ann, bo = seated("Ann", "Bo")
    undo = Undo(ann, {})
    undo.did(Deed.ENTERED, [right(ann, "Ann", "dog-1").entry])
    sync(ann, bo)
    enter(bo, "next_round")
    sync(ann, bo)
    assert undo.undo(own_seat(ann)) is None


def test_undo_takes_a_new_round_back_only_until_someone_plays_in_it():
    ann, bo = seated("Ann", "Bo")
    undo = Undo(ann, {})
    undo.did(Deed.ENTERED, [enter(ann, "next_round").entry])
    assert undo.can_undo(own_seat(ann))
    sync(ann, bo)
    right(bo, "Bo", "dog-1")
    sync(ann, bo)
    assert undo.undo(own_seat(ann)) is None


def test_a_removed_player_who_is_added_again_has_their_seat_and_sheet():
    ann, bo, _ = seated("Ann", "Bo", "Cy")
    enter(bo, "dealt", player="Bo", cards=["dog-1"])
    ann.arrange(SeatRemoved(own_seat(bo).id))
    assert ann.view.seating.names == ["Ann", "Cy"]
    ann.add_seat("Bo")
    sync(ann, bo)
    assert crossed(bo) == ["dog-1"]


def test_every_phone_makes_the_same_rematch():
    tables = seated("Ann", "Bo", options={"play_to": 30})
    code = rematch_code(tables[0].code)
    one, other = (opening_entries(code, table.view) for table in tables)
    assert one == other and code != tables[0].code
    again = device("Ann", code)
    again.merge(one)
    assert (again.view.play.scores, again.view.play.options.play_to) == ({"Ann": 0, "Bo": 0}, 30)


def test_taking_a_seat_gives_its_public_state_and_none_of_its_secrets():
    ann, bo = seated("Ann", "Bo")
    enter(ann, "dealt", player="Ann", cards=["dog-1"])
    enter(ann, "exposed", card="cat-1")
    spare = device("spare", ann.code)
    spare.merge(public(ann))
    spare.arrange(SeatTaken(own_seat(ann).id))
    sync(spare, ann, bo)
    assert crossed(spare) == ["cat-1"]
    assert ann.view.seating.on_device(ann.device) == []
    assert bo.view.describe(bo.view.latest) == "Ann's seat moved to another phone"
