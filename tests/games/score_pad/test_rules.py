import random
from dataclasses import replace
from gettext import NullTranslations

import pytest

from companion.games import replay
from companion.games.score_pad import RULES
from companion.games.score_pad.rules.moves import Scored, Teamed
from companion.games.score_pad.rules.options import Options
from companion.games.score_pad.rules.points import add_up
from companion.table.game.rules import Kind
from companion.words import Language, speaking


def scored(round, player, points):
    who = "team" if isinstance(player, int) else "player"
    return {"kind": "scored", "round": round, who: player, "points": points}


def rounds(*scores, sides=("Ann", "Bo", "Cy")):
    numbered = enumerate(scores, 1)
    return [scored(n, *cell) for n, line in numbered for cell in zip(sides, line, strict=False)]


def result(entries, players=("Ann", "Bo", "Cy"), **options):
    record = {"format": 3, "game": "score-pad", "players": [*players], "options": options}
    return replay({**record, "entries": entries})


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("20+16+16", "52"),
        ("2,5", "2.5"),
        ("2.50", "2.5"),
        ("-.5", "-0.5"),
        ("1.5+1,5", "3"),
        (" 10 - 12 ", "-2"),
        ("\N{MINUS SIGN}7", "-7"),
        ("-0", "0"),
        ("1000000", "1000000"),
    ],
)
def test_what_is_typed_adds_up(typed, shown):
    assert str(add_up(typed)) == shown


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "1,000",
        "1.500",
        "1 000",
        "2.3",
        "1+",
        "--1",
        "1e3",
        "nan",
        "1000001",
        "999999+2",
        "1.5.5",
    ],
)
def test_what_could_mean_something_else_is_refused(typed):
    with pytest.raises(ValueError, match=r"^(Type a number|A score can)"):
        add_up(typed)


def test_a_game_ends_only_when_its_last_round_is_full():
    entries = rounds((60, 1, 2), (50, 9, 3))
    for options in ({"target": 100}, {"rounds": 2}):
        assert result(entries[:-1], **options)["winners"] == []
        assert result(entries[1:], **options)["winners"] == []
        assert result(entries, **options)["winners"] == ["Ann"]
        assert result(entries, lowest_wins=True, **options)["winners"] == ["Cy"]
    assert result(entries, target=110.5)["winners"] == result(entries)["winners"] == []


def test_a_tie_is_shared_and_an_empty_cell_counts_as_0():
    ended = result([{"kind": "stopped"}, scored(1, "Bo", -0.5)])
    assert ended["winners"] == ["Ann", "Cy"]
    assert RULES.report(ended).splitlines() == [
        "Score Pad, highest wins. Won by Ann and Cy.",
        "",
        "        0  Ann: empty",
        "     -0.5  Bo: -0.5",
        "        0  Cy: empty",
    ]


@pytest.mark.parametrize("seed", range(20))
def test_the_order_of_the_cells_means_nothing(seed):
    rng = random.Random(seed)
    scores = [[rng.randint(-20, 60) / 2 for _ in range(3)] for _ in range(4)]
    entries = rounds(*scores)
    shuffled = result(rng.sample(entries * 2, 24), target=30)
    assert shuffled == result(entries, target=30)
    assert [*shuffled["scores"].values()] == [sum(line) for line in zip(*scores, strict=True)]


def test_partners_sit_apart_unless_they_are_moved():
    players, entries = ("Ann", "Bo", "Cy", "Di"), rounds((3, 8), sides=(1, 2))
    assert result(entries, players, teams=2, rounds=1)["winners"] == ["Bo", "Di"]
    moved = [{"kind": "teamed", "player": "Di", "team": 1}, *entries]
    scores = result(moved, players, teams=2)["scores"]
    assert scores == {"Ann": 3, "Bo": 8, "Cy": 3, "Di": 3}


def test_a_score_is_told_in_the_language_of_the_moment_with_the_team_as_it_was():
    class Commas(NullTranslations):
        def pgettext(self, context, message):
            return "," if context == "decimal mark" else message

    game = RULES.start(["Ann", "Bo", "Cy"], Options(teams=2))
    fact = game.describe(Scored(1, 1, 2.5))
    game.apply(Teamed("Cy", 2))
    assert RULES.words(fact) == "Ann and Cy scored 2.5 in round 1"
    with speaking(Language("de", Commas())):
        assert RULES.words(fact) == "Ann and Cy scored 2,5 in round 1"


def test_a_newcomer_owes_no_earlier_round_and_one_who_left_cannot_win():
    change = {"kind": "changed", "players": ["Ann", "Bo", "Di"]}
    last = [scored(2, player, 9) for player in ("Ann", "Bo", "Di")]
    ended = result([*rounds((-1, 5, 2)), change, *last], rounds=2, lowest_wins=True)
    assert ended["scores"] == {"Ann": 8, "Bo": 14, "Di": 9, "Cy": 2}
    assert ended["winners"] == ["Ann"]


@pytest.mark.parametrize(
    ("entries", "options", "words"),
    [
        ([scored(1, "Bo", 1), scored(1, "Bo", 2)], {}, "entry 2: Round 1 already has 1 for Bo"),
        ([scored(1, "Bo", 0.25)], {}, "'points' must be whole or a half"),
        ([scored(1, "Bo", True)], {}, "'points' must be a number"),
        ([scored(0, "Bo", 1)], {}, "'round' must be"),
        ([scored(1, 1, 1)], {}, "no team 1"),
        ([scored(1, "Bo", 1)], {"teams": 2}, "scored by teams"),
        ([], {"target": 0}, "The target must be"),
        ([], {"rounds": "many"}, "The number of rounds"),
        ([], {"name": "x" * 31}, "30 letters"),
    ],
)
def test_a_bad_record_is_refused(entries, options, words):
    with pytest.raises(ValueError, match=words):
        result(entries, **options)


@pytest.mark.parametrize("name", ["started", "opened", "settings", "struck", "secret", "noted"])
def test_a_move_with_a_name_that_the_table_uses_is_refused_at_once(name):
    with pytest.raises(TypeError, match=f"In Score Pad, the move '{name}' has a name that"):
        replace(RULES, kinds={name: Kind(public=("player",))})
