"""What a review claims. `python -m benchmarks.review` checks 200 rounds of each game."""

from collections import Counter

import pytest

from tests.games.mystery_monster.simulation import make_deck, record_of
from tests.support.coach import DEALT, marks, peeked, record, solved, swap
from tests.support.reviews import (
    as_seen_by,
    check_monsters,
    check_pets,
    monster_review,
    pets_review,
)


@pytest.mark.parametrize("check", [check_pets, check_monsters])
def test_every_claim_is_true_of_what_the_player_saw(check):
    checked = sum(map(check, range(12)), Counter())
    assert checked["clue"] and checked["guess"] and checked["knew"] + checked["known"] > 10


def pets(*entries):
    review = pets_review(as_seen_by(record(*entries), "North").round, "North")
    return review and [words for _, words in review.moments]


@pytest.mark.parametrize("entries", [[], [DEALT], marks("dog", [1, 2]), [peeked("North", "dog-8")]])
def test_a_sheet_that_was_not_kept_gets_no_review(entries):
    assert pets(*entries, solved("North", "dog-8")) is None


def test_a_hand_counts_from_the_deal_however_late_it_was_entered():
    assert (
        pets(*marks("dog", [4, 5, 6, 7]), solved("East", "cat-8"), DEALT, solved("North", "dog-8"))[
            -1
        ]
        == "You knew the dog from here, when it was worth 5. You won 10!"
    )


def test_the_cards_of_one_wild_ass_are_one_clue():
    given = (swap("gave", giver, "North", f"cat-{n}") for n, giver in [(3, "East"), (4, "South")])
    assert pets(DEALT, *marks("cat", [5, 6]), *given, solved("East", "cat-8")) == [
        "This clue cut your cats from 6 to 5.",
        "This clue cut your cats from 5 to 4.",
        "This clue halved your cats, from 4 to 2.",
    ]


def test_no_odds_are_given_for_a_pet_of_which_a_card_was_not_noted():
    told, untold = (swap("showed", "East", "North", what) for what in ("dog-4", "dog"))
    rest = *marks("cat", [3]), solved("North", "dog-8")
    assert "That guess was 1 in 4. You got it!" in pets(DEALT, told, *rest)
    assert pets(DEALT, untold, *rest) == []


def test_crosses_that_no_holder_confirmed_prove_nothing():
    assert pets(DEALT, *marks("dog", [4, 5, 6, 7])) == []


def test_a_peek_that_was_noted_wrongly_is_not_knowing():
    assert pets(DEALT, peeked("North", "dog-7"), solved("North", "dog-8")) == [
        "The holder had another dog than the one you noted: a slip?"
    ]


def monsters(*entries, unicorns=("unicorn",)):
    raw = record_of(["Ann", "Bo"], make_deck(4, 4, unicorns=unicorns), entries)
    review = monster_review(as_seen_by(raw, "Ann"), "Ann")
    return review and [words for _, words in review.moments]


def placed(card, side):
    return {"kind": "placed", "victim": "Bo", "card": card, "side": side}


CLUES = [placed("c0/b1", "left"), placed("c1/b0", "left"), placed("c0/b2", "left")]
CLUES += [placed("c1/b1", "right")]
FOUND = {"kind": "guessed", "player": "Ann", "victim": "Bo", "card": "c0/b0", "correct": True}


def test_a_game_with_no_placements_gets_no_review():
    assert monsters(FOUND) is None


def test_a_misplaced_card_leaves_only_a_word_about_the_slip():
    assert monsters(*CLUES[:2], placed("c0/b2", "right"), FOUND) == [
        "What was entered ruled out Bo's real monster: a slip?"
    ]


def test_a_wrong_cross_is_pointed_out_and_changes_no_count():
    mark = {"kind": "marked", "player": "Ann", "victim": "Bo", "card": "c0/b0"}
    slip = "You had crossed off Bo's real monster: a slip?"
    assert monsters(mark, *CLUES, FOUND) == [slip, *monsters(*CLUES, FOUND)]


def test_a_review_reads_the_same_for_a_player_who_holds_the_last_unicorn():
    own = {"kind": "monster", "player": "Ann", "card": "unicorn", "related_side": "left"}
    assert monsters(own, *CLUES, FOUND) == monsters(*CLUES, FOUND)
    assert "From here, Bo had to be C0 B0 or a Unicorn." in monsters(*CLUES, FOUND)
    assert "From here, Bo had to be C0 B0." in monsters(*CLUES, FOUND, unicorns=())


def test_a_player_who_leaves_is_a_step_and_can_be_known_no_later():
    left = {"kind": "changed", "players": ["Ann", "Cy"]}
    raw = record_of(["Ann", "Bo", "Cy"], make_deck(4, 4), [*CLUES[:2], left]) | {"format": 3}
    review = monster_review(as_seen_by(raw, "Ann"), "Ann")
    assert review.steps[-1] == "Bo left the table."
    assert [review.known_at(step).opponents for step in (2, 3)] == [["Bo", "Cy"], ["Cy"]]
