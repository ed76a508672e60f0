"""The pad so far. Its result follows from what is in the cells, whatever order they came in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.games.score_pad.rules.facts import Fact, Lineup, ScoredBy
from companion.games.score_pad.rules.moves import Move, Scored, Side, Teamed
from companion.games.score_pad.rules.options import MOST_ROUNDS, Options
from companion.table.game.history_hooks import tidy
from companion.table.game.reasons import Contradiction, Reason
from companion.table.game.turns import Turn
from companion.words import Phrase


class Clash(Reason):
    TWO_NUMBERS = Phrase("Round {round} already has {points} for {players}")
    IN_TEAMS = Phrase("This game is scored by teams")
    NO_SUCH_TEAM = Phrase("This game has no team {number}")


class Game:
    def __init__(self, players: Sequence[str], options: Options) -> None:
        self.options = options
        self.players: list[str] = []
        self.left: set[str] = set()
        self.side_of: dict[str, Side] = {}
        self.cells: dict[tuple[int, Side], Scored] = {}
        self.last_round = 0
        """The latest that has a score."""
        self.starter: str | None = None
        """Who was picked to start, until the next score."""
        self._totals: dict[Side, float] = {}
        self._first_rounds: dict[Side, int] = {}
        self.reseat(players)

    @property
    def sides(self) -> list[Side]:
        """A team that everyone has moved out of keeps its line, if it has scores."""
        sides = dict.fromkeys([*map(self.side_of.__getitem__, self.players), *self._totals])
        return sorted(sides) if self.options.teams else list(sides)

    @property
    def playing(self) -> list[Side]:
        seated = {side for player, side in self.side_of.items() if player not in self.left}
        return [side for side in self.sides if side in seated]

    @property
    def leaders(self) -> list[Side]:
        totals = {side: self.total(side) for side in self.playing if self.cells}
        best = (min if self.options.lowest_wins else max)(totals.values(), default=None)
        return [side for side, total in totals.items() if total == best]

    @property
    def is_at_its_end(self) -> bool:
        """Whether only empty cells can keep it from being over."""
        target, rounds = self.options.target, self.options.rounds
        if target and any(self.total(side) >= target for side in self.playing):
            return True
        return self.last_round >= (rounds or MOST_ROUNDS)

    @property
    def winners(self) -> list[str]:
        if not self.is_at_its_end or any(self.gaps()):
            return []
        return [p for side in self.leaders for p in self.members(side) if p not in self.left]

    @property
    def open_round(self) -> int:
        """The one that is being scored, or is next."""
        if self.is_at_its_end:
            return next(self.gaps(), (self.last_round,))[0]
        return self.last_round + (not self.last_round or not self.waiting(self.last_round))

    @property
    def rounds_on_offer(self) -> int:
        """One more than have scores, since a phone that is away can't see a round fill up."""
        return self.last_round + (not self.is_at_its_end)

    def waiting(self, round: int) -> list[Side]:
        """Those who owe a round its score. A newcomer owes none from before they sat down."""
        owing = (side for side in self.playing if self._first_rounds.get(side, 1) <= round)
        return [side for side in owing if (round, side) not in self.cells]

    def gaps(self) -> Iterator[tuple[int, Side]]:
        """The empty cells, from the latest round back."""
        return ((n, side) for n in range(self.last_round, 0, -1) for side in self.waiting(n))

    def points(self, round: int, side: Side) -> float | None:
        cell = self.cells.get((round, side))
        return cell.points if cell else None

    def total(self, side: Side) -> float:
        return self._totals.get(side, 0)

    def members(self, side: Side) -> list[str]:
        return [player for player in self.players if self.side_of[player] == side]

    def lineup(self, side: Side) -> Lineup:
        return Lineup(side, (side,) if isinstance(side, str) else tuple(self.members(side)))

    def teams(self) -> list[list[str]]:
        return list(filter(None, map(self.members, self.sides))) if self.options.teams else []

    def scores(self) -> dict[str, float]:
        return {player: self.total(self.side_of[player]) for player in self.players}

    def round_scores(self) -> list[dict[str, float | None]]:
        rounds = range(1, self.last_round + 1)
        return [{p: self.points(n, self.side_of[p]) for p in self.players} for n in rounds]

    def reseat(self, players: Sequence[str]) -> None:
        were_playing, round = self.playing, self.open_round
        for player in (player for player in players if player not in self.side_of):
            taken, teams = list(self.side_of.values()), range(1, (self.options.teams or 0) + 1)
            self.side_of[player] = min(teams, key=taken.count) if teams else player
        self.players = list(dict.fromkeys([*players, *self.players]))
        self.left = {*self.players} - {*players}
        self._first_rounds |= {side: round for side in self.playing if side not in were_playing}

    def reset(self, options: Options) -> None:
        # The scores so far belong to the teams that there are.
        self.options = replace(options, teams=self.options.teams)

    def describe(self, move: Move) -> Fact:
        return ScoredBy(self.lineup(move.side), move) if isinstance(move, Scored) else move

    def apply(self, move: Move) -> None:
        match move:
            case Scored():
                self._score(move)
            case Teamed(player, team):
                self._check(team)
                self.side_of[player] = team
            case Turn(player):
                self.starter = player

    def _score(self, move: Scored) -> None:
        self._check(move.side)
        if old := self.cells.get((move.round, move.side)):
            if old == move:
                return
            facts = {"round": old.round, "points": old.points, "players": self.lineup(old.side)}
            raise Contradiction(Clash.TWO_NUMBERS, old, None, **facts)
        self.cells[move.round, move.side] = move
        self._totals[move.side] = tidy(self.total(move.side) + move.points)
        self.last_round, self.starter = max(self.last_round, move.round), None

    def _check(self, side: Side) -> None:
        if isinstance(side, int) and side > (self.options.teams or 0):
            raise Contradiction(Clash.NO_SUCH_TEAM, number=side)
        if isinstance(side, str) and self.options.teams:
            raise Contradiction(Clash.IN_TEAMS)
