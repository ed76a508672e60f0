import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import replay
from companion.games.mystery_monster import RULES
from companion.games.mystery_monster.coach.advice import best_guesses, clues
from companion.games.mystery_monster.coach.odds import odds
from companion.games.mystery_monster.rules.box import EXAMPLE, box_of, read_box
from companion.games.mystery_monster.rules.cards import Card, Side, side_for
from companion.games.mystery_monster.rules.deal import is_too_small
from companion.games.mystery_monster.rules.deck import read_deck
from companion.games.mystery_monster.rules.moves import Monster
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.rules.posing import side_to_show
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.wording.tracker import no_fit, why_not, why_not_if
from companion.table.log.fields import Fields
from tests.games.mystery_monster.simulation import record_of

PLAYERS = ["Ann", "Bo", "Cy"]
GRID = [
    f"{c}/{b}" for c in ("red", "blue", "green", "pink") for b in ("yeti", "troll", "imp", "elf")
]
DECK = [*GRID, "unicorn", "red/unicorn"]
RED_YETI, RED_IMP, BLUE_ELF = Card("red", "yeti"), Card("red", "imp"), Card("blue", "elf")


def placed(victim, card, side="left"):
    return {"kind": "placed", "victim": victim, "card": card, "side": side}


def exposed(card):
    return {"kind": "exposed", "card": card}


def guessed(player, victim, card, correct):
    return {"kind": "guessed", "player": player, "victim": victim, "card": card, "correct": correct}


def mine(kind, card, **more):
    return {"kind": kind, "player": "Ann", "card": card, **more}


def result(*entries, deck=DECK, seat="Ann"):
    return replay(record_of(PLAYERS, deck, entries), seat)


def game_of(*entries, deck=DECK, **options):
    options = RULES.read_options(Fields({"deck": deck, **options}))
    game = RULES.start(PLAYERS, options)
    for entry in entries:
        game.apply(RULES.read_move(Fields(entry, PLAYERS), options))
    return game


@pytest.mark.parametrize("typed", ["red/yeti", "Red/Yeti", " RED / yeti ", "red yeti", "Red-Yeti"])
def test_cards_are_read_as_people_type_them(typed):
    assert result(exposed(typed))["odds"]["Bo"].keys() == set(DECK) - {"red/yeti"}


def test_a_deck_keeps_its_first_spelling_and_may_have_names_of_two_words():
    deck = read_deck(["Sky Blue/Sea Serpent", "sky blue / imp", "UNICORN", "sky blue/Unicorn"])
    assert deck.colours == ["Sky Blue"]
    assert deck.read("sky blue sea serpent").key == "Sky Blue/Sea Serpent"
    assert [card.is_unicorn for card in deck] == [False, False, True, True]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([exposed("red/dragon")], "entry 1: unknown card 'red/dragon'"),
        ([placed("Bo", "red/imp", "up")], "unknown side 'up'"),
        ([placed("Zed", "red/imp")], "unknown player 'Zed'"),
        ([guessed("Bo", "Cy", "red/imp", None)], "'correct' is missing"),
        ([guessed("Bo", "Cy", "red/imp", "yes")], "'correct' must be true or false"),
        ([guessed("Bo", "Bo", "red/imp", True)], "Bo can't guess their own"),
        ([placed("Bo", "red/imp"), placed("Cy", "red/imp")], "2: Red Imp is already on Bo's left"),
        ([placed("Bo", "red/imp"), placed("Bo", "red/imp", "right")], "already on Bo's left"),
        ([placed("Bo", "red/imp"), exposed("red/imp")], "already on Bo's left"),
        ([exposed("red/imp"), guessed("Bo", "Cy", "red/imp", True)], "seen elsewhere"),
        ([guessed("Bo", "Cy", "red/imp", True), placed("Cy", "red/elf")], "Cy is already out"),
        ([guessed("Bo", "Cy", "red/imp", False)] * 2, "Bo is already out"),
        (
            [guessed("Bo", "Cy", "red/imp", False), guessed("Ann", "Cy", "red/imp", True)],
            "Cy is already known not to be Red Imp",
        ),
    ],
)
def test_a_record_that_cannot_be_right_says_why(entries, cause):
    for seat in (None, "Ann"):
        with pytest.raises(ValueError, match=cause):
            result(*entries, seat=seat)


