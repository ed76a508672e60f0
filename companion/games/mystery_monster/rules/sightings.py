"""How many copies of each card have been seen: the fewest that fit what happened."""

from collections import Counter, defaultdict

from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.deck import Deck
from companion.games.mystery_monster.rules.moves import Exposed, Guess, Left, Move, Placed, Player


class Sightings:
    """A card goes from the pile to the middle or a hand, then beside a monster.

    It goes back only when a player is out, so until then two cards off the pile are two copies.
    """

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.seen: Counter[Card] = Counter()
        self.loose: Counter[Card] = Counter()
        """Seen in the middle or a hand since anyone was last out, and not placed yet."""
        self._may_return: Counter[Card] = Counter()
        self._beside: defaultdict[Player, Counter[Card]] = defaultdict(Counter)
        self._seen_when_out: dict[Player, Counter[Card]] = {}

    def unseen(self, card: Card, player: Player | None = None) -> int:
        """The copies that can be a player's monster. Once they are out, it may turn up again."""
        seen = self._seen_when_out.get(player or "", self.seen)
        return max(0, self._deck.copies[card] - seen[card])

    def can_turn_up(self, card: Card) -> bool:
        """False when every copy is lying beside a monster."""
        return bool(self.unseen(card) or self.loose[card] or self._may_return[card])

    def apply(self, move: Move | Left) -> None:
        match move:
            case Exposed(card):
                self.off_the_pile(card)
            case Placed(victim, card):
                self.in_play(card)
                self.loose[card] -= 1
                self._beside[victim][card] += 1
            case Guess():
                if move.is_right:
                    self.monster(move.victim, move.card)
                self._out(move.loser)
            case Left(player):
                self._out(player)

    def off_the_pile(self, card: Card) -> None:
        if self._may_return[card]:
            self._may_return[card] -= 1
        elif self.unseen(card):
            self.seen[card] += 1
        elif self.loose[card]:
            return  # There is no other copy, so this one was entered twice.
        self.loose[card] += 1

    def in_play(self, card: Card) -> None:
        """A card in a hand or the middle, which may be one that was seen before."""
        if not self.loose[card]:
            self.off_the_pile(card)

    def monster(self, player: Player, card: Card) -> None:
        """It lay face down from the deal on, so it is no other card seen so far."""
        for seen in (self.seen, *self._seen_when_out.values()):
            seen[card] += 1
        self._beside[player][card] += 1

    def _out(self, player: Player) -> None:
        self._seen_when_out[player] = self.seen.copy()
        # Nobody logs who takes a card from the middle, so any loose one may be in this hand.
        self._may_return += self._beside.pop(player, Counter()) + self.loose
        self.loose.clear()
