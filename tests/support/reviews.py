"""Checks each sentence of a review against what a simulated player really saw.

The oracles count deals from the simulators' own cards, and share no code with the app.
"""

import re
from collections import Counter
from functools import cache
from math import factorial, prod
from random import Random

from benchmarks.coach_players import Paper
from benchmarks.coach_simulator import Simulation
from companion.games import GAMES
from companion.games.mystery_monster.wording.review import review as monster_review
from companion.games.shady_pets.wording.review import review as pets_review
from companion.table.game.records import play_through, read_record
from tests.games.mystery_monster.simulation import SIDES, is_unicorn, make_deck, play, side_for
from tests.games.mystery_monster.test_odds import fewest_copies

PETS = ("dog", "cat", "hamster", "reptile")
DECKS = [
    make_deck(6, 5, unicorns=["unicorn"] * 2),
    make_deck(5, 6),
    make_deck(4, 4, copies=2, unicorns=["unicorn"]),
    make_deck(5, 5, unicorns=[f"c{colour}/unicorn" for colour in range(5)]),
]


def as_seen_by(record, seat):
    return play_through(read_record(record, GAMES.rules), seat)


class Bold(Paper):
    def guess(self):
        cards = min(self.sheet().values(), key=len)
        is_tempted = len(cards) <= 3 and self.random.random() < 0.15
        return self.random.choice(cards) if is_tempted else super().guess()


def pets_round(seed):
    """The table, and after each entry what each player had seen and which holders were open."""
    moments = []

    def watch(table):
        opened = {str(pet) for pet in table.game.round.solved}
        seen = {name: {card.key for card in cards} for name, cards in table.seen.items()}
        moments.append((seen, {n: {*map(str, pets)} for n, pets in table.peeked.items()}, opened))

    return Simulation([Bold] * (2 + seed % 4), seed, watch=watch).play(), moments


def pets_left(table, moment, seat, pet):
    """The numbers that the holder has in some deal, which must all have as many deals."""
    (seen, peeked, opened), answer = moment, table.holders[pet].key
    looked_in = {table.holders[other].key for other in opened | peeked[seat]}
    hidden = [f"{p}-{n}" for p in PETS for n in range(1, 9)]
    hidden = [card for card in hidden if card not in seen[seat] | looked_in]
    if answer in looked_in:
        return [answer]
    shut = [other for other in PETS if other != pet and table.holders[other].key not in looked_in]
    deals = {}
    for card in (card for card in hidden if card.startswith(pet)):
        rest = [other for other in hidden if other != card]
        holders = prod(sum(c.startswith(other) for c in rest) for other in shut)
        deals[card] = holders * factorial(len(rest) - len(shut))
    assert len(set(deals.values())) == 1 and answer in deals
    return list(deals)


def check_pets(seed):
    """Returns how many claims of each kind were checked."""
    table, moments = pets_round(seed)
    checked = Counter()
    for seat in table.names:
        if review := pets_review(as_seen_by(table.record(), seat).round, seat):
            _check_pets_review(table, moments, seat, review, checked)
            _check_slip(table, seat, Random(f"{seed} {seat}"))
            checked["slip"] += 1
        else:
            assert not any(seat in (e.get("to"), e.get("from")) for e in table.entries)
            checked["too little"] += 1
    return checked


def _check_slip(table, seat, rng):
    """The same round, with the real card of one pet crossed off by mistake."""
    record, pet = table.record(), rng.choice(PETS)
    card, entries = table.holders[pet], record["entries"]
    opening = next(at for at, entry in enumerate(entries) if entry.get("revealed") == card.key)
    mark = {"kind": "marked", "player": seat, "card": card.key}
    entries.insert(rng.randint(len(table.names), opening), mark)
    review = pets_review(as_seen_by(record, seat).round, seat)
    about = [(review.steps[at], words) for at, words in review.moments]
    assert [pair for pair in about if pet in " ".join(pair).lower()] == [
        (f"{card}: you crossed it off.", f"You had crossed off the real {pet}: a slip?")
    ]


