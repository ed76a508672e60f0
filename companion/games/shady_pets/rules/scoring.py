"""A game so far: its rounds, the open holders, the scores and the winners."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.moves import Exposed, Guess, Move, NextRound, Player, Revealed
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.rules.wording import describe
from companion.table.rules import Contradiction

VALUES = (5, 10, 15, 20)


@dataclass
class Round:
    scores: dict[Player, int]
    moves: list[Move] = field(default_factory=list)
    face_up: dict[PetCard, Exposed | Guess] = field(default_factory=dict)
    """Each face-up card, and the move that turned it."""
    solved: dict[Pet, PetCard] = field(default_factory=dict)
    """The card in each open holder."""
    guesses: list[tuple[Guess, int]] = field(default_factory=list)
    """Each guess, and what it was worth."""

    @property
    def next_value(self) -> int | None:
        return VALUES[len(self.solved)] if len(self.solved) < len(VALUES) else None

    @property
    def leaders(self) -> list[Player]:
        return leaders(self.scores)

    def expose(self, card: PetCard, move: Exposed | Guess) -> None:
        if self.solved.get(card.pet) == card:
            raise Contradiction(f"{card} was in the holder, not a hand", self._opener(card.pet))
        if all(other in self.face_up for other in CARDS_OF[card.pet] if other != card):
            raise Contradiction(f"all eight {card.pet}s can't be face up: one is in the holder")
        self.face_up.setdefault(card, move)

    def guess(self, guess: Guess) -> int:
        """Returns the points won or lost."""
        pet, value = guess.card.pet, self.next_value
        if value is None or pet in self.solved:
            raise Contradiction(f"the {pet} holder is already open", self._opener(pet))
        if isinstance(guess.outcome, Revealed):
            card = guess.outcome.card
            if card in self.face_up:
                raise Contradiction(f"{card} is face up, not in the holder", self.face_up[card])
            self.solved[pet] = card
        else:
            self.expose(guess.card, guess)
        self.guesses.append((guess, value))
        points = value if guess.is_right else -value
        self.scores[guess.player] += points
        return points

    def _opener(self, pet: Pet) -> Guess:
        return next(guess for guess, _ in reversed(self.guesses) if guess.card.pet == pet)


class Game:
    def __init__(self, players: Sequence[Player], options: Options) -> None:
        self.players = tuple(players)
        self.options = options
        self.scores = dict.fromkeys(players, 0)
        self.rounds = [Round(dict.fromkeys(players, 0))]
        self.winners: list[Player] = []

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    def describe(self, move: Move) -> str:
        if isinstance(move, NextRound) and self.options.play_to is None:
            return "The round was ended early"
        return describe(move, self.round.next_value, len(self.rounds))

    def apply(self, move: Move) -> None:
        target = self.options.play_to
        if isinstance(move, NextRound):
            if target is None:
                self.winners = leaders(self.scores)
            else:
                self.rounds.append(Round(dict.fromkeys(self.players, 0)))
            return
        if isinstance(move, Exposed):
            self.round.expose(move.card, move)
        elif isinstance(move, Guess):
            self.scores[move.player] += self.round.guess(move)
            if target is None and self.round.next_value is None:
                self.winners = leaders(self.scores)
            elif target is not None and self.scores[move.player] >= target:
                self.winners = [move.player]
        self.round.moves.append(move)


def leaders(scores: Mapping[Player, int]) -> list[Player]:
    best = max(scores.values())
    return [player for player, score in scores.items() if score == best]
