"""How a round is going: whose turn it is, and the Action Cards that have been played."""

from copy import copy
from dataclasses import replace

from companion.games.shady_pets.rules.action_cards import PICKS_A_PLAYER, Step, partner, steps
from companion.games.shady_pets.rules.moves import (
    Action,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Move,
    Peeked,
    Played,
    Player,
    Refuted,
    Showed,
)
from companion.table.game.turns import GoesFirst, TurnGiven, Turns


class Flow:
    def __init__(self, turns: Turns) -> None:
        self.turns = turns
        self.cards: dict[int, Played] = {}
        """By their numbers, with all that has been said of each."""
        self.next_number = 1
        self.peek: Peeked | None = None
        """The latest turn's Sneak Peek. That pet can't be guessed yet."""
        self._lately: tuple[int, int] = (0, 0)
        """The numbers of the cards of the latest turn and the one before. 0 if it had none."""
        self._told: dict[int, list[Move]] = {}
        self._before_card = turns

    @property
    def card(self) -> Played | None:
        """The latest turn's Action Card, if it had one."""
        return self.cards.get(self._lately[0])

    @property
    def recent_cards(self) -> list[Played]:
        """Newest first. People are often still entering one card when the next is played."""
        return [self.cards[number] for number in self._lately if number]

    def to_tell(self, card: Played) -> list[Step]:
        """What has not been entered yet of this card's exchange."""
        left = steps(card, self.turns.players)
        for move in self._told.get(card.number, ()):
            if step := next((step for step in left if step.is_told_by(move)), None):
                left.remove(step)
        return left

    def is_unfinished(self, card: Played) -> bool:
        lacks_a_player = card.action in PICKS_A_PLAYER and not partner(card, self.turns.players)
        return not card.is_blocked and (lacks_a_player or bool(self.to_tell(card)))

    def doubt(self, player: Player, pet: str | None = None) -> str | None:
        """Why this player may not guess now. The table decides."""
        if player == self.turns.now:
            return None
        if player in self.turns.lost:
            return f"{player} misses this turn."
        if self.peek and (self.peek.player, self.peek.pet) == (player, pet):
            return f"{player} has just peeked at the {pet}, and must wait a turn."
        return None

    def guesser(self, me: Player | None) -> Player | None:
        """Whose guess it most likely is, on this player's phone."""
        turns = self.turns
        return me if turns.now in (None, me) else turns.may_go_on or turns.now

    def owner(self) -> Player | None:
        """Who most likely turns up the next card: one who owes it to an Expose, or the next."""
        owed = self.to_tell(self.card) if self.card and self.card.action is Action.EXPOSE else []
        return owed[0].player if owed else self.turns.now

    def follow(self, move: Move) -> None:
        if isinstance(move, Played):
            self._play(move)
        elif isinstance(move, (Exposed, Peeked)):
            if not self._tell(move):
                self._take_turn(move.player, move)
            self.peek = move if isinstance(move, Peeked) else self.peek
        elif isinstance(move, (Gave, Showed, Grabbed, HadNone)):
            self._tell(move)
        elif isinstance(move, Guess):
            self.peek, self._lately = None, (0, self._lately[0])
            self.turns.took(move.player, move, may_go_on=move.is_right)
            if isinstance(move.outcome, Refuted):
                self.turns.lose_next(move.player)
        elif isinstance(move, (GoesFirst, TurnGiven)):
            self.turns.apply(move)
            self._before_card = copy(self.turns)

    def _play(self, card: Played) -> None:
        if card.number >= self.next_number:
            self._before_card, self.next_number = copy(self.turns), card.number + 1
            self._take_turn(card.player, card, card.number)
        elif self.card and card.number == self.card.number and card.player != self.card.player:
            self.turns = copy(self._before_card)
            self.turns.took(card.player, card)
        self.cards[card.number] = card

    def _tell(self, move: Exposed | Peeked | Gave | Showed | Grabbed | HadNone) -> bool:
        """Whether it is part of a card that is being played."""
        for card in self.recent_cards:
            if any(step.is_told_by(move) for step in self.to_tell(card)):
                self._told.setdefault(card.number, []).append(move)
                if card.pet is None and not isinstance(move, (Exposed, Grabbed)):
                    self.cards[card.number] = replace(card, pet=move.pet)
                return True
        return False

    def _take_turn(self, player: Player | None, move: Move, number: int = 0) -> None:
        # Only a guess can follow a right guess, so this is a turn of its own.
        self.turns.may_go_on = self.peek = None
        self._lately = number, self._lately[0]
        self.turns.took(player, move)
