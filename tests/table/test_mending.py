"""Moved and forgotten entries, and changes of seats, where they meet rounds and names."""

import pytest

from companion import replay
from companion.games import GAMES
from companion.games.mystery_monster.rules.box import EXAMPLE
from companion.history.export import record_of
from companion.history.plain import plain_game
from companion.table.game.records import read_record
from companion.table.log.arrangements import SeatRemoved, SeatRenamed
from companion.table.reading.rulings import Ruling, Verdict
from tests.support.history import game_at
from tests.support.tables import enter, own_seat, right, seated, sync


def move(table, row, before):
    table.rule(Ruling(Verdict.MOVED, row.id, before.id), None)


def late_guess(*, is_in_first_round):
    """Bo's phone missed the end of round 1, and the table has said where his guess belongs."""
    ann, bo = seated("Ann", "Bo")
    enter(ann, "next_round")
    right(ann, "Ann", "cat-1")
    late = right(bo, "Bo", "dog-1")
    sync(ann, bo)
    ann.rule(ann.view.question.ruling(is_in_first_round), None)
    return ann, late.id


def guesses(table):
    return [[str(guess.card) for guess, _ in round.guesses] for round in table.view.play.rounds]


@pytest.mark.parametrize(
    ("is_in_first_round", "is_after", "expected"),
    [
        (True, False, [["Hamster 1", "Dog 1"], ["Cat 1", "Reptile 1"]]),
        (True, True, [["Dog 1", "Hamster 1"], ["Cat 1", "Reptile 1"]]),
        (False, False, [[], ["Cat 1", "Hamster 1", "Dog 1", "Reptile 1"]]),
        (False, True, [[], ["Cat 1", "Dog 1", "Hamster 1", "Reptile 1"]]),
    ],
)
def test_a_forgotten_move_goes_in_the_round_of_a_late_one(is_in_first_round, is_after, expected):
    ann, late = late_guess(is_in_first_round=is_in_first_round)
    right(ann, "Ann", "reptile-1")
    gap = ann.view.gap(ann.view.rows.by_id[late], is_after=is_after)
    move(ann, right(ann, "Ann", "hamster-1"), gap)
    assert (guesses(ann), ann.view.question) == (expected, None)


def test_moving_an_entry_earlier_passes_the_one_before_it_in_its_own_round():
    ann, late = late_guess(is_in_first_round=True)
    assert ann.view.move_before(ann.view.rows.by_id[late]) is None
    last = right(ann, "Ann", "reptile-1")
    move(ann, last, ann.view.move_before(last))
    assert guesses(ann) == [["Dog 1"], ["Reptile 1", "Cat 1"]]


def test_a_card_from_an_earlier_round_is_not_crossed_off_in_this_one():
    ann, _ = seated("Ann", "Bo")
    end = enter(ann, "next_round")
    move(ann, enter(ann, "gave", **{"from": "Bo"}, to="Ann", pet="dog", card="dog-5"), end)
    assert ann.seat_view(own_seat(ann)).moves == []
    assert str(ann.seat_view(own_seat(ann), whole=True).moves[0].move.card) == "Dog 5"


def test_the_name_of_a_player_who_was_dealt_in_and_left_stays_theirs():
    ann, bo, cy = seated("Ann", "Bo", "Cy", game="scare-tactix")
    enter(ann, "scared", player="Bo", level=50)
    ann.arrange(SeatRemoved(own_seat(cy).id))
    ann.arrange(SeatRenamed(own_seat(bo).id, "Cy"))
    assert ann.view.players == ["Ann", "Bo", "Cy"]
    assert replay(record_of(game_at(ann)))["winners"] == ["Bo"]


def test_a_player_comes_back_to_the_seat_that_they_played_in():
    ann, bo, cy, _ = seated("Ann", "Bo", "Cy", "Di", game="scare-tactix")
    ann.arrange(SeatRemoved(own_seat(bo).id))
    ann.arrange(SeatRenamed(own_seat(cy).id, "Bo"))
    enter(ann, "scared", player="Bo", level=9)
    ann.arrange(SeatRemoved(own_seat(cy).id))
    assert ann.add_seat("Bo").id == own_seat(cy).id
    assert replay(record_of(game_at(ann)))["scores"] == {"Ann": 0, "Bo": 9, "Di": 0}


def test_a_record_with_a_change_before_any_move_is_imported_as_it_replays():
    record = {
        "format": 2,
        "game": "mystery-monster",
        "players": ["A", "B"],
        "options": {"box": EXAMPLE.to_options()},
        "entries": [
            {"kind": "changed", "players": ["A", "B", "C"]},
            {"kind": "guessed", "player": "A", "victim": "B", "card": "red/yeti", "correct": True},
        ],
    }
    imported = plain_game(GAMES, read_record(record, GAMES.rules)).view
    assert imported.winners == replay(record)["winners"] == ["A"]


def test_being_picked_to_go_first_does_not_keep_a_leaver_in_the_game():
    options = {"box": EXAMPLE.to_options()}
    ann, _, cy = seated("Ann", "Bo", "Cy", game="mystery-monster", options=options)
    enter(ann, "goes_first", player="Cy")
    ann.arrange(SeatRemoved(own_seat(cy).id))
    enter(ann, "guessed", player="Ann", victim="Bo", card="red/yeti", correct=True)
    assert ann.view.winners == replay(record_of(game_at(ann)))["winners"] == ["Ann"]
