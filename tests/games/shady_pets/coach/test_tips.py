import re

import pytest

from companion import replay
from companion.games.shady_pets.coach.exchanges import Exchange, wild_ass
from companion.games.shady_pets.coach.story import Story
from companion.games.shady_pets.coach.tips import Tip, likelihood, tips
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.entries import write_move
from tests.support.coach import (
    DEALT,
    game_of,
    had_none,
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
        (0, Tip("Not likely", "under 5%")),
        (0.49, Tip("Maybe", "50%")),
        (0.84, Tip("Very likely", "85%")),
        (0.98, Tip("Very likely", "over 95%")),
        (1, Tip("Very likely", "over 95%")),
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
            assert 10 < len(tip.why) <= 60
        assert not re.search(r"(dog|cat|hamster|reptile) \d", str(said.headline).lower())


def test_marks_alone_give_the_odds_for_each_pet():
    entries = [*marks("dog", range(1, 6)), peeked("North", "cat-1"), solved("East", "hamster-1")]
    said = tips(outlook_of(record(*entries)))
    assert list(said.odds.values()) == ["1 in 3", "known", "solved", "1 in 8"]


def test_a_peek_is_not_printed():
    assert tips(outlook_of(record(peeked("North", "dog-8"), play_to=5))).guess.do == "Guess the dog"
    assert tips(outlook_of(record(*marks("dog", range(1, 8)), play_to=5))).guess.do == "Guess Dog 8"


@pytest.mark.parametrize(
    ("exchange", "card", "moves"),
    [
        (Exchange.GOT, "dog-5", [swap("gave", "East", "North", "dog-5")]),
        (Exchange.GAVE, "dog-1", [swap("gave", "North", "East", "dog-1")]),
        (
            Exchange.BOTH_SHOWED,
            "dog-5",
            [swap("showed", "East", "North", "dog-5"), swap("showed", "North", "East", "dog")],
        ),
        (
            Exchange.ONLY_SAW,
            "dog-5",
            [swap("showed", "East", "North", "dog-5"), had_none("North", "dog")],
        ),
        (
            Exchange.ONLY_SHOWED,
            "dog-1",
            [swap("showed", "North", "East", "dog-1"), had_none("East", "dog")],
        ),
        (
            Exchange.GRABBED,
            "action",
            [{"kind": "grabbed", "from": "East", "to": "North", "card": "action"}],
        ),
        (
            Exchange.WAS_GRABBED,
            "dog-1",
            [{"kind": "grabbed", "from": "North", "to": "East", "card": "dog-1"}],
        ),
    ],
)
def test_each_exchange_is_the_moves_that_a_record_has(exchange, card, moves):
    taken = card if card == "action" else PetCard(Pet.DOG, int(card[-1]))
    assert as_written(exchange.moves("North", "East", Pet.DOG, taken)) == moves


def test_a_wild_ass_says_who_gave_and_who_had_none():
    moves = wild_ass("East", Pet.CAT, {"South": False, "West": False})
    moves += wild_ass("East", Pet.DOG, {"South": True})
    moves = as_written(moves)
    assert moves[-1] == swap("gave", "South", "East", "dog")
    assert replay(record(DEALT, *moves), "North")["holds_unseen"]["East"]["cat"] == 1


def test_a_seat_is_asked_only_for_cards_that_it_knows_and_the_coach_does_not():
    blank_peek = {**peeked("North", "cat-8"), "card": None}
    asked = [swap("gave", "East", "North", "reptile"), blank_peek]
    others = [swap("gave", "East", "West", "dog"), peeked("East", "dog-8")]
    game = game_of(record(DEALT, *others, *asked))
    assert Story(game, "North").blanks == game.round.moves[-2:]
    game = game_of(record(DEALT, blank_peek, peeked("North", "cat-8")))
    assert Story(game, "North").blanks == []
