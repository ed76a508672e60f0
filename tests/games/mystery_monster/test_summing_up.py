"""The tracker's words are read back here, and must be true of the real monster."""

import re
from collections import Counter

from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.wording.tracker import summed_up
from tests.games.mystery_monster.simulation import is_unicorn, play
from tests.support.reviews import DECKS, as_seen_by


def holds(phrase, card):
    colour, beast = card.split("/")
    words = re.findall(r"[cb]\d", phrase.lower())
    if phrase.startswith("C"):
        return f"{colour} {beast}" in phrase.lower()
    if phrase.startswith("anything but "):
        return colour not in words and beast not in words
    if ", and some" in phrase:
        return colour in words and beast in words
    return phrase.startswith("one of") or colour in words or beast in words


def test_the_words_fit_the_real_monster_and_its_real_side():
    met = Counter()
    for seed in range(24):
        game = play(seed, 3, DECKS[seed % len(DECKS)], guessing=0.03, turns=30)
        sides = {e["player"]: e["related_side"] for e in game.entries if e["kind"] == "monster"}
        for upto in range(15, len(game.entries), 4):
            tracker = Tracker(as_seen_by(game.record(upto), "Ann"), "Ann")
            for victim in tracker.opponents:
                words, real = summed_up(tracker, victim), game.monsters[victim]
                both = re.match(r"If left is related: (.+?)\. If right: (.+?)\.", words)
                if words == f"No card lies beside {victim} yet.":
                    assert not tracker.game.placed[victim]
                elif is_unicorn(real):
                    met["Unicorn"] += 1
                    assert "a Unicorn" in words
                elif both:
                    met["either side"] += 1
                    assert holds(both[1 + (sides[victim] == "right")], real), words
                else:
                    met["plain"] += 1
                    assert holds(
                        re.match(rf"{victim}(?: is|'s monster:) (.+?)\.", words)[1], real
                    ), words
    assert len(met) == 3 and min(met.values()) > 20, met
