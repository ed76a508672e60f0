"""Whole games of Mystery Monster with real piles of cards. It shares no code with the app."""

import random
from dataclasses import dataclass

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
SIDES = ["left", "right"]


def make_deck(colours, beasts, copies=1, unicorns=()):
    return [f"c{c}/b{b}" for c in range(colours) for b in range(beasts)] * copies + [*unicorns]


def is_unicorn(card):
    return card.endswith("unicorn")


def side_for(card, monster, related_side):
    colour, _, beast = card.rpartition("/")
    is_related = colour == monster.split("/")[0] or beast == monster.split("/")[1]
    return related_side if is_related else SIDES[related_side == "left"]


def record_of(players, deck, entries, **options):
    return {
        "format": 1,
        "game": "mystery-monster",
        "players": list(players),
        "options": {"deck": deck, **options},
        "entries": list(entries),
    }


@dataclass
class Played:
    players: list
    deck: list
    monsters: dict
    entries: list
    recycled: int
    """How many cards came off the pile after going back under it."""

    def record(self, upto=None):
        return record_of(self.players, self.deck, self.entries[:upto])


def play(seed, count, deck, guessing=0.12, logged=1.0, turns=200):
    """`logged` is the share of entries that get written down. Guesses always do."""
    rng = random.Random(seed)
    players, pile = NAMES[:count], rng.sample(deck, len(deck))
    entries, fresh = [], len(deck)

    def log(kind, **fields):
        if kind == "guessed" or rng.random() < logged:
            entries.append({"kind": kind, **fields})

    def draw():
        nonlocal fresh
        fresh -= 1
        return pile.pop(0)

    def refill():
        for cards in [*(hands[player] for player in alive), middle]:
            while len(cards) < 3 and pile:
                middle.append(draw())
                log("exposed", card=middle[-1])
                if cards is not middle:
                    cards.append(middle.pop(rng.randrange(len(middle))))

    monsters = {player: draw() for player in players}
    related = {player: rng.choice(SIDES) for player in players}
    hands = {player: [draw(), draw(), draw()] for player in players}
    for player in players:
        log("monster", player=player, card=monsters[player], related_side=related[player])
        for card in hands[player]:
            log("drew", player=player, card=card)
    # A Unicorn poses as an ordinary card, or picks each side at random, or always picks one.
    ordinary = [card for card in deck if not is_unicorn(card)]
    bluffs = {
        player: rng.choice([rng.choice(ordinary), "random", "stubborn"]) for player in players
    }
    alive, middle, beside = list(players), [], {player: [] for player in players}
    refill()

    for _ in range(turns):
        if len(alive) == 1:
            break
        player, victim = rng.sample(alive, 2)
        sources = [cards for cards in (hands[player], middle) if cards]
        if not sources or rng.random() < guessing:
            card = rng.choice([monsters[victim], rng.choice(deck)])
            is_right = card == monsters[victim]
            log("guessed", player=player, victim=victim, card=card, correct=is_right)
            loser = victim if is_right else player
            alive.remove(loser)
            theirs = [monsters[loser], *hands[loser], *beside[loser]]
            pile.extend(rng.sample(theirs, len(theirs)))
        else:
            source = rng.choice(sources)
            card = source.pop(rng.randrange(len(source)))
            acts_as = bluffs[victim] if is_unicorn(monsters[victim]) else monsters[victim]
            if acts_as in ("random", "stubborn"):
                side = rng.choice(SIDES) if acts_as == "random" else related[victim]
            else:
                side = side_for(card, acts_as, related[victim])
            beside[victim].append(card)
            log("placed", victim=victim, card=card, side=side)
        refill()
    return Played(players, deck, monsters, entries, max(0, -fresh))
