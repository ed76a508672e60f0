"""A rematch is a new table that every phone can work out from the old one."""

import base64
import hashlib

from companion.table.arrangements import (
    Arrangement,
    Milestone,
    Opened,
    SeatAdded,
    write_arrangement,
)
from companion.table.entry import Entry
from companion.table.fields import to_json
from companion.table.log import Log
from companion.table.seating import Seating


def rematch_code(code: str) -> str:
    return digest(f"rematch {code}")[:22]


def opening_entries(code: str, seating: Seating) -> list[Entry]:
    """The same game and seats again, at the table `code`.

    Every phone makes the very same entries, so they merge into one set, with or without a host.
    """
    opened = Opened(seating.rules.key if seating.rules else "", seating.raw_options, seating.assist)
    changes: list[Arrangement] = [opened, *map(SeatAdded, seating.names), Milestone.STARTED]
    bodies = list(map(write_arrangement, changes))
    log = Log(digest(to_json([code, bodies]))[:12])
    return [log.write(body) for body in bodies]


def digest(text: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode()
