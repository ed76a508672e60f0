"""What really happened at a table: public moves, in their order, that the rules accept."""

from companion.games import GAMES
from companion.games.mystery_monster.rules import moves as monster
from companion.games.mystery_monster.rules.box import EXAMPLE
from companion.games.mystery_monster.rules.cards import Side, side_for
from companion.games.scare_tactix.rules.moves import GhostJoined, Scared
from companion.games.score_pad.rules.moves import Scored
from companion.games.shady_pets.rules import moves as pets
from companion.games.shady_pets.rules.cards import CARDS_OF, Pet
from companion.table.game.history_hooks import tidy
from companion.table.log.fields import Fields

NAMES = ["North", "East", "South", "West", "Centre"]


def true_game(rng, key, size=None, targets=(30, 50, 50, None)):
    """The players, the options, each (player, move), and the game as it ended."""
    options, choose = {
        "shady-pets": ({"play_to": rng.choice(targets)}, _shady_pets),
        "mystery-monster": ({"box": EXAMPLE.to_options()}, _mystery_monster),
        "scare-tactix": ({}, _scare_tactix),
        "score-pad": ({"lowest_wins": True, "name": "Golf", "rounds": 5}, _score_pad),
    }[key]
    rules, players = GAMES.rules(key), NAMES[: size or rng.randint(2, 5)]
    game, events = rules.start(players, rules.read_options(Fields(options))), []
    for event in choose(rng, game):
        game.apply(event[1])
        events.append(event)
        if game.winners:
            break
    return players, options, events, game


def _shady_pets(rng, game):
    while True:
        holders = {pet: rng.choice(CARDS_OF[pet]) for pet in Pet}
        while shut := [pet for pet in Pet if pet not in game.round.solved]:
            # The first players are the best, so that somebody gets to the target.
            player, roll = rng.choice([*game.players, *game.players[:1]]), rng.random()
            answer = holders[rng.choice(shut)]
            other = rng.choice([card for card in CARDS_OF[answer.pet][:3] if card != answer])
            if roll < 0.2 and other not in game.round.face_up:
                yield player, pets.Exposed(other)
            elif 0.2 < roll < 0.35:
                shower = rng.choice([name for name in game.players if name != player])
                by = None if other in game.round.face_up else shower
                yield player, pets.Guess(player, other, pets.Refuted(by))
            else:
                yield (
                    player,
                    pets.Guess(player, other if roll > 0.95 else answer, pets.Revealed(answer)),
                )
        yield rng.choice(game.players), pets.NextRound()


def _mystery_monster(rng, game):
    pile = rng.sample([card for card in game.deck if not card.is_unicorn], 30)
    monsters = {player: pile.pop() for player in game.players}
    while True:
        player, victim = rng.sample(game.alive, 2)
        if rng.random() < 0.7 and len(pile) > 5:
            card = pile.pop()
            yield player, monster.Placed(victim, card, side_for(card, monsters[victim], Side.LEFT))
        else:
            is_right = rng.random() < 0.6
            yield (
                player,
                monster.Guess(player, victim, monsters[victim] if is_right else pile[0], is_right),
            )


def _score_pad(rng, game):
    while True:
        round = game.open_round
        player = rng.choice(game.waiting(round))
        yield player, Scored(round, player, tidy(rng.randint(-20, 60) / 2))


def _scare_tactix(rng, game):
    while True:
        for player in game.players:
            if rng.random() < 0.2:
                yield player, GhostJoined(player, rng.randint(1, 5))
            elif rng.random() < 0.8:
                yield player, Scared(player, rng.randint(4, 12))
