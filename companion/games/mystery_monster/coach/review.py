"""A finished game as one seat saw it, and when each opponent's monster could have been known."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from companion.games.mystery_monster.coach.odds import odds
from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import (
    Exposed,
    Guess,
    Left,
    Marked,
    Monster,
    Move,
    Placed,
    Player,
)
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.rules.tracker import Tracker, clash


class Known(NamedTuple):
    step: int
    victim: Player
    card: Card | None
    """The one ordinary card that was left, if any was."""
    may_be_unicorn: bool


class Gamble(NamedTuple):
    step: int
    fitting: int
    is_right: bool


class Mistake(NamedTuple):
    """An opponent's real monster was ruled out."""

    step: int
    victim: Player
    is_own_mark: bool


class BestClue(NamedTuple):
    step: int
    victim: Player
    was: int
    now: int


Finding = Known | Gamble | Mistake | BestClue


class LookBack(NamedTuple):
    events: list[Move | Left]
    """One for each step after the deal."""
    known_at: Callable[[int], Tracker]
    findings: list[list[Finding]]
    """Each kind, with its best first."""


def look_back(game: Game, seat: Player) -> LookBack | None:
    """None if no card was entered beside any opponent."""
    victims = [player for player in game.players if player != seat and game.placed[player]]
    if not victims:
        return None
    past = _Past(game, seat)
    slips = {victim: slip for victim in victims if (slip := past.ruled_out(victim))}
    # Where the entries rule out the real monster, nothing that follows from them can be trusted.
    sound = [victim for victim in victims if victim not in slips]
    findings: list[list[Finding]] = [
        [*filter(None, map(past.known, sound))],
        [*past.guesses(sound)],
        [*filter(None, map(past.crossed_off, sound)), *slips.values()],
        [*past.best_clue(sound)],
    ]
    return LookBack([*past.public.values()], past.tracker, findings)


class _Past:
    """Step 0 is the deal, and each public move is a step."""

    def __init__(self, game: Game, seat: Player) -> None:
        self._game, self._seat = game, seat
        # A player knew their monster from the start, however late they noted it.
        self._moves = sorted(game.story(), key=lambda move: not isinstance(move, Monster))
        if Notes(game, seat).is_monster_in_doubt:
            self._moves = [move for move in self._moves if not isinstance(move, Monster)]
        public = Exposed, Placed, Guess, Left
        places = [at for at, move in enumerate(self._moves) if isinstance(move, public)]
        self.public = {step: self._moves[at] for step, at in enumerate(places, 1)}
        self._ends = [*places, len(self._moves)]
        self._real = {guess.victim: guess.card for guess in game.out.values() if guess.is_right}
        self._fitting = cache(self._count_deals)

    def tracker(self, step: int, *, with_marks: bool = True) -> Tracker:
        game = Game(self._game.players, self._game.options)
        for move in self._moves[: self._ends[step]]:
            if isinstance(move, Left):
                game.reseat([player for player in game.alive if player != move.loser])
            elif with_marks or not isinstance(move, Marked):
                game.apply(move)
        return Tracker(game, self._seat)

    def known(self, victim: Player) -> Known | None:
        step = self._first(victim, lambda step: len(self._ordinary(step, victim)) <= 1)
        if step is None or not self._fitting(step)[victim]:
            return None
        left = self._ordinary(step, victim)
        if not left:
            return Known(step, victim, None, may_be_unicorn=True)
        # The same whether or not the last Unicorn is this seat's own.
        masked = Tracker(self.tracker(step, with_marks=False).game, self._seat, with_monster=False)
        may_be_unicorn = any(card.is_unicorn for card in masked.candidates(victim))
        return Known(step, victim, left[0], may_be_unicorn)

    def guesses(self, victims: list[Player]) -> Iterator[Gamble]:
        for step, move in reversed(self.public.items()):
            if isinstance(move, Guess) and move.player == self._seat and move.victim in victims:
                left = self._ordinary(step - 1, move.victim)
                if len(left) > 1 and move.card in left:
                    yield Gamble(step, len(left), move.is_right)

    def ruled_out(self, victim: Player) -> Mistake | None:
        real = self._real.get(victim)
        step = real and self._first(victim, lambda step: real not in self._fitting(step)[victim])
        return None if step is None else Mistake(step, victim, is_own_mark=False)

    def crossed_off(self, victim: Player) -> Mistake | None:
        real = self._real.get(victim)
        if real is None or (mark := Marked(self._seat, victim, real)) not in self._moves:
            return None
        step = bisect_left(self._ends, self._moves.index(mark) + 1)
        return Mistake(step, victim, is_own_mark=True)

    def best_clue(self, victims: list[Player]) -> Iterator[BestClue]:
        """It is chosen by the sides alone, which is quick, and then its deals are counted."""
        ordinary = [card for card in self._game.deck if not card.is_unicorn]
        shares = []
        for victim in victims:
            left = {(card, side) for card in ordinary for side in Side}
            for step in range(1, self._last(victim) + 1):
                if isinstance(move := self.public[step], Placed) and move.victim == victim:
                    was = len({card for card, _ in left})
                    left = {(card, side) for card, side in left if not clash(card, side, [move])}
                    if (now := len({card for card, _ in left})) > 1:
                        shares.append((now / was, step, victim))
        for _, step, victim in sorted(shares)[:1]:
            was, now = (len(self._ordinary(at, victim)) for at in (step - 1, step))
            if 1 < now < was - 1:
                yield BestClue(step, victim, was, now)

    def _count_deals(self, step: int) -> dict[Player, list[Card]]:
        """The cards that each opponent has in some deal. A player's marks may be wrong."""
        chances = odds(self.tracker(step, with_marks=False))
        return {victim: list(cards) for victim, cards in chances.items()}

    def _ordinary(self, step: int, victim: Player) -> list[Card]:
        return [card for card in self._fitting(step)[victim] if not card.is_unicorn]

    def _last(self, victim: Player) -> int:
        """The last step after which the seat could still have guessed this opponent."""

        def ends_it(move: Move | Left) -> bool:
            return isinstance(move, Guess | Left) and move.loser in (victim, self._seat)

        return next((at - 1 for at, move in self.public.items() if ends_it(move)), len(self.public))

    def _first(self, victim: Player, holds: Callable[[int], bool]) -> int | None:
        """The step from which something holds. What fits only shrinks, so few steps are tried."""
        last = self._last(victim)
        return bisect_left(range(last), True, key=holds) if holds(last) else None
