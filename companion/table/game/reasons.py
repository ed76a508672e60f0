"""Why an entry does not count. Each reason has a name, and its words come from that."""

from enum import Enum
from typing import NamedTuple

from companion.words import ENGLISH, Phrase, speaking


class Reason(Enum):
    """A member's value is its `Phrase`, with {places} for facts. Each game has its own too."""

    def words(self, **facts: object) -> str:
        return str(self.value(**facts))


class NotCounted(Reason):
    STRUCK = Phrase("Struck out")
    ENTERED_TWICE = Phrase("Entered twice")
    ALREADY_OPEN = Phrase("The table was open already")
    NAME_ADDED_TWICE = Phrase("Two people added this name")
    SEAT_TAKEN_TWICE = Phrase("Two phones took this seat")
    CORRECTED_TWICE = Phrase("Two people corrected one entry")
    STALE_CHANGE = Phrase("Changed on a phone that had missed later play")
    STALE_ENDING = Phrase("Ended on a phone that had missed later play")
    AFTER_ITS_ROUND = Phrase("It arrived after its round had ended")
    AFTER_THE_WIN = Phrase("The game was already won")
    AFTER_THE_STOP = Phrase("The table had stopped")
    ROUND_STRUCK = Phrase("Its round was struck out")
    TOO_FEW_PLAYERS = Phrase("The table has too few players")
    SEAT_HAS_PLAYED = Phrase("{player} has played, so the seat stays")
    NOT_DEALT_IN = Phrase("{player} was not dealt in")
    HAD_LEFT = Phrase("{player} had left the table")
    NOTHING_TO_CORRECT = Phrase("It corrects an entry that has not arrived")
    FAULTY_CHANGE = Phrase("That can't be changed in this way")
    BAD_ENTRY = Phrase("Not counted: {cause}")


class Slip(NamedTuple):
    """An earlier move that a new one proves to have been entered by mistake."""

    move: object
    fact: object


class Contradiction(ValueError):
    """A public move that cannot be true together with an earlier one, its `rival`."""

    def __init__(
        self, reason: Reason, rival: object = None, slip: Slip | None = None, **facts: object
    ) -> None:
        super().__init__(reason)
        self.reason, self.rival, self.slip, self.facts = reason, rival, slip, facts

    @speaking(ENGLISH)
    def __str__(self) -> str:
        """As a record's error. A player reads `Row.why`."""
        return self.reason.words(**self.facts)
