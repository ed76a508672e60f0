"""What a device notes while a table is open, since entries carry no code, and older ones no time.

This is all of history that runs during play. Its cost does not depend on the games stored.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from companion.storage.shelf import Shelf
from companion.storage.stored_table import PREFIX, StoredTable, stored_name
from companion.table.log.entry import MAX_TIME, TABLE_CODE, Entry
from companion.table.log.fields import Fields
from companion.table.table import AnyTable

OPENED = "opened-"
"""Before a game's id, it names an empty text: the game may have changed since it was listed."""
LONGEST_PAUSE = 30 * 60
"""A longer gap between two public entries is a break, and not part of a game's length."""


@dataclass(frozen=True)
class PlayTimes:
    code: str | None = None
    """None for a game that came in a file without it."""
    began: int | None = None
    """In seconds since 1970, as is `latest`."""
    latest: int | None = None
    seconds: int = 0

    def merged(self, other: "PlayTimes") -> "PlayTimes":
        began = min(filter(None, [self.began, other.began]), default=None)
        return PlayTimes(
            self.code or other.code, began, self.latest, max(self.seconds, other.seconds)
        )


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


def keep_times(table: AnyTable, stored: StoredTable, clock: Callable[[], float]) -> None:
    """From now on, note when the game began and how long it has been played."""

    def stage() -> tuple[bool, bool]:
        view = table.view
        return view.seating.has_started, bool(view.winners)

    before = stage()

    def changed(entries: Sequence[Entry]) -> None:
        nonlocal before
        if all(entry.is_private for entry in entries):
            return
        (had_started, was_over), before = before, stage()
        times, now = times_of(stored), int(clock())
        began, gap = times.began, now - (times.latest or now)
        if not had_started or not (began or was_over):
            began = now
        played = gap if had_started and not was_over and 0 < gap <= LONGEST_PAUSE else 0
        write_times(stored, PlayTimes(table.code, began, now, times.seconds + played))

    if table.log.public:
        write_times(stored, replace(times_of(stored), code=table.code))
    table.listeners.append(changed)
