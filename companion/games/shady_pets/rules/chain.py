"""One Action Card and the chain of reactions to it. Its verdict depends on the log alone."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.moves import (
    Action,
    Effect,
    Exposed,
    Grabbed,
    Played,
    Player,
    PlayId,
    Reacted,
    Reaction,
)


class Outcome(Enum):
    WORKS = auto()
    STOLEN = auto()
    BLOCKED = auto()


@dataclass
class ActionCard:
    id: PlayId
    player: Player | None = None
    action: Action | None = None
    is_double: bool = False
    was_timed: bool = False
    reactions: list[Reacted] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    _pets: dict[int, Pet] = field(default_factory=dict)
    _others: dict[int, Player] = field(default_factory=dict)
    """Each by the place of its chooser's card, since a thief chooses afresh."""

    @property
    def facial(self) -> Reacted | None:
        """The turn's one Facial, even if it was stopped."""
        return next((card for card in self.reactions if card.reaction is Reaction.FACIAL), None)

    @property
    def standing(self) -> list[Reacted]:
        return [c for c in self.reactions if c.reaction is Reaction.NO_WAY or c is self.facial]

    @property
    def outcome(self) -> Outcome:
        """A card counts unless the very next card is a No Way that counts."""
        is_stopped = is_stolen = False
        for card in reversed(self.standing):
            is_stolen |= card.reaction is Reaction.FACIAL and not is_stopped
            is_stopped = card.reaction is Reaction.NO_WAY and not is_stopped
        return Outcome.BLOCKED if is_stopped else Outcome.STOLEN if is_stolen else Outcome.WORKS

    @property
    def steal(self) -> Reacted | None:
        return self.facial if self.outcome is Outcome.STOLEN else None

    @property
    def user(self) -> Player | None:
        """Who gets the card's power, if anyone does and the table has said who."""
        return None if self.outcome is Outcome.BLOCKED else (self.steal or self).player

    @property
    def users_place(self) -> int:
        return self.steal.place if self.steal else 0

    @property
    def pet(self) -> Pet | None:
        return self._pets.get(self._pet_place(self.users_place))

    @property
    def other(self) -> Player | None:
        return self._others.get(self.users_place)

    @property
    def is_timed(self) -> bool:
        """Whether its top card had a countdown, which a late reaction has not."""
        return not self.reactions[-1].is_late if self.reactions else self.was_timed

    @property
    def next_place(self) -> int:
        return self.reactions[-1].place + 1 if self.reactions else 1

    def copy(self) -> "ActionCard":
        card = replace(self, reactions=[*self.reactions], effects=[*self.effects])
        card._pets, card._others = {**self._pets}, {**self._others}
        return card

    def victim(self, reaction: Reaction) -> Player | None:
        """Whose card a reaction would be played against."""
        return (self.standing[-1] if self.standing and reaction is Reaction.NO_WAY else self).player

    def name(self, move: Played) -> None:
        if move.ending is not None:
            self.reactions, self.action = list(move.ending), None
        if move.action not in (None, self.action):
            self.action, self.is_double, self._pets, self._others = move.action, False, {}, {}
        self.player = move.player or self.player
        self.is_double = self.is_double if move.is_double is None else move.is_double
        if move.pet:
            self._pets[self._pet_place(move.place)] = move.pet
        if move.other:
            self._others[move.place] = move.other

    def react(self, move: Reacted) -> None:
        for at, card in enumerate(self.reactions):
            if is_one_card(card, move):
                is_late = card.is_late and (move.is_late or move.player != card.player)
                self.reactions[at] = replace(
                    card, player=card.player or move.player, is_late=is_late
                )
                return
        self.reactions = sorted([*self.reactions, move], key=lambda card: card.place)

    def lead_to(self, effect: Effect) -> None:
        self.effects.append(effect)
        if not isinstance(effect, (Exposed, Grabbed)):
            self._pets.setdefault(self._pet_place(self.users_place), effect.pet)

    def _pet_place(self, place: int) -> int:
        """An Ambush's pet is printed on it."""
        return 0 if self.action is Action.AMBUSH else place


def is_one_card(one: Reacted, other: Reacted) -> bool:
    """Two entries for one place are one card, unless they name two reactions or two players."""
    is_alike = (one.play, one.place, one.reaction) == (other.play, other.place, other.reaction)
    return is_alike and len({one.player, other.player} - {None}) < 2
