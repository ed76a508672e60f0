"""Who sits at a table, on which device, and what they agreed to play."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.table.game.reasons import NotCounted
from companion.table.game.rules import AnyRules, FindRules
from companion.table.log import arrangements as arranged
from companion.table.log.arrangements import (
    IN_PLAY,
    Arrangement,
    Assist,
    Milestone,
    SeatId,
    read_arrangement,
)
from companion.table.log.entry import Entry
from companion.table.log.faces import Face, face_for
from companion.table.log.fields import Body, Fields
from companion.table.log.names import clean_name, name_key
from companion.table.reading.rows import AnyRow, Status
from companion.table.reading.wording import COLOUR_WORDS, PICTURE_WORDS, Event, Fact
from companion.words import Phrase

_UNAPPLIED = {"settings": Event.SOME_SETTING, Milestone.STOPPED: Event.STOPPED}


@dataclass(eq=False)
class Seat:
    id: SeatId
    """The id of the entry that added it, so that a name can be changed."""
    name: str
    face: Face
    taken: AnyRow | None = None
    assist: Assist | None = None
    """None while it has the table's."""

    @property
    def device(self) -> str | None:
        """None for a player who has no phone."""
        return self.taken.entry.device if self.taken else None


class Stage(NamedTuple):
    """The table as a row left it."""

    row: AnyRow
    seats: list[Seat]
    options: Any
    raw_options: Body

    @property
    def in_play(self) -> bool:
        return self.row.entry.body.get(IN_PLAY) is True

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.seats]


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
        self.speaker: str | None = None
        """The device that speaks for the table."""
        self.stop: AnyRow | None = None
        """The first row to end the game early."""
        self.moved_on: AnyRow | None = None
        """The first row to begin a rematch or another game, at a new table."""
        self.next_game: arranged.NextGame | None = None
        """What that row chose, unless it is a rematch."""
        self.carried: arranged.Carried | None = None
        self.first_named: dict[str, Seat] = {}
        """Each seat by the key of the name that it was added under."""
        self.in_moves: set[str] = set()
        """The seat ids that the game's moves name. Their names stay taken if they leave."""
        self.is_in_play = False
        """Whether the rows so far have gone beyond the deal."""
        self.stages: list[Stage] = []
        self._left_in_play: set[Seat] = set()

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def everyone(self) -> list[Seat]:
        """The seats, and then those who left but are still part of the game."""
        played = {seat for id, seat in self.by_id.items() if id in self.in_moves}
        left = filter((played | self._left_in_play).__contains__, self.by_id.values())
        return list(dict.fromkeys([*self.seats, *left]))

    def names_but(self, seat: Seat) -> list[str]:
        """The names that a seat can't take."""
        return [other.name for other in self.everyone if other is not seat]

    def named(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if name_key(seat.name) == name_key(name)), None)

    def on_device(self, device: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    def apply(self, row: AnyRow) -> None:
        """Apply a row of one of SEATING_KINDS, and give it its fact."""
        row.fact = _UNAPPLIED.get(row.entry.kind, Event.SOME_CHANGE).of()
        if row.counts:
            try:
                row.fact = self._apply(row, read_arrangement(Fields(row.entry.body)))
            except ValueError as error:
                row.set_aside(
                    Status.UNREADABLE, NotCounted.BAD_ENTRY, cause=error.with_traceback(None)
                )
        last = self.stages[-1] if self.stages else None
        if not last or (last.seats, last.raw_options) != (self.seats, self.raw_options):
            self.stages.append(Stage(row, list(self.seats), self.options, self.raw_options))

    def _apply(self, row: AnyRow, change: Arrangement) -> Fact:
        match change:
            case arranged.Opened():
                return self._open(row, change)
            case arranged.SettingsChanged(options, assist):
                self._set(self._game(), options, assist)
                return Event.SETTINGS_CHANGED.of()
            case arranged.SeatAdded(name, picture, colour):
                return self._add(row, name, Face(picture, colour) if picture and colour else None)
            case arranged.FaceChosen(id, picture, colour):
                self._seat(id).face = Face(picture, colour)
                return Event.FACE_CHOSEN.of(
                    player=self._seat(id).name,
                    colour=COLOUR_WORDS[colour],
                    picture=PICTURE_WORDS[picture],
                )
            case arranged.Carried(games, seen=seen):
                # Of two phones' first accounts, one may lack a game that it deleted.
                said = self.carried
                if said is None or (seen or 0, games) > (said.seen or 0, said.games):
                    self.carried = change
                return (Event.WINS_RECOUNTED if seen else Event.WINS_CARRIED).of()
            case arranged.NextGame(game, options):
                rules = self._find_rules(game)
                rules.read_options(Fields(options))
                if self.moved_on is None:
                    self.moved_on, self.next_game = row, replace(change, game=rules.key)
                return Event.MOVED_ON.of(game=rules.name or rules.title)
            case arranged.SeatRenamed(id, name):
                seat = self._seat(id)
                old, seat.name = seat.name, clean_name(name, self.names_but(seat))
                return Event.RENAMED.of(player=old, name=seat.name)
            case arranged.SeatRemoved(id):
                return self._remove(row, self._seat(id))
            case arranged.AssistChosen(id, assist):
                self._seat(id).assist = assist
                return Event.HELP_CHOSEN.of(player=self._seat(id).name, level=assist or self.assist)
            case arranged.SeatsOrdered(ids):
                wanted = [self.by_id.get(id) for id in ids]
                self.seats.sort(key=lambda seat: [*wanted, seat].index(seat))
                return Event.SEATS_ORDERED.of(players=self.names)
            case arranged.SeatTaken(id):
                return self._take(row, self._seat(id))
            case arranged.SeatLeft(id):
                seat = self._seat(id)
                if seat.device == row.entry.device:
                    seat.taken = None
                return Event.PHONE_GONE.of(player=seat.name)
            case arranged.ClockSet():
                return Event.CLOCK_SET.of()
            case Milestone.STARTED:
                self.has_started = True
                return Event.STARTED.of()
            case Milestone.STOPPED:
                if self.stop:
                    row.set_aside(Status.REPEAT, NotCounted.ENTERED_TWICE, self.stop)
                self.stop, self.is_in_play = self.stop or row, True
                return Event.STOPPED.of()
            case Milestone.REMATCH:
                self.moved_on = self.moved_on or row
                return Event.REMATCH.of()
            case Milestone.VOICE_ON | Milestone.VOICE_OFF:
                self.speaker = row.entry.device if change is Milestone.VOICE_ON else None
                return (Event.VOICE_ON if self.speaker else Event.VOICE_OFF).of()
            case Milestone.REJOINED:
                return Event.REJOINED.of()

    def _open(self, row: AnyRow, opened: arranged.Opened) -> Fact:
        if self.rules is None:
            rules = self._find_rules(opened.game)
            self._set(rules, opened.options, opened.assist)
            self.rules = rules
        else:
            row.set_aside(Status.REPEAT, NotCounted.ALREADY_OPEN)
        return Event.OPENED.of(game=self._game().name or self._game().title)

    def _set(self, rules: AnyRules, options: Body | None, assist: Assist | None) -> None:
        if options is not None:
            self.options, self.raw_options = rules.read_options(Fields(options)), options
        self.assist = assist or self.assist

    def _add(self, row: AnyRow, name: str, face: Face | None) -> Fact:
        name = clean_name(name)
        seat = self.named(name)
        if seat is not None:
            row.set_aside(Status.REPEAT, NotCounted.NAME_ADDED_TWICE)
        elif len(self.seats) >= self._game().players[-1]:
            raise ValueError(Phrase("The table was full, so {player} has no seat.", player=name))
        else:
            # Someone who was removed comes back to their own seat, and its sheet.
            key, known = name_key(name), [*self.everyone, *self.by_id.values()]
            former = (old for old in known if name_key(old.name) == key)
            face = face or face_for(name, (other.face for other in self.by_id.values()))
            seat = next(former, None) or Seat(row.id, name, face)
            self.first_named.setdefault(key, seat)
            self.seats.append(seat)
        self.by_id[row.id] = seat
        return Event.JOINED.of(player=name)

    def has_played(self, seat: Seat) -> bool:
        return any(other is seat and id in self.in_moves for id, other in self.by_id.items())

    def _remove(self, row: AnyRow, seat: Seat) -> Fact:
        if self.has_played(seat) and not row.first.stamp:
            row.set_aside(Status.IDLE, NotCounted.SEAT_HAS_PLAYED, player=seat.name)
        elif seat in self.seats:
            self.seats.remove(seat)
            is_in_play = self.is_in_play or row.entry.body.get(IN_PLAY) is True
            if row.first.stamp and (is_in_play or self.has_played(seat)):
                self.is_in_play = True
                self._left_in_play.add(seat)
        return Event.LEFT.of(player=seat.name)

    def _take(self, row: AnyRow, seat: Seat) -> Fact:
        moves = seat.device not in (None, row.entry.device)
        if moves and seat.taken and not self._saw(row.entry, seat.taken.entry):
            row.set_aside(Status.CONTESTED, NotCounted.SEAT_TAKEN_TWICE, seat.taken)
        else:
            seat.taken = row
        return (Event.SEAT_MOVED if moves else Event.SAT_DOWN).of(player=seat.name)

    def _seat(self, id: SeatId) -> Seat:
        seat = self.by_id.get(id)
        if seat is None:
            raise ValueError(Phrase("It names a seat that is not at this table."))
        return seat

    def _game(self) -> AnyRules:
        if self.rules is None:
            raise ValueError(Phrase("The table's game is not known yet."))
        return self.rules
