"""The same group again: a rematch of the latest finished game, from the home screen."""

from dataclasses import dataclass

from companion.history.past_game import PastGame
from companion.history.play_times import PlayTimes, game_id
from companion.storage.local_state import SITE, WATCHING
from companion.storage.shelf import Shelf
from companion.storage.stored_table import StoredTable
from companion.table.entry import Entry
from companion.table.registry import Registry
from companion.table.rematch import opening_entries, rematch_code


@dataclass(frozen=True)
class Rematch:
    code: str
    opening: list[Entry]
    names: list[str]
    """The seats that this device had."""
    is_display: bool
    site: str
    """The host that the table was joined at, if not the usual one."""


async def rematch_of(registry: Registry, shelf: Shelf, code: str, device: str) -> Rematch | None:
    """Each phone finds the same table, so nobody scans. None if the game is no longer stored."""
    found = None
    while True:
        stored = await StoredTable.open(shelf, code)
        game = PastGame.of(registry, game_id(code), stored.entries, PlayTimes(code))
        if not game.view.winners:
            return found
        code, seating = rematch_code(code), game.view.seating
        names = [seat.name for seat in seating.on_device(device)]
        is_display, site = not names and stored.flags[WATCHING], stored.flags[SITE]
        found = Rematch(code, opening_entries(code, seating), names, is_display, site)
