"""The guide's orders on every turn of simulated rounds, against what really happened.

Each table plays by the rulebook with its own cards and its own count of whose turn it is. It tells
the app what a guided table would. GUIDED_ROUNDS sets the number of rounds of each game.
"""

import os
import random

import pytest

from companion.games.mystery_monster.wording import orders as monster
from companion.games.scare_tactix.wording import guide as scare
from companion.games.shady_pets.rules.moves import Action
from companion.games.shady_pets.wording import guide as pets
from companion.table.reading.guidance import guidance
from tests.games.mystery_monster.simulation import make_deck, side_for
from tests.support.shady_games import EACH_AND_FACE_UP, PETS
from tests.support.tables import enter, own_seat, seated

SEEDS = range(int(os.environ.get("GUIDED_ROUNDS", "6")))
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


class Guided:
    def __init__(self, game, names, find_orders, options=None):
        self.table, self._find = seated(*names, game=game, options=options)[0], find_orders
        self.say("turn", guide="lessons")

    def say(self, kind, **fields):
        assert enter(self.table, kind, again=kind != "turn", **fields).counts

    @property
    def orders(self):
        view = self.table.view
        return self._find(view.play, guidance(view).turns)

    def offers(self, *topics):
        assert [choice.topic for choice in self.orders.choices] == list(topics)

    def tells(self, *orders):
        said = [lesson.order for lesson in self.orders.lessons]
        assert len(said) == len(orders) and all(map(str.startswith, said, orders)), (said, orders)

    def goes_on_to(self, player):
        orders = self.orders
        assert orders.following == player
        for move in orders.closing:
            self.table.enter(move, own_seat(self.table))
        self.say("turn", player=player)


@pytest.mark.parametrize("seed", SEEDS)
def test_shady_pets(seed):
    rng, names = random.Random(seed), NAMES[: 2 + seed % 4]
    guide = Guided("shady-pets", names, lambda game, turns: pets.orders(game, turns, None))
    holders = {pet: f"{pet}-{rng.randint(1, 8)}" for pet in PETS}
    pile = [c for pet in PETS for n in range(1, 9) if (c := f"{pet}-{n}") != holders[pet]]
    rng.shuffle(pile)
    each, face_up = EACH_AND_FACE_UP[len(names)]
    hands = {name: [pile.pop() for _ in range(each)] for name in names}
    for _ in range(face_up):
        guide.say("exposed", card=pile.pop())
    player, lost = rng.choice(names), set()
    guide.say("turn", player=player)
    for play in map(str, range(1000)):
        assert guide.orders.is_missed == (player in lost)
        guide.offers(*() if player in lost else ("guess", "action", "face_up"))
        if player not in lost:
            assert f"for {25 - 5 * len(holders)} points" in guide.orders.choices[0].hint
        roll = rng.random()
        if player in lost:
            lost.remove(player)
        elif roll < 0.25:
            if _guesses(rng, guide, player, hands, holders):
                lost.add(player)
            if not holders:
                return
        elif roll < 0.4 and hands[player]:
            guide.say("exposed", player=player, card=hands[player].pop())
            guide.tells(f"{player} draws one more card")
            guide.offers()
        elif roll < 0.9:  # In the other turns the table enters nothing.
            _action_card(rng, guide, play, player, hands)
            guide.offers()
        guide.goes_on_to(player := _left_of(player, names))
    raise AssertionError("the round never ended")


def _left_of(player, names):
    return names[(names.index(player) + 1) % len(names)]


def _guesses(rng, guide, player, hands, holders):
    """Returns whether it cost a turn."""
    while holders:
        pet, value = rng.choice([*holders]), 25 - 5 * len(holders)
        held = [(p, c) for p in hands for c in hands[p] if p != player and c.startswith(pet)]
        if held and rng.random() < 0.5:
            shower, card = rng.choice(held)
            hands[shower].remove(card)
            guide.say("guessed", player=player, card=card, refuted_by=shower)
            assert (
                f"{player} loses {value} points, and their next" in guide.orders.lessons[-1].order
            )
            guide.offers()
            return True
        answer = holders.pop(pet)
        card = rng.choice([answer, *(c for c in hands[player] if c.startswith(pet))])
        guide.say("guessed", player=player, card=card, revealed=answer)
        verb = "wins" if card == answer else "loses"
        assert guide.orders.lessons[-1].order.startswith(f"{player} {verb} {value} points")
        guide.offers(*["guess"] * (card == answer))
        if card != answer or rng.random() < 0.5:
            break
    return False


