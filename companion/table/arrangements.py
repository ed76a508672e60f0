"""The entries that set a table up and seat its players. Every game has them."""

from dataclasses import dataclass
from enum import StrEnum

from companion.table.fields import Body, Fields

SeatId = str


class Assist(StrEnum):
    """How much the app helps. A table has a level, and a seat may have its own."""

    PAPER = "paper"
    AUTO = "auto"
    COACH = "coach"


@dataclass(frozen=True)
class Opened:
    game: str
    options: Body
    assist: Assist | None = None


@dataclass(frozen=True)
class SettingsChanged:
    """What is None stays as it was."""

    options: Body | None = None
    assist: Assist | None = None


@dataclass(frozen=True)
class SeatAdded:
    name: str


@dataclass(frozen=True)
class SeatRenamed:
    seat: SeatId
    name: str


@dataclass(frozen=True)
class SeatRemoved:
    seat: SeatId


@dataclass(frozen=True)
class AssistChosen:
    seat: SeatId
    assist: Assist | None
    """None for the table's."""


@dataclass(frozen=True)
class SeatsOrdered:
    seats: list[SeatId]


@dataclass(frozen=True)
class SeatTaken:
    """The seat goes to the device that wrote the entry."""

    seat: SeatId


@dataclass(frozen=True)
class SeatLeft:
    seat: SeatId


class Milestone(StrEnum):
    STARTED = "started"
    REMATCH = "rematch"
    REJOINED = "rejoined"
    """Only format 1 has it, where it put a returning phone's entries behind the table's."""


Arrangement = (
    Opened
    | SettingsChanged
    | SeatAdded
    | SeatRenamed
    | SeatRemoved
    | AssistChosen
    | SeatsOrdered
    | SeatTaken
    | SeatLeft
    | Milestone
)
KIND_OF: dict[type, str] = {
    Opened: "opened",
    SettingsChanged: "settings",
    SeatAdded: "seat_added",
    SeatRenamed: "seat_renamed",
    SeatRemoved: "seat_removed",
    AssistChosen: "assist_chosen",
    SeatsOrdered: "seats_ordered",
    SeatTaken: "seat_taken",
    SeatLeft: "seat_left",
}
SEATING_KINDS = frozenset({*KIND_OF.values(), *map(str, Milestone)})


def write_arrangement(change: Arrangement) -> Body:
    if isinstance(change, Milestone):
        return {"kind": change.value}
    fields = {name: value for name, value in vars(change).items() if value is not None}
    return {"kind": KIND_OF[type(change)], **fields}


def read_arrangement(fields: Fields) -> Arrangement:
    def assist() -> Assist | None:
        return Assist(fields.choice("assist", list(Assist))) if fields.has("assist") else None

    match fields.text("kind"):
        case "opened":
            return Opened(fields.text("game"), fields.inner("options").raw, assist())
        case "settings":
            options = fields.inner("options").raw if fields.has("options") else None
            return SettingsChanged(options, assist())
        case "seat_added":
            return SeatAdded(fields.text("name"))
        case "seat_renamed":
            return SeatRenamed(fields.text("seat"), fields.text("name"))
        case "seat_removed":
            return SeatRemoved(fields.text("seat"))
        case "assist_chosen":
            return AssistChosen(fields.text("seat"), assist())
        case "seats_ordered":
            return SeatsOrdered(fields.texts("seats"))
        case "seat_taken":
            return SeatTaken(fields.text("seat"))
        case "seat_left":
            return SeatLeft(fields.text("seat"))
        case kind:
            return Milestone(kind)
