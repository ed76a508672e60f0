"""The kinds of entry in a Scare Tactix record, and how each is read into a move."""

from companion.games.scare_tactix.rules.deal import POWERS
from companion.games.scare_tactix.rules.moves import (
    GhostChanged,
    GhostJoined,
    GoesFirst,
    Move,
    Scared,
)
from companion.table.fields import Fields
from companion.table.rules import Kind

MAX_LEVEL = 1_000_000
MAX_PLACE = 1_000_000

KINDS = {
    "goes_first": Kind(),
    "ghost": Kind(),
    "ghost_changed": Kind(),
    "scared": Kind(scores=True),
}
PLAYER_FIELDS = frozenset({"player"})


def read_move(fields: Fields, options: None) -> Move:
    def printed(name: str) -> int:
        return fields.whole(name, POWERS[0], POWERS[-1])

    player = fields.player("player")
    match fields.choice("kind", KINDS):
        case "goes_first":
            return GoesFirst(player)
        case "ghost":
            return GhostJoined(player, printed("power"))
        case "ghost_changed":
            is_swap = fields.flag("swap")
            return GhostChanged(
                player,
                fields.whole("ghost", 0, MAX_PLACE),
                printed("power") if is_swap else fields.whole("power", 0, POWERS[-1]),
                printed("printed") if fields.has("printed") else None,
                is_swap,
            )
        case _:
            return Scared(player, fields.whole("level", 1, MAX_LEVEL))
