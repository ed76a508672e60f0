"""Exact odds of each monster, over every way that the hidden ones could have been dealt.

The deals are never listed. Going through the deck card by card, it is enough to keep a total
for each set of players who have a monster so far, and 6 players make only 64 sets.
"""

from collections.abc import Sequence
from functools import cache

from companion.games.mystery_monster.coach.bluff import likelihoods
from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.moves import Player
from companion.games.mystery_monster.rules.tracker import Tracker

Odds = dict[Card, float]
Group = int
"""A set of players, one bit each."""
Shares = list[tuple[Group, float]]
"""For one card: each group who could all have it as their monster, and the weight of that."""


def odds(tracker: Tracker) -> dict[Player, Odds]:
    """For each living opponent, the cards that are still possible and their chances."""
    game = tracker.game
    # Whoever stayed in longer has fewer copies open to them, so they choose first.
    hidden = [p for p in (*game.alive, *reversed(game.gone)) if p not in tracker.known]
    fits = {player: _fit(tracker, player) for player in hidden}
    shares = {
        card: _shares([(fits[p][card], tracker.sightings.unseen(card, p)) for p in hidden])
        for card in game.deck
    }
    chances = dict(zip(hidden, _chances(shares, len(hidden)), strict=True))
    return {player: chances[player] for player in tracker.opponents}


def _fit(tracker: Tracker, player: Player) -> Odds:
    own_side = tracker.notes.related_side if player == tracker.seat else None
    sides = [own_side] if own_side else list(Side)
    fit = likelihoods(tracker.game.deck, tracker.game.placed[player], sides)
    fit = {card: 0 if tracker.is_elsewhere(player, card) else fit[card] for card in fit}
    best = max(fit.values()) or 1
    return {card: chance / best for card, chance in fit.items()}


def _shares(players: Sequence[tuple[float, int]]) -> Shares:
    """From each player's fit to a card, and the copies of it that can be theirs."""
    shares: Shares = [(0, 1.0)]
    for at, (fit, copies) in enumerate(players):
        if fit:
            shares += [
                (group | 1 << at, weight * fit * (copies - group.bit_count()))
                for group, weight in shares
                if copies > group.bit_count()
            ]
    return shares[1:]


def _chances(shares: dict[Card, Shares], count: int) -> list[Odds]:
    everyone = (1 << count) - 1
    nobody_yet = [1.0] + [0.0] * everyone
    before = [nobody_yet]
    for card_shares in shares.values():
        before.append(_with_card(before[-1], card_shares, everyone))
    totals = before.pop()
    dealt = everyone & ~_unexplained(totals)

    chances: list[Odds] = [{} for _ in range(count)]
    after = nobody_yet
    for card, card_shares in reversed(shares.items()):
        earlier = before.pop()
        for group, weight in card_shares:
            if group & ~dealt:
                continue
            rest = dealt ^ group
            ways = weight * sum(earlier[some] * after[rest ^ some] for some in _subsets(rest))
            for at in range(count):
                if ways and group >> at & 1:
                    chances[at][card] = chances[at].get(card, 0) + ways / totals[dealt]
        after = _with_card(after, card_shares, everyone)
    return [{card: min(1.0, p) for card, p in reversed(found.items())} for found in chances]


def _with_card(totals: list[float], shares: Shares, everyone: Group) -> list[float]:
    grown = totals.copy()
    for group, weight in shares:
        for others in _subsets(everyone ^ group):
            grown[others | group] += totals[others] * weight
    return grown


def _unexplained(totals: list[float]) -> Group:
    """The players whom no deal fits, alone or together. A misplaced card spoils only theirs."""
    unexplained = 0
    for group, total in enumerate(totals):
        if not total and all(totals[part] for part in _subsets(group) if part != group):
            unexplained |= group
    return unexplained


@cache
def _subsets(group: Group) -> tuple[Group, ...]:
    return tuple(part for part in range(group + 1) if part & group == part)
