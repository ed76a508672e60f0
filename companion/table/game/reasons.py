"""Why an entry does not count. Each reason has a name, and its words come from that."""

from enum import Enum
from typing import NamedTuple


class Reason(Enum):
    """A member's value is its `Phrase`, with {places} for facts. Each game has its own too."""

    def words(self, **facts: object) -> str:
        return str(self.value(**facts)) if callable(self.value) else self.value.format(**facts)


class NotCounted(Reason):
    STRUCK = "Struck out"
    ENTERED_TWICE = "Entered twice"
    ALREADY_OPEN = "The table was open already"
    NAME_ADDED_TWICE = "Two people added this name"
    SEAT_TAKEN_TWICE = "Two phones took this seat"
    CORRECTED_TWICE = "Two people corrected one entry"
    STALE_CHANGE = "Changed on a phone that had missed later play"
    STALE_ENDING = "Ended on a phone that had missed later play"
    AFTER_ITS_ROUND = "It arrived after its round had ended"
    AFTER_THE_WIN = "The game was already won"
    AFTER_THE_STOP = "The table had stopped"
    ROUND_STRUCK = "Its round was struck out"
    TOO_FEW_PLAYERS = "The table has too few players"
    SEAT_HAS_PLAYED = "{name} has played, so the seat stays"
    NOT_DEALT_IN = "{name} was not dealt in"
    HAD_LEFT = "{name} had left the table"
    NOTHING_TO_CORRECT = "It corrects an entry that has not arrived"
    FAULTY_CHANGE = "That can't be changed in this way"
    BAD_MOVE = "Not counted: {cause}"
    BAD_ARRANGEMENT = "{cause}"


class Slip(NamedTuple):
    """An earlier move that a new one proves to have been entered by mistake."""

    move: object
    fact: object


class Contradiction(ValueError):
    """A public move that cannot be true together with an earlier one, its `rival`."""

    def __init__(
        self, reason: Reason, rival: object = None, slip: Slip | None = None, **facts: object
    ) -> None:
        super().__init__(reason.words(**facts))
        self.reason, self.rival, self.slip, self.facts = reason, rival, slip, facts
