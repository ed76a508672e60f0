"""An Action Card's verdict, worked out from the entries alone."""

from itertools import permutations, product

import pytest

from companion import replay
from companion.games.shady_pets import RULES
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.chain import Outcome
from companion.games.shady_pets.rules.flow import Flow
from companion.games.shady_pets.rules.moves import Action, Gave, Played, Reacted, Reaction, Timed
from companion.games.shady_pets.wording.moves import instruction, story, verdict
from companion.table.log.fields import Fields

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
NO_WAY, FACIAL = Reaction.NO_WAY, Reaction.FACIAL
AMBUSH = Played("p", "Ann", Action.AMBUSH)


def flow_of(*moves):
    flow = Flow(PLAYERS)
    for move in moves:
        flow.follow(move)
    return flow


def card_of(*moves):
    return flow_of(*moves).cards["p"]


def reactions(letters):
    kinds = {"N": NO_WAY, "F": FACIAL}
    return [Reacted("p", n, kinds[letter], f"P{n}") for n, letter in enumerate(letters, 1)]


def by_the_ruling(letters):
    """Who gets the power, in the ruling's own words. A turn has one Facial, even a stopped one."""
    played = [(letter, f"P{n}") for n, letter in enumerate(letters, 1)]
    legal = [card for at, card in enumerate(played) if card[0] == "N" or "F" not in letters[:at]]
    pile = [("A", "Ann"), *legal]

    def counts(at):
        return not (at + 1 < len(pile) and pile[at + 1][0] == "N" and counts(at + 1))

    thieves = [player for at, (letter, player) in enumerate(pile) if letter == "F" and counts(at)]
    return [*thieves, "Ann"][0] if counts(0) else None


@pytest.mark.parametrize("length", range(9))
def test_every_chain_follows_the_ruling(length):
    for letters in map("".join, product("NF", repeat=length)):
        card, user = card_of(AMBUSH, *reactions(letters)), by_the_ruling(letters)
        outcome = {None: Outcome.BLOCKED, "Ann": Outcome.WORKS}.get(user, Outcome.STOLEN)
        assert (card.user, card.outcome) == (user, outcome), letters


@pytest.mark.parametrize(
    ("letters", "words"),
    [
        ("", "It works"),
        ("N", "P1 blocks it"),
        ("NN", "It works"),
        ("F", "P1 steals it"),
        ("FN", "It works"),
        ("FNN", "P1 steals it"),
        ("NF", "P1 blocks it"),
        ("NNF", "P3 steals it"),
        ("FNF", "It works"),
    ],
)
def test_the_verdict_is_the_same_in_whatever_order_the_entries_come(letters, words):
    for moves in permutations([Timed("p"), AMBUSH, *reactions(letters)]):
        assert verdict(card_of(*moves)) == words


def test_a_card_that_nobody_named_names_nobody():
    assert verdict(card_of(Reacted("p", 1, NO_WAY))) == "It is blocked"
    stolen = card_of(AMBUSH, Reacted("p", 1, FACIAL))
    assert (stolen.user, story(stolen, PLAYERS)) == (None, "Ann's Ambush was stolen")
    assert story(card_of(Timed("p")), PLAYERS) == "An Action Card"


@pytest.mark.parametrize("players", [("Bo", "Bo"), ("Bo", None), (None, "Bo"), (None, "Bo", None)])
def test_entries_for_one_place_are_one_card(players):
    card = card_of(AMBUSH, *(Reacted("p", 1, NO_WAY, player) for player in players))
    assert (verdict(card), len(card.reactions), card.next_place) == ("Bo blocks it", 1, 2)


def test_entries_for_one_place_are_two_cards_if_they_name_two_players_or_two_reactions():
    first = Reacted("p", 1, NO_WAY, "Bo")
    assert verdict(card_of(AMBUSH, first, Reacted("p", 1, NO_WAY, "Cy"))) == "It works"
    assert len(card_of(AMBUSH, first, Reacted("p", 1, FACIAL)).reactions) == 2