def _check_pets_review(table, moments, seat, review, checked):
    truths = [{pet: pets_left(table, m, seat, pet) for pet in PETS} for m in moments]

    def in_sight(at):
        seen, _, opened = moments[at]
        return opened, {card for card in seen[seat] if card.split("-")[0] not in opened}

    # Each step is a moment that the player really lived through, and they come in order.
    at, places = 0, []
    for step, words in enumerate(review.steps):
        known = review.known_at(step)
        shown = {pet: [card.key for card in known.sheet.candidates(pet)] for pet in PETS}
        opened = {str(pet) for pet in known.sheet.solved}
        later = range(at + bool(step), len(truths))
        alike = (
            n for n in later if (table.entries[n]["kind"] == "guessed") == ("guessed" in words)
        )
        crossed = {card.key for card in known.sheet.crossings if card.pet not in opened}
        at = next(n for n in alike if (truths[n], *in_sight(n)) == (shown, opened, crossed))
        assert all(known.odds(pet) == len(shown[pet]) for pet in PETS)
        places.append(at)
        named = {
            f"{p.lower()}-{n}" for p, n in re.findall(r"(Dog|Cat|Hamster|Reptile) (\d)", words)
        }
        named |= {card.key for card in known.sheet.peeks.values()}
        seen, peeked, _ = moments[at]
        looked_in = {table.holders[pet].key for pet in opened | peeked[seat]}
        aloud = {e["card"] for e in table.entries[: at + 1] if e["kind"] == "guessed"}
        assert named <= seen[seat] | looked_in | aloud, words
        checked["step"] += 1
    assert len(review.moments) <= 3
    for step, words in review.moments:
        now, before = truths[places[step]], truths[places[step - 1]]
        if found := re.fullmatch(
            r"You knew the (\w+) from here, when it was worth (\d+)\.(?: You won (\d+)!)?", words
        ):
            kind, pet = "knew", found[1]
            first = next(n for n, truth in enumerate(truths) if len(truth[pet]) == 1)
            assert len(now[pet]) == 1 and (not step or len(before[pet]) > 1)
            assert pet not in moments[first][2] and int(found[2]) == 5 + 5 * len(moments[first][2])
            end = next(n for n, moment in enumerate(moments) if pet in moment[2])
            has_won = (table.entries[end]["player"], table.entries[end]["card"]) == (
                seat,
                *now[pet],
            )
            assert found[3] == (str(5 * len(moments[end][2])) if has_won else None)
        elif found := re.fullmatch(r"That guess was 1 in (\d)\. (You got it|Bad luck)!", words):
            kind, guess = "guess", table.entries[places[step]]
            left = truths[places[step] - 1][guess["card"].split("-")[0]]
            assert (guess["kind"], guess["player"]) == ("guessed", seat) and guess["card"] in left
            assert len(left) == int(found[1])
            assert (guess.get("revealed") == guess["card"]) == (found[2] == "You got it")
        else:
            found = re.fullmatch(r"This clue (halved|cut) your (\w+)s,? from (\d) to (\d)\.", words)
            kind, counts = "clue", (len(before[found[2]]), len(now[found[2]]))
            assert counts == (int(found[3]), int(found[4]))
            assert (found[1] == "halved") == (counts[0] == 2 * counts[1])
        checked[kind] += 1


def monsters_left(deck, players, entries, seat):
    """For each hidden monster, the cards that it is in some deal which fits these entries."""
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
            known.update({entry["victim"]: card} if entry["correct"] else {})
            wrong.update([] if entry["correct"] else [(entry["victim"], card)])
            loser = entry["victim" if entry["correct"] else "player"]
            out_at[loser] = len(events)
            events.append(("out", None, loser))
    dealt = [("monster", card, player) for player, card in known.items()]
    seen = cache(lambda card, upto: fewest_copies(card, dealt + events[:upto]))

    def can_be(player, card, copy):
        placed = [e for e in entries if e["kind"] == "placed" and e["victim"] == player]
        fits = is_unicorn(card) or any(
            all(side_for(e["card"], card, side) == e["side"] for e in placed) for side in SIDES
        )
        return fits and (player, card) not in wrong and copy >= seen(card, out_at.get(player))

    copies = [(card, deck[:at].count(card)) for at, card in enumerate(deck)]
    open_to = {p: [c for c in copies if can_be(p, *c)] for p in players if p not in known}

    def can_deal(rest, used):
        free = (card for card in open_to[rest[0]] if card not in used) if rest else ()
        return not rest or any(can_deal(rest[1:], {*used, card}) for card in free)

    def others(player):
        return sorted((p for p in open_to if p != player), key=lambda p: len(open_to[p]))

    return {p: {c[0] for c in open_to[p] if can_deal(others(p), {c})} for p in open_to}


