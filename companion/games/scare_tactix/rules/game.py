"""A game so far: the teams, the humans each has scared, and the race to the target."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from companion.games.scare_tactix.rules.deal import target_for
from companion.games.scare_tactix.rules.facts import (
    BiggestScare,
    Fact,
    GotGhost,
    HumansScared,
    PowerChanged,
    Swapped,
)
from companion.games.scare_tactix.rules.moves import (
    GhostChanged,
    GhostJoined,
    KeptGhosts,
    Move,
    Player,
    Scared,
)
from companion.games.scare_tactix.rules.team import Ghost, Team
from companion.table.game.reasons import Contradiction, Reason
from companion.words import Phrase


class Clash(Reason):
    NO_SUCH_POWER = Phrase("{player}'s team has no ghost with Fear Power {power}")
    NO_SUCH_PLACE = Phrase("{player}'s team has no ghost at place {number}")
    GHOST_GONE = Phrase("That ghost is not in {player}'s team any more")


class Game:
    def __init__(self, players: Sequence[Player], options: None = None) -> None:
        self.players = tuple(players)
        self.target = target_for(len(players))
        self.teams = {player: Team(player) for player in players}
        self.humans: dict[Player, list[int]] = {player: [] for player in players}
        """The scare level of each human that a player has scared."""
        self.left: list[Player] = []
        self.last: Player | None = None
        self.winners: list[Player] = []

    def score(self, player: Player) -> int:
        return sum(self.humans[player])

    def needs(self, player: Player) -> int:
        return max(0, self.target - self.score(player))

    @property
    def is_under_way(self) -> bool:
        return any(self.humans.values())

    def may_swap(self, player: Player) -> bool:
        return self.teams[player].may_swap and not self.humans[player]

    def new_ghost(self, player: Player, power: int, taken: Collection[int | None]) -> GhostJoined:
        """Two phones that enter one ghost while apart give it the same id."""
        ids = count(10 * self.players.index(player) + power, 100)
        return GhostJoined(player, power, next(id for id in ids if id not in taken))

    def find(self, change: GhostChanged) -> tuple[Team, int] | None:
        """The team and the place of the ghost that is meant, even if it has changed teams."""
        others = self.teams.values() if change.ghost_id is not None else ()
        teams = [self.teams[change.player], *others]
        places = ((team, team.place_of(change)) for team in teams)
        return next(((team, at) for team, at in places if at is not None), None)

    def describe(self, move: Move) -> Fact:
        match move:
            case GhostJoined(player, power):
                return GotGhost(player, power, was_bought=self.teams[player].is_dealt)
            case GhostChanged(player, power=power, is_swap=True):
                return Swapped(player, power)
            case GhostChanged(player, power=power):
                if (found := self.find(move)) is None:
                    return PowerChanged(player, None, power)
                team, at = found
                ghost = team.ghosts[at]
                return PowerChanged(team.player, ghost.power, ghost.after(move).power)
        return move

    def highlights(self) -> Iterator[Fact]:
        level = max((level for levels in self.humans.values() for level in levels), default=0)
        if best := tuple(player for player, levels in self.humans.items() if level in levels):
            yield BiggestScare(level, best)
        for winner in self.winners:
            yield HumansScared(winner, len(self.humans[winner]))

    def apply(self, move: Move) -> None:
        match move:
            case GhostJoined(player, power):
                self.last = player if self.teams[player].is_dealt else self.last
                self.teams[player].ghosts.append(Ghost(power, power))
                self.teams[player].joinings.append(move)
            case KeptGhosts(player):
                self.teams[player].has_kept = True
            case GhostChanged():
                self._change(move)
            case Scared(player, level):
                self.last = player
                self.humans[player].append(level)
                if not self.needs(player):
                    self.winners = [player]

    def reseat(self, players: Sequence[Player]) -> None:
        """A scare fixes the target."""
        self.reseat_in_play(players)
        if not self.is_under_way:
            self.target = target_for(len(players))

    def reseat_in_play(self, players: Sequence[Player]) -> None:
        """A newcomer starts at 0, and a leaver keeps their score."""
        self.left = [player for player in self.players if player not in players]
        order = list(players)
        for player in self.left:
            order.insert(self.players.index(player), player)
        self.players = tuple(order)
        for player in players:
            self.teams.setdefault(player, Team(player))
            self.humans.setdefault(player, [])

    def _change(self, move: GhostChanged) -> None:
        found = self.find(move)
        if found is None and move.ghost_id is not None:
            raise Contradiction(Clash.GHOST_GONE, player=move.player)
        if found is None and move.printed:
            raise Contradiction(Clash.NO_SUCH_POWER, player=move.player, power=move.printed)
        if found is None:
            raise Contradiction(Clash.NO_SUCH_PLACE, player=move.player, number=move.place)
        team, at = found
        team.ghosts[at] = team.ghosts[at].after(move)
        team.has_swapped |= move.is_swap
        self.last = self.last if move.is_swap else None
