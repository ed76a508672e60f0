"""What a device remembers apart from its tables: its id, its owner's choices, recent tables."""

from dataclasses import asdict, dataclass, field

from tinydb import Query
from tinydb.table import Document

from companion.storage.database import Database, Tables
from companion.storage.local_state import Value
from companion.storage.shelf import Shelf
from companion.table.log.entry import DEVICE, MAX_TIME, TABLE_CODE, new_device
from companion.table.log.fields import Fields, check_plain

MAX_RECENT = 20
"""This database is read on every start, so it must not grow with the games played."""
_ONE_VISIT_SECONDS = 3600


@dataclass(frozen=True)
class Recent:
    code: str
    game: str
    players: list[str]
    is_over: bool
    opened_at: float
    """For a game that is over, when it ended: a later look at it must not make it the latest."""
    began: int | None = None
    scores: list[str] = field(default_factory=list)
    """Each player with their score, in words. Empty before the game, or if it has no points."""
    next_game: str = ""
    """The game that the table moved on to, if one was chosen."""
    name: str = ""
    """What the table calls the game that it would carry on with, if not by its title."""


@dataclass(frozen=True)
class Visit:
    """A table that this device may owe entries to, or be owed some by."""

    code: str
    site: str
    at: float


class Device:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._about = database.tiny.table("device")
        if not len(self._about):
            self._about.insert(Document({"id": new_device()}, doc_id=1))
        self.id: str = self.get("id", "")
        self._remembered: Recent | None = None

    @classmethod
    async def open(cls, shelf: Shelf) -> "Device":
        database = Database(shelf, "device")
        await database.load(_check)
        return cls(database)

    def get(self, name: str, default: Value) -> Value:
        """A choice, such as `name` or `sound`; the default if it is unset or of another type."""
        value = next(iter(self._about)).get(name)
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        self._about.update({name: value})

    @property
    def recent(self) -> list[Recent]:
        """The latest first."""
        tables = map(_read_recent, self.database.tiny.table("recent"))
        return sorted(tables, key=lambda table: -table.opened_at)

    @property
    def deleted(self) -> dict[str, str]:
        """The game of each table that was deleted lately, by its code. A host may still have it."""
        return self.get("deleted", dict[str, str]())

    @property
    def visits(self) -> dict[str, Visit]:
        """The latest first."""
        visits = map(_read_visit, self.database.tiny.table("visits"))
        return {visit.code: visit for visit in sorted(visits, key=lambda visit: -visit.at)}

    def visit(self, visit: Visit) -> None:
        visits = self.visits
        if visit.code not in visits or abs(visit.at - visits[visit.code].at) > _ONE_VISIT_SECONDS:
            for old in [code for code in visits if code != visit.code][MAX_RECENT:]:
                self.end_visit(old)
            self.database.tiny.table("visits").upsert(asdict(visit), Query().code == visit.code)

    def end_visit(self, code: str) -> None:
        self.database.tiny.table("visits").remove(Query().code == code)

    def delete(self, code: str, game: str) -> None:
        self.forget(code)
        self.end_visit(code)
        self.set("deleted", dict([*self.deleted.items(), (code, game)][-MAX_RECENT:]))

    def remember(self, table: Recent) -> None:
        # It is called for every public entry, nearly always with nothing new.
        if table != self._remembered and table not in self.recent:
            self.database.tiny.table("recent").upsert(asdict(table), Query().code == table.code)
            if table.code in self.deleted:
                self.set("deleted", {c: g for c, g in self.deleted.items() if c != table.code})
            by_worth = sorted(self.recent, key=lambda old: old.is_over and old != table)
            for old in by_worth[MAX_RECENT:]:
                self.forget(old.code)
        self._remembered = table

    def forget(self, code: str) -> None:
        self._remembered = None
        self.database.tiny.table("recent").remove(Query().code == code)


def _read_code(fields: Fields) -> str:
    if not TABLE_CODE.fullmatch(fields.text("code")):
        raise ValueError("a table's code is malformed")
    return fields.text("code")


def _read_visit(raw: object) -> Visit:
    fields = Fields(raw)
    return Visit(_read_code(fields), fields.text("site"), fields.number("at"))


def _read_recent(raw: object) -> Recent:
    fields = Fields(raw)
    return Recent(
        _read_code(fields),
        fields.text("game"),
        fields.texts("players"),
        fields.flag("is_over"),
        fields.number("opened_at"),
        fields.whole("began", 0, MAX_TIME) if fields.has("began") else None,
        fields.texts("scores") if fields.has("scores") else [],
        fields.text("next_game") if fields.has("next_game") else "",
        fields.text("name") if fields.has("name") else "",
    )


def _check(tables: Tables) -> None:
    check_plain(tables, 12)
    for about in tables.get("device", {}).values():
        if not DEVICE.fullmatch(Fields(about).text("id")):
            raise ValueError("the device's id is malformed")
    for raw in tables.get("recent", {}).values():
        _read_recent(raw)
    for raw in tables.get("visits", {}).values():
        _read_visit(raw)
