"""The kinds of entry in a Scare Tactix record, and how each is read and written."""

from companion.games.scare_tactix.rules.moves import (
    POWERS,
    GhostChanged,
    GhostJoined,
    KeptGhosts,
    Move,
    Scared,
)
from companion.table.game.rules import Kind
from companion.table.game.turns import TURN_KINDS, Turn
from companion.table.log.fields import Body, Fields

MAX_LEVEL = 1_000_000
MAX_PLACE = 1_000_000
MAX_ID = 1_000_000_000

KINDS = {
    **TURN_KINDS,
    "ghost": Kind(public=("player", "power", "ghost_id"), label="ghost_id", adds_up=True),
    "kept_ghosts": Kind(public=("player",), once=("player",)),
    "ghost_changed": Kind(
        public=("player", "ghost", "power", "printed", "swap", "ghost_id", "sabotage")
    ),
    "scared": Kind(public=("player", "level"), scores=True),
}
PLAYER_FIELDS = frozenset({"player"})


def read_move(fields: Fields, options: None) -> Move:
    def printed(name: str) -> int:
        return fields.whole(name, POWERS[0], POWERS[-1])

    def ghost_id() -> int | None:
        return fields.whole("ghost_id", 0, MAX_ID) if fields.has("ghost_id") else None

    kind = fields.choice("kind", KINDS)
    if kind in TURN_KINDS:
        return Turn.read(kind, fields)
    player = fields.player("player")
    match kind:
        case "ghost":
            return GhostJoined(player, printed("power"), ghost_id())
        case "kept_ghosts":
            return KeptGhosts(player)
        case "ghost_changed":
            is_swap = fields.flag("swap")
            return GhostChanged(
                player,
                fields.whole("ghost", 0, MAX_PLACE),
                printed("power") if is_swap else fields.whole("power", 0, POWERS[-1]),
                printed("printed") if fields.has("printed") else None,
                is_swap,
                ghost_id(),
                fields.flag("sabotage"),
            )
        case _:
            return Scared(player, fields.whole("level", 1, MAX_LEVEL))


def write_move(move: Move) -> Body:
    match move:
        case Turn():
            return move.write()
        case GhostJoined(player, power, id):
            return {"kind": "ghost", "player": player, "power": power, "ghost_id": id}
        case KeptGhosts(player):
            return {"kind": "kept_ghosts", "player": player}
        case GhostChanged(player, place, power, printed, is_swap, id, is_sabotage):
            ghost = {"ghost": place, "printed": printed, "power": power, "ghost_id": id}
            how = {"swap": is_swap or None, "sabotage": is_sabotage or None}
            return {"kind": "ghost_changed", "player": player, **ghost, **how}
        case Scared(player, level):
            return {"kind": "scared", "player": player, "level": level}