def check_monsters(seed):
    deck, checked = DECKS[seed % len(DECKS)], Counter()
    game = play(seed, 2 + seed % 5, deck, guessing=0.06)
    while game.entries[-1]["kind"] == "exposed":
        game.entries.pop()  # The simulator fills the middle again after the win.
    _guess_like_people(game, Random(seed))
    for seat in game.players:
        if review := monster_review(as_seen_by(game.record(), seat), seat):
            _check_monster_review(game, seat, review, checked)
        else:
            assert all(e["victim"] == seat for e in game.entries if e["kind"] == "placed")
            checked["too little"] += 1
    return checked


def _guess_like_people(game, rng):
    """A wrong guess names a card that could have been right, where there is one."""
    for at, entry in enumerate(game.entries):
        if entry["kind"] == "guessed" and not entry["correct"]:
            left = monsters_left(game.deck, game.players, game.entries[:at], entry["player"])
            others = sorted(left[entry["victim"]] - {game.monsters[entry["victim"]]})
            entry["card"] = rng.choice(others or [entry["card"]])


def _check_monster_review(game, seat, review, checked):
    public = [n for n, e in enumerate(game.entries) if e["kind"] not in ("monster", "drew")]
    ends = [*public, len(game.entries)]

    def left(step, victim):
        cards = monsters_left(game.deck, game.players, game.entries[: ends[step]], seat)[victim]
        assert game.monsters[victim] in cards
        return {card for card in cards if not is_unicorn(card)}, any(map(is_unicorn, cards))

    def named(words):
        return {f"c{colour}/{b.lower()}" for colour, b in re.findall(r"C(\d) (B\d|Unicorn)", words)}

    assert len(review.steps) == len(ends) and len(review.moments) <= 3
    for step, words in enumerate(review.steps[1:], 1):
        assert named(words) <= {game.entries[public[step - 1]]["card"]}
        checked["step"] += 1
    last = review.known_at(len(public))
    found_out = {e["victim"] for e in game.entries if e.get("correct")}
    assert set(last.known) == found_out | {seat}
    hand = [e["card"] for e in game.entries if e["kind"] == "drew" and e["player"] == seat]
    assert [card.key for card in last.notes.hand] == hand
    for step, words in review.moments:
        entry = game.entries[public[step - 1]]
        if found := re.fullmatch(r"From here, (\w+) had to be C\d B\d( or a Unicorn)?\.", words):
            kind, (cards, may_be_unicorn) = "known", left(step, found[1])
            assert cards == named(words) and len(left(step - 1, found[1])[0]) > 1
            assert found[2] or not may_be_unicorn
        elif found := re.fullmatch(r"From here, only a Unicorn fitted (\w+)\.", words):
            kind = "Unicorn"
            assert left(step, found[1]) == (set(), True) and left(step - 1, found[1])[0]
        elif found := re.fullmatch(r"(\d+) ordinary monsters fitted that guess\. (.+)!", words):
            kind, (cards, _) = "guess", left(step - 1, entry["victim"])
            assert (entry["player"], len(cards)) == (seat, int(found[1])) and entry["card"] in cards
            assert found[2] == ("You got it" if entry["correct"] else "Bad luck")
        else:
            kind, pattern = "clue", r"This clue cut (\w+)'s ordinary monsters from (\d+) to (\d+)\."
            victim, *counts = re.fullmatch(pattern, words).groups()
            assert [str(len(left(at, victim)[0])) for at in (step - 1, step)] == counts
        checked[kind] += 1
