"""A round as one seat can tell it: the deal, what happened since, and what is missing."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.deal import DEALS, Deal
from companion.games.shady_pets.rules.game import Game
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
    Passed,
    Peeked,
    Pencilled,
    Played,
    Player,
    Reacted,
    Refuted,
    Revealed,
    Showed,
    Skipped,
    Timed,
)
from companion.table.game.turns import Turn


class Gap(Enum):
    """Something that the log lacks."""

    HAND = auto()
    FACE_UP = auto()
    MARKS = auto()
    NOTES = auto()
    WHICH_CARD = auto()
    WHOSE_CARD = auto()
    MUDDLE = auto()
    TOO_MUCH = auto()


@dataclass(frozen=True)
class Start:
    """The deal. Places are numbered: the players in order, then the Draw Pile."""

    players: tuple[Player, ...]
    seat: Player
    hand: tuple[PetCard, ...]
    face_up: tuple[PetCard, ...]

    @property
    def deal(self) -> Deal:
        return DEALS[len(self.players)]

    @property
    def pile(self) -> int:
        return len(self.players)

    @property
    def rivals(self) -> list[Player]:
        return [player for player in self.players if player != self.seat]

    @property
    def gaps(self) -> list[Gap]:
        lacks = {
            Gap.HAND: len(self.hand) not in self.deal.hand_sizes,
            Gap.FACE_UP: len(self.face_up) < self.deal.face_up,
        }
        return [gap for gap, is_lacking in lacks.items() if is_lacking]

    def place(self, player: Player) -> int:
        return self.players.index(player)


class Story:
    def __init__(self, game: Game, seat: Player) -> None:
        self.notes = Hand(game.round.moves, seat)
        moves, self._solved = self.notes.moves, game.round.solved
        self.start = _start(game, seat)
        self.moves: list[Move] = []
        """What happened after the deal, without marks and repeats."""
        self.hand = self.notes.cards.difference(game.round.face_up, self._solved.values())
        self.seen = {*self.start.hand, *self.start.face_up}
        """The cards that the moves account for."""
        self.peekers: dict[Pet, set[Player]] = {pet: set() for pet in Pet}
        self._gaps = set(self.start.gaps)
        self._face_up = set(self.start.face_up)
        for move in moves:
            if (told := self._tell(move)) is not None:
                self.moves.append(told)

        peeks = [move for move in moves if isinstance(move, Peeked) and move.player == seat]
        answers = {peek.card for peek in peeks if peek.card} | set(self._solved.values())
        marked = {m.card for m in moves if isinstance(m, Marked) and m.player == seat and m.card}
        marked.update(self.hand, self.notes.gone, self.notes.shown_by, self.notes.shown_to)
        self.marks = marked - self.seen - answers
        """Crossed off with no story."""
        if self.marks:
            self._gaps.add(Gap.MARKS)
        if self.seen & answers:
            self._gaps.add(Gap.MUDDLE)

    @property
    def gaps(self) -> list[Gap]:
        return [gap for gap in Gap if gap in self._gaps]

    def _tell(self, move: Move) -> Move | None:
        seat = self.start.seat
        match move:
            case Drew(player, PetCard() as card) if player == seat and card not in self.seen:
                self.seen.add(card)
            case Pencilled(player, card, Note.MINE) if self._may_have_drawn(card):
                return self._tell(Drew(player, card))
            case Drew(player, None) if player == seat:
                self._gaps.add(Gap.HAND)
                return None
            case Pencilled(player, card, Note.SHOWN_BY, str() as giver) if player == seat:
                return self._noted(giver, card)
            case Pencilled(player, card, Note.SHOWN_TO, str() as taker) if player == seat:
                return self._noted_to(taker, card)
            case Dealt() | Marked() | Drew() | Holds() | Pencilled():
                return None
            case Timed() | Played() | Reacted() | Skipped() | Turn():
                return None
            case Exposed(card, player) | Guess(_, card, Refuted(player)):
                return self._turn_up(move, card, player)
            case Guess(_, card, Revealed(answer)) if card == answer:
                return None
            case Gave() | Showed() | Grabbed() if seat in (move.giver, move.taker):
                return self._swap(move)
            case Peeked(player, pet):
                self.peekers[pet].add(player)
        return move

    def _noted(self, giver: Player, card: PetCard) -> Move | None:
        """A note of who showed a card stands for an exchange that nobody entered."""
        blanks = (move for move in self.notes.blanks if move.giver == giver)
        if card in self.seen or card in self._solved.values():
            return None
        if any(isinstance(move, Grabbed) or move.pet == card.pet for move in blanks):
            return None  # The exchange is in the log, without its card.
        self._gaps.add(Gap.NOTES)
        is_given = card in self.notes.cards or card in self.notes.gone
        return self._swap((Gave if is_given else Showed)(giver, self.start.seat, card.pet, card))

    def _noted_to(self, taker: Player, card: PetCard) -> Move | None:
        is_entered = any(
            isinstance(move, Passed) and move.taker == taker and move.card in (card, None)
            for move in self.moves
        )
        if is_entered or card not in self.seen:
            return None
        passed = Gave if card in self.notes.gone else Showed
        return passed(self.start.seat, taker, card.pet, card)

    def _may_have_drawn(self, card: PetCard) -> bool:
        return bool(self.start.deal.in_draw_pile) and card not in self.notes.shown_by

    def _turn_up(self, move: Move, card: PetCard, player: Player | None) -> Move | None:
        if card in self._face_up:
            return None
        if player is None:
            self._gaps.add(Gap.WHOSE_CARD)
            move = Exposed(card)
        self._face_up.add(card)
        self.seen.add(card)
        return move

    def _swap(self, move: Gave | Showed | Grabbed) -> Move:
        if isinstance(move.card, PetCard):
            self.seen.add(move.card)
        elif move.card is None and (isinstance(move, Grabbed) or move.pet not in self._solved):
            self._gaps.add(Gap.WHICH_CARD)
        return move


def _start(game: Game, seat: Player) -> Start:
    """The deal counts as coming first, however late it was entered."""
    turned = game.round.face_up.items()
    nobodys = [card for card, move in turned if isinstance(move, Exposed) and not move.player]
    face_up = nobodys[: game.deal.face_up]
    hands = (m.cards for m in game.round.moves if isinstance(m, Dealt) and m.player == seat)
    hand = {card for cards in hands for card in cards}.difference(face_up)
    return Start(game.players, seat, tuple(sorted(hand)), tuple(sorted(face_up)))
