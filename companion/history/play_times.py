"""A game's date and length, from its log, and the little that a device notes beside a log."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import pairwise

from companion.storage.shelf import Shelf
from companion.storage.stored_table import PREFIX, StoredTable, stored_name
from companion.table.log.arrangements import SEATING_KINDS, Milestone
from companion.table.log.entry import MAX_TIME, TABLE_CODE, Entry
from companion.table.log.fields import Fields
from companion.table.reading.lineup import IN_ITS_PLACE
from companion.table.reading.view import AnyView
from companion.table.table import AnyTable

OPENED = "opened-"
"""Before a game's id, it names an empty text: the game may have changed since it was listed."""
LONGEST_PAUSE = 30 * 60
"""A longer gap between two public entries is a break, and not part of a game's length."""
_LONGEST_GAME = 3 * 3600


@dataclass(frozen=True, slots=True)
class PlayTimes:
    code: str | None = None
    """None for a game that came in a file without it."""
    began: int | None = None
    """In seconds since 1970, as is `latest`."""
    latest: int | None = None
    seconds: int = 0


def game_id(code: str) -> str:
    """Names a table without letting anyone in."""
    return stored_name(code).removeprefix(PREFIX)


def read_times(raw: object) -> PlayTimes:
    fields = Fields(raw)
    code = fields.text("code") if fields.has("code") else None
    if code is not None and not TABLE_CODE.fullmatch(code):
        raise ValueError("the table's code is malformed")
    began, latest, seconds = (
        fields.whole(name, 0, MAX_TIME) if fields.has(name) else None
        for name in ("began", "latest", "seconds")
    )
    return PlayTimes(code, began, latest, seconds or 0)


def times_of(stored: StoredTable) -> PlayTimes:
    try:
        return read_times(stored.local.get("diary", {}))
    except ValueError:
        return PlayTimes()


def write_times(stored: StoredTable, times: PlayTimes) -> None:
    if times != times_of(stored):
        stored.local["diary"] = asdict(times)
        stored.save_local()


async def mark_opened(shelf: Shelf, code: str) -> None:
    # The table's own database reports a storage that fails.
    with suppress(OSError):
        await shelf.write(OPENED + game_id(code), "")


def keep_code(table: AnyTable, stored: StoredTable) -> None:
    """No entry has the code. It is noted with the first one, so a mistyped code stores nothing."""

    def note(entries: object = None) -> None:
        if table.log.public:
            write_times(stored, replace(times_of(stored), code=table.code))

    note()
    table.listeners.append(note)


def times_in(view: AnyView, noted: PlayTimes) -> PlayTimes:
    """From the start to the win, or to the latest play. `noted` is for a log with no times."""
    entries, at = view.order.entries, _trusted_times(view.order.entries)
    rounds = range(1, view.round + 1) if view.is_playable else ()
    moves = [row.first for n in rounds for row in view.steps(n) if row.move and row.body]
    # A rematch opens with entries that have no time, but nobody sits or plays in those.
    is_old = any(not e.stamp for e in entries if e in moves[:1] or e.kind == "seat_taken")
    start = next((n for n, e in enumerate(entries) if e.kind == Milestone.STARTED), len(entries))
    played = [at[entry.id] for entry in moves if entry.id in at]
    opening = [] if is_old else [at[entry.id] for entry in entries[start:] if entry.id in at]
    latest = max(at.values(), default=noted.latest)
    if not (opening or played):
        return replace(noted, latest=latest)
    began = (opening or played)[0]
    if not view.is_over:
        played = [at[e.id] for e in entries if e.id in at and e.kind not in SEATING_KINDS]
    moments = sorted(time for time in at.values() if played and began <= time <= played[-1])
    seconds = sum(b - a for a, b in pairwise(moments) if b - a <= LONGEST_PAUSE)
    if is_old:
        began, seconds = noted.began or began, max(noted.seconds, seconds)
    return PlayTimes(noted.code, began, latest, seconds)


def _trusted_times(entries: Sequence[Entry]) -> dict[str, int]:
    """A clock that never met the table's is believed only where it is near to one that did."""
    stamps = {e.id: e.stamp for e in entries if e.stamp and e.stamp != IN_ITS_PLACE}
    sure = [stamp.at for stamp in stamps.values() if stamp.doubt is not None]
    first, last = min(sure, default=0), max(sure, default=MAX_TIME) + _LONGEST_GAME
    return {id: stamp.at for id, stamp in stamps.items() if first <= stamp.at <= last}