def _action_card(rng, guide, play, player, hands):
    names, action = [*hands], rng.choice([*Action]).value
    guide.say("played", play=play, player=player, action=action)
    guide.say("timed", play=play)
    # Who has the power after each card. A No Way puts things back as they were before the last.
    powers, thief = [None, player], None
    for place in range(1, rng.choice([1, 1, 2, 3, 4, 5])):
        by = rng.choice([name for name in names if name != player])
        is_facial = thief is None and powers[-1] and rng.random() < 0.5
        thief = by if is_facial else thief
        powers.append(by if is_facial else powers[-2])
        reaction = "facial" if is_facial else "no_way"
        guide.say("reacted", play=play, place=place, reaction=reaction, player=by)
    if (user := powers[-1]) is None:
        guide.tells("A No Way stopped the card")
        return
    left = _left_of(user, names)
    other = left if len(names) == 2 else "another player"
    order = {
        "ambush": f"{left} gives {user} one pet of the kind on the card. {left} chooses",
        "amplify": f"{user} draws 4",
        "draw_2": f"{user} draws 2",
        "expose": f"Everyone but {user} turns",
        "grab_bag": f"{user} takes a card from {other}",
        "showtime": f"{user} and {other} secretly show",
        "sneak_peek": f"{user} secretly looks",
        "wild_ass": f"Everyone gives {user}",
    }[action]
    stolen = [f"{user} stole"] * (user != player)
    guide.tells(*stolen, order)
    assert not (action == "sneak_peek" and "crosses it off" in guide.orders.note)
    if action == "expose":
        for name in (name for name in names if name != user and hands[name]):
            guide.say("exposed", player=name, card=hands[name].pop(), play=play)
        guide.tells(*stolen, order)


@pytest.mark.parametrize("seed", SEEDS)
def test_mystery_monster(seed):
    rng, names, victim_is_next = random.Random(seed), NAMES[: 2 + seed % 5], seed % 2 == 1
    deck = make_deck(6, 6)
    guide = Guided(
        "mystery-monster",
        names,
        lambda game, turns: monster.orders(game, turns, game.alive),
        {"deck": deck, "victim_plays_next": victim_is_next},
    )
    pile = rng.sample(deck, len(deck))
    monsters, player = {name: pile.pop() for name in names}, rng.choice(names)
    guide.say("turn", player=player)
    while True:
        rivals = [name for name in monsters if name != player]
        guide.offers(*(f"placed {name}" for name in rivals), "guess")
        victim, is_given = rng.choice(rivals), len(pile) > 1 and rng.random() < 0.8
        if is_given:
            card = pile.pop()
            side = side_for(card, monsters[victim], "left")
            guide.say("placed", victim=victim, card=card, side=side)
            guide.tells(f"If it came from {player}'s hand, {player} takes")
        else:
            card = rng.choice([monsters[victim], pile[0]])
            loser = victim if card == monsters[victim] else player
            guide.say("guessed", player=player, victim=victim, card=card, correct=loser == victim)
            del monsters[loser]
            if len(monsters) == 1:
                return
            guide.tells(f"{loser} is out")
        guide.offers()
        player = victim if is_given and victim_is_next else _left_of(player, names)
        while player not in monsters:
            player = _left_of(player, names)
        guide.goes_on_to(player)


@pytest.mark.parametrize("seed", SEEDS)
def test_scare_tactix(seed):
    rng, names = random.Random(seed), NAMES[: 2 + seed % 5]
    guide = Guided("scare-tactix", names, lambda g, turns: scare.orders(g, turns, g.players))
    player, scores = rng.choice(names), dict.fromkeys(names, 0)
    guide.say("turn", player=player)
    # These are entered late, and are no purchase.
    for name in names * 2:
        guide.table.enter(scare.GhostJoined(name, 5), None, again=True)
    while True:
        guide.offers("scare", "draw", "buy", "sabotage")
        roll, victim = rng.random(), rng.choice([name for name in names if name != player])
        if roll < 0.4:
            guide.say("scared", player=player, level=(level := rng.randint(3, 12)))
            scores[player] += level
            if scores[player] >= {2: 60, 3: 48}.get(len(names), 36):
                return
            guide.tells(f"{player} keeps the human face up: {level} points")
        elif roll < 0.55:
            guide.table.enter(scare.GhostJoined(player, 2), None, again=True)
            guide.tells(f"{player} adds the ghost")
        elif roll < 0.7:
            guide.table.enter(scare.GhostChanged(victim, 0, 1), None, again=True)
            guide.tells(f"{victim}'s ghost has Fear Power 1")
        assert bool(guide.orders.choices) == (roll >= 0.7)
        guide.goes_on_to(player := names[names.index(player) - 1])