@pytest.mark.parametrize(
    "deck", [None, [], "red/imp", [3], ["imp"], ["a/b/c"], ["/imp"], ["a/"], ["a/b"] * 2001]
)
def test_a_malformed_deck_is_refused(deck):
    with pytest.raises(ValueError, match="'deck'"):
        result(deck=deck)


def test_a_deck_too_small_says_so_and_still_loads():
    assert not is_too_small(15, 3)
    assert "warning" not in result()
    assert "3 players need 15 cards, and it has 14" in result(deck=DECK[:14])["warning"]
    assert "too small" in RULES.report(result(deck=DECK[:2]))


def test_the_last_one_standing_wins_and_later_entries_do_not_count():
    over = [guessed("Ann", "Bo", "red/imp", False), guessed("Cy", "Bo", "red/elf", True)]
    ended = result(*over, guessed("Cy", "Ann", "pink/elf", False), seat="Cy")
    assert ended == {"alive": ["Cy"], "winners": ["Cy"], "odds": {}}
    assert "Won by Cy" in RULES.report(ended)


def test_one_card_entered_twice_counts_once():
    once = [exposed("red/imp"), placed("Bo", "red/imp")]
    assert result(once[0], *once, once[1]) == result(*once)


OUT = guessed("Cy", "Bo", "pink/elf", False)


@pytest.mark.parametrize(
    ("entries", "left"),
    [
        ([exposed("red/imp"), placed("Cy", "red/imp")], 2),
        ([mine("drew", "red/imp"), placed("Cy", "red/imp")], 2),
        ([exposed("red/imp"), exposed("red/imp")], 1),
        ([exposed("red/imp"), mine("drew", "red/imp")], 1),
        ([placed("Cy", "red/imp"), exposed("red/imp")], 1),
        ([placed("Cy", "red/imp"), mine("drew", "red/imp")], 2),
        ([placed("Cy", "red/imp"), OUT, exposed("red/imp")], 2),
        ([exposed("red/imp"), OUT, exposed("red/imp")], 2),
        ([placed("Ann", "red/imp"), OUT, exposed("red/imp")], 1),
        ([guessed("Bo", "Cy", "red/imp", True), exposed("red/imp")], 2),
        ([exposed("red/imp"), guessed("Bo", "Cy", "red/imp", True)], 1),
        ([exposed("red/imp"), mine("monster", "red/imp")], 1),
    ],
)
def test_the_fewest_copies_that_fit_are_counted(entries, left):
    assert Tracker(game_of(*entries, deck=DECK * 3), "Ann").sightings.unseen(RED_IMP) == left


def test_where_a_note_disagrees_with_the_table_the_table_is_right():
    seen = placed("Bo", "red/imp")
    assert result(mine("monster", "red/imp"), seen) == result(seen)
    assert Notes(game_of(mine("monster", "red/imp"), seen), "Ann").is_monster_in_doubt
    caught = guessed("Bo", "Ann", "blue/elf", True)
    assert result(mine("monster", "red/imp"), caught) == result(caught)


def test_a_player_is_told_where_a_card_goes():
    assert side_for(RED_IMP, RED_YETI, Side.RIGHT) is Side.RIGHT
    assert side_for(Card("blue", "yeti"), RED_YETI, Side.RIGHT) is Side.RIGHT
    assert side_for(Card("red", "unicorn"), RED_YETI, Side.RIGHT) is Side.RIGHT
    assert side_for(BLUE_ELF, RED_YETI, Side.RIGHT) is Side.LEFT
    assert side_for(Card(None, "unicorn"), RED_YETI, Side.RIGHT) is Side.LEFT
    assert side_for(RED_IMP, Card("red", "unicorn"), Side.RIGHT) is None
    note = mine("monster", "red/yeti", related_side="right")
    game = game_of(note, placed("Ann", "red/imp"), placed("Ann", "blue/elf"))
    assert [move.card for move in Notes(game, "Ann").misplaced] == [RED_IMP]


