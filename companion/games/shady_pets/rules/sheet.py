"""The deduction sheet: which cards one seat can rule out this round, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.game import Round
from companion.games.shady_pets.rules.hand import Hand
from companion.games.shady_pets.rules.moves import (
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    Holds,
    Marked,
    Move,
    Note,
    Peeked,
    Pencilled,
    Player,
    Showed,
)


class Mark(Enum):
    SEEN = "seen"
    FACE_UP = "face up"
    SOLVED = "solved"
    """The card in an open holder."""
    RULED_OUT = "ruled out"
    """Any other card of that pet."""


class Why(Enum):
    DEALT = auto()
    HELD = auto()
    CAME = auto()
    LEFT = auto()
    DREW = auto()
    MARKED = auto()
    GIVEN_TO = auto()
    GIVEN_BY = auto()
    SHOWN_TO = auto()
    SHOWN_BY = auto()
    GRABBED_BY = auto()
    GRABBED_FROM = auto()
    GUESSED = auto()
    TURNED_UP = auto()
    ON_THE_TABLE = auto()
    WAS_ANOTHER = auto()
    WAS_THE_ONE = auto()


@dataclass(frozen=True)
class Crossing:
    mark: Mark
    why: Why
    player: Player | None = None
    """The other player in it."""
    answer: PetCard | None = None
    """The Mystery Pet that rules it out."""

    @property
    def is_bare_mark(self) -> bool:
        """Nothing but a tap put it there, so a tap can take it away."""
        return self.why is Why.MARKED


_NOTED = {
    Note.SHOWN_BY: Why.SHOWN_BY,
    Note.SHOWN_TO: Why.SHOWN_TO,
    Note.MINE: Why.CAME,
    Note.GONE: Why.LEFT,
}


class Sheet:
    def __init__(self, round: Round, seat: Player | None, *, with_public: bool = True) -> None:
        """With no seat it is what the table knows; without what is public, a paper sheet."""
        self.crossings: dict[PetCard, Crossing] = {}
        self.peeks: dict[Pet, PetCard] = {}
        """Answers are kept apart from the crossings, so that a glance doesn't give one away."""
        self.solved = round.solved if with_public else {}
        self.hand = Hand(round.moves, seat)
        for move in self.hand.moves if seat else ():
            for card, why, other in _sightings(move, seat):
                if why is not Why.MARKED or card not in self.crossings:
                    self.crossings[card] = Crossing(Mark.SEEN, why, other)
            if isinstance(move, Peeked) and move.player == seat and move.card:
                self.peeks[move.pet] = move.card
        if with_public:
            self._add_public(round)

    def add_face_up(self, round: Round, cards: Iterable[PetCard]) -> None:
        for card in cards:
            if move := round.face_up.get(card):
                self.crossings[card] = Crossing(Mark.FACE_UP, _why_face_up(move), move.player)
                if self.peeks.get(card.pet) == card:
                    del self.peeks[card.pet]

    def left(self, pet: Pet) -> list[PetCard]:
        """The cards of a pet that are not crossed off."""
        return [card for card in CARDS_OF[pet] if card not in self.crossings]

    def candidates(self, pet: Pet) -> list[PetCard]:
        """The cards that can still be in a pet's holder."""
        answer = self.solved.get(pet) or self.peeks.get(pet)
        return [answer] if answer else self.left(pet)

    def sure_of(self) -> list[PetCard]:
        """The Mystery Pets that are known here, and still in their holders."""
        shut = (self.candidates(pet) for pet in Pet if pet not in self.solved)
        return [cards[0] for cards in shut if len(cards) == 1]

    def is_last(self, card: PetCard) -> bool:
        return self.left(card.pet) == [card]

    def is_used_up(self, pet: Pet) -> bool:
        """All eight are crossed off though one is in the holder, so a mark is wrong."""
        return pet not in self.solved and not self.left(pet)

    def _add_public(self, round: Round) -> None:
        """Where a player's notes disagree with what the table saw, the table is right."""
        self.add_face_up(round, round.face_up)
        for pet, answer in round.solved.items():
            self.peeks.pop(pet, None)
            ruled_out = Crossing(Mark.RULED_OUT, Why.WAS_ANOTHER, answer=answer)
            for card in CARDS_OF[pet]:
                self.crossings.setdefault(card, ruled_out)
            self.crossings[answer] = Crossing(Mark.SOLVED, Why.WAS_THE_ONE)


def _sightings(move: Move, seat: Player | None) -> list[tuple[PetCard, Why, Player | None]]:
    match move:
        case Dealt(player, cards) if player == seat:
            return [(card, Why.DEALT, None) for card in cards]
        case Holds(player, cards) if player == seat:
            return [(card, Why.HELD, None) for card in cards]
        case Pencilled(player, card, note, other) if player == seat and note is not Note.UNSURE:
            return [(card, _NOTED[note], other)]
        case Drew(player, PetCard() as card) if player == seat:
            return [(card, Why.DREW, None)]
        case Marked(player, PetCard() as card) if player == seat:
            return [(card, Why.MARKED, None)]
        case Gave(giver, taker, _, PetCard() as card) if seat in (giver, taker):
            return [(card, Why.GIVEN_TO, taker) if seat == giver else (card, Why.GIVEN_BY, giver)]
        case Showed(giver, taker, _, PetCard() as card) if seat in (giver, taker):
            return [(card, Why.SHOWN_TO, taker) if seat == giver else (card, Why.SHOWN_BY, giver)]
        case Grabbed(giver, taker, PetCard() as card) if seat == giver:
            return [(card, Why.GRABBED_BY, taker)]
        case Grabbed(giver, taker, PetCard() as card) if seat == taker:
            return [(card, Why.GRABBED_FROM, giver)]
    return []


def _why_face_up(move: Exposed | Guess) -> Why:
    if isinstance(move, Guess):
        return Why.GUESSED
    return Why.TURNED_UP if move.player else Why.ON_THE_TABLE
