"""Simulated rounds of Shady Pets, told turn by turn, and the marks that pencils would make."""

from dataclasses import dataclass, field

from benchmarks.coach_players import Paper
from benchmarks.coach_simulator import Simulation
from companion.games.shady_pets.rules.cards import PetCard
from companion.table.log.fields import Body


@dataclass
class Turn:
    player: str
    card: str | None = None
    """The Action Card, as the simulator names it."""
    reactions: list[tuple[str, str]] = field(default_factory=list)
    """Each one, and who played it."""
    user: str | None = None
    """Who got the card's power."""
    entries: list[Body] = field(default_factory=list)
    seen: dict[str, set[PetCard]] = field(default_factory=dict)
    """What each player had seen by its end."""


class ToldRound(Simulation):
    def __init__(self, seed: int, players: int = 4) -> None:
        super().__init__([Paper] * players, seed)
        self.seed = seed
        self.told: list[Turn] = []
        self.play()
        self._close_turn()
        self.dealt = {e["player"]: e["cards"] for e in self.entries if e["kind"] == "dealt"}

    @property
    def pencil_marks(self) -> int:
        """A cross for each card that a player sees, and one for each peek, holder and score."""
        crosses = sum(map(len, self.seen.values()))
        opened = len(self.game.round.solved)
        return crosses + opened + sum(e["kind"] in ("peeked", "guessed") for e in self.entries)

    def _guesses(self, name: str, misses: set[str]) -> bool:
        self._close_turn()
        self.told.append(Turn(name))
        self._begun = len(self.entries)
        return super()._guesses(name, misses)

    def _close_turn(self) -> None:
        if self.told:
            self.told[-1].entries = self.entries[self._begun :]
            self.told[-1].seen = {name: set(cards) for name, cards in self.seen.items()}

    def _discard(self, name: str, card: str) -> None:
        super()._discard(name, card)
        if self.told[-1].card:
            self.told[-1].reactions.append((card, name))
        else:
            self.told[-1].card = card

    def _use(self, card: str, name: str) -> None:
        self.told[-1].user = name
        super()._use(card, name)
