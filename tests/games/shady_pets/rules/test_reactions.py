import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.shady_pets.rules.reactions import Card, Change, Fault, Tap, latest_chain

START = Tap("start", 0, Card.ACTION, "Ann")
CARDS = {"N": Card.NO_WAY, "F": Card.FACIAL}


def taps(letters):
    reactions = (Tap(f"t{n}", 3 * n, CARDS[c], f"P{n}") for n, c in enumerate(letters, 1))
    return [START, *reactions]


def by_the_ruling(letters):
    """Who gets the power, worked out another way: a run of No Ways cancels if it is odd."""
    first, _, rest = letters.partition("F")
    if len(first) % 2:
        return None
    if "F" in letters and rest.count("N") % 2 == 0:
        return f"P{len(first) + 1}"
    return "Ann"


@pytest.mark.parametrize(
    ("letters", "verdict"),
    [
        ("", "Ann keeps it"),
        ("N", "P1 blocks it"),
        ("NN", "Ann keeps it"),
        ("F", "P1 steals it"),
        ("FN", "Ann keeps it"),
        ("FNN", "P1 steals it"),
        ("NF", "P1 blocks it"),
        ("FNF", "Ann keeps it"),
    ],
)
def test_who_gets_the_power(letters, verdict):
    assert latest_chain(taps(letters)).verdict == verdict


@given(st.text("NF", max_size=12).filter(lambda letters: "FFF" not in letters), st.data())
def test_any_chain_follows_the_ruling_in_whatever_order_its_taps_arrive(letters, data):
    chain = latest_chain(data.draw(st.permutations(taps(letters))))
    assert (chain.power and chain.power.player) == by_the_ruling(letters)
    assert sum(played.card is Card.FACIAL for played in chain.standing) == ("F" in letters)


def test_every_card_starts_the_ten_seconds_again():
    assert [latest_chain(taps(letters)).ends_at for letters in ("", "N", "NF")] == [10, 13, 16]


def test_of_two_facials_the_earlier_tap_wins():
    chain = latest_chain([START, Tap("a", 2.02, Card.FACIAL, "Cy"), Tap("b", 2, Card.FACIAL, "Bo")])
    assert (chain.verdict, chain.ends_at) == ("Bo steals it", 12)
    assert chain.played[-1].fault is Fault.SECOND_FACIAL


def test_a_late_tap_is_marked_until_the_table_lets_it_stand():
    late = [START, Tap("late", 10.5, Card.NO_WAY)]
    chain = latest_chain(late)
    assert (chain.played[-1].fault, chain.verdict, chain.ends_at) == (
        Fault.LATE,
        "Ann keeps it",
        10,
    )
    chain = latest_chain([*late, Tap("ok", 14, Change.LET_STAND, about="late")])
    assert (chain.played[-1].fault, chain.verdict, chain.ends_at) == (None, "It is blocked", 24)


def test_a_tap_can_be_renamed_or_removed():
    renamed = [*taps("F"), Tap("x", 4, Change.NAME, "Di", about="t1")]
    assert latest_chain(renamed).verdict == "Di steals it"
    assert (
        latest_chain([*renamed, Tap("y", 5, Change.REMOVE, about="t1")]).verdict == "Ann keeps it"
    )


def test_two_people_timing_one_card_make_one_chain_and_a_later_start_makes_another():
    assert latest_chain([START, Tap("b", 0.4, Card.ACTION)]).ends_at == 10
    assert not latest_chain([*taps("F"), Tap("b", 5, Card.ACTION)]).has_facial


def test_a_reaction_to_a_card_that_nobody_timed_begins_a_chain():
    chain = latest_chain([*taps("F"), Tap("b", 60, Card.FACIAL)])
    assert (chain.verdict, chain.ends_at) == ("Stolen: by whom?", 70)


