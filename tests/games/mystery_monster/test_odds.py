"""The odds against simulated games, and against listing every deal."""

import random
from collections import Counter
from itertools import permutations
from math import prod

import pytest

from companion import replay
from tests.games.mystery_monster.simulation import (
    SIDES,
    is_unicorn,
    make_deck,
    play,
    record_of,
    side_for,
)

DECKS = [
    make_deck(4, 4, unicorns=["unicorn", "unicorn", "c0/unicorn"]),
    make_deck(3, 4, copies=2, unicorns=["c0/unicorn", "c1/unicorn", "unicorn"] * 2),
    make_deck(3, 3, copies=3, unicorns=["unicorn"] * 4),
    make_deck(5, 5, unicorns=[f"c{colour}/unicorn" for colour in range(5)]),
]
SMALL_DECKS = [
    make_deck(4, 4),
    make_deck(3, 4, unicorns=["unicorn", "unicorn", "c0/unicorn"]),
    make_deck(2, 4, copies=2, unicorns=["unicorn"]),
    make_deck(2, 3, copies=3, unicorns=["c1/unicorn"]),
]


def test_the_true_monster_is_never_ruled_out():
    met = Counter()
    for seed in range(160):
        rng = random.Random(seed)
        deck = DECKS[seed % len(DECKS)]
        players = rng.randint(2, min(6, (len(deck) - 3) // 4))
        game = play(seed, players, deck, logged=rng.choice([1, 1, 0.6]))
        met["recycled"] += game.recycled
        for upto in rng.sample(range(len(game.entries)), 3):
            for seat in (None, rng.choice(game.players)):
                result = replay(game.record(upto), seat)
                assert list(result["odds"]) == [p for p in result["alive"] if p != seat]
                for player, odds in result["odds"].items():
                    assert odds.get(game.monsters[player], 0) > 0, (seed, upto, seat, player)
                    assert sum(odds.values()) == pytest.approx(1)
                    met["unicorn"] += is_unicorn(game.monsters[player])
                    met["after an elimination"] += len(result["alive"]) < players
    assert min(met.values()) > 100, met


def fewest_copies(card, events):
    """The fewest copies that can act out every sighting, found by trying each way."""
    events = [event for event in events if event[0] == "out" or event[1] == card]
    monsters = [player for what, _, player in events if what == "monster"]
    for spare in range(len(events) + 1):
        ways = {tuple(sorted(["pile"] * spare + monsters))}
        for what, _, player in events:
            if what == "out":
                ways = {
                    tuple(sorted("pile" if at in (player, "loose") else at for at in way))
                    for way in ways
                }
            elif what != "monster":
                sources, to = (["pile"], "loose") if what == "flip" else (["pile", "loose"], player)
                ways = {
                    tuple(sorted((*way[:i], to, *way[i + 1 :])))
                    for way in ways
                    for i, at in enumerate(way)
                    if at in sources
                }
        if ways:
            break
    return spare + len(monsters)


def brute_force(record, seat):
    deck, entries = record["options"]["deck"], record["entries"]
    events, known, out_at, wrong = [], {}, {}, set()
    for entry in entries:
        kind, card, is_mine = entry["kind"], entry["card"], entry.get("player") == seat
        if kind == "monster" and is_mine:
            known[seat] = card
        elif kind == "exposed" or (kind == "drew" and is_mine):
            events.append(("flip", card, None))
        elif kind == "placed":
            events.append(("place", card, entry["victim"]))
        elif kind == "guessed":
            if entry["correct"]:
                known[entry["victim"]] = card
            else:
                wrong.add((entry["victim"], card))
            loser = entry["victim" if entry["correct"] else "player"]
            out_at[loser] = len(events)
            events.append(("out", None, loser))
    dealt = [("monster", card, player) for player, card in known.items()]

    def fit(player, monster):
        placed = [e for e in entries if e["kind"] == "placed" and e["victim"] == player]
        if is_unicorn(monster):
            poses = [fit(player, card) for card in deck if not is_unicorn(card)]
            return (0.5 ** len(placed) + sum(poses) / len(poses)) / 2
        sides = (all(side_for(e["card"], monster, s) == e["side"] for e in placed) for s in SIDES)
        return sum(sides) / 2

    hidden = [player for player in record["players"] if player not in known]
    copies = [(card, deck[:at].count(card)) for at, card in enumerate(deck)]
    weight = {}
    for player in hidden:
        for card, number in copies:
            is_seen = number < fewest_copies(card, dealt + events[: out_at.get(player)])
            is_out = is_seen or (player, card) in wrong
            weight[player, (card, number)] = 0 if is_out else fit(player, card)
    totals = {player: Counter() for player in hidden}
    for deal in permutations(copies, len(hidden)):
        if chance := prod(map(weight.get, zip(hidden, deal, strict=True))):
            for player, (card, _) in zip(hidden, deal, strict=True):
                totals[player][card] += chance
    return {
        player: {card: total / cards.total() for card, total in cards.items()}
        for player, cards in totals.items()
        if player not in out_at and player != seat
    }


@pytest.mark.parametrize("seed", range(32))
def test_on_small_decks_the_odds_equal_brute_force(seed):
    deck = SMALL_DECKS[seed % len(SMALL_DECKS)]
    players = 4 if len(deck) >= 19 else 3
    game = play(seed, players, deck, guessing=0.25, logged=1 if seed % 3 else 0.7)
    rng, first_move = random.Random(seed), min(players * 4, len(game.entries) - 1)
    for seat in [None] * (players == 3) + rng.sample(game.players, 2):
        record = game.record(rng.randrange(first_move, len(game.entries)))
        wanted, got = brute_force(record, seat), replay(record, seat)["odds"]
        assert got.keys() == wanted.keys()
        for player in wanted:
            assert got[player] == pytest.approx(wanted[player], abs=1e-12)


@pytest.mark.parametrize("seed", range(8))
def test_no_result_depends_on_another_players_secrets(seed):
    game = play(seed, 4, DECKS[seed % len(DECKS)])
    record = game.record(len(game.entries) * 2 // 3)
    for seat in (None, *game.players):
        secret = ("monster", "drew")
        kept = [e for e in record["entries"] if e["kind"] not in secret or e["player"] == seat]
        assert replay(record, seat) == replay(record | {"entries": kept}, seat)


def placed(victim, card, side):
    return {"kind": "placed", "victim": victim, "card": card, "side": side}


def test_a_misplaced_card_spoils_only_that_players_odds():
    deck = make_deck(3, 3, copies=2)
    entries = [placed("Bo", "c0/b0", "left"), placed("Bo", "c0/b0", "right")]
    odds = replay(record_of(["Ann", "Bo", "Cy"], deck, entries))["odds"]
    assert odds["Bo"] == {}
    assert odds["Ann"] == odds["Cy"] == pytest.approx(dict.fromkeys(deck[1:9], 1 / 8))


def test_two_players_who_can_only_be_the_same_card_have_no_odds():
    deck = make_deck(4, 4)
    marks = [
        {"kind": "marked", "player": "Ann", "victim": victim, "card": card}
        for victim in ("Bo", "Cy")
        for card in deck[1:]
    ]
    odds = replay(record_of(["Ann", "Bo", "Cy", "Di"], deck, marks), "Ann")["odds"]
    assert odds["Bo"] == odds["Cy"] == {}
    assert sum(odds["Di"].values()) == pytest.approx(1)


def test_a_unicorn_outlasts_any_number_of_placements():
    deck = make_deck(40, 40, unicorns=["unicorn"])
    entries = [placed("Bo", card, SIDES[at % 2]) for at, card in enumerate(deck[:1500])]
    assert replay(record_of(["Ann", "Bo"], deck, entries), "Ann")["odds"]["Bo"] == {"unicorn": 1}
