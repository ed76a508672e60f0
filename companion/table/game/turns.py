"""Someone said whose turn it is. It is told in the log, and nothing is predicted from it."""

from dataclasses import dataclass

from companion.table.game.rules import Kind
from companion.table.log.fields import Body, Fields

TURN_KINDS = dict.fromkeys(("goes_first", "turn"), Kind(public=("player",), never_repeats=True))


@dataclass(frozen=True)
class Turn:
    player: str | None
    """None where a table stopped following turns."""
    is_first: bool = False

    @classmethod
    def read(cls, kind: str, fields: Fields) -> "Turn":
        is_named = kind == "goes_first" or fields.has("player")
        return cls(fields.player("player") if is_named else None, kind == "goes_first")

    def write(self) -> Body:
        return {"kind": "goes_first" if self.is_first else "turn", "player": self.player}

    def __str__(self) -> str:
        if self.is_first:
            return f"{self.player} goes first"
        return f"The turn went to {self.player}" if self.player else "Turns are not followed"
