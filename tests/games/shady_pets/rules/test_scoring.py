import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import replay
from tests.support.shady_games import random_game


def play(*entries, play_to=50):
    record = {"format": 1, "game": "shady-pets", "players": ["A", "B", "C"]}
    return replay({**record, "options": {"play_to": play_to}, "entries": list(entries)})


def opened(player, card, revealed=None):
    return {"kind": "guessed", "player": player, "card": card, "revealed": revealed or card}


def refuted(player, card, by):
    return {"kind": "guessed", "player": player, "card": card, "refuted_by": by}


NEXT = {"kind": "next_round"}
ALL_FOUR = [opened("A", f"{pet}-1") for pet in ("reptile", "dog", "hamster", "cat")]


@given(st.integers(), st.sampled_from([None, 20, 50]))
def test_scores_and_winners_match_a_tally_kept_apart(seed, play_to):
    game = random_game(random.Random(seed), play_to=play_to)
    result = replay(game.record())
    assert (result["scores"], result["winners"]) == (game.scores, game.winners)


def test_the_value_rises_with_each_open_holder_whichever_pet_it_is():
    assert [play(*ALL_FOUR[:n])["next_value"] for n in range(5)] == [5, 10, 15, 20, None]


def test_a_shown_card_costs_the_value_and_leaves_the_holder_shut():
    result = play(opened("B", "cat-1"), refuted("A", "dog-1", "C"))
    assert (result["scores"]["A"], result["next_value"]) == (-10, 10)
    assert result["candidates"]["dog"] == [f"dog-{n}" for n in range(2, 9)]


def test_a_wrong_guess_costs_the_value_and_opens_the_holder():
    result = play(opened("A", "dog-1", "dog-2"))
    assert (result["scores"]["A"], result["next_value"]) == (-5, 10)
    assert result["candidates"]["dog"] == ["dog-2"]


def test_the_game_ends_the_moment_a_total_reaches_the_target():
    result = play(*ALL_FOUR, NEXT, opened("B", "dog-1"), play_to=15)
    assert (result["winners"], result["round"], result["next_value"]) == (["A"], 1, 15)
    assert result["scores"] == {"A": 15, "B": 0, "C": 0}


def test_a_tie_in_one_round_is_a_shared_win():
    guesses = [
        opened(p, f"{pet}-1")
        for p, pet in zip("ABBA", ("dog", "cat", "hamster", "reptile"), strict=True)
    ]
    assert play(*guesses, play_to=None)["winners"] == ["A", "B"]


def test_ending_the_only_round_early_ends_the_game():
    assert play(opened("B", "dog-1"), NEXT, play_to=None)["winners"] == ["B"]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([opened("A", "dog-1"), opened("B", "dog-1")], "entry 2: the dog holder is already open"),
        ([opened("A", "dog-1"), refuted("B", "dog-2", "C")], "entry 2: the dog holder is already"),
        ([refuted("A", "dog-1", "B"), opened("B", "dog-1")], "entry 2: Dog 1 is face up"),
        ([opened("A", "dog-1"), {"kind": "exposed", "card": "dog-1"}], "entry 2: Dog 1 was in"),
        ([{"kind": "exposed", "card": f"cat-{n}"} for n in range(1, 9)], "entry 8: all eight cats"),
        ([opened("A", "dog-1", "cat-1")], "entry 1: 'revealed' is Cat 1, which is not a dog"),
        ([{**opened("A", "dog-1"), "refuted_by": "B"}], "entry 1: a guess needs either"),
        ([refuted("A", "dog-1", None)], "entry 1: a guess needs either"),
        ([{"kind": "gave", "from": "A", "to": "A", "pet": "dog"}], "entry 1: 'from' and 'to'"),
    ],
)
def test_what_cannot_be_right_names_its_entry(entries, cause):
    with pytest.raises(ValueError, match=cause):
        play(*entries)
