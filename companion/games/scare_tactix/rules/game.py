"""A game so far: the teams, the humans each has scared, and the race to the target."""

from collections.abc import Collection, Sequence
from itertools import count

from companion.games.scare_tactix.rules.deal import target_for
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
from companion.table.game.turns import Turn


class Clash(Reason):
    NO_SUCH_GHOST = "{player}'s team has no ghost {which}"
    GHOST_GONE = "that ghost is not in {player}'s team any more"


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

    def describe(self, move: Move) -> str:
        match move:
            case Turn():
                return str(move)
            case GhostJoined(player, power):
                got = "bought" if self.teams[player].is_dealt else "was dealt"
                return f"{player} {got} a ghost with Fear Power {power}"
            case KeptGhosts(player):
                return f"{player} kept two ghosts with Fear Power 1"
            case GhostChanged(player, power=power, is_swap=True):
                return f"{player} swapped a ghost for one with Fear Power {power}"
            case GhostChanged(player, power=power):
                team, at = self.find(move) or (self.teams[player], None)
                if at is None:
                    return f"{team.player}'s ghost went to Fear Power {power}"
                was, now = team.ghosts[at].power, team.ghosts[at].after(move).power
                if was == now:
                    return f"{team.player}'s ghost stayed at Fear Power {now}"
                return f"{team.player}'s ghost went from {was} to Fear Power {now}"
            case Scared(player, level):
                return f"{player} scared a level {level} human"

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
        if found is None:
            which = f"with Fear Power {move.printed}" if move.printed else f"at place {move.place}"
            raise Contradiction(Clash.NO_SUCH_GHOST, player=move.player, which=which)
        team, at = found
        team.ghosts[at] = team.ghosts[at].after(move)
        team.has_swapped |= move.is_swap
        self.last = self.last if move.is_swap else None