def test_the_tracker_says_why_a_card_is_out():
    game = game_of(
        mine("drew", "pink/imp"),
        exposed("green/elf"),
        placed("Bo", "red/imp"),
        placed("Bo", "red/troll", "right"),
        OUT,
    )
    tracker = Tracker(game, "Ann")
    assert tracker.readings("Bo", Card("blue", "imp")) == [Side.LEFT]
    assert tracker.readings("Bo", Card("blue", "troll")) == [Side.RIGHT]
    assert tracker.readings("Bo", Card("red", "unicorn")) == list(Side)
    assert [why_not_if(tracker, "Bo", RED_YETI, side) for side in Side] == [
        "Red Troll is red too, but it went right.",
        "Red Imp is red too, but it went left.",
    ]
    assert (
        why_not_if(tracker, "Bo", BLUE_ELF, Side.LEFT)
        == "Red Imp is not related, but it went left."
    )
    keys = ("pink/imp", "green/elf", "red/imp", "pink/elf")
    assert [why_not(tracker, "Bo", game.deck.read(key)) for key in keys] == [
        "You have seen it.",
        "It was face up in the middle.",
        "It was played on Bo.",
        "Cy guessed it, and was wrong.",
    ]
    assert tracker.warning("Bo") is None


def test_a_seats_own_monster_is_not_the_only_cross_on_a_grid():
    note = mine("monster", "red/yeti")
    assert Tracker(game_of(note), "Ann").gives_monster_away("Bo")
    assert Tracker(game_of(note), "Ann", with_monster=False).readings("Bo", RED_YETI)
    later = Tracker(game_of(note, placed("Bo", "red/imp"), placed("Bo", "blue/elf")), "Ann")
    assert (later.gives_monster_away("Bo"), later.gives_monster_away("Cy")) == (False, True)
    assert not later.readings("Bo", RED_YETI)
    later.game.apply(Monster("Ann", Card("red", "unicorn"), None))
    assert Tracker(later.game, "Ann").gives_monster_away("Bo")


def test_when_no_ordinary_card_fits_it_is_a_unicorn_or_a_slip():
    odd = [placed("Bo", "red/imp"), placed("Bo", "red/imp", "right")]
    tracker = Tracker(game_of(*odd, deck=DECK * 2), "Ann")
    assert "Bo is a Unicorn, or a card was misplaced" in no_fit(tracker, "Bo")
    assert "no Unicorn is left" in no_fit(Tracker(game_of(*odd, deck=GRID * 2), "Ann"), "Bo")


def test_the_draw_pile_empties_and_fills_again():
    cards = [placed("Cy", card) for card in GRID[:4]]
    assert [game_of(*cards[:n]).draw_pile for n in range(5)] == [3, 2, 1, 0, 0]
    assert game_of(*cards, OUT).draw_pile == len(DECK) - 2 * 4 - 3


def test_who_played_last_is_known_only_from_an_entry_that_names_them():
    card = placed("Cy", "red/imp")
    assert game_of(card).last is None
    assert game_of(card | {"player": "Bo"}).last == "Bo"
    assert game_of(guessed("Ann", "Bo", "red/imp", True)).last == "Ann"
    assert game_of(guessed("Ann", "Bo", "red/imp", True), card).last is None


def test_the_coach_picks_the_opponent_that_a_card_splits():
    # Bo is an imp or a troll, of some colour other than red. Nothing is known of Cy.
    game = game_of(placed("Bo", "red/imp"), placed("Bo", "red/troll", "right"), deck=GRID)
    bo, cy = clues(game, "Ann", BLUE_ELF)
    assert (bo.victim, cy.victim) == ("Bo", "Cy")
    assert (bo.goes_left, bo.bits, cy.bits) == pytest.approx((0.5, 1, 0))
    # A red card is related to none of them, so it shows which side is which: imp or troll.
    assert clues(game, "Ann", RED_YETI)[0].bits == pytest.approx(1)
    # Both copies of a card go to the same side, so the second tells nothing.
    again = game_of(placed("Bo", "red/imp"), deck=GRID * 2)
    assert [clue.victim for clue in clues(again, "Ann", RED_IMP)] == ["Cy", "Bo"]
    safest = best_guesses(odds(Tracker(game, "Ann")))[0]
    assert (safest.victim, safest.risk) == ("Bo", pytest.approx(5 / 6))


