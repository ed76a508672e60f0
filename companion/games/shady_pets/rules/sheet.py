"""The deduction sheet: which cards one seat can rule out this round, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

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


@dataclass(frozen=True)
class Crossing:
    mark: Mark
    why: str
    is_bare_mark: bool = False
    """Nothing but a tap put it there, so a tap can take it away."""


_NOTED = {
    Note.SHOWN_BY: "{} showed you",
    Note.SHOWN_TO: "you showed {}",
    Note.MINE: "it came into your hand",
    Note.GONE: "it has left your hand",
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
            for card, why in _sightings(move, seat):
                is_bare = isinstance(move, Marked)
                if not is_bare or card not in self.crossings:
                    self.crossings[card] = Crossing(Mark.SEEN, why, is_bare)
            if isinstance(move, Peeked) and move.player == seat and move.card:
                self.peeks[move.pet] = move.card
        if with_public:
            self._add_public(round)

    def add_face_up(self, round: Round, cards: Iterable[PetCard]) -> None:
        for card in cards:
            if move := round.face_up.get(card):
                self.crossings[card] = Crossing(Mark.FACE_UP, _why_face_up(move))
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
            for card in CARDS_OF[pet]:
                self.crossings.setdefault(card, Crossing(Mark.RULED_OUT, f"it was {answer}"))
            self.crossings[answer] = Crossing(Mark.SOLVED, "it was the Mystery Pet")


def _sightings(move: Move, seat: Player | None) -> list[tuple[PetCard, str]]:
    match move:
        case Dealt(player, cards) if player == seat:
            return [(card, "it was dealt to you") for card in cards]
        case Holds(player, cards) if player == seat:
            return [(card, "you have held it") for card in cards]
        case Pencilled(player, card, note, other) if player == seat and note is not Note.UNSURE:
            return [(card, _NOTED[note].format(other))]
        case Drew(player, PetCard() as card) if player == seat:
            return [(card, "you drew it")]
        case Marked(player, PetCard() as card) if player == seat:
            return [(card, "you crossed it off")]
        case Gave(giver, taker, _, PetCard() as card) if seat in (giver, taker):
            return [
                (card, f"you gave it to {taker}" if seat == giver else f"{giver} gave it to you")
            ]
        case Showed(giver, taker, _, PetCard() as card) if seat in (giver, taker):
            return [(card, f"you showed {taker}" if seat == giver else f"{giver} showed you")]
        case Grabbed(giver, taker, PetCard() as card) if seat in (giver, taker):
            why = f"{taker} grabbed it from you" if seat == giver else f"you took it from {giver}"
            return [(card, why)]
    return []


def _why_face_up(move: Exposed | Guess) -> str:
    if isinstance(move, Guess):
        return f"it was shown when {move.player} guessed it"
    return f"{move.player} turned it face up" if move.player else "it is face up on the table"
