"""A finished game as one seat saw it, and when each opponent's monster could have been known."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache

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
from companion.games.mystery_monster.rules.wording import describe
from companion.table.game.review import Remark, Review, picked


def review(game: Game, seat: Player) -> Review[Tracker] | None:
    """None if no card was entered beside any opponent."""
    victims = [player for player in game.players if player != seat and game.placed[player]]
    if not victims:
        return None
    past = _Past(game, seat)
    slips = {victim: slip for victim in victims if (slip := past.ruled_out(victim))}
    # Where the entries rule out the real monster, nothing that follows from them can be trusted.
    sound = [victim for victim in victims if victim not in slips]
    moments = picked(
        filter(None, map(past.known, sound)),
        past.guesses(sound),
        [*filter(None, map(past.crossed_off, sound)), *slips.values()],
        past.best_clue(sound),
    )
    words = ["The cards were dealt.", *map(_told, past.public.values())]
    return Review(words, past.tracker, moments)


def _told(move: Move | Left) -> str:
    return f"{move.loser} left the table." if isinstance(move, Left) else f"{describe(move)}."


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

    def known(self, victim: Player) -> Remark | None:
        step = self._first(victim, lambda step: len(self._ordinary(step, victim)) <= 1)
        if step is None or not self._fitting(step)[victim]:
            return None
        left = self._ordinary(step, victim)
        if not left:
            return Remark(step, f"From here, only a Unicorn fitted {victim}.")
        # The same words whether or not the last Unicorn is this seat's own.
        masked = Tracker(self.tracker(step, with_marks=False).game, self._seat, with_monster=False)
        if any(card.is_unicorn for card in masked.candidates(victim)):
            return Remark(step, f"From here, {victim} had to be {left[0]} or a Unicorn.")
        return Remark(step, f"From here, {victim} had to be {left[0]}.")

    def guesses(self, victims: list[Player]) -> Iterator[Remark]:
        for step, move in reversed(self.public.items()):
            if isinstance(move, Guess) and move.player == self._seat and move.victim in victims:
                left = self._ordinary(step - 1, move.victim)
                if len(left) > 1 and move.card in left:
                    luck = "You got it!" if move.is_right else "Bad luck!"
                    yield Remark(step, f"{len(left)} ordinary monsters fitted that guess. {luck}")

    def ruled_out(self, victim: Player) -> Remark | None:
        real = self._real.get(victim)
        step = real and self._first(victim, lambda step: real not in self._fitting(step)[victim])
        words = f"What was entered ruled out {victim}'s real monster: a slip?"
        return None if step is None else Remark(step, words)

    def crossed_off(self, victim: Player) -> Remark | None:
        real = self._real.get(victim)
        if real is None or (mark := Marked(self._seat, victim, real)) not in self._moves:
            return None
        step = bisect_left(self._ends, self._moves.index(mark) + 1)
        return Remark(step, f"You had crossed off {victim}'s real monster: a slip?")

    def best_clue(self, victims: list[Player]) -> Iterator[Remark]:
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
                words = f"This clue cut {victim}'s ordinary monsters from {was} to {now}."
                yield Remark(step, words)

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
