"""Whose turn it is, in any game. It guides the screens, and never refuses a move."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from companion.table.game.rules import Kind
from companion.table.log.fields import Body, Fields


@dataclass(frozen=True)
class GoesFirst:
    player: str


@dataclass(frozen=True)
class TurnGiven:
    """Someone put the marker right or, with no player, stopped following turns."""

    player: str | None


TurnMove = GoesFirst | TurnGiven
TURN_KINDS = {
    "goes_first": Kind(public=("player",), never_repeats=True, format=2),
    "turn": Kind(public=("player",), never_repeats=True, format=2),
}


class Turns:
    def __init__(self, players: Sequence[str], *, is_clockwise: bool = True) -> None:
        self.players = tuple(players)
        """Clockwise."""
        self.is_clockwise = is_clockwise
        self.out: frozenset[str] = frozenset()
        """Those who take no more turns."""
        self.first: str | None = None
        self.lost: frozenset[str] = frozenset()
        """Those who miss a turn, until the player after them has played."""
        self.may_go_on: str | None = None
        """Whoever has just played and may play on. Passing needs no entry, so `now` is the next."""
        self.last: str | None = None
        self.moved_by: object = None
        """The move with which the last player took their turn."""
        self._due: str | None = None
        """Whose turn it would be if nobody were skipped. None unless turns are followed."""

    @property
    def now(self) -> str | None:
        """None unless turns are followed."""
        lap = self._lap()
        return next((player for player in lap if player not in self.lost), lap[0] if lap else None)

    @property
    def skipped(self) -> list[str]:
        """Those who would have played before `now`, but for a lost turn."""
        return list(takewhile(lambda player: player != self.now, self._lap()))

    def in_order(self) -> list[str]:
        """Those who take turns, from the first player."""
        return self._from(self.first if self.first in self.players else self.players[0])

    def apply(self, move: TurnMove) -> None:
        if isinstance(move, GoesFirst) or move.player is None:
            self.first, self.lost = move.player, frozenset()
        else:
            self.first = self.first or move.player
            self._reach(move.player)
        self._due, self.may_go_on, self.last, self.moved_by = move.player, None, None, None

    def took(self, player: str | None, move: object, *, may_go_on: bool = False) -> None:
        """A player took a turn: with no name, the one whose turn it was."""
        now = self.now
        if now is None:
            return
        player = player or now
        if player != self.may_go_on:
            self._reach(player)
        self.last, self.moved_by = player, move
        self._due, self.may_go_on = self._beside(player), player if may_go_on else None

    def reseat(self, players: Sequence[str], out: Iterable[str]) -> None:
        self.players, self.out = tuple(players), frozenset(out)

    def lose_next(self, player: str) -> None:
        if self._due is not None:
            self.lost |= {player}

    def hand_to(self, player: str) -> None:
        """For a game in which a move decides who plays next."""
        if self._due is not None:
            self._due = player

    def after(self, player: str) -> str | None:
        """The next who is still in, even if turns are not followed."""
        return next(iter(self._from(self._beside(player))), None)

    def other_than(self, player: str | None) -> str | None:
        """Who most likely made a move that this player can't have made."""
        return next((p for p in self._lap() if p != player and p not in self.lost), None)

    def next_round(self, players: Sequence[str]) -> "Turns":
        """The same player starts again, and lost turns are dropped."""
        turns = Turns(players, is_clockwise=self.is_clockwise)
        if self._due is not None:
            turns.apply(GoesFirst(next(p for p in (*self.in_order(), *players) if p in players)))
        return turns

    def _reach(self, player: str) -> None:
        """Play has come round to this player, so the lost turns on the way are spent."""
        is_in_turn = player == self.now
        for other in self._lap() * 2:
            was_lost, self.lost = other in self.lost, self.lost - {other}
            if other == player and not (was_lost and is_in_turn):
                return

    def _lap(self) -> list[str]:
        return self._from(self._due) if self._due is not None else []

    def _from(self, player: str) -> list[str]:
        at, step = self.players.index(player), 1 if self.is_clockwise else -1
        count = len(self.players)
        lap = (self.players[(at + step * n) % count] for n in range(count))
        return [other for other in lap if other not in self.out]

    def _beside(self, player: str) -> str:
        step = 1 if self.is_clockwise else -1
        return self.players[(self.players.index(player) + step) % len(self.players)]


def read_turn(kind: str, fields: Fields) -> TurnMove:
    if kind == "goes_first":
        return GoesFirst(fields.player("player"))
    return TurnGiven(fields.player("player") if fields.has("player") else None)


def write_turn(move: TurnMove) -> Body:
    return {"kind": "goes_first" if isinstance(move, GoesFirst) else "turn", "player": move.player}


def describe_turn(move: TurnMove) -> str:
    if isinstance(move, GoesFirst):
        return f"{move.player} goes first"
    return f"The turn went to {move.player}" if move.player else "Turns are not followed"


def turns_of(game: object) -> Turns | None:
    """A game follows turns by keeping them as `turns`."""
    turns = getattr(game, "turns", None)
    return turns if isinstance(turns, Turns) else None
