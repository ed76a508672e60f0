"""A game so far: the cards beside each monster, who is out, and the winner."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.deal import cards_dealt
from companion.games.mystery_monster.rules.moves import Exposed, Guess, Left, Move, Placed, Player
from companion.games.mystery_monster.rules.options import Options
from companion.games.mystery_monster.rules.sightings import Sightings
from companion.table.game.reasons import Contradiction, Reason, Slip
from companion.table.game.turns import Turn
from companion.words import Phrase


class Clash(Reason):
    IS_OUT = Phrase("{player} is already out")
    ALREADY_ON_LEFT = Phrase("{card} is already on {player}'s left")
    ALREADY_ON_RIGHT = Phrase("{card} is already on {player}'s right")
    GUESSED_WRONG = Phrase("{player} is already known not to be {card}")
    SEEN_ELSEWHERE = Phrase("{card} was seen elsewhere, so it is not {player}'s monster")


class EnteredFaceUp(NamedTuple):
    card: Card


class Game:
    def __init__(self, players: Sequence[Player], options: Options) -> None:
        self.players = tuple(players)
        self.options = options
        self.deck = options.deck
        self.moves: list[Move] = []
        self.placed: dict[Player, list[Placed]] = {player: [] for player in players}
        """Kept after a player is out, as it still tells what their monster was."""
        self.out: dict[Player, Guess] = {}
        """In the order they went out, with the guess that did it."""
        self.left: dict[Player, int] = {}
        """Those who left the table while still in, each after this many moves."""
        self.sightings = Sightings(self.deck)
        """Only what the whole table saw."""
        self.last: Player | None = None

    @property
    def alive(self) -> list[Player]:
        return [p for p in self.players if p not in self.out and p not in self.left]

    @property
    def gone(self) -> list[Player]:
        """Those who are out or have left, in the order that they went."""
        return [event.loser for event in self.story() if isinstance(event, Guess | Left)]

    def story(self) -> Iterator[Move | Left]:
        for count in range(len(self.moves) + 1):
            yield from (Left(player) for player, after in self.left.items() if after == count)
            yield from self.moves[count : count + 1]

    @property
    def winners(self) -> list[Player]:
        return self.alive if len(self.alive) == 1 else []

    @property
    def draw_pile(self) -> int:
        """The cards left in it, if every placement was entered and every hand is full."""
        placed = sum(len(self.placed[player]) for player in self.alive)
        return max(0, self.deck.size - cards_dealt(len(self.alive)) - placed)

    @property
    def is_under_way(self) -> bool:
        return bool(self.out) or any(self.placed.values())

    def may_be_second_copy(self, move: Exposed | Placed) -> bool:
        """Whether the very same move has been entered, and the deck has another of its card."""
        if isinstance(move, Placed):
            is_entered = move.card in self.beside(move.victim, move.side)
        else:
            is_entered = move in self.moves
        return is_entered and self.sightings.unseen(move.card) > 0

    def was_guessed(self, player: Player, victim: Player | None, card: Card | None) -> bool:
        return (player, victim, card) in [(g.player, g.victim, g.card) for g in self.out.values()]

    def beside(self, player: Player, side: Side) -> list[Card]:
        return [move.card for move in self.placed[player] if move.side is side]

    def wrong_guess(self, victim: Player, card: Card) -> Guess | None:
        """The guess that showed the table that this is not the victim's monster."""
        wrong = (guess for guess in self.out.values() if not guess.is_right)
        return next((g for g in wrong if (g.victim, g.card) == (victim, card)), None)

    def describe(self, move: Move) -> Move:
        return move

    def apply(self, move: Move) -> None:
        match move:
            case Turn():
                return
            case Exposed(card):
                self._check_can_turn_up(card)
            case Placed(victim, card):
                self._check_is_in(victim)
                if not self.sightings.can_turn_up(card) and move in self.placed[victim]:
                    return  # The same placement, entered twice.
                self._check_can_turn_up(card)
                self.placed[victim].append(move)
            case Guess():
                self._check_guess(move)
                self.out[move.loser] = move
        self.sightings.apply(move)
        self.moves.append(move)
        if isinstance(move, Placed | Guess):
            self.last = move.player

    def reseat(self, players: Sequence[Player]) -> None:
        """There is only one deal, so a newcomer waits, and a leaver is out unless they return."""
        self.left = {player: after for player, after in self.left.items() if player not in players}
        for player in self.alive:
            if player not in players and not self.winners:
                self.left[player] = len(self.moves)
        self.sightings = Sightings(self.deck)
        for event in self.story():
            self.sightings.apply(event)

    def _check_is_in(self, player: Player) -> None:
        if player in self.out:
            raise Contradiction(Clash.IS_OUT, self.out[player], player=player)

    def _check_can_turn_up(self, card: Card) -> None:
        if not self.sightings.can_turn_up(card):
            rival = next(m for p in self.alive for m in self.placed[p] if m.card == card)
            reason = Clash.ALREADY_ON_LEFT if rival.side is Side.LEFT else Clash.ALREADY_ON_RIGHT
            raise Contradiction(reason, rival, player=rival.victim, card=card)

    def _check_guess(self, guess: Guess) -> None:
        self._check_is_in(guess.player)
        self._check_is_in(guess.victim)
        if not guess.is_right:
            return
        if wrong := self.wrong_guess(guess.victim, guess.card):
            raise Contradiction(Clash.GUESSED_WRONG, wrong, player=guess.victim, card=guess.card)
        if not self.sightings.unseen(guess.card):
            rival = next(move for move in reversed(self.moves) if shown(move) == guess.card)
            # A monster turned over is proof, and a card entered as face up may be a mis-tap.
            face_up = (move for move in reversed(self.moves) if move == Exposed(guess.card))
            slip = next((Slip(m, EnteredFaceUp(guess.card)) for m in face_up), None)
            raise Contradiction(
                Clash.SEEN_ELSEWHERE, rival, slip, player=guess.victim, card=guess.card
            )


def shown(move: Move) -> Card | None:
    """The card that a move showed to the whole table."""
    if isinstance(move, Exposed | Placed) or (isinstance(move, Guess) and move.is_right):
        return move.card
    return None
