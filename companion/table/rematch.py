"""A rematch is a new table that every phone can work out from the old one."""

import base64
import hashlib

from companion.table.entry import Entry
from companion.table.fields import Body, to_json
from companion.table.log import Log
from companion.table.seating import Seating


def rematch_code(code: str) -> str:
    return digest(f"rematch {code}")[:22]


def opening_entries(code: str, seating: Seating) -> list[Entry]:
    """The same game and seats again, at the table `code`.

    Every phone makes the very same entries, so they merge into one set, with or without a host.
    """
    opened: Body = {
        "kind": "opened",
        "game": seating.rules.key if seating.rules else None,
        "options": seating.raw_options,
        "assist": seating.assist.value,
    }
    seats = [{"kind": "seat_added", "name": name} for name in seating.names]
    bodies: list[Body] = [opened, *seats, {"kind": "started"}]
    log = Log(digest(to_json([code, bodies]))[:12])
    return [log.write(body) for body in bodies]


def digest(text: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode()
