"""How a round is going, as far as the table has said. Many turns leave no entry."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.shady_pets.rules.action_cards import PICKS_A_PLAYER, Step, partner, steps
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import (
    Effect,
    Exposed,
    Guess,
    Move,
    Peeked,
    Played,
    Player,
    Reacted,
    Refuted,
    Skipped,
    Timed,
)


class LostTurn(NamedTuple):
    player: Player


class JustPeeked(NamedTuple):
    player: Player
    pet: Pet


class Flow:
    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players
        self.cards: dict[str, ActionCard] = {}
        self.card: ActionCard | None = None
        """The latest Action Card, unless another kind of turn has been entered since."""
        self.recent_cards: list[ActionCard] = []
        """Newest first. People are often still entering one card when the next is played."""
        self.lost: set[Player] = set()
        """Those who lost a turn, until that is tapped away or they next play."""
        self.peek: Peeked | None = None
        """A peek on the latest turn that was entered, by that turn's own player."""
        self._last: Player | None = None

    @property
    def last(self) -> Player | None:
        """Whose was the latest turn that was entered, if the table said."""
        return self.card.player if self.card else self._last

    @property
    def answerable(self) -> ActionCard | None:
        """The card that a reaction would answer, while no countdown runs."""
        return self.card if self.card and not self.card.effects else None

    def to_tell(self, card: ActionCard) -> list[Step]:
        """What has not been entered yet of this card's exchange."""
        left = steps(card, self.players)
        for move in card.effects:
            if step := next((step for step in left if step.is_told_by(move)), None):
                left.remove(step)
        return left

    def is_unfinished(self, card: ActionCard) -> bool:
        lacks_a_player = card.action in PICKS_A_PLAYER and not partner(card, self.players)
        return card.user is not None and (lacks_a_player or bool(self.to_tell(card)))

    def has_just_peeked(self, player: Player, pet: str | None) -> bool:
        return self.peek is not None and (self.peek.player, self.peek.pet) == (player, pet)

    def doubt(self, player: Player, pet: Pet | None = None) -> LostTurn | JustPeeked | None:
        """Why this player may not be allowed a guess now. The table decides."""
        if player in self.lost:
            return LostTurn(player)
        if pet and self.has_just_peeked(player, pet):
            return JustPeeked(player, pet)
        return None

    def follow(self, move: Move) -> None:
        if isinstance(move, (Timed, Played, Reacted)):
            self._play(move)
        elif isinstance(move, Effect) and (card := self.cards.get(move.play or "")):
            card.lead_to(move)
            if isinstance(move, Peeked) and card is self.card and not card.steal:
                self.peek = move
        elif isinstance(move, (Exposed, Peeked, Guess)):
            self._take_turn(move.player)
            self.peek = move if isinstance(move, Peeked) else None
            if isinstance(move, Guess) and isinstance(move.outcome, Refuted):
                self.lost.add(move.player)
        elif isinstance(move, Skipped):
            self.lost.discard(move.player)

    def _play(self, move: Timed | Played | Reacted) -> None:
        if move.play not in self.cards:
            self.cards[move.play] = card = ActionCard(move.play)
            self._take_turn(None, card)
        card = self.cards[move.play]
        if isinstance(move, Timed):
            card.was_timed = True
        elif isinstance(move, Reacted):
            card.react(move)
        else:
            card.name(move)
            if card is self.card:
                self.lost -= {move.player}
            if move.ending is not None:
                self._take_turn(card.player)
                self.recent_cards.clear()  # Its exchanges don't name it, so none is asked for.

    def _take_turn(self, player: Player | None, card: ActionCard | None = None) -> None:
        self.recent_cards = [recent for recent in (card, self.card) if recent]
        self.card, self._last, self.peek = card, player, None
        self.lost -= {player}
