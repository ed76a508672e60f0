from statistics import fmean

import pytest

from benchmarks.coach_players import Coached, Paper
from benchmarks.coach_wins import shares
from companion import replay
from companion.games.shady_pets.coach import advice
from companion.games.shady_pets.wording.tips import why_words
from tests.support.coach import DEALT, had_none, marks, outlook_of, peeked, record, solved, swap

SURE_OF_DOG = peeked("North", "dog-8")
THREE_GONE = [solved("East", "cat-8"), solved("South", "hamster-8"), solved("West", "reptile-8")]


def told(*entries, **table):
    return replay(record(*entries, **table), "North")["advice"]


def solve(*entries, **table):
    said = advice.solve(outlook_of(record(*entries, **table)))
    return said.card and said.card.key, why_words(said.why)


def test_with_nothing_to_go_on_it_waits():
    assert solve(DEALT) == (None, "Your best is 1 in 5, and a miss costs 5.")


def test_a_lone_sure_guess_is_saved_while_it_is_worth_little():
    assert solve(DEALT, SURE_OF_DOG) == (None, "Save your dog: 5 now, up to 20 later.")


def test_it_is_not_saved_when_it_wins_the_game():
    assert solve(DEALT, SURE_OF_DOG, play_to=5) == ("dog-8", "5 more points win you the game.")


def test_it_is_not_saved_from_someone_who_has_peeked():
    entries = [DEALT, SURE_OF_DOG, solved("West", "cat-8"), peeked("East", "dog-8")]
    assert solve(*entries, play_to=50) == ("dog-8", "East has peeked, so take the 10 first.")


def test_knowing_all_that_are_left_it_guesses():
    entries = [DEALT, SURE_OF_DOG, peeked("North", "reptile-8"), *THREE_GONE[:2]]
    assert solve(*entries) == ("dog-8", "You know them all, so guess one after another.")


def test_marks_and_guesses_are_enough_for_the_last_pet():
    assert solve(*marks("dog", range(1, 8)), *THREE_GONE)[0] == "dog-8"
    assert solve(*marks("dog", [1]), *THREE_GONE)[0] is None


def test_the_last_pet_is_risked_from_behind_and_not_from_ahead():
    toss_up = [*marks("dog", range(1, 7)), peeked("East", "dog-8")]
    assert solve(*toss_up, *THREE_GONE) == ("dog-7", "It is 1 in 2, but East has peeked.")
    mine = [{**guess, "player": "North"} for guess in THREE_GONE]
    assert solve(*toss_up, *mine)[0] is None


def test_with_all_eight_crossed_off_it_asks_for_a_check():
    said = solve(*marks("dog", range(1, 9)), *THREE_GONE)
    assert said == (None, "Every dog is crossed off. Check your marks.")


def test_after_the_game_there_is_nothing_to_guess():
    assert told(DEALT, SURE_OF_DOG, solved("East", "cat-8"), play_to=5)["solve"] is None


def test_it_shows_each_opponent_what_they_have_seen():
    shown = [swap("showed", "North", "East", "dog-2"), swap("gave", "West", "North", "dog-5")]
    safest = told(DEALT, *shown)["safest"]
    assert (safest["East"]["dog"], safest["West"]["dog"]) == ("dog-2", "dog-5")
    assert list(safest["South"]) == ["dog", "cat", "hamster"]


def test_it_follows_who_saw_a_card_before_it_came_to_me():
    passed = [had_none("West", "dog"), swap("gave", "South", "West", "dog")]
    passed += [swap("gave", "West", "North", "dog-7"), swap("showed", "North", "East", "dog-1")]
    assert told(DEALT, *passed)["safest"]["South"]["dog"] == "dog-7"


def test_solved_pets_go_face_up_first_and_then_what_all_have_seen():
    shown = [swap("showed", "North", rival, "dog-3") for rival in ("East", "South", "West")]
    gone = swap("gave", "North", "East", "cat-1")
    expose = told(DEALT, *shown, gone, solved("East", "hamster-8"))["expose"]
    assert expose[:3] == ["hamster-1", "hamster-2", "dog-3"]
    assert sorted(expose[3:]) == ["cat-2", "dog-1", "dog-2"]


def test_it_asks_only_where_it_could_learn():
    entries = [DEALT, had_none("East", "dog"), had_none("South", "dog"), peeked("North", "cat-8")]
    asks = told(*entries, solved("East", "hamster-8"))["ask"]
    assert asks[0] == ["West", "dog"]
    assert {pet for _, pet in asks[1:]} == {"reptile"}


def test_who_is_close_counts_what_they_were_shown():
    def left(*entries):
        close = outlook_of(record(DEALT, had_none("East", "dog"), *entries)).closeness["dog"]
        return close["East"].about

    assert left() == 8
    assert left(*[swap("showed", "North", "East", f"dog-{n}") for n in (1, 2, 2)]) == 6
    assert left(peeked("East", "dog-8")) == 1


@pytest.mark.parametrize("players", [2, 4])
def test_following_the_advice_wins_more_than_a_fair_share(players):
    assert fmean(shares(Coached, Paper, players, range(60))) >= 1.5
