"""The entries that set a table up and seat its players. Every game has them."""

from dataclasses import dataclass
from enum import StrEnum

from companion.table.log.entry import MAX_CLOCK, MAX_TIME
from companion.table.log.faces import COLOURS, PICTURES
from companion.table.log.fields import Body, Fields
from companion.words import Phrase

SeatId = str
IN_PLAY = "in_play"
"""A flag on a change of seats or settings that was made after the deal."""


class Assist(StrEnum):
    """How much the app helps. A table has a level, and a seat may have its own."""

    PAPER = "paper"
    AUTO = "auto"
    COACH = "coach"

    @property
    def label(self) -> str:
        return _LEVELS[self]()


_LEVELS = {
    Assist.PAPER: Phrase("By hand", "level of help"),
    Assist.AUTO: Phrase("Auto", "level of help"),
    Assist.COACH: Phrase("Coach", "level of help"),
}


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
    picture: str | None = None
    """With `colour`, a face that comes from the game before. Without them one is picked."""
    colour: str | None = None


@dataclass(frozen=True)
class FaceChosen:
    seat: SeatId
    picture: str
    colour: str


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


@dataclass(frozen=True)
class NextGame:
    """The table moves on to a game that someone chose, as it does to a rematch."""

    game: str
    options: Body
    assist: Assist | None = None


@dataclass(frozen=True)
class Carried:
    """The standings of the games that led to this table."""

    games: int
    wins: dict[str, int]
    at: int
    """When the last of them ended, by the table's clock."""
    seen: int | None = None
    """For a later account, how many entries of the game before it goes by."""


@dataclass(frozen=True)
class ClockSet:
    """The writer's clock proved to have been changed, so the times of its entries mean nothing."""

    since: int
    """The `clock` of the first entry that may have a wrong time."""


class Milestone(StrEnum):
    STARTED = "started"
    STOPPED = "stopped"
    """The table ended its game early."""
    REMATCH = "rematch"
    VOICE_ON = "voice_on"
    """The device that wrote the entry speaks for the table."""
    VOICE_OFF = "voice_off"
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
    | FaceChosen
    | NextGame
    | Carried
    | ClockSet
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
    FaceChosen: "face_chosen",
    NextGame: "next_game",
    Carried: "carried",
    ClockSet: "clock_set",
}
SEATING_KINDS = frozenset({*KIND_OF.values(), *map(str, Milestone)})


def write_arrangement(change: Arrangement, *, in_play: bool = False) -> Body:
    if isinstance(change, Milestone):
        return {"kind": change.value}
    fields = {name: value for name, value in vars(change).items() if value is not None}
    if in_play and isinstance(change, SeatAdded | SeatRemoved | SeatsOrdered | SettingsChanged):
        fields[IN_PLAY] = True
    return {"kind": KIND_OF[type(change)], **fields}


def read_arrangement(fields: Fields) -> Arrangement:
    def assist() -> Assist | None:
        return fields.member("assist", Assist) if fields.has("assist") else None

    def face() -> tuple[str, str]:
        return fields.choice("picture", PICTURES), fields.choice("colour", COLOURS)

    match fields.text("kind"):
        case "opened":
            return Opened(fields.text("game"), fields.inner("options").raw, assist())
        case "settings":
            options = fields.inner("options").raw if fields.has("options") else None
            return SettingsChanged(options, assist())
        case "seat_added":
            return SeatAdded(fields.text("name"), *face() if fields.has("picture") else ())
        case "face_chosen":
            return FaceChosen(fields.text("seat"), *face())
        case "next_game":
            return NextGame(fields.text("game"), fields.inner("options").raw, assist())
        case "carried":
            games, wins = fields.whole("games", 0, MAX_CLOCK), fields.inner("wins")
            counts = {name: wins.whole(name, 1, games) for name in wins.raw}
            seen = fields.whole("seen", 1, MAX_CLOCK) if fields.has("seen") else None
            return Carried(games, counts, fields.whole("at", 1, MAX_TIME), seen)
        case "clock_set":
            return ClockSet(fields.whole("since", 1, MAX_CLOCK))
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