@pytest.mark.parametrize("players", [("Bo", "Bo"), ("Bo", "Cy"), ("Bo", None, "Cy")])
@pytest.mark.parametrize("gap", [0.2, 0.9])
def test_one_no_way_counts_once_however_many_tap_it(players, gap):
    same = [Tap(f"t{n}", 3 + n * gap, Card.NO_WAY, player) for n, player in enumerate(players)]
    chain = latest_chain([START, *same])
    assert (chain.verdict, chain.ends_at) == ("Bo blocks it", 13)
    assert {played.fault for played in chain.played[2:]} == {Fault.SAME_CARD}
    assert latest_chain([START, *same, Tap("x", 6, Card.NO_WAY)]).verdict == "Ann keeps it"
    removed = latest_chain([START, *same, Tap("x", 6, Change.REMOVE, about="t0")])
    assert (removed.verdict, len(removed.played)) == ("Ann keeps it", 1)


def test_the_table_can_say_that_a_quick_no_way_was_a_second_card():
    quick = [START, Tap("a", 3, Card.NO_WAY, "Bo"), Tap("b", 4, Card.NO_WAY, "Ann")]
    assert latest_chain(quick).played[-1].can_stand
    chain = latest_chain([*quick, Tap("ok", 6, Change.LET_STAND, about="b")])
    assert (chain.verdict, chain.ends_at) == ("Ann keeps it", 16)


def test_one_tap_ends_it_unless_a_reaction_has_come_unseen():
    end = Tap("end", 4, Change.END, about="start")
    assert (latest_chain([START, end]).ends_at, latest_chain([START, end]).was_ended) == (4, True)
    assert latest_chain([*taps("F"), end]).ends_at == 13


def test_a_table_can_choose_another_length():
    assert [latest_chain(taps(letters), 5).ends_at for letters in ("", "N")] == [5, 8]


def test_a_reaction_is_late_only_while_the_verdict_shows():
    assert latest_chain([START, Tap("no", 16, Card.NO_WAY, "Bo")]).verdict == "Bo blocks it"
    late = [START, Tap("no", 12, Card.NO_WAY, "Bo")]
    assert (latest_chain(late).verdict, latest_chain(late).shown_until) == ("Ann keeps it", 22)
    chain = latest_chain([*late, Tap("new", 14, Change.NEW_CARD, about="no")])
    assert (chain.verdict, chain.ends_at, chain.played[0].player) == ("Bo blocks it", 22, None)


@pytest.mark.parametrize(
    ("letters", "card", "phone", "players", "reactor"),
    [
        ("", Card.NO_WAY, "Bo", ["Ann", "Bo", "Cy"], "Bo"),
        ("", Card.NO_WAY, "Ann", ["Ann", "Bo", "Cy"], None),
        ("", Card.FACIAL, "Ann", ["Ann", "Bo"], "Bo"),
        ("N", Card.NO_WAY, "Ann", ["Ann", "P1", "Cy"], "Ann"),
        ("F", Card.NO_WAY, "P1", ["Ann", "P1", "Cy"], None),
        ("NN", Card.FACIAL, "Ann", ["Ann", "P1", "P2"], None),
        ("", Card.FACIAL, None, ["Ann", "Bo"], "Bo"),
    ],
)
def test_nobody_reacts_against_themselves(letters, card, phone, players, reactor):
    assert latest_chain(taps(letters)).reactor(card, phone, players) == reactor


@pytest.mark.parametrize(
    ("phones", "gap", "verdict"),
    [("aa", 0.9, "It is blocked"), ("aa", 1.2, "Ann keeps it"), ("ab", 1.9, "It is blocked")],
)
def test_one_phone_needs_less_time_than_two_to_mean_a_second_no_way(phones, gap, verdict):
    both = (Tap(f"t{n}", 3 + n * gap, Card.NO_WAY, phone=p) for n, p in enumerate(phones))
    assert latest_chain([START, *both]).verdict == verdict
