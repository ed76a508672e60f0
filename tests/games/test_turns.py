"""The marker in simulated games of all three kinds. The oracle is who really played next."""

from itertools import pairwise
from random import Random

import pytest

from benchmarks.taps_rounds import ToldRound
from companion import replay
from companion.games import GAMES
from companion.table.game.turns import GoesFirst, TurnGiven, Turns
from companion.table.log.fields import Fields

NAMES = ["North", "East", "South", "West"]
DECK = [f"c{colour}/b{beast}" for colour in range(8) for beast in range(8)]
CARDS = {"sneak": "sneak_peek", "wild": "wild_ass", "grab": "grab_bag", "draw": "draw_2"}


def markers(game, options, turns, skips, seed):
    """`turns` has each turn's entries and its next player. Yields whether the marker agrees."""
    rules, random = GAMES.rules(game), Random(seed)
    play = rules.start(NAMES, read := rules.read_options(Fields(options)))
    play.apply(GoesFirst("North"))
    for entries, following in turns:
        is_needed = any(entry["kind"] == "guessed" for entry in entries)
        if entries and (is_needed or random.random() >= skips):
            for entry in entries:
                play.apply(rules.read_move(Fields(entry, NAMES), read))
            yield play.turns.now == following


def shady_pets(seed):
    told = ToldRound(seed).told
    for number, (turn, following) in enumerate(pairwise(told), 1):
        entries = [e for e in turn.entries if e["kind"] in ("exposed", "guessed", "peeked")]
        if turn.card:
            card = {"kind": "played", "number": number, "player": turn.player}
            if entries:
                word = turn.card.split()[0]
                card |= {"action": CARDS.get(word, word), "stolen_by": turn.user}
            entries = [card, *entries]
        yield entries, following.player


def mystery_monster(seed, victim_plays_next):
    random, alive, player = Random(seed), list(NAMES), "North"
    for card in DECK:
        victim = random.choice([name for name in alive if name != player])
        entry = {"kind": "placed", "player": player, "victim": victim, "card": card, "side": "left"}
        if random.random() < 0.1:
            entry |= {"kind": "guessed", "correct": random.random() < 0.5}
            alive.remove(victim if entry["correct"] else player)
        if len(alive) == 1:
            return
        at = NAMES.index(player) + 1
        player = next(name for name in NAMES[at:] + NAMES[:at] if name in alive)
        player = victim if victim_plays_next and victim in alive else player
        yield [entry], player


def scare_tactix(seed):
    """Drawing cards is the one action that leaves nothing to enter."""
    random = Random(seed)
    for turn in range(30):
        scare = {"kind": "scared", "player": NAMES[-turn % 4], "level": 1}
        yield [scare] * (random.random() < 0.6), NAMES[-(turn + 1) % 4]


@pytest.mark.parametrize("skips", [0, 0.2])
@pytest.mark.parametrize("seed", range(20))
def test_the_marker_is_right_after_every_entry(seed, skips):
    games = [("shady-pets", {}, shady_pets(seed)), ("scare-tactix", {}, scare_tactix(seed))]
    for way in (False, True):
        options = {"deck": DECK, "victim_plays_next": way}
        games.append(("mystery-monster", options, mystery_monster(seed, way)))
    for game in games:
        found = list(markers(*game, skips, seed))
        assert found and all(found), game[0]


def test_a_purchase_and_a_sabotage_take_a_turn_and_the_deal_does_not():
    def ghost(player):
        return {"kind": "ghost", "player": player, "power": 3}

    sabotage = {"kind": "ghost_changed", "player": "North", "ghost": 0, "power": 1}
    turns = [([ghost("North")] * 2, "North"), ([ghost("North")], "West"), ([sabotage], "South")]
    assert list(markers("scare-tactix", {}, turns, 0, 0)) == [True] * 3


def test_lost_turns_with_two_players():
    turns = Turns(["Ann", "Bo"])
    turns.apply(GoesFirst("Ann"))
    order = []
    for is_refuted in (True, False, False, True, True, False):
        order.append(player := turns.now)
        turns.took(player, None)
        if is_refuted:
            turns.lose_next(player)
    assert order == ["Ann", "Bo", "Bo", "Ann", "Bo", "Ann"]


def test_the_next_round_starts_as_the_first_did_unless_turns_were_dropped():
    turns = Turns(NAMES)
    turns.apply(GoesFirst("East"))
    turns.took("East", None)
    turns.lose_next("East")
    assert (turns.next_round(NAMES).now, turns.next_round(NAMES).lost) == ("East", set())
    assert turns.next_round(["North", "South"]).now == "South"
    turns.apply(TurnGiven(None))
    assert turns.next_round(NAMES).now is None


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        ({"kind": "turn", "player": "Nobody"}, "unknown player"),
        ({"kind": "played", "player": "North"}, "'number' is missing"),
        ({"kind": "played", "number": 1, "player": "North", "action": "nap"}, "unknown action"),
        ({"kind": "pencilled", "player": "North", "card": "dog-1", "note": "shown_by"}, "'with'"),
    ],
)
def test_a_bad_entry_is_named(entry, error):
    record = {"format": 2, "game": "shady-pets", "players": NAMES, "entries": [entry]}
    with pytest.raises(ValueError, match=f"entry 1: .*{error}"):
        replay(record)
