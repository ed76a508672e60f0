"""Guess or wait, as a race for the holders that are still shut.

Time is counted in laps of the table. At steady rates I cross cards off, opponents open holders and
my turn comes round. Dynamic programming over that gives my chance of winning after each choice.
"""

from functools import lru_cache
from math import exp, inf, sqrt

from companion.games.shady_pets.rules.game import VALUES

LEARNING = {2: 0.11, 3: 0.12, 4: 0.13, 5: 0.17}
"""How often in a lap a given hidden card is shown to me, by the number of players."""
HEATING = 0.15
"""What each opened holder adds to the opponents' pace on the others."""
TELLING = 0.1
"""What a card that I cross off adds to it, since they often see that card too."""
REFUTING = 1.0
"""What a refuted guess adds to it, over the cards that I had left, since they all see that one."""
TURNS = 2.0
"""From a moment taken at random, my turn is half a lap away."""
LOST_TURN = 1.5
LONGEST_ODDS = 4
POINT = 0.0005
"""What a point is worth beside a win. It settles choices that can't change who wins."""
DETAIL = {1: {1: 4}, 2: {2: 2, 1: 3}, 3: {3: 1, 2: 1, 1: 2}, 4: {4: 1, 3: 1, 2: 1, 1: 1}}
"""By holders shut now, then by holders shut later: the longest odds that I might then take.

A larger count of cards left falls to this one in a single, slower step.
"""
WAITS = [sum(1 / hidden for hidden in range(1, left)) for left in range(9)]
"""From so many cards left, how long it takes to be sure, if each is shown at a rate of 1."""

Holders = tuple[tuple[int, float], ...]
"""For each shut holder: the cards I have left, and how often in a lap an opponent opens it."""
Scores = tuple[int, int, int]
"""Mine, the best opponent's, and one that stands for each of the others."""


@lru_cache(maxsize=64)
def choose(
    holders: Holders, scores: Scores, players: int, target: int | None, is_free: bool = False
) -> int | None:
    """Which holder to guess if my turn is now, or None to wait. A free miss costs no points."""
    race = _Race(players, target, len(holders), is_free)
    sure = [index for index, (left, _) in enumerate(holders) if left == 1]
    if sure and race.run_wins(holders, scores):
        return sure[0]
    unsure = len(holders) - len(sure)
    may_risk = unsure == 1 or len(holders) <= 2 or race.is_won(scores[0] + VALUES[-len(holders)])
    guesses = race.guesses(holders, scores, LONGEST_ODDS if may_risk else 1)
    if not guesses:
        return None
    best = max(guesses, key=guesses.__getitem__)
    return best if guesses[best] >= race.waiting(holders, scores)[0] else None


class _Race:
    """The more holders are shut, the less finely it looks ahead, which keeps it quick."""

    def __init__(self, players: int, target: int | None, shut: int, is_free: bool) -> None:
        self._rivals = players - 1
        self._target, self._is_free = target, is_free
        self._learning = LEARNING[players]
        self._shut = shut
        self._values: dict[tuple[Holders, Scores], float] = {}

    def is_won(self, score: int) -> bool:
        return self._target is not None and score >= self._target

    def run_wins(self, holders: Holders, scores: Scores) -> bool:
        """Whether guessing all that I am sure of takes every holder, or settles the game."""
        values = VALUES[-len(holders) :]
        sure = sum(left == 1 for left, _ in holders)
        mine = scores[0] + sum(values[:sure])
        is_out_of_reach = self._target is None and mine > scores[1] + sum(values[sure:])
        return sure == len(holders) or self.is_won(mine) or is_out_of_reach

    def guesses(self, holders: Holders, scores: Scores, longest: int) -> dict[int, float]:
        """What each guess with odds of 1 in `longest` or better leads to."""
        value, guesses = VALUES[-len(holders)], {}
        mine, leader, rest = scores
        for index, (left, pace) in enumerate(holders):
            if left <= longest:
                others = holders[:index] + holders[index + 1 :]
                worth = self._my_turn(others, (mine + value, leader, rest))
                if left > 1:
                    refuted = (left - 1, pace + REFUTING / left)
                    after = (*holders[:index], refuted, *holders[index + 1 :])
                    cost = 0 if self._is_free else value
                    wrong = self._away(after, (mine - cost, leader, rest), LOST_TURN)
                    worth = (worth + (left - 1) * wrong) / left
                guesses[index] = worth
        return guesses

    def waiting(self, holders: Holders, scores: Scores) -> tuple[float, float]:
        """My chance if I wait for the next thing to happen, and how often in a lap it does."""
        value, heat = VALUES[-len(holders)], HEATING * (self._shut - len(holders))
        mine, leader, rest = scores
        by_leader = (mine, leader + value, rest)
        by_other = (mine, max(leader, rest + value), rest)
        if self._rivals == 2:
            by_other = (mine, by_other[1], min(leader, rest + value))
        share = 1 / self._rivals
        worth = rate = 0.0
        for index, (left, pace) in enumerate(holders):
            before, behind = holders[:index], holders[index + 1 :]
            lost = self._value(before + behind, by_leader)
            if share < 1:
                lost = share * lost + (1 - share) * self._value(before + behind, by_other)
            worth += (pace + heat) * lost
            rate += pace + heat
            if left > 1:
                fewer = min(left - 1, DETAIL[self._shut][len(holders)])
                speed = self._learning / (WAITS[left] - WAITS[fewer])
                learnt = (fewer, pace + TELLING * (left - fewer))
                worth += speed * self._value((*before, learnt, *behind), scores)
                rate += speed
        return worth / rate, rate

    def _value(self, holders: Holders, scores: Scores) -> float:
        """My chance from a moment between turns."""
        value = self._values.get((holders, scores))
        if value is None:
            value = self._ending(holders, scores)
            if value is None:
                value, rate = self.waiting(holders, scores)
                best = self._best_guess(holders, scores)
                if best > value:
                    value = (rate * value + TURNS * best) / (rate + TURNS)
            self._values[holders, scores] = value
        return value

    def _my_turn(self, holders: Holders, scores: Scores) -> float:
        ending = self._ending(holders, scores)
        if ending is not None:
            return ending
        return max(self._value(holders, scores), self._best_guess(holders, scores))

    def _best_guess(self, holders: Holders, scores: Scores) -> float:
        longest = DETAIL[self._shut][len(holders)]
        return max(self.guesses(holders, scores, longest).values(), default=-inf)

    def _away(self, holders: Holders, scores: Scores, laps: float) -> float:
        value, rate = self.waiting(holders, scores)
        quiet = exp(-rate * laps)
        return quiet * self._value(holders, scores) + (1 - quiet) * value

    def _ending(self, holders: Holders, scores: Scores) -> float | None:
        """None while the round goes on."""
        mine, leader, rest = scores
        if self._target is not None and max(mine, leader) >= self._target:
            return (mine >= self._target) + POINT * mine
        if holders:
            return None
        if self._target is None:
            return (mine > leader) + (mine == leader) / 2 + POINT * mine
        # A lead counts for less the more rounds there are still to play.
        spread = 3 * sqrt(self._target - max(mine, leader)) + 3
        leads = [min(50.0, (score - mine) / spread) for score in (leader, rest)]
        return 1 / (1 + exp(leads[0]) + (self._rivals - 1) * exp(leads[1])) + POINT * mine
