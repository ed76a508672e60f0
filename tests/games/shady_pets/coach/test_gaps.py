"""Logs with little in them, or with mistakes."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.coach_speed import endless_grabs
from companion import replay
from companion.games.shady_pets.coach import whereabouts
from companion.games.shady_pets.coach.story import Gap
from companion.games.shady_pets.wording.tips import GAPS
from tests.support.coach import DEALT, had_none, marks, outlook_of, record, simulated, swap

NO_DOGS = had_none("East", "dog")


@pytest.mark.parametrize(
    ("entries", "gap"),
    [
        ([NO_DOGS], Gap.HAND),
        ([{**DEALT, "cards": ["dog-1"]}, NO_DOGS], Gap.HAND),
        ([DEALT, NO_DOGS, *marks("cat", [5])], Gap.MARKS),
        ([DEALT, NO_DOGS, swap("gave", "West", "North", "cat")], Gap.WHICH_CARD),
        ([DEALT, NO_DOGS, {"kind": "exposed", "card": "cat-5"}], Gap.WHOSE_CARD),
        ([DEALT, NO_DOGS, swap("showed", "East", "West", "dog")], Gap.MUDDLE),
        ([DEALT, NO_DOGS, swap("gave", "West", "North", "cat-1")], Gap.MUDDLE),
        ([DEALT, NO_DOGS, had_none("East", "cat"), had_none("East", "reptile")], Gap.MUDDLE),
    ],
)
def test_a_gap_is_named_and_makes_it_vaguer(entries, gap):
    result = replay(record(*entries), "North")
    assert result["gaps"] == [GAPS[gap]()]
    assert 0 < result["holds_unseen"]["East"]["dog"] < 0.9
    assert result["holds_unseen"]["West"]["dog"] < 1


def test_face_up_cards_that_were_not_entered_are_a_gap():
    hand = {**DEALT, "cards": DEALT["cards"][:5]}
    assert replay(record(hand, players=5), "North")["gaps"] == [GAPS[Gap.FACE_UP]()]


@pytest.mark.parametrize(
    "entries",
    [
        [DEALT, *marks("cat", [5]), swap("showed", "West", "North", "cat-5")],
        [swap("gave", "East", "West", "cat"), DEALT],
        [DEALT, {"kind": "exposed", "card": "dog-1"}],
        [DEALT, *[{"kind": "exposed", "player": "East", "card": "cat-5"}] * 2],
        [DEALT, swap("gave", "North", "East", "cat-1"), swap("gave", "North", "East", "cat")],
    ],
)
def test_what_can_be_worked_out_is_no_gap(entries):
    assert replay(record(*entries), "North")["gaps"] == []


def test_crossing_off_all_but_one_leaves_nothing_unseen():
    result = replay(record(DEALT, *marks("dog", range(4, 8))), "North")
    assert [chances["dog"] for chances in result["holds_unseen"].values()] == [0, 0, 0]


def test_opponents_are_taken_to_have_seen_as_much_as_my_marks_show():
    def dogs_left(*entries):
        return outlook_of(record(DEALT, *entries)).closeness["dog"]["East"].about

    assert dogs_left(*marks("cat", range(3, 8)), *marks("reptile", range(1, 7))) < dogs_left()


def test_an_endless_round_falls_back_to_rough_odds(monkeypatch):
    monkeypatch.setattr(whereabouts, "MOST_WORK", 500_000)
    result = replay(endless_grabs(2_000), "North")
    assert result["gaps"] == [GAPS[Gap.TOO_MUCH]()]
    assert 0 < result["holds_unseen"]["East"]["dog"] < 1


def spoilt(entry, players, random):
    entry = dict(entry)
    if entry["kind"] not in ("exposed", "guessed", "dealt") and "card" in entry:
        pet = entry.get("pet", "dog")
        entry["card"] = random.choice([None, f"{pet}-{random.randint(1, 8)}"])
    if "from" in entry and random.random() < 0.5:
        entry["from"], entry["to"] = random.sample(players, 2)
    if entry["kind"] == "exposed":
        entry["player"] = random.choice([None, *players])
    return entry


@settings(max_examples=150)
@given(st.integers(2, 5), st.integers(0, 9), st.integers(), st.sampled_from([0.02, 0.1, 0.5]))
def test_any_sloppy_log_gets_a_sensible_result(players, seed, slips, sloppiness):
    random, raw = Random(slips), simulated(players, seed).record()
    entries = []
    for entry in raw["entries"][: random.randrange(len(raw["entries"]))]:
        if random.random() > sloppiness:
            entries.append(entry)
        elif random.random() < 0.7:
            entries.append(spoilt(entry, raw["players"], random))
            entries += marks(random.choice(["dog", "cat"]), random.sample(range(1, 9), 2))
    result = replay({**raw, "entries": entries}, "North")
    json.dumps(result, allow_nan=False)
    assert all(0 <= p <= 1 for pets in result["holds_unseen"].values() for p in pets.values())
    advice = result["advice"]
    assert advice["solve"] in [None, *(c for cards in result["candidates"].values() for c in cards)]
    for safest in advice["safest"].values():
        assert all(
            card.startswith(pet) and card in advice["expose"] for pet, card in safest.items()
        )
