"""One seat's own notes: its monster, its first hand and its marks."""

from companion.games.mystery_monster.rules.cards import Card, Side, side_for
from companion.games.mystery_monster.rules.deal import HAND
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Drew, Marked, Monster, Placed, Player


class Notes:
    def __init__(self, game: Game, seat: Player | None) -> None:
        self._game, self._seat = game, seat
        self.monster: Card | None = None
        self.related_side: Side | None = None
        self.hand: list[Card] = []
        self.marks: set[tuple[Player, Card]] = set()
        for move in game.moves:
            match move:
                case Monster(player, card, side) if player == seat:
                    self.monster, self.related_side = card, side
                case Drew(player, Card() as card) if player == seat:
                    self.hand.append(card)
                case Marked(player, victim, card) if player == seat:
                    self.marks.add((victim, card))

    def can_hold(self, card: Card) -> bool:
        """Whether the first hand has room for one more of this card."""
        return len(self.hand) < HAND and self.hand.count(card) < self._game.deck.copies[card]

    def side_for(self, card: Card) -> Side | None:
        """Where a card given to this seat has to go, if its notes say and it has no choice."""
        if self.monster and self.related_side:
            return side_for(card, self.monster, self.related_side)
        return None

    @property
    def is_monster_in_doubt(self) -> bool:
        """The table saw that it is not the card noted. The table is right."""
        game, seat, card = self._game, self._seat, self.monster
        if seat is None or card is None:
            return False
        if seat in game.out and game.out[seat].is_right:
            return game.out[seat].card != card
        return not game.sightings.unseen(card, seat) or bool(game.wrong_guess(seat, card))

    @property
    def misplaced(self) -> list[Placed]:
        """The cards that lie on the wrong side of this seat's monster."""
        placed = self._game.placed[self._seat] if self._seat else []
        return [move for move in placed if self.side_for(move.card) is move.side.other]
