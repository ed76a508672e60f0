"""A game so far: its rounds, the open holders, the scores and the winners."""

from collections.abc import Mapping, Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.deal import DEALS, Deal
from companion.games.shady_pets.rules.facts import EndedEarly, EnteredFaceUp, Made, Pets, Story
from companion.games.shady_pets.rules.flow import Flow
from companion.games.shady_pets.rules.moves import (
    Exposed,
    Guess,
    HadNone,
    Move,
    NextRound,
    Passed,
    Peeked,
    Player,
    Revealed,
)
from companion.games.shady_pets.rules.options import Options
from companion.table.game.reasons import Contradiction, Reason, Slip
from companion.words import Phrase

VALUES = (5, 10, 15, 20)


class Clash(Reason):
    WAS_IN_HOLDER = Phrase("{card} was in the holder, not a hand")
    # Translators: {pets} is a bare plural, such as dogs.
    ALL_FACE_UP = Phrase("All eight {pets} can't be face up: one is in the holder")
    # Translators: {pet} is a bare noun, such as dog.
    HOLDER_OPEN = Phrase("The {pet} holder is already open")
    IS_FACE_UP = Phrase("{card} is face up, not in the holder")


class _PetContradiction(Contradiction):
    def __str__(self) -> str:
        """In a record's error it follows a colon, and it does not begin with a name."""
        english = super().__str__()
        return english[0].lower() + english[1:]


@dataclass
class Round:
    scores: dict[Player, int]
    flow: Flow
    moves: list[Move] = field(default_factory=list)
    face_up: dict[PetCard, Exposed | Guess] = field(default_factory=dict)
    """Each face-up card, and the move that turned it."""
    solved: dict[Pet, PetCard] = field(default_factory=dict)
    """The card in each open holder."""
    guesses: list[tuple[Guess, int]] = field(default_factory=list)
    """Each guess, and the points that it won or cost."""

    @property
    def next_value(self) -> int | None:
        return VALUES[len(self.solved)] if len(self.solved) < len(VALUES) else None

    @property
    def leaders(self) -> list[Player]:
        return leaders(self.scores)

    def expose(self, card: PetCard, move: Exposed | Guess) -> None:
        if self.solved.get(card.pet) == card:
            raise Contradiction(Clash.WAS_IN_HOLDER, self._opener(card.pet), card=card)
        if all(other in self.face_up for other in CARDS_OF[card.pet] if other != card):
            raise _PetContradiction(Clash.ALL_FACE_UP, pets=Pets(card.pet))
        self.face_up.setdefault(card, move)

    def guess(self, guess: Guess, *, is_free: bool = False) -> int:
        """Returns the points won or lost."""
        pet, value = guess.card.pet, self.next_value
        if value is None or pet in self.solved:
            raise _PetContradiction(Clash.HOLDER_OPEN, self._opener(pet), pet=pet)
        if isinstance(guess.outcome, Revealed):
            card = guess.outcome.card
            if rival := self.face_up.get(card):
                # An opened holder is proof, and a card entered as face up may be a mis-tap.
                slip = Slip(rival, EnteredFaceUp(card)) if isinstance(rival, Exposed) else None
                raise Contradiction(Clash.IS_FACE_UP, rival, slip, card=card)
            self.solved[pet] = card
        else:
            self.expose(guess.card, guess)
        value = 0 if is_free and not guess.is_right else value
        self.guesses.append((guess, value))
        points = value if guess.is_right else -value
        self.scores[guess.player] += points
        return points

    def _opener(self, pet: Pet) -> Guess:
        return next(guess for guess, _ in reversed(self.guesses) if guess.card.pet == pet)


class Game:
    def __init__(self, players: Sequence[Player], options: Options) -> None:
        self.players = self._seated = tuple(players)
        self.options = options
        self.scores = dict.fromkeys(players, 0)
        self.rounds = [Round(dict.fromkeys(players, 0), Flow(players))]
        self.winners: list[Player] = []

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def deal(self) -> Deal:
        return DEALS[len(self.players)]

    @property
    def is_under_way(self) -> bool:
        """Whether this round has gone beyond its deal."""
        has_played = self.round.guesses or any(c.player for c in self.round.flow.cards.values())
        return bool(has_played) or len(self.round.face_up) > self.deal.face_up

    @property
    def dealt_face_up(self) -> list[PetCard]:
        """A card that was dealt to a hand and turned face up later is not among them."""
        return list(self.round.face_up)[: self.deal.face_up]

    @property
    def lacks_face_up(self) -> bool:
        return len(self.round.face_up) < self.deal.face_up and not self.is_under_way

    @property
    def is_round_on(self) -> bool:
        return self.round.next_value is not None and not self.winners

    def __deepcopy__(self, memo: object) -> "Game":
        """Finished rounds never change, so a copy shares them."""
        game = copy(self)
        game.scores, game.rounds = dict(self.scores), [*self.rounds[:-1], deepcopy(self.round)]
        return game

    def describe(self, move: Move) -> Made | EndedEarly:
        if isinstance(move, NextRound) and self.options.play_to is None:
            return EndedEarly()
        is_free = self.options.free_guesses and isinstance(move, Guess) and not move.is_right
        return Made(move, 0 if is_free else self.round.next_value, len(self.rounds))

    def story(self, play: str) -> Story | None:
        flows = (round.flow for round in reversed(self.rounds))
        flow = next((flow for flow in flows if play in flow.cards), None)
        return Story(flow.cards[play].copy(), tuple(flow.players)) if flow else None

    def apply(self, move: Move) -> None:
        target = self.options.play_to
        if isinstance(move, NextRound):
            if target is None:
                self.winners = leaders(self.scores)
            else:
                self.rounds.append(Round({}, self.round.flow))
                self._deal_in()
            return
        is_a_turn = True
        if isinstance(move, Exposed):
            is_dealt = self.lacks_face_up and move.player is None
            is_a_turn = not is_dealt and move.card not in self.round.face_up
            self.round.expose(move.card, move)
        elif isinstance(move, Guess):
            self.scores[move.player] += self.round.guess(move, is_free=self.options.free_guesses)
            if target is None and self.round.next_value is None:
                self.winners = leaders(self.scores)
            elif target is not None and self.scores[move.player] >= target:
                self.winners = [move.player]
        if is_a_turn:
            self.round.flow.follow(move)
        self.round.moves.append(move)

    def reseat(self, players: Sequence[Player]) -> None:
        """It applies from the next deal, which is this round's if nobody has played yet."""
        self.reseat_in_play(players)
        has_played = any(isinstance(move, Passed | HadNone | Peeked) for move in self.round.moves)
        if not (self.is_under_way or has_played):
            self._deal_in()

    def reseat_in_play(self, players: Sequence[Player]) -> None:
        self._seated = tuple(players)

    def reset(self, options: Options) -> None:
        self.options, target = options, options.play_to
        if self.round.next_value is None if target is None else max(self.scores.values()) >= target:
            self.winners = leaders(self.scores)

    def _deal_in(self) -> None:
        self.players, self.round.scores = self._seated, dict.fromkeys(self._seated, 0)
        self.round.flow = Flow(self.players)
        self.scores = self.scores | {p: self.scores.get(p, 0) for p in self.players}


def leaders(scores: Mapping[Player, int]) -> list[Player]:
    best = max(scores.values())
    return [player for player, score in scores.items() if score == best]
