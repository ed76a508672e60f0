"""The risk of guessing now, and whom to play a card on."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log2

from companion.games.mystery_monster.coach.bluff import likelihoods
from companion.games.mystery_monster.coach.odds import Odds, odds
from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Placed, Player
from companion.games.mystery_monster.rules.tracker import Tracker


@dataclass(frozen=True)
class BestGuess:
    victim: Player
    card: Card
    risk: float
    """The chance that it is wrong, and the guesser is out."""


@dataclass(frozen=True)
class Clue:
    """What playing a card on an opponent would tell about their monster."""

    victim: Player
    bits: float
    """From 0, nothing, to 1, which halves what they can be."""
    goes_left: float


def best_guesses(all_odds: Mapping[Player, Odds]) -> list[BestGuess]:
    """The likeliest card of each opponent, the safest guess first."""
    guesses = []
    for victim, chances in all_odds.items():
        if chances:
            card = max(chances, key=lambda card: round(chances[card], 12))
            guesses.append(BestGuess(victim, card, 1 - chances[card]))
    return sorted(guesses, key=lambda guess: round(guess.risk, 12))


def clues(game: Game, seat: Player | None, card: Card) -> list[Clue]:
    """Each opponent that the card could be played on, the most telling first."""
    tracker = Tracker(game, seat)
    tracker.sightings.in_play(card)
    found = [_clue(game, victim, card, left) for victim, left in odds(tracker).items() if left]
    # A first card tells nothing by itself, but it lets the next one tell.
    return sorted(found, key=lambda clue: (-round(clue.bits, 9), len(game.placed[clue.victim])))


def _clue(game: Game, victim: Player, card: Card, chances: Odds) -> Clue:
    placed = game.placed[victim]
    so_far = likelihoods(game.deck, placed)
    then_left = likelihoods(game.deck, [*placed, Placed(victim, card, Side.LEFT)])
    left = {monster: then_left[monster] / so_far[monster] for monster in chances}
    goes_left = sum(chances[monster] * left[monster] for monster in chances)
    noise = sum(chances[monster] * _entropy(left[monster]) for monster in chances)
    return Clue(victim, max(0.0, _entropy(goes_left) - noise), goes_left)


def _entropy(chance: float) -> float:
    return -sum(p * log2(p) for p in (chance, 1 - chance) if 0 < p < 1)
