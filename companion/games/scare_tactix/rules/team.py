"""One player's ghosts, and whether they can scare a human."""

from dataclasses import dataclass, field

from companion.games.scare_tactix.rules.deal import GHOSTS_EACH
from companion.games.scare_tactix.rules.moves import POWERS, GhostChanged, GhostJoined, Player

_SWAPPED = 1
"""The place of the ghost that is traded in, when a player is dealt two alike."""


@dataclass(frozen=True)
class Ghost:
    printed: int
    power: int

    @property
    def is_sabotaged(self) -> bool:
        return self.power < self.printed

    def after(self, change: GhostChanged) -> "Ghost":
        """Sabotage never strengthens a ghost, even one that was corrected to be weaker."""
        if change.is_swap:
            return Ghost(change.power, change.power)
        most = self.printed if change.power <= (change.printed or 0) else change.power
        return Ghost(self.printed, min(change.power, self.power if change.is_sabotage else most))


@dataclass(frozen=True)
class Attempt:
    """A scare as the numbers have it. It is only ever advice: the table has the last word."""

    fear: int
    level: int

    @property
    def short_by(self) -> int:
        return max(0, self.level - self.fear)


@dataclass
class Team:
    player: Player
    ghosts: list[Ghost] = field(default_factory=list)
    joinings: list[GhostJoined] = field(default_factory=list)
    """The move that brought each ghost."""
    has_swapped: bool = False
    has_kept: bool = False

    @property
    def fear(self) -> int:
        return sum(ghost.power for ghost in self.ghosts)

    @property
    def is_dealt(self) -> bool:
        """The first ghosts are entered, so any more were bought."""
        return len(self.ghosts) >= GHOSTS_EACH

    @property
    def may_swap(self) -> bool:
        has_chosen = self.has_swapped or self.has_kept
        return not has_chosen and self.ghosts == [Ghost(1, 1)] * GHOSTS_EACH

    def swap(self, power: int) -> GhostChanged:
        return self.change(_SWAPPED, power, is_swap=True)

    def change(self, place: int, power: int, *, is_swap: bool = False) -> GhostChanged:
        printed, id = self.ghosts[place].printed, self.joinings[place].id
        is_sabotage = not is_swap and power < self.ghosts[place].power
        return GhostChanged(self.player, place, power, printed, is_swap, id, is_sabotage)

    def other_powers(self, place: int, *, is_sabotage: bool) -> list[int]:
        """What a ghost can be changed to. Sabotage only ever weakens it."""
        now = self.ghosts[place].power
        return [power for power in range(now if is_sabotage else POWERS.stop) if power != now]

    def was_bought(self, place: int) -> bool:
        return place >= GHOSTS_EACH

    def is_as_it_joined(self, place: int) -> bool:
        ghost = self.ghosts[place]
        return ghost.power == ghost.printed and not (self.has_swapped and place == _SWAPPED)

    def attempt(self, level: int, modifier: int = 0) -> Attempt:
        """`modifier` is the sum of enhancements, strengths and weaknesses."""
        return Attempt(max(0, self.fear + modifier), level)

    def place_of(self, change: GhostChanged) -> int | None:
        if change.ghost_id is None:
            return self._likely_place(change)
        same = (at for at, joining in enumerate(self.joinings) if joining.id == change.ghost_id)
        # Two share an id if the table counted one entry as two ghosts.
        return min(same, key=lambda at: abs(at - change.place), default=None)

    def _likely_place(self, change: GhostChanged) -> int | None:
        """With no id to go by. Striking out an earlier ghost moves the rest up."""
        if change.printed is None:
            return change.place if change.place < len(self.ghosts) else None
        alike = (at for at, ghost in enumerate(self.ghosts) if ghost.printed == change.printed)
        return min(alike, key=lambda at: abs(at - change.place), default=None)
