import re

import pytest

from companion import replay
from companion.games.shady_pets.coach.tips import tips
from companion.games.shady_pets.rules.entries import write_move
from companion.games.shady_pets.wording.tips import likelihood, odds_words, tip_words, why_words
from tests.support.coach import (
    DEALT,
    marks,
    outlook_of,
    peeked,
    record,
    simulated,
    solved,
    swap,
)


def as_written(moves):
    return list(map(write_move, moves))


@pytest.mark.parametrize(
    ("chance", "tip"),
    [
        (0, ("Not likely", "under 5%")),
        (0.49, ("Maybe", "50%")),
        (0.84, ("Very likely", "85%")),
        (0.98, ("Very likely", "over 95%")),
        (1, ("Very likely", "over 95%")),
    ],
)
def test_no_hand_is_worded_as_certain(chance, tip):
    assert likelihood(chance) == tip


@pytest.mark.parametrize("players", [2, 5])
def test_every_tip_has_a_one_line_reason_and_the_headline_names_no_card(players):
    table = simulated(players, 1)
    for entries in range(len(table.entries) + 1):
        said = tips(outlook_of(table.record(entries)))
        parts = [part for pets in said.safest.values() for part in pets.values()]
        for tip in filter(None, [said.guess, said.expose, *said.asks, *parts]):
            assert 10 < len(why_words(tip.why)) <= 60
        assert not re.search(r"(dog|cat|hamster|reptile) \d", str(tip_words(said.headline)).lower())


def test_marks_alone_give_the_odds_for_each_pet():
    entries = [*marks("dog", range(1, 6)), peeked("North", "cat-1"), solved("East", "hamster-1")]
    said = tips(outlook_of(record(*entries)))
    assert list(map(odds_words, said.odds.values())) == ["1 in 3", "known", "solved", "1 in 8"]


def test_a_peek_is_not_printed():
    def guess(*entries):
        return tip_words(tips(outlook_of(record(*entries, play_to=5))).guess).head

    assert guess(peeked("North", "dog-8"), played("East", "amplify")) == "Guess the dog"
    assert guess(*marks("dog", range(1, 8))) == "Guess Dog 8"


def headline(*entries, play_to=5):
    found = tips(outlook_of(record(*entries, play_to=play_to)))
    return tip_words(found.headline).head, found.should_guess


def played(player, action, **more):
    return {"kind": "played", "play": "p", "player": player, "action": action, **more}


def reacted(player, reaction):
    return {"kind": "reacted", "play": "p", "place": 1, "player": player, "reaction": reaction}


def test_it_says_guess_only_when_i_may():
    peek, dogs = peeked("North", "dog-8"), marks("dog", range(1, 8))
    assert headline(*dogs) == ("Guess the dog", True)
    assert headline(peek) == ("Guess the dog later", False)
    assert headline(peek, played("East", "draw_2")) == ("Guess the dog", True)
    miss = {"kind": "guessed", "player": "North", "card": "cat-1", "refuted_by": "East"}
    lost = [*(solved("North", f"{pet}-8") for pet in ("hamster", "reptile")), miss, *dogs]
    lost.append(solved("East", "cat-8"))
    assert headline(*lost, play_to=None) == ("Guess the dog later", False)
    gone_by = {"kind": "skipped", "player": "North"}
    assert headline(*lost, gone_by, play_to=None) == ("Guess the dog", True)


def test_it_advises_on_the_card_that_is_being_played():
    assert headline(DEALT, played("North", "wild_ass"))[0].startswith("Ask everyone for a")
    stolen = played("East", "sneak_peek"), reacted("North", "facial")
    assert headline(DEALT, *stolen)[0].startswith("Peek at")
    assert headline(DEALT, played("East", "expose"))[0] == "Turn up your safest card"
    shown = swap("showed", "North", "West", "dog-2")
    found = tips(outlook_of(record(DEALT, shown, played("West", "ambush", pet="dog"))))
    assert tip_words(found.headline).head == "Give West your safest dog"
    assert tip_words(found.card.in_full).head == "Give West Dog 2"
    blocked = played("West", "ambush"), reacted("East", "no_way")
    assert tips(outlook_of(record(DEALT, *blocked))).card is None


def test_one_step_puts_its_idea_of_my_hand_right():
    holds = {"kind": "holds", "player": "North", "cards": ["dog-1", "reptile-7"]}
    result = replay(record(DEALT, holds), "North")
    assert sorted(result["advice"]["expose"]) == ["dog-1", "reptile-7"]
    assert "reptile-7" not in result["candidates"]["reptile"]
