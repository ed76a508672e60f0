"""Measures, on tuning seeds, the rates that the coach's race and Draw Pile assume.

python -m benchmarks.coach_fit [ROUNDS]
"""

import sys
from dataclasses import dataclass

from benchmarks.coach_players import Coached, Paper, Patient
from benchmarks.coach_simulator import Simulation
from companion.games.shady_pets.coach.rivals import PACE
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.deal import ACTION_CARDS_EACH


@dataclass
class Lap:
    """One shut holder, from one of a seat's turns to the next."""

    cases: list[float]
    """Opponents in each case of `PACE`, and then those who have peeked."""
    hidden: int
    learnt: int = 0
    is_opened: bool = True


class Onlooker(Coached):
    """Never guesses, so that it sees how long the others take."""

    def __init__(self, table: Simulation, name: str) -> None:
        super().__init__(table, name)
        self.laps: list[Lap] = []
        self._last: dict[Pet, Lap] = {}

    def guess(self) -> PetCard | None:
        outlook, sheet = self.look(), self.sheet()
        for pet, rivals in outlook.closeness.items():
            if lap := self._last.get(pet):
                lap.is_opened, lap.learnt = False, lap.hidden - (len(sheet[pet]) - 1)
            rows = [close.cases for close in rivals.values() if not close.has_peeked]
            cases = [sum(row[cell] for row in rows) for cell in range(len(PACE))]
            self._last[pet] = Lap([*cases, len(rivals) - len(rows)], len(sheet[pet]) - 1)
            self.laps.append(self._last[pet])
        return None


def fit_paces(laps: list[Lap]) -> list[float]:
    """Rates that add up, by expectation-maximisation. An opened holder stood for half its lap."""
    paces = [0.1] * len(laps[0].cases)
    time = [sum(lap.cases[n] * (1 - lap.is_opened / 2) for lap in laps) for n in range(len(paces))]
    opened = [lap.cases for lap in laps if lap.is_opened]
    for _ in range(60):
        blame = [0.0] * len(paces)
        for cases in opened:
            parts = [case * pace for case, pace in zip(cases, paces, strict=True)]
            total = sum(parts)
            blame = [b + part / total for b, part in zip(blame, parts, strict=True)]
        paces = [b / t if t > 1 else 0.0 for b, t in zip(blame, time, strict=True)]
    return paces


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for players in (2, 3, 4, 5):
        laps: list[Lap] = []
        draws = moves = 0
        for seed in range(rounds):
            table = Simulation(
                [Onlooker, *[Patient if seed % 3 == 0 else Paper] * (players - 1)], seed
            )
            onlooker = table.play().players[table.names[0]]
            assert isinstance(onlooker, Onlooker)
            laps += onlooker.laps
            draws += table.draws - players * ACTION_CARDS_EACH
            moves += len(onlooker.look().story.moves)
        whole = [lap for lap in laps if not lap.is_opened]
        learning = sum(lap.learnt for lap in whole) / sum(
            lap.hidden - lap.learnt / 2 for lap in whole
        )
        print(
            f"{players} players: learning {learning:.2f}, "
            f"draws a move {draws / moves / players:.2f}, "
            f"paces {[round(pace, 2) for pace in fit_paces(laps)]}",
            flush=True,
        )


if __name__ == "__main__":
    main()
