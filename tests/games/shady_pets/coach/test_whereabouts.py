import json
from math import comb
from pathlib import Path
from statistics import fmean

import pytest

from benchmarks.coach_accuracy import by_reference, watch_round
from benchmarks.coach_reference import Reference
from companion import replay
from companion.games.shady_pets.coach import layouts
from tests.support.coach import DEALT, had_none, record, swap


def holds(*entries):
    result = replay(record(DEALT, *entries), "North")
    assert result["gaps"] == []
    return result["holds_unseen"]


def test_at_the_deal_it_is_hypergeometric():
    assert holds()["East"]["dog"] == pytest.approx(1 - comb(17, 7) / comb(21, 7))


def test_having_none_of_one_pet_leaves_room_for_the_others():
    after = holds(had_none("East", "reptile"))["East"]
    assert after["reptile"] == 0
    assert after["dog"] == pytest.approx(1 - comb(10, 7) / comb(14, 7))


def test_a_card_that_i_gave_away_is_no_news_when_it_moves_on():
    given = [had_none("East", "dog"), had_none("South", "dog")]
    given += [swap("gave", "North", "East", "dog-1"), swap("gave", "East", "South", "dog")]
    after = holds(*given)
    assert [after[rival]["dog"] for rival in ("East", "South", "West")] == [0, 0, 1]


def test_a_grab_that_i_did_not_see_may_have_moved_a_card():
    grab = {"kind": "grabbed", "from": "West", "to": "East"}
    after = holds(had_none("East", "dog"), had_none("South", "dog"), grab)
    assert after["East"]["dog"] == pytest.approx(4 / 12, abs=0.01)
    assert after["South"]["dog"] == 0


def test_the_reference_agrees_with_the_sample_record():
    path = Path(__file__).parents[3] / "records" / "shady-pets-4-mid-round.json"
    sample = json.loads(path.read_bytes())
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())["seats"]["North"]
    reference = Reference(sample, "North", limit=50_000)
    for entry in sample["entries"][reference.first :]:
        reference.read(entry)
    for rival, chances in reference.holds_unseen().items():
        assert chances == pytest.approx(expected["holds_unseen"][rival], abs=0.015)


@pytest.mark.parametrize(("players", "rounds"), [(3, 6), (4, 3), (5, 1)])
def test_it_is_close_to_the_reference(players, rounds):
    errors = []
    for seed in range(rounds):
        table, seat, points = watch_round(players, seed)
        said = [chance for point in points[::4] for chance in point.said.values()]
        wanted = by_reference(table, seat, points[::4], limit=20_000, seed=0)
        errors += [abs(a - b) for a, b in zip(said, wanted, strict=True)]
    assert fmean(errors) <= 0.015


@pytest.mark.parametrize("most_layouts", [layouts.MOST_LAYOUTS, 5])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_on_a_complete_log_no_0_or_1_is_false(players, most_layouts, monkeypatch):
    monkeypatch.setattr(layouts, "MOST_LAYOUTS", most_layouts)
    points = [point for seed in range(10, 15) for point in watch_round(players, seed)[2]]
    certain = [(p, point.true[c]) for point in points for c, p in point.said.items() if p in (0, 1)]
    assert {chance for chance, _ in certain} == {0, 1}
    assert all(chance == true for chance, true in certain)
    assert not any(point.gaps for point in points)


def test_with_2_players_the_opponent_may_always_have_drawn_one():
    hand = [f"{pet}-{n}" for pet in ("dog", "cat") for n in range(1, 6)]
    entries = [{**DEALT, "cards": hand}]
    entries += [{"kind": "exposed", "card": f"hamster-{n}"} for n in range(1, 5)]
    result = replay(record(*entries, had_none("East", "dog"), players=2), "North")
    assert result["gaps"] == []
    assert 0 < result["holds_unseen"]["East"]["dog"] < 0.1
