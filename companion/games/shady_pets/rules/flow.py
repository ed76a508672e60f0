"""How a round is going: whose turn it is, and the Action Card that is being played."""

from copy import copy
from dataclasses import replace

from companion.games.shady_pets.rules.action_cards import Step, steps
from companion.games.shady_pets.rules.moves import (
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
from companion.table.turns import GoesFirst, TurnGiven, Turns


class Flow:
    def __init__(self, turns: Turns) -> None:
        self.turns = turns
        self.cards_played = 0
        self.card: Played | None = None
        """The latest turn's Action Card, if it had one."""
        self.peek: Peeked | None = None
        """The latest turn's Sneak Peek. That pet can't be guessed yet."""
        self._told: list[Move] = []
        self._before_card = turns

    def new_card(self, player: Player) -> Played:
        return Played(self.cards_played + 1, player)

    def to_tell(self, card: Played) -> list[Step]:
        """What has not been entered yet of this card's exchange."""
        left = steps(card, self.turns.players)
        is_latest = self.card is not None and self.card.number == card.number
        for move in self._told if is_latest else ():
            if step := next((step for step in left if step.is_told_by(move)), None):
                left.remove(step)
        return left

    def follow(self, move: Move) -> None:
        match move:
            case Played():
                self._play(move)
            case Exposed(_, player):
                if not self._tell(move):
                    self._take_turn(player)
            case Peeked(player):
                if not self._tell(move):
                    self._take_turn(player)
                self.peek = move
            case Gave() | Showed() | Grabbed() | HadNone():
                self._tell(move)
            case Guess(player, _, outcome):
                self.card = self.peek = None
                self.turns.took(player, may_go_on=move.is_right)
                if isinstance(outcome, Refuted):
                    self.turns.lose_next(player)
            case GoesFirst() | TurnGiven():
                self.turns.apply(move)
                self._before_card = copy(self.turns)

    def _play(self, card: Played) -> None:
        if card.number > self.cards_played:
            self._before_card = copy(self.turns)
            self._take_turn(card.player)
            self.cards_played, self.card, self._told = card.number, card, []
        elif self.card is not None and card.number == self.card.number:
            if card.player != self.card.player:
                self.turns = copy(self._before_card)
                self._take_turn(card.player)
            self.card = card

    def _tell(self, move: Exposed | Peeked | Gave | Showed | Grabbed | HadNone) -> bool:
        """Whether it is part of the card that is being played."""
        card = self.card
        if card is None:
            return False
        if card.action is None:
            is_its_peek = isinstance(move, Peeked) and move.player == card.user
            return is_its_peek and self.peek is None
        if not any(step.is_told_by(move) for step in self.to_tell(card)):
            return False
        self._told.append(move)
        if not isinstance(move, Exposed | Grabbed):
            self.card = replace(card, pet=move.pet)
        return True

    def _take_turn(self, player: Player | None) -> None:
        # Only a guess can follow a right guess, so this is a turn of its own.
        self.turns.may_go_on = self.card = self.peek = None
        self.turns.took(player)
