"""Who sits at a table, on which device, and what they agreed to play."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from companion.table.entry import Entry
from companion.table.fields import Body, Fields
from companion.table.names import clean_name, listed, name_key
from companion.table.rows import Row, Status
from companion.table.rules import AnyRules, FindRules

SEATING_KINDS = frozenset(
    {
        "opened",
        "settings",
        "seat_added",
        "seat_renamed",
        "seat_removed",
        "seats_ordered",
        "seat_taken",
        "seat_left",
        "started",
        "rematch",
        "rejoined",
    }
)


class Assist(StrEnum):
    """How much the app helps, the same for the whole table."""

    PAPER = "paper"
    AUTO = "auto"
    COACH = "coach"


@dataclass(eq=False)
class Seat:
    id: str
    """The id of the entry that added it, so that a name can be changed."""
    name: str
    taken: Row | None = None

    @property
    def device(self) -> str | None:
        """None for a seat on paper."""
        return self.taken.entry.device if self.taken else None


class Seating:
    def __init__(self, find_rules: FindRules, saw: Callable[[Entry, Entry], bool]) -> None:
        self._find_rules = find_rules
        self._saw = saw
        self.rules: AnyRules | None = None
        """None until the table's first entry has arrived."""
        self.raw_options: Body = {}
        self.options: Any = None
        self.assist = Assist.AUTO
        self.seats: list[Seat] = []
        """In clockwise order."""
        self.by_id: dict[str, Seat] = {}
        """Removed seats too, and both ids of a name that was added twice."""
        self.has_started = False
        self.has_rematch = False
        self.in_moves: set[str] = set()
        """The seat ids that the game's moves name. Those seats can't be removed."""

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if name_key(seat.name) == name_key(name)), None)

    def on_device(self, device: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    def apply(self, row: Row) -> None:
        """Apply a row of one of SEATING_KINDS, and put it into words."""
        row.text = f"A change to the {'settings' if row.entry.kind == 'settings' else 'table'}"
        if row.counts:
            try:
                row.text = self._apply(row, Fields(row.entry.body))
            except ValueError as error:
                row.set_aside(Status.UNREADABLE, str(error))

    def _apply(self, row: Row, fields: Fields) -> str:
        match row.entry.kind:
            case "opened":
                return self._open(row, fields)
            case "settings":
                self._set(self._game(), fields)
                return "The table's settings changed"
            case "seat_added":
                return self._add(row, fields.text("name"))
            case "seat_renamed":
                seat = self._seat(fields)
                others = (other.name for other in self.seats if other is not seat)
                old, seat.name = seat.name, clean_name(fields.text("name"), others)
                return f"{old} is now called {seat.name}"
            case "seat_removed":
                return self._remove(row, self._seat(fields))
            case "seats_ordered":
                wanted = [self.by_id.get(id) for id in fields.texts("seats")]
                self.seats.sort(key=lambda seat: [*wanted, seat].index(seat))
                return f"The seat order is {listed(self.names)}"
            case "seat_taken":
                return self._take(row, self._seat(fields))
            case "seat_left":
                seat = self._seat(fields)
                if seat.device == row.entry.device:
                    seat.taken = None
                return f"{seat.name} went back to paper"
            case "started":
                self.has_started = True
                return "The game began"
            case "rematch":
                self.has_rematch = True
                return "A rematch began"
            case _:
                return "A phone came back with entries it made while away"

    def _open(self, row: Row, fields: Fields) -> str:
        if self.rules is None:
            rules = self._find_rules(fields.text("game"))
            self._set(rules, fields, is_first=True)
            self.rules = rules
        else:
            row.set_aside(Status.REPEAT, "The table was open already")
        return f"A table for {self._game().title} opened"

    def _set(self, rules: AnyRules, fields: Fields, is_first: bool = False) -> None:
        assist = self.assist
        if fields.has("assist"):
            assist = Assist(fields.choice("assist", list(Assist)))
        if is_first or fields.has("options"):
            options = fields.inner("options")
            self.options, self.raw_options = rules.read_options(options), options.raw
        self.assist = assist

    def _add(self, row: Row, name: str) -> str:
        name = clean_name(name)
        seat = self.named(name)
        if seat is not None:
            row.set_aside(Status.REPEAT, "Two people added this name")
        elif len(self.seats) >= self._game().players[-1]:
            raise ValueError(f"The table was full, so {name} has no seat.")
        else:
            # Someone who was removed comes back to their own seat, and its sheet.
            former = (old for old in self.by_id.values() if name_key(old.name) == name_key(name))
            seat = next(former, None) or Seat(row.id, name)
            self.seats.append(seat)
        self.by_id[row.id] = seat
        return f"{name} joined the table"

    def has_played(self, seat: Seat) -> bool:
        return any(self.by_id.get(id) is seat for id in self.in_moves)

    def _remove(self, row: Row, seat: Seat) -> str:
        if self.has_played(seat):
            row.set_aside(Status.IDLE, f"{seat.name} has played, so the seat stays")
        elif seat in self.seats:
            self.seats.remove(seat)
        return f"{seat.name} left the table"

    def _take(self, row: Row, seat: Seat) -> str:
        moves = seat.device not in (None, row.entry.device)
        if moves and seat.taken and not self._saw(row.entry, seat.taken.entry):
            row.set_aside(Status.CONTESTED, "Two phones took this seat", seat.taken)
        else:
            seat.taken = row
        return f"{seat.name}'s seat moved to another phone" if moves else f"{seat.name} sat down"

    def _seat(self, fields: Fields) -> Seat:
        seat = self.by_id.get(fields.text("seat"))
        if seat is None:
            raise ValueError("It names a seat that is not at this table.")
        return seat

    def _game(self) -> AnyRules:
        if self.rules is None:
            raise ValueError("The table's game is not known yet.")
        return self.rules
