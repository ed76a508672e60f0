"""One seat's Pet Cards as they come and go, and the notes that go with each."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.moves import (
    Action,
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Holds,
    Marked,
    Move,
    Note,
    Passed,
    Peeked,
    Pencilled,
    Played,
    Player,
    Refuted,
    Showed,
    Taken,
)


class Hand:
    def __init__(self, moves: Sequence[Move], seat: Player | None) -> None:
        """The deal counts as coming first, however late it was entered."""
        self.seat = seat
        dealt = (move.cards for move in moves if type(move) is Dealt and move.player == seat)
        self.cards = {card for cards in dealt for card in cards}
        self.gone: set[PetCard] = set()
        self.unsure: set[PetCard] = set()
        self.shown_by: dict[PetCard, Player] = {}
        self.shown_to: dict[PetCard, list[Player]] = {}
        self.blanks: list[Passed] = []
        """The exchanges whose card this seat knew and has not entered."""
        self._doubtful: set[Pet] = set()
        """The pets of which a card may have come or gone untold."""
        self._card = Played("")
        self._crossed: list[PetCard] = []
        """Since that Action Card was played."""
        self.moves = [self._follow(move) for move in moves]
        """The same moves, with what this hand gives away about them filled in."""

    def only(self, pet: Pet) -> PetCard | None:
        """The one card that this seat can show or give, if that is certain."""
        cards = [card for card in self.cards if card.pet == pet]
        return cards[0] if len(cards) == 1 and pet not in self._doubtful else None

    def _follow(self, move: Move) -> Move:
        # This runs for every move after every tap, and `match` is several times slower.
        if type(move) is Marked:
            if move.card and move.player == self.seat:
                self.unsure.discard(move.card)
                self._crossed.append(move.card)
        elif type(move) is Played:
            if self._card.play != move.play:
                self._crossed.clear()
            if self._card.play != move.play or move.action:
                self._card = move
        elif type(move) is Exposed:
            if move.card in self.cards:
                self.cards.remove(move.card)
                return move if move.player else replace(move, player=self.seat)
        elif isinstance(move, (Gave, Showed, Grabbed)):
            return self._pass(move) if self.seat in (move.giver, move.taker) else move
        elif type(move) is Guess:
            self.cards.discard(
                move.card if isinstance(move.outcome, Refuted) else move.outcome.card
            )
        elif isinstance(move, (Drew, HadNone, Holds, Pencilled)) and move.player == self.seat:
            self._follow_own(move)
        return move

    def _follow_own(self, move: Drew | HadNone | Holds | Pencilled) -> None:
        match move:
            case Drew(_, PetCard() as card) | Pencilled(_, card, Note.MINE):
                self._take(card)
            case HadNone(_, pet):
                # Anyone can enter it, so it may be a mis-tap. Only this player knows their hand.
                self._doubtful.update(card.pet for card in self.cards if card.pet == pet)
            case Holds(_, cards):
                self._lose(*self.cards.difference(cards))
                self._take(*cards)
                self._doubtful.clear()
            case Pencilled(_, card, Note.GONE):
                self._lose(card)
            case Pencilled(_, card, Note.UNSURE):
                self.unsure.add(card)
            case Pencilled(_, card, Note.SHOWN_BY, str() as other):
                self.shown_by[card] = other
            case Pencilled(_, card, Note.SHOWN_TO, str() as other):
                self._show(card, other)

    def _pass(self, move: Passed) -> Passed:
        is_from_me = move.giver == self.seat
        if move.card is None and not isinstance(move, Grabbed):
            card = self.only(move.pet) if is_from_me else self._crossed_early(move.pet)
            move = replace(move, card=card) if card else move
        if move.card is None:
            self.blanks.append(move)
            if not isinstance(move, Showed):
                self._doubtful.update(Pet if isinstance(move, Grabbed) else [move.pet])
        elif isinstance(move.card, PetCard):
            if is_from_me:
                self._show(move.card, move.taker)
            else:
                self.shown_by[move.card] = move.giver
            if is_from_me == isinstance(move, Showed):
                self._take(move.card)
            elif is_from_me or move.card in self.cards:
                self._lose(move.card)
        return move

    def _crossed_early(self, pet: Pet) -> PetCard | None:
        """The card that one player showed me, if I crossed it off before that was entered."""
        is_one_card = self._card.action in (Action.AMBUSH, Action.SHOWTIME)
        cards = [card for card in self._crossed if card.pet == pet]
        return cards[0] if is_one_card and len(cards) == 1 else None

    def _show(self, card: PetCard, other: Player) -> None:
        if other not in self.shown_to.setdefault(card, []):
            self.shown_to[card].append(other)

    def _take(self, *cards: PetCard) -> None:
        self.cards.update(cards)
        self.gone.difference_update(cards)

    def _lose(self, *cards: PetCard) -> None:
        self.cards.difference_update(cards)
        self.gone.update(cards)

    def answered_by(self, card: PetCard, asked: Sequence[Move], latest: Move) -> Passed | None:
        """The exchange that a tap on this card tells of, if there is just one that it can."""
        # A grab may have been an Action Card, so it is matched only while it is the latest news.
        fitting = [
            move
            for move in asked
            if isinstance(move, Passed)
            and (move.giver == self.seat) == (card in self.cards)
            and (move == latest if isinstance(move, Grabbed) else move.pet == card.pet)
        ]
        return fitting[0] if len(set(fitting)) == 1 else None


def with_card(move: Passed | Peeked, card: Taken) -> Move:
    """The same move, now that its secret is known. Only a grab can take an Action Card."""
    if isinstance(move, Grabbed):
        return replace(move, card=card)
    return replace(move, card=card) if isinstance(card, PetCard) else move