def test_a_box_gives_the_same_result_as_its_list_of_cards():
    box = EXAMPLE.to_options()
    listed = record_of(PLAYERS, [card.key for card in EXAMPLE.deck.copies.elements()], [])
    assert replay(listed | {"options": {"box": box}}) == replay(listed)
    assert len(json.dumps(box)) < 200


@given(st.lists(st.sampled_from(DECK), min_size=1).map(lambda cards: ["red/imp", *cards[:11]]))
def test_any_list_of_cards_can_be_described_as_a_box(cards):
    deck = read_deck(cards)
    assert read_box(Fields(box_of(deck).to_options())).deck.copies == deck.copies


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"colours": [" "]}, "at least one colour"),
        ({"colours": ["red", "Red "]}, "twice"),
        ({"beasts": ["Unicorn"]}, "Leave Unicorns out"),
        ({"beasts": ["a/b"]}, "a sign"),
        ({"beasts": ["x" * 17]}, "16 letters at most"),
        ({"beasts": list("abcdefghijklm")}, "12 beasts at most"),
        ({"copies": 0}, "from 1 to 12"),
        ({"odd": {"red/cat": 1}}, "unknown card"),
    ],
)
def test_a_box_that_cannot_be_right_says_why(change, cause):
    with pytest.raises(ValueError, match=cause):
        read_box(Fields(EXAMPLE.to_options() | change))


CARDS = st.sampled_from(["red/imp", "blue/elf", "unicorn"])
SEATS = st.sampled_from(PLAYERS)
ENTRIES = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(list(RULES.kinds)),
        "player": SEATS,
        "victim": SEATS,
        "card": CARDS,
        "side": st.sampled_from(Side),
        "correct": st.booleans(),
    }
)


@given(st.lists(ENTRIES, max_size=25), st.integers(1, 2))
def test_whatever_the_table_accepts_every_seat_can_work_out(entries, copies):
    game = game_of(deck=DECK * copies)
    for entry in entries:
        with suppress(ValueError):
            if not game.winners:
                game.apply(RULES.read_move(Fields(entry, PLAYERS), game.options))
    for seat in PLAYERS:
        tracker = Tracker(game, seat)
        for victim, chances in odds(tracker).items():
            assert chances.keys() <= set(tracker.candidates(victim))
            assert not chances or sum(chances.values()) == pytest.approx(1)
            for card in set(game.deck) - set(tracker.candidates(victim)):
                reasons = [tracker.why_not_if(victim, card, side) for side in Side]
                assert tracker.why_not(victim, card) or all(reasons)


def test_a_unicorn_is_shown_a_side_that_keeps_an_ordinary_monster_possible():
    def is_hidden(*entries):
        return not Tracker(game_of(*entries), None).warning("Ann")

    firsts = set()
    for seed in map(str, range(10)):
        entries = [mine("monster", "unicorn", related_side="left")]
        for card in random.Random(seed).sample(GRID, 7):
            side = side_to_show(game_of(*entries), "Ann", Card(*card.split("/")), seed)
            if is_hidden(*entries, placed("Ann", card, side.other)):
                assert is_hidden(*entries, placed("Ann", card, side))
            entries.append(placed("Ann", card, side))
        firsts.add(entries[1]["side"])
    assert firsts == {"left", "right"}


def test_until_play_begins_nobodys_own_monster_is_crossed_off():
    # The tracker says that it is left open, so that must hold for all.
    game = game_of(mine("monster", "red/yeti"), *map(exposed, GRID[1:4]), deck=GRID[:15])
    assert Tracker(game, "Ann").gives_monster_away("Bo")
