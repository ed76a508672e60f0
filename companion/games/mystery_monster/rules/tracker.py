"""The tracker: what each monster can still be, as one seat knows it, and why a card is out."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.mystery_monster.rules.cards import Card, Side, side_for
from companion.games.mystery_monster.rules.deal import HAND
from companion.games.mystery_monster.rules.game import Game, shown
from companion.games.mystery_monster.rules.moves import Drew, Guess, Marked, Move, Placed, Player
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.rules.sightings import Sightings


class Seen(NamedTuple):
    """Every copy of a card has been seen, and no one move tells where."""

    copies: int


class NoFit(NamedTuple):
    """No ordinary card fits a monster."""

    may_be_unicorn: bool
    has_marks: bool


def clash(monster: Card, related_side: Side, placed: Sequence[Placed]) -> Placed | None:
    """The first card that this monster would have put on the other side."""
    wrong = (m for m in placed if side_for(m.card, monster, related_side) is m.side.other)
    return next(wrong, None)


class Tracker:
    def __init__(self, game: Game, seat: Player | None, *, with_monster: bool = True) -> None:
        """With no seat it is what the whole table knows."""
        self.game, self.seat = game, seat
        self.notes = Notes(game, seat)
        self.known = {g.victim: g.card for g in game.out.values() if g.is_right}
        """The monsters that are no mystery to this seat."""
        self.sightings = Sightings(game.deck)
        monster = self.notes.monster if with_monster else None
        if seat and monster and seat not in self.known and not self.notes.is_monster_in_doubt:
            self.known[seat] = monster
            self.sightings.monster(seat, monster)
        self._count_sightings()

    @property
    def opponents(self) -> list[Player]:
        return [player for player in self.game.alive if player != self.seat]

    def readings(self, victim: Player, card: Card) -> list[Side]:
        """The sides that can be the related one, if this is the victim's monster."""
        if self.is_elsewhere(victim, card):
            return []
        return [side for side in Side if not clash(card, side, self.game.placed[victim])]

    def fits(self, victim: Player, card: Card, related_side: Side | None) -> bool:
        """Whether it can be the victim's monster under one reading of the sides, or either."""
        sides = self.readings(victim, card)
        return related_side in sides if related_side else bool(sides)

    def candidates(self, victim: Player) -> list[Card]:
        return [card for card in self.game.deck if self.readings(victim, card)]

    def gives_monster_away(self, victim: Player) -> bool:
        """Whether a cross on this seat's own monster would stand out, with few others near it."""
        own = self.known.get(self.seat or "")
        if own is None:
            return False
        # Placements cross off no Unicorn, so a cross among those always shows.
        is_early = len(self.candidates(victim)) > len(self.game.deck.copies) * 0.75
        return own.is_unicorn or is_early or not self.game.is_under_way

    def warning(self, victim: Player) -> NoFit | None:
        left = self.candidates(victim)
        if not all(card.is_unicorn for card in left):
            return None
        return NoFit(bool(left), any(player == victim for player, _ in self.notes.marks))

    def is_elsewhere(self, victim: Player, card: Card) -> bool:
        """Whether `why_not` has a reason. It doesn't search the log for where a card was seen."""
        return not self.sightings.unseen(card, victim) or bool(self.why_not(victim, card))

    def why_not(self, victim: Player, card: Card) -> Move | Seen | None:
        """What puts a card out whichever side is related, placements apart."""
        if not self.sightings.unseen(card, victim):
            return self._where_seen(card)
        if guess := self.game.wrong_guess(victim, card):
            return guess
        if self.seat and (victim, card) in self.notes.marks:
            return Marked(self.seat, victim, card)
        return None

    def why_not_if(self, victim: Player, card: Card, related_side: Side) -> Placed | None:
        """The placement that rules a card out under one reading of the sides."""
        return clash(card, related_side, self.game.placed[victim])

    def _where_seen(self, card: Card) -> Move | Seen:
        copies = self.game.deck.copies[card]
        showings = (move for move in reversed(self.game.moves) if shown(move) == card)
        return Seen(copies) if copies > 1 else next(showings, Seen(copies))

    def _count_sightings(self) -> None:
        dealt, has_begun = 0, False
        for move in self.game.story():
            has_begun = has_begun or isinstance(move, Placed | Guess)
            if not isinstance(move, Drew):
                self.sightings.apply(move)
            elif move.player == self.seat and move.card:
                dealt += 1
                if dealt <= HAND and not has_begun:
                    self.sightings.off_the_pile(move.card)
                elif not self.sightings.seen[move.card]:
                    # Noted late, it may be any copy that the table has seen since the deal.
                    self.sightings.in_play(move.card)