def test_of_two_facials_the_first_steals():
    card = card_of(AMBUSH, Reacted("p", 1, FACIAL, "Cy"), Reacted("p", 1, FACIAL, "Bo"))
    assert (card.user, len(card.reactions), len(card.standing)) == ("Cy", 2, 1)


def test_a_late_reaction_counts_and_is_late_unless_another_phone_had_it_in_time():
    late, in_time = Reacted("p", 1, NO_WAY, "Bo", is_late=True), Reacted("p", 1, NO_WAY, "Bo")
    assert story(card_of(AMBUSH, late), PLAYERS) == "Ann's Ambush was blocked (a No Way was late)"
    for moves in permutations([late, in_time]):
        assert story(card_of(AMBUSH, *moves), PLAYERS) == "Ann's Ambush was blocked"


def test_a_reaction_answers_only_the_card_that_it_names():
    flow = flow_of(AMBUSH, Played("q", "Bo", Action.DRAW_2), Reacted("p", 1, NO_WAY, "Cy"))
    assert [card.user for card in flow.cards.values()] == [None, "Bo"]
    assert flow.last == "Bo"


def test_a_thief_chooses_afresh_and_the_first_choices_return_with_the_card():
    moves = [Played("p", "Ann", Action.SHOWTIME, Pet.DOG, "Cy"), Reacted("p", 1, FACIAL, "Bo")]
    assert instruction(card_of(*moves), PLAYERS) == "Bo picks a player and a pet"
    moves.append(Played("p", pet=Pet.CAT, other="Di", place=1))
    assert instruction(card_of(*moves), PLAYERS) == "Bo and Di show each other a cat"
    moves.append(Reacted("p", 2, NO_WAY, "Ann"))
    assert instruction(card_of(*moves), PLAYERS) == "Ann and Cy show each other a dog"


def test_a_stolen_ambush_keeps_its_printed_pet_and_asks_the_thiefs_left():
    moves = AMBUSH, Played("p", pet=Pet.CAT), Reacted("p", 1, FACIAL, "Cy")
    assert instruction(card_of(*moves), PLAYERS) == "Di gives Cy a cat"
    flow = flow_of(*moves, Gave("Di", "Cy", Pet.CAT, None, "p"))
    assert not flow.is_unfinished(flow.card) and flow.answerable is None


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ({}, "Ann's Showtime: Ann and Cy show each other a dog"),
        ({"stolen_by": "Bo"}, "Bo stole Ann's Showtime: Bo and Cy show each other a dog"),
        ({"blocked": True}, "Ann's Showtime was blocked"),
    ],
)
def test_a_played_entry_of_format_2_still_reads_and_replaces_the_one_with_its_number(ending, words):
    said = {"kind": "played", "number": 3, "player": "Ann"}
    first = said | {"action": "ambush", "pet": "cat", "stolen_by": "Di"}
    second = said | {"action": "showtime", "pet": "dog", "with": "Cy"} | ending
    options = RULES.read_options(Fields({}))
    flow = flow_of(*(RULES.read_move(Fields(body, PLAYERS), options) for body in (first, second)))
    assert [story(card, PLAYERS) for card in flow.cards.values()] == [words]


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ({"kind": "turn", "player": "Nobody"}, "unknown player"),
        ({"kind": "played", "player": "Ann"}, "'play' is missing"),
        ({"kind": "played", "number": 1, "player": "Ann", "action": "nap"}, "unknown action"),
        ({"kind": "reacted", "play": "p", "place": 0, "reaction": "no_way"}, "'place'"),
        ({"kind": "reacted", "play": "p", "place": 1, "reaction": "nap"}, "unknown reaction"),
        ({"kind": "pencilled", "player": "Ann", "card": "dog-1", "note": "shown_by"}, "'with'"),
    ],
)
def test_a_bad_entry_is_named(entry, error):
    record = {"format": 2, "game": "shady-pets", "players": PLAYERS, "entries": [entry]}
    with pytest.raises(ValueError, match=f"entry 1: .*{error}"):
        replay(record)
