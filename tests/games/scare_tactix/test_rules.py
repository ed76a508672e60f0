import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import replay
from companion.games.scare_tactix import RULES
from companion.games.scare_tactix.rules.team import Ghost
from companion.table.log.fields import Fields
from tests.support.tables import enter, seated, sync

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def ghost(power):
    return {"kind": "ghost", "player": "Ann", "power": power}


def changed(place, power, **more):
    return {"kind": "ghost_changed", "player": "Ann", "ghost": place, "power": power, **more}


def scared(player, level):
    return {"kind": "scared", "player": player, "level": level}


def result(entries, players=2):
    record = {"format": 1, "game": "scare-tactix", "players": NAMES[:players], "entries": entries}
    return replay(record)


def played(*entries):
    """Ann's team, and each entry in words."""
    game, words = RULES.start(NAMES[:2], None), []
    for entry in entries:
        move = RULES.read_move(Fields(entry, NAMES), None)
        words.append(RULES.words(game.describe(move)))
        game.apply(move)
    return game.teams["Ann"], words


@pytest.mark.parametrize(("players", "target"), [(2, 60), (3, 48), (4, 36), (5, 36), (6, 36)])
def test_the_game_ends_the_moment_a_total_reaches_the_target(players, target):
    nearly = [scared("Ann", target - 1), scared("Bo", target - 1)]
    assert result(nearly, players)["winners"] == []
    ended = result([*nearly, scared("Bo", 1), scared("Ann", 9)], players)
    assert (ended["target"], ended["winners"]) == (target, ["Bo"])
    assert ended["scores"]["Ann"] == target - 1
    assert "Won by Bo" in RULES.report(ended)


@given(st.lists(st.tuples(st.sampled_from(NAMES[:3]), st.integers(1, 15), st.integers(1, 5))))
def test_a_score_never_depends_on_the_ghosts(turns):
    scares = [scared(player, level) for player, level, _ in turns]
    both = [e for player, level, power in turns for e in (ghost(power), scared(player, level))]
    totals = dict.fromkeys(NAMES[:3], 0)
    for player, level, _ in turns:
        if max(totals.values()) < 48:
            totals[player] += level
    assert result(both, 3)["scores"] == result(scares, 3)["scores"] == totals


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (ghost(0), "from 1 to 5"),
        (ghost(6), "from 1 to 5"),
        (ghost("3"), "whole number"),
        (changed(0, -1), "from 0 to 5"),
        (changed(-1, 1), "'ghost' must be"),
        (changed(1, 1), "Ann's team has no ghost at place 1"),
        (changed(0, 1, printed=5), "no ghost with Fear Power 5"),
        (scared("Ann", 0), "'level' must be"),
        (scared("Ann", True), "'level' must be"),
        (scared("Zed", 3), "unknown player"),
    ],
)
def test_a_record_that_cannot_be_right_says_why(entry, cause):
    with pytest.raises(ValueError, match=f"entry 2: .*{cause}"):
        result([ghost(3), entry])


def test_sabotage_lasts_and_can_reach_zero():
    team, words = played(ghost(4), ghost(2), changed(0, 0), ghost(5))
    assert team.ghosts == [Ghost(4, 0), Ghost(2, 2), Ghost(5, 5)]
    assert team.fear == 7
    assert words[1:] == [
        "Ann was dealt a ghost with Fear Power 2",
        "Ann's ghost went from 4 to Fear Power 0",
        "Ann bought a ghost with Fear Power 5",
    ]


def test_sabotage_follows_its_ghost_when_an_earlier_one_is_struck():
    entries = [ghost(2) | {"struck": True}, ghost(4), ghost(5), changed(1, 1, printed=4)]
    assert result(entries)["fear"]["Ann"] == 1 + 5


def test_two_ghosts_of_one_may_swap_once():
    assert played(ghost(1), ghost(1))[0].may_swap
    assert not played(ghost(1), ghost(2), changed(1, 1))[0].may_swap
    assert not played(ghost(1), ghost(1), changed(1, 1, swap=True))[0].may_swap
    assert played(ghost(1), ghost(1), changed(1, 4, swap=True))[0].ghosts[1] == Ghost(4, 4)


def test_an_attempt_says_how_far_it_falls_short():
    team, _ = played(ghost(4), ghost(2))
    assert [team.attempt(8, modifier).short_by for modifier in (0, 2, 5, -9)] == [2, 0, 0, 8]


def test_a_scare_that_two_phones_enter_scores_once_and_the_next_like_it_scores_again():
    ann, bo = seated("Ann", "Bo", game="scare-tactix")
    for table in (ann, bo):
        enter(table, **scared("Ann", 7))
    sync(ann, bo)
    assert bo.view.play.humans["Ann"] == [7]
    enter(bo, **scared("Ann", 7))
    assert bo.view.play.humans["Ann"] == [7, 7]
