import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.shady_pets import RULES
from companion.games.shady_pets.rules.cards import CARDS, CARDS_OF, Pet, read_card
from companion.games.shady_pets.rules.deal import DEALS
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import (
    Action,
    Dealt,
    Exposed,
    Gave,
    Marked,
    Peeked,
    Played,
    Showed,
)
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.rules.sheet import Mark, Sheet
from companion.games.shady_pets.wording.doubts import doubt_words
from companion.table.log.fields import Fields
from tests.support.shady_games import random_game

DOGS = CARDS_OF[Pet.DOG]


def sheet_after(*moves, **options):
    game = Game(["A", "B"], Options())
    for move in moves:
        game.apply(move)
    return Sheet(game.round, "A", **options)


@given(st.integers())
def test_true_entries_never_cross_the_mystery_pet_off(seed):
    rng = random.Random(seed)
    true = random_game(rng, most=60)
    seat, game = rng.choice(true.players), Game(true.players, Options())
    for entry, holders in zip(true.entries, true.holders, strict=True):
        game.apply(RULES.read_move(Fields(entry, true.players), game.options))
        sheet = Sheet(game.round, seat)
        for answer in map(read_card, holders.values()):
            assert answer in sheet.candidates(answer.pet)
            assert answer not in sheet.crossings or sheet.crossings[answer].mark is Mark.SOLVED
        if entry.get("player") == seat and entry["kind"] == "dealt":
            assert set(map(read_card, entry["cards"])) <= sheet.crossings.keys()


def test_a_peek_gives_the_answer_but_does_not_show_on_the_sheet():
    sheet = sheet_after(Peeked("A", Pet.DOG, DOGS[2]))
    assert (sheet.candidates(Pet.DOG), sheet.crossings) == ([DOGS[2]], {})


def test_the_table_is_right_about_a_mistaken_peek():
    sheet = sheet_after(Peeked("A", Pet.DOG, DOGS[0]), Exposed(DOGS[0], None))
    assert sheet.candidates(Pet.DOG) == list(DOGS[1:])


def test_crossing_off_all_eight_leaves_no_candidates():
    sheet = sheet_after(*(Marked("A", card) for card in DOGS))
    assert sheet.candidates(Pet.DOG) == [] and sheet.is_used_up(Pet.DOG)


def test_a_paper_sheet_has_only_its_own_marks():
    moves = Exposed(DOGS[0], None), Marked("A", DOGS[1]), Marked("B", DOGS[2])
    assert list(sheet_after(*moves, with_public=False).crossings) == [DOGS[1]]


def test_only_a_bare_mark_can_be_tapped_away():
    sheet = sheet_after(Dealt("A", DOGS[:1]), Marked("A", DOGS[0]), Marked("A", DOGS[1]))
    assert [crossing.is_bare_mark for crossing in sheet.crossings.values()] == [False, True]


@pytest.mark.parametrize("players", DEALS)
def test_every_deal_uses_all_28_cards(players):
    deal = DEALS[players]
    assert players * deal.each + deal.face_up + deal.in_draw_pile == 28


def test_a_hand_is_checked_for_its_size_and_against_the_face_up_cards():
    sizes = [n for n in range(20) if DEALS[2].hand_doubt(CARDS[:n], []) is None]
    assert sizes == [10, 11, 12, 13, 14]
    assert "Dog 1 can't be in your hand" in doubt_words(DEALS[3].hand_doubt(DOGS, DOGS[:1]))
    assert "Dog 1 can't be in your hand" in doubt_words(DEALS[3].face_up_doubt(DOGS[:4], DOGS[:1]))


@pytest.mark.parametrize("written", ["dog-7", "Dog 7", "DOG-7", " dog7 ", "Red 7"])
def test_a_card_as_people_write_it(written):
    assert read_card(written) == DOGS[6]


def test_a_colour_that_is_not_known_is_not_guessed():
    with pytest.raises(ValueError, match="no pet is known to be blue"):
        read_card("Blue 7")


@pytest.mark.parametrize(
    ("action", "before", "since", "known"),
    [
        (Action.SHOWTIME, [], DOGS[:1], DOGS[:1]),
        (Action.AMBUSH, [], DOGS[:1], DOGS[:1]),
        (Action.SHOWTIME, DOGS[:1], [], []),
        (Action.SHOWTIME, [], DOGS[:2], []),
        (Action.WILD_ASS, [], DOGS[:1], []),
    ],
)
def test_a_lone_cross_made_during_a_card_is_what_that_card_showed(action, before, since, known):
    early, late = ([Marked("A", card) for card in cards] for cards in (before, since))
    passed = (Showed if action is Action.SHOWTIME else Gave)("B", "A", Pet.DOG, None)
    hand = sheet_after(*early, Played(1, "A", action), *late, passed).hand
    assert (hand.shown_by, hand.blanks) == (dict.fromkeys(known, "B"), [] if known else [passed])
