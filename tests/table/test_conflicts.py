"""Entries made apart, and what the table shows once they meet."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from companion.games.shady_pets import RULES
from companion.table.log.arrangements import SEATING_KINDS, SeatRemoved, SeatTaken, SettingsChanged
from companion.table.log.entry import MAX_CLOCK
from companion.table.reading.rows import Status
from companion.table.reading.rulings import Verdict
from tests.support.junk import JSON
from tests.support.tables import device, enter, own_seat, public, right, seated, summary, sync


def agreed(*tables):
    sync(*tables)
    assert all(summary(table) == summary(tables[0]) for table in tables)
    return tables[0].view


def test_the_same_guess_from_two_phones_scores_once():
    ann, bo = seated("Ann", "Bo")
    rows = [right(table, "Ann", "dog-1") for table in (ann, bo)]
    view = agreed(ann, bo)
    assert (view.play.scores["Ann"], view.unsettled) == (5, [])
    ann.strike_row(next(r for row in rows if (r := view.rows.by_id[row.id]).counts), None)
    assert ann.view.play.scores["Ann"] == 0


def test_a_guess_that_another_phone_enters_again_scores_once_unless_the_table_insists():
    ann, bo = seated("Ann", "Bo")
    enter(bo, "guessed", player="Ann", card="dog-1", refuted_by="Bo")
    sync(ann, bo)
    again = enter(ann, "guessed", player="Ann", card="dog-1", face_up=True)
    assert (again.status, ann.view.play.scores["Ann"]) == (Status.REPEAT, -5)
    assert ann.view.question
    ann.count_anyway(again, None)
    assert (ann.view.play.scores["Ann"], ann.view.question) == (-10, None)


def test_two_phones_that_each_log_a_double_grab_make_two_grabs():
    ann, bo = seated("Ann", "Bo")
    for table in (ann, ann, bo, bo):
        grab = table.view.read({"kind": "grabbed", "from": "Ann", "to": "Bo", "play": "p"})
        table.enter(grab, own_seat(table), again=True)
    assert len(agreed(ann, bo).play.round.moves) == 2


def test_two_taps_on_next_round_start_one_and_keep_both_new_sheets():
    ann, bo = seated("Ann", "Bo")
    for table, name in ((ann, "Ann"), (bo, "Bo")):
        enter(table, "next_round")
        enter(table, "dealt", player=name, cards=["dog-1"])
    assert agreed(ann, bo).round == 2
    assert all(len(table.seat_view(own_seat(table)).moves) == 1 for table in (ann, bo))


def test_of_two_guesses_at_one_holder_one_stands_and_the_table_can_choose_the_other():
    ann, bo = seated("Ann", "Bo")
    right(ann, "Ann", "dog-1")
    right(ann, "Ann", "cat-1")
    right(bo, "Bo", "dog-2")
    view = agreed(ann, bo)
    (row,) = view.unsettled
    assert view.play.scores == {"Ann": 15, "Bo": 0}
    assert (row.why, row.rival.body["card"]) == ("The dog holder is already open", "dog-1")
    ann.count_anyway(row, None)
    view = agreed(ann, bo)
    assert (view.play.scores, view.unsettled) == ({"Ann": 10, "Bo": 5}, [])


def test_of_two_corrections_of_one_entry_one_stands_and_the_other_is_shown():
    ann, bo, cy = seated("Ann", "Bo", "Cy")
    row = right(ann, "Ann", "dog-1")
    sync(ann, bo, cy)
    bo.correct(row, bo.view.read({**row.body, "player": "Bo"}), None)
    cy.correct(row, cy.view.read({**row.body, "player": "Cy"}), None)
    view = agreed(ann, bo, cy)
    (other,) = view.unsettled
    assert sorted(view.play.scores.values()) == [0, 0, 5]
    assert view.play.scores[other.body["player"]] == 0
    ann.count_anyway(other, None)
    assert (ann.view.play.scores[other.body["player"]], ann.view.unsettled) == (5, [])


def test_the_same_correction_twice_needs_no_settling():
    ann, bo = seated("Ann", "Bo")
    row = right(ann, "Ann", "dog-1")
    sync(ann, bo)
    for table in (ann, bo):
        table.correct(row, table.view.read({**row.body, "player": "Bo"}), None)
    view = agreed(ann, bo)
    assert (view.play.scores, view.unsettled) == ({"Ann": 0, "Bo": 5}, [])


def test_of_two_people_taking_one_seat_one_gets_it():
    ann, _ = seated("Ann", "Bo")
    seat = ann.add_seat("Cy")
    one, other = device("one"), device("other")
    for table in (one, other):
        table.merge(public(ann))
        table.arrange(SeatTaken(seat.id))
    view = agreed(ann, one, other)
    (lost,) = view.unsettled
    assert {view.seating.named("Cy").device, lost.entry.device} == {one.device, other.device}
    ann.count_anyway(lost, None)
    assert (ann.view.seating.named("Cy").device, ann.view.unsettled) == (lost.entry.device, [])


def test_one_name_added_on_two_phones_is_one_seat():
    ann, bo = seated("Ann", "Bo")
    ann.add_seat("Cy")
    bo.add_seat("cy")
    right(bo, "cy", "dog-1")
    assert sorted(agreed(ann, bo).play.scores.values()) == [0, 0, 5]


def test_a_phone_that_comes_back_a_round_late_overturns_nothing_unasked():
    ann, away = seated("Ann", "Bo")
    first = right(ann, "Ann", "dog-1")
    sync(ann, away)
    right(ann, "Ann", "cat-1")
    enter(ann, "next_round")
    right(ann, "Ann", "dog-5")
    away.strike_row(first, None)
    right(away, "Bo", "hamster-1")
    enter(away, "marked", player="Bo", card="reptile-2")

    view = agreed(away, ann)
    assert [row.body["kind"] for row in away.seat_view(own_seat(away)).moves] == ["guessed"]
    (strike,) = view.unsettled
    assert strike.text == "Struck out: Ann guessed Dog 1: right, +5"
    assert view.question.words == "Which round was this in?"
    ann.strike_row(strike, None)
    ann.rule(view.question.ruling(False), None)
    view = ann.view
    assert (view.play.scores, view.unsettled, view.question) == ({"Ann": 20, "Bo": 10}, [], None)


def test_a_phone_that_was_away_cannot_remove_a_player_who_has_scored():
    ann, bo, away = seated("Ann", "Bo", "Cy")
    away.arrange(SeatRemoved(own_seat(bo).id))
    right(ann, "Bo", "dog-1")
    view = agreed(away, ann)
    assert view.play.scores == {"Ann": 0, "Bo": 5, "Cy": 0}
    ann.count_anyway(*view.unsettled, None)
    assert (ann.view.seating.names, ann.view.play.scores["Bo"]) == (["Ann", "Cy"], 5)


def test_settings_changed_without_the_latest_scores_wait_for_the_table():
    ann, away = seated("Ann", "Bo")
    right(ann, "Ann", "dog-1")
    away.arrange(SettingsChanged({"play_to": 5}))
    view = agreed(away, ann)
    assert view.play.winners == []
    ann.count_anyway(*view.unsettled, None)
    assert (ann.view.play.winners, ann.view.unsettled) == (["Ann"], [])


def test_correcting_a_guess_that_two_phones_entered_still_scores_once():
    ann, bo = seated("Ann", "Bo")
    for table in (ann, bo):
        enter(table, "guessed", player="Ann", card="dog-7", refuted_by="Bo")
    (row,) = (row for row in agreed(ann, bo).rounds[0] if row.counts)
    ann.correct(row, ann.view.read({**row.body, "card": "dog-6"}), None)
    play = agreed(ann, bo).play
    assert (play.scores["Ann"], list(map(str, play.round.face_up))) == (-5, ["Dog 6"])


def test_what_a_phone_entered_and_took_back_while_away_stays_taken_back():
    ann, away = seated("Ann", "Bo")
    away.strike_row(right(away, "Bo", "cat-1"), None)
    right(ann, "Ann", "dog-1")
    view = agreed(away, ann)
    assert (view.play.scores, view.unsettled) == ({"Ann": 5, "Bo": 0}, [])


def test_with_no_host_it_does_not_matter_who_scans():
    for keeper_scans in (True, False):
        keeper, other = seated("Ann", "Bo")
        enter(keeper, "guessed", player="Bo", card="cat-1", refuted_by="Ann")
        for table in (keeper, other):
            right(table, "Ann", "dog-1")
        for table in (keeper, other):
            enter(table, "next_round")
        for number in range(1, 6):
            enter(other, "exposed", card=f"cat-{number}")
        scanner, shown = (keeper, other) if keeper_scans else (other, keeper)
        scanner.merge(public(shown))
        assert scanner.merge(public(shown)) == []
        view = agreed(keeper, other)
        assert (view.round, view.play.scores, view.unsettled) == (2, {"Ann": 5, "Bo": -5}, [])


def test_a_faulty_entry_cannot_take_away_the_game_a_seat_or_the_order():
    ann, faulty = seated("Ann", "Bo")
    for entry in faulty.log.order.entries:
        if entry.kind != "seat_taken":
            faulty.log.write({"kind": "struck", "entry": entry.id})
            faulty.log.write({"kind": "nonsense"}, replaces=entry.id)
    ann.merge([*public(faulty), replace(faulty.log.write({"kind": "x"}), clock=MAX_CLOCK)])
    for number in range(1, 8):
        enter(ann, "guessed", player="Bo", card=f"cat-{number}", refuted_by="Ann")
    right(ann, "Ann", "dog-1")
    right(ann, "Ann", "cat-8")
    assert ann.view.seating.has_started and ann.view.play.scores == {"Ann": 15, "Bo": -35}


def test_a_kind_in_another_case_is_unreadable_rather_than_half_read():
    ann, _ = seated("Ann", "Bo")
    entry = ann.log.write({"kind": "Exposed", "card": "dog-1"})
    assert ann.view.rows.by_id[entry.id].why == "Not counted: unknown kind 'Exposed'"
    assert ann.seat_view(own_seat(ann)).moves == []


KINDS = st.sampled_from(
    sorted({*SEATING_KINDS, *RULES.kinds, "struck", "secret", "ruled", "nonsense"})
)
SEATING_FIELDS = [
    "game",
    "options",
    "assist",
    "name",
    "seat",
    "seats",
    "entry",
    "first",
    "second",
    "verdict",
]
FIELDS = st.sampled_from([*SEATING_FIELDS, "player", "card", "revealed", "pet", "from", "to"])


@given(st.data())
def test_a_malformed_entry_breaks_nobody(data):
    ann, faulty = seated("Ann", "Bo")
    right(ann, "Ann", "dog-1")
    sync(ann, faulty)
    for _ in range(4):
        ids = st.sampled_from([*faulty.log.public, "nobody______.1"])
        values = JSON | ids | st.sampled_from(["cat-1", "cat", "shady-pets", *Verdict])
        body = {**data.draw(st.dictionaries(FIELDS, values, max_size=4)), "kind": data.draw(KINDS)}
        entry = faulty.log.write(body, replaces=data.draw(st.none() | ids))
        numbers = {"clock": data.draw(st.integers(1, 12)), "round": data.draw(st.integers(1, 3))}
        ann.merge([replace(entry, after=tuple(data.draw(st.lists(ids, max_size=2))), **numbers)])
    view = ann.view
    assert all(question.words for question in view.questions)
    assert all(view.describe(entry) and view.author(entry) for entry in view.order.entries)
    assert all(row.text and (row.counts or row.why) for row in view.rows.by_id.values())
    for seat in view.seating.seats if view.is_playable else []:
        assert ann.seat_view(seat).play.scores == view.play.scores
